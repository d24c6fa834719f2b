"""The web adapter: the TV page, and play in a browser."""

from host.web.app import create_app, end_streams

__all__ = ["create_app", "end_streams"]
