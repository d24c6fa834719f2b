"""Makes an album's file as it is sent, so that the outbox never holds a copy of its photos."""

from host.party.albums import Albums
from host.party.views.album import AlbumView
from host.store.errors import UnreadablePartyError
from messages.ui.panel import Document


async def album_document(albums: Albums, token: str, language: str) -> Document | None:
    """None if the game has since been erased, or its ending undone."""
    try:
        party = await albums.party(token)
    except UnreadablePartyError:
        return None
    if party is None or not party.has_album:
        return None
    view = AlbumView.of(party, language)
    content = b"".join([piece async for piece in albums.file(token, view)])
    return Document(view.filename, "text/html", content)
