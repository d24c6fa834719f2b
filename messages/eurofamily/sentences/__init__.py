"""What the clauses of a sentence mean at the Eurofamily bank."""
