"""The rules: pure functions, on the standard library alone."""
