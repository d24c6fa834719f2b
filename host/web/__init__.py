"""The web adapter: the TV page, and play in a browser."""

from host.web.album_file import write_album
from host.web.app import create_app, end_streams

__all__ = ["create_app", "end_streams", "write_album"]
