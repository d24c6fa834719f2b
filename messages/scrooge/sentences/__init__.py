"""What the clauses of a sentence mean in Scrooge."""
