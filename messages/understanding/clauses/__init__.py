"""Second, the clauses: where each ends, and what fills its slots."""
