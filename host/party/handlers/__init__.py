"""One function for each thing that a person can ask for. They only change a draft."""
