"""Model-labelled sets of sentences, and the code that scores a reader on them."""
