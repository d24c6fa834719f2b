"""The routes of the link that lets somebody from a chat carry on in this browser."""

from http import HTTPStatus
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from pydantic import Field

from host.party.actions import Outcome, Reply
from host.party.browser_links import LINK_MINUTES, link_id
from host.web.bodies import OwnPageRoute, ReplyBody, StrictBody
from host.web.dependencies import InvitedPartyId, SiteDep
from host.web.errors import RequestRefusedError
from host.web.routes.pages import page
from host.web.visitor import Visitor, forget_link, language_of, remember_link, secret_of
from messages.translator import translator_for

pages = APIRouter()
actions = APIRouter(route_class=OwnPageRoute)

LinkId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,32}$")]

# In this order, since most browsers also claim to be the ones after them.
_BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_DEVICES = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


class LinkBody(StrictBody):
    secret: str = Field(max_length=64)


@pages.get("/play/{token}/as/{link}")
async def link_page(
    request: Request, site: SiteDep, party_id: InvitedPartyId, link: LinkId
) -> Response:
    """Changes nothing, so a preview of the link does not use it up."""
    visitor, path = Visitor.of(request), await site.play_path(party_id)
    if await site.browser_links.person_behind(link, visitor.id):
        redirect = RedirectResponse(path, HTTPStatus.SEE_OTHER)
        remember_link(request, redirect, path, link)
        return redirect
    tr, party = translator_for(visitor.language), await site.parties.load(party_id)
    person = await site.browser_links.offered_to(party_id, link)
    if party is None or person is None or not party.is_member(person):
        spent = tr("browser-link-spent", minutes=LINK_MINUTES)
        return page(request, "error.html", HTTPStatus.GONE, error=spent)
    name, title = party.name_of(person, tr), party.presenter.title(tr)
    response = page(request, "browser_link.html", name=name, game=title)
    visitor.remember(request, response)
    return response


@actions.post("/play/{token}/as/{link}")
async def use_link(
    body: LinkBody,
    request: Request,
    response: Response,
    site: SiteDep,
    party_id: InvitedPartyId,
    link: LinkId,
) -> ReplyBody:
    if secret_of(request) is None:
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "no-cookie")
    visitor, path = Visitor.of(request), await site.play_path(party_id)
    tr = translator_for(visitor.language)
    if link_id(body.secret) != link:
        response.status_code, refusal = HTTPStatus.FORBIDDEN, tr("browser-link-incomplete")
    elif await site.browser_links.use(party_id, body.secret, visitor.id, _describe(request)):
        remember_link(request, response, path, link)
        return ReplyBody.of(Reply(), visitor.language, go=path)
    else:
        response.status_code = HTTPStatus.GONE
        refusal = tr("browser-link-spent", minutes=LINK_MINUTES)
    return ReplyBody.of(Reply(Outcome.REFUSED, refusal, alert=True), visitor.language)


async def explain_revoked(request: Request, _error: Exception) -> Response:
    """An open page reloads on a 404, and is then told why.

    The link is forgotten only when the visitor goes on, so that every tab and reload is told.
    """
    text = translator_for(language_of(request))("browser-revoked")
    if request.method != "GET":
        refusal = {"outcome": Outcome.REFUSED, "text": text, "alert": True}
        return JSONResponse(refusal, HTTPStatus.FORBIDDEN)
    path = f"/play/{quote(request.path_params['token'])}"
    if "guest" not in request.query_params:
        as_guest = f"{path}?guest=true"
        return page(request, "error.html", HTTPStatus.NOT_FOUND, error=text, as_guest=as_guest)
    redirect = RedirectResponse(path, HTTPStatus.SEE_OTHER)
    forget_link(redirect, path)
    return redirect


def _describe(request: Request) -> str:
    """In our own words only, since the header is the visitor's to write."""
    agent = request.headers.get("user-agent", "")
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), "")
    device = next((name for name in _DEVICES if name in agent), "")
    return ", ".join(filter(None, (browser, device)))
