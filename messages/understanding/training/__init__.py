"""Turn the sentence data into weights: `python -m messages.understanding.training`."""
