"""Who has which seat, and who is an MC."""
