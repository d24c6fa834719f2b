"""The routes by which pages share one voice, and take the explanation forward."""

from functools import partial
from http import HTTPStatus
from typing import Any
from zlib import crc32

from fastapi import APIRouter
from pydantic import BaseModel, Field

from host import clock
from host.party.handlers import explaining
from host.party.party import Party
from host.party.views import screens
from host.store import receipts
from host.web.bodies import OwnPageRoute, StrictBody
from host.web.dependencies import InvitedPartyId, KnownVisitor, Site, SiteDep, WatchedPartyId
from host.web.errors import RequestRefusedError
from host.web.rendering.spoken_lines import announced, answered, explained

router = APIRouter(route_class=OwnPageRoute)

_ROOM_ANSWER = "answer"


class LineBody(StrictBody):
    line: str = Field(max_length=64)
    takes: bool
    """False only asks, for a page that has no voice."""


class LineAnswer(BaseModel):
    free: bool
    """No other page has taken it. A line that is out of date cannot be taken."""


class ExplanationBody(StrictBody):
    said: str = Field(default="", max_length=64)
    skip: bool = False


@router.post("/tv/{token}/lines")
async def tv_line(body: LineBody, party_id: WatchedPartyId, site: SiteDep) -> LineAnswer:
    return await _claim(site, await _party(site, party_id), body)


@router.post("/play/{token}/lines")
async def phone_line(
    body: LineBody, visitor: KnownVisitor, party_id: InvitedPartyId, site: SiteDep
) -> LineAnswer:
    party = await _party(site, party_id)
    if not party.is_member(visitor.id):
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "bad-request")
    return await _claim(site, party, body)


@router.post("/tv/{token}/explanation")
async def tv_explanation(
    body: ExplanationBody, party_id: WatchedPartyId, site: SiteDep
) -> dict[str, Any]:
    return await _steer(site, party_id, body)


@router.post("/play/{token}/explanation")
async def phone_explanation(
    body: ExplanationBody, visitor: KnownVisitor, party_id: InvitedPartyId, site: SiteDep
) -> dict[str, Any]:
    if not (await _party(site, party_id)).is_mc(visitor.id):
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "not-mc")
    return await _steer(site, party_id, body)


async def _party(site: Site, party_id: str) -> Party:
    party = await site.parties.load(party_id)
    if party is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-game")
    return party


async def _claim(site: Site, party: Party, body: LineBody) -> LineAnswer:
    """A receipt settles it, so that pages on different workers agree."""
    step = explained(party)
    if step and body.line == step["line"]:
        receipt = f"said:{party.id}:{body.line}"
    elif body.line == _ROOM_ANSWER and (answer := answered(party)):
        receipt = f"said:{party.id}:{party.version}:answer:{crc32(answer.encode()):x}"
    elif body.line == announced(party, screens.tv(party))["line"]:
        # A second pause at the same version has the same name, but is a new line.
        receipt = f"said:{party.id}:{body.line}:{party.state.urgent_redraws}"
    else:
        # Nobody is saying it, and nobody should.
        return LineAnswer(free=not body.takes)
    database = site.parties.database
    if await database.read(partial(receipts.is_taken, receipt=receipt)):
        return LineAnswer(free=False)
    take = partial(receipts.take, receipt=receipt, now=clock.now(), party_id=party.id)
    return LineAnswer(free=not body.takes or await database.write(take))


async def _steer(site: Site, party_id: str, body: ExplanationBody) -> dict[str, Any]:
    decide = explaining.end if body.skip else partial(explaining.go_on, line=body.said)
    return {"outcome": (await site.parties.change(party_id, decide)).outcome}
