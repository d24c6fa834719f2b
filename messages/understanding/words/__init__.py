"""First, the words: names, numbers and spellings."""
