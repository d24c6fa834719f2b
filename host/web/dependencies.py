"""What the routes are given: the services, the visitor, and the party that a link opens."""

import re
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Request

from host.party.albums import Albums
from host.party.browser_links import BrowserLinks
from host.party.links import Links
from host.party.photos.service import PhotoService
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.store.access import Role
from host.web.errors import RequestRefusedError
from host.web.middleware import PendingUploads
from host.web.rate_limit import MAX_NEW_GAMES, MAX_WRONG_CODES, AddressRateLimit
from host.web.rendering.album_file import write_album
from host.web.streams import StreamHub
from host.web.visitor import Visitor, language_of, secret_of


class Site:
    """The services that one application's routes share."""

    def __init__(
        self, parties: PartyService, links: Links, listener: Listener | None, photos: PhotoService
    ) -> None:
        self.parties = parties
        self.links = links
        self.browser_links = BrowserLinks(parties, links)
        self.listener = listener
        self.photos = photos
        self.albums = Albums(parties, links, write_album)
        self.streams = StreamHub(parties, links)
        self.uploads = PendingUploads()
        self.wrong_codes = AddressRateLimit(MAX_WRONG_CODES, "too-many-codes")
        self.new_games = AddressRateLimit(MAX_NEW_GAMES, "too-many-games")

    async def party_id_for(self, key: str, role: Role) -> str:
        well_formed = re.fullmatch(r"[\w-]{1,64}", key, re.ASCII)
        party_id = well_formed and await self.links.store.party_of(key, role)
        if not party_id:
            reason = "wrong-code" if role is Role.CODE else "no-game"
            raise RequestRefusedError(HTTPStatus.NOT_FOUND, reason)
        return party_id

    async def play_path(self, party_id: str) -> str:
        """With no host in it: a browser keeps the address that its cookie belongs to."""
        return f"/play/{await self.links.token(party_id, Role.INVITATION)}"


# All are coroutines, since FastAPI runs a plain function on a thread.


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


SiteDep = Annotated[Site, Depends(_site)]


async def _address(request: Request) -> str:
    return request.client.host if request.client else ""


async def _language(request: Request) -> str:
    return language_of(request)


async def _any_visitor(request: Request) -> Visitor:
    return await Visitor.identify(request, request.app.state.site.browser_links)


async def _known_visitor(request: Request) -> Visitor:
    if secret_of(request) is None:
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "no-cookie")
    return await _any_visitor(request)


async def _invited_party(site: SiteDep, token: str) -> str:
    return await site.party_id_for(token, Role.INVITATION)


async def _watched_party(site: SiteDep, token: str) -> str:
    return await site.party_id_for(token, Role.TABLE)


ClientAddress = Annotated[str, Depends(_address)]
Language = Annotated[str, Depends(_language)]
AnyVisitor = Annotated[Visitor, Depends(_any_visitor)]
KnownVisitor = Annotated[Visitor, Depends(_known_visitor)]
InvitedPartyId = Annotated[str, Depends(_invited_party)]
WatchedPartyId = Annotated[str, Depends(_watched_party)]
