"""The way out: queued jobs and changed parties become calls, within the rate limits."""
