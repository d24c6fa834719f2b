"""Reads a date, a time or a time zone as people type it. Slow at first: call it off the loop."""
