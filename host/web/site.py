"""What the routes share."""

import re
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Request

from host.party.links import Links, Role
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.web.guards import MAX_NEW_GAMES, MAX_WRONG_CODES, RateLimit, TurnedAwayError
from host.web.live import Live


class Site:
    def __init__(self, parties: PartyService, links: Links, listener: Listener | None) -> None:
        self.parties = parties
        self.links = links
        self.listener = listener
        self.live = Live(parties, links)
        self.wrong_codes = RateLimit(MAX_WRONG_CODES, "too-many-codes")
        self.new_games = RateLimit(MAX_NEW_GAMES, "too-many-games")

    async def party_behind(self, key: str, role: Role) -> str:
        well_formed = re.fullmatch(r"[\w-]{1,64}", key, re.ASCII)
        party_id = well_formed and await self.links.store.party_of(key, role)
        if not party_id:
            reason = "wrong-code" if role is Role.CODE else "no-game"
            raise TurnedAwayError(HTTPStatus.NOT_FOUND, reason)
        return party_id

    async def play_path(self, party_id: str) -> str:
        """With no host in it: a browser keeps the address that its cookie belongs to."""
        return f"/play/{await self.links.token(party_id, Role.INVITATION)}"


async def _site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site_of)]
