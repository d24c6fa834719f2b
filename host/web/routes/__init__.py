"""The way in: one module for each group of routes."""
