"""What is remembered outside the rules: families, goals, counts and the box."""
