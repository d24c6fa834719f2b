"""Short texts that are read from lists of phrases, without the trained model."""
