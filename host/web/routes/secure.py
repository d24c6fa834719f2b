"""Takes an MC from the plain port to the HTTPS one, in the same seat.

Most browsers send the same cookies to both. For those that do not, the link carries a pass,
which works once, for a short time, and only from the address that asked for it.
"""

import secrets
from dataclasses import dataclass
from http import HTTPStatus

from cachetools import TTLCache
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from host.party.actions import Reply
from host.web.bodies import OwnPageRoute, ReplyBody
from host.web.dependencies import ClientAddress, InvitedPartyId, KnownVisitor, SiteDep
from host.web.errors import RequestRefusedError
from host.web.ports import is_on_second_port, secure_address
from host.web.visitor import Visitor, remember_language, remember_link

PASS_SECONDS = 600
_MAX_PASSES = 1000

router = APIRouter()
_posts = APIRouter(route_class=OwnPageRoute)


@dataclass(frozen=True, slots=True)
class _Pass:
    visitor: Visitor
    address: str
    path: str


# Both ports belong to one process, and a secret is never stored.
_passes: TTLCache[str, _Pass] = TTLCache(_MAX_PASSES, PASS_SECONDS)


@_posts.post("/play/{token}/secure")
async def leave_for_https(
    visitor: KnownVisitor,
    party_id: InvitedPartyId,
    address: ClientAddress,
    site: SiteDep,
    request: Request,
) -> ReplyBody:
    party = await site.parties.load(party_id)
    if party is None or not party.is_mc(visitor.id):
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "not-mc")
    path, ticket = await site.play_path(party_id), secrets.token_urlsafe(18)
    go = secure_address(request, f"{path}/secure?ticket={ticket}&lang={visitor.language}")
    if go is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-page")
    _passes[ticket] = _Pass(visitor, address, path)
    return ReplyBody.of(Reply(), visitor.language, go)


@router.get("/play/{token}/secure")
async def arrive_by_https(
    party_id: InvitedPartyId,
    address: ClientAddress,
    site: SiteDep,
    request: Request,
    ticket: str = "",
) -> Response:
    path = await site.play_path(party_id)
    response = RedirectResponse(f"{path}#hands-free", HTTPStatus.SEE_OTHER)
    found = _passes.pop(ticket, None) if is_on_second_port(request) else None
    if found is not None and (found.address, found.path) == (address, path):
        found.visitor.remember(request, response)
        if found.visitor.link:
            remember_link(request, response, path, found.visitor.link)
    remember_language(request, response)
    return response


router.include_router(_posts)
