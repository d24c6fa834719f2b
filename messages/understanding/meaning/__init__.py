"""Last, what the clauses mean in this game, and whether to ask."""
