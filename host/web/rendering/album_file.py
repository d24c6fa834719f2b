"""The album as one HTML file, with its styles, font and photos inside. It has no script."""

import re
import secrets
from base64 import b64encode
from collections.abc import AsyncIterator
from functools import cache
from importlib.resources import files

from markupsafe import Markup

from host.party.albums import PhotoReader
from host.party.views.album import AlbumView
from host.store.photos import PhotoSize
from host.web.rendering.markup import render

_MEDIA_TYPES = {"svg": "image/svg+xml", "woff2": "font/woff2"}


async def write_album(view: AlbumView, read_photo: PhotoReader) -> AsyncIterator[bytes]:
    """Only one photo is in memory at a time."""
    mark = secrets.token_hex(16)
    page = render(
        "album/file.html",
        view.tr.language,
        words_of=view.game,
        view=view,
        styles=_styles(),
        photo_url=lambda photo_id, size: f"{mark}{size}:{photo_id}{mark}",
    )
    for index, piece in enumerate(str(page).split(mark)):
        if index % 2 == 0:
            yield piece.encode()
        else:
            size, _, photo_id = piece.partition(":")
            content = await read_photo(photo_id, PhotoSize(size))
            yield b"data:image/jpeg;base64," + b64encode(content or b"")


@cache
def _styles() -> Markup:
    static = files("host.web") / "static"

    def embedded(found: re.Match[str]) -> str:
        content = b64encode((static / found[1]).read_bytes()).decode()
        return f"url(data:{_MEDIA_TYPES[found[2]]};base64,{content})"

    css = "".join((static / name).read_text("utf-8") for name in ("base.css", "album.css"))
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    return Markup(re.sub(r"url\(([\w-]+\.(\w+))\)", embedded, css))
