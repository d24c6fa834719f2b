"""Room mode: what the ear sends, what it is read as, and what is answered."""
