"""The way in: an update becomes an action, and its answer is queued."""
