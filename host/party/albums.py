"""Albums by their links. A link only reads, and says nothing of the party's other links."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import TypeAlias

from host.party.links import Links
from host.party.party import Party
from host.party.service import PartyService
from host.party.views.album import AlbumView
from host.store import albums, photos
from host.store.photos import PhotoSize

PhotoReader: TypeAlias = Callable[[str, PhotoSize], Awaitable[bytes | None]]
AlbumWriter: TypeAlias = Callable[[AlbumView, PhotoReader], AsyncIterator[bytes]]
"""Writes the album as one HTML file, a piece at a time."""


class Albums:
    def __init__(self, parties: PartyService, links: Links, write: AlbumWriter) -> None:
        self._parties, self._database = parties, parties.database
        self._base_url = links.base_url
        self._write = write

    def url(self, token: str) -> str:
        return f"{self._base_url}/album/{token}"

    async def token(self, party_id: str) -> str | None:
        """None unless this party has an album now."""
        while (party := await self._parties.load(party_id)) and party.has_album:
            token = await self._database.read(partial(albums.token_of, party_id=party_id))
            drawn = secrets.token_urlsafe(18)
            grant = partial(albums.grant, token=drawn, party_id=party_id, revision=party.revision)
            if token := token or await self._database.write(grant):
                return token
        return None

    async def party(self, token: str) -> Party | None:
        """The game that a link belongs to. Its ending may since have been undone."""
        owner = partial(albums.party_of, token=token)
        while party_id := await self._database.read(owner):
            party = await self._parties.load(party_id)
            # A rematch between the two reads would have put another game under that id.
            if await self._database.read(owner) == party_id:
                return party
        return None

    async def _photo(self, token: str, photo_id: str, size: PhotoSize) -> bytes | None:
        """By the link rather than the party, so that a rematch cuts no download short."""
        return await self._database.read(
            lambda connection: photos.read(
                connection, albums.party_of(connection, token) or "", photo_id, size
            )
        )

    def file(self, token: str, view: AlbumView) -> AsyncIterator[bytes]:
        return self._write(view, partial(self._photo, token))
