"""Typed and spoken text. Each sentence ends in the handler that its button has."""
