"""The web adapter: the TV page, and play in a browser."""

from host.web.app import create_app, end_streams
from host.web.rendering.album_file import write_album

__all__ = ["create_app", "end_streams", "write_album"]
