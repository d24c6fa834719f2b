"""The routes that return a page. With `?poll=true`, a party's page returns its frame as JSON."""

from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from host import clock
from host.party.links import CODE_LENGTH
from host.party.voice_notes import MAX_NOTE_SECONDS
from host.store.access import Role
from host.web.dependencies import AnyVisitor, ClientAddress, InvitedPartyId, Language, Site, SiteDep
from host.web.ears import microphone_offer
from host.web.errors import RequestRefusedError
from host.web.rendering.frames import Frame, Viewpoint
from host.web.rendering.game_list import games_of
from host.web.rendering.markup import render
from host.web.visitor import language_of, remember_language
from messages.text.names import MAX_LABEL

router = APIRouter()


def page(request: Request, template: str, status: int = HTTPStatus.OK, **values: Any) -> Response:
    values["microphone"] = microphone_offer(request)
    response = HTMLResponse(render(template, language_of(request), **values), status)
    remember_language(request, response)
    return response


@router.get("/")
async def start_page(request: Request, site: SiteDep, visitor: AnyVisitor) -> Response:
    response = page(
        request,
        "start.html",
        presenters=site.parties.presenters,
        name=visitor.name,
        max_name=MAX_LABEL,
        games=await games_of(site, visitor),
    )
    visitor.remember(request, response)
    return response


@router.get("/rules")
async def rules_page(request: Request, site: SiteDep, game: str = "") -> Response:
    """Every game's, unless one is named."""
    presenters = site.parties.presenters
    if game not in presenters:
        return page(request, "rules.html", presenters=presenters)
    return page(request, "rules.html", presenters={game: presenters[game]}, words_of=game)


@router.get("/tv")
async def code_page(
    request: Request, site: SiteDep, address: ClientAddress, code: str = ""
) -> Response:
    if code:
        return await _redirect_to_tv(request, site, address, code)
    return page(request, "code.html", error="", code="")


@router.get("/tv/{key}")
async def tv_page(
    request: Request,
    site: SiteDep,
    address: ClientAddress,
    language: Language,
    key: str,
    poll: bool = False,
) -> Response:
    if len(key) <= 2 * CODE_LENGTH:
        return await _redirect_to_tv(request, site, address, key)
    frame = await _frame(site, await site.party_id_for(key, Role.TABLE), Viewpoint(language))
    return _polled(frame) if poll else page(request, "tv.html", frame=frame)


@router.get("/play/{token}")
async def play_page(
    request: Request,
    site: SiteDep,
    party_id: InvitedPartyId,
    visitor: AnyVisitor,
    poll: bool = False,
) -> Response:
    frame = await _frame(site, party_id, Viewpoint(visitor.language, visitor.id))
    if poll:
        if frame["flags"]["member"]:
            site.streams.note_poll(party_id, visitor.id)
        return _polled(frame)
    party = await site.parties.load(party_id)
    response = page(
        request,
        "play.html",
        words_of=party.game if party else "",
        has_gifts=party is not None and party.presenter.photos is not None,
        frame=frame,
        invitation=await site.links.invitation(party_id),
        table=await site.links.table(party_id),
        base_url=site.links.base_url,
        note_seconds=MAX_NOTE_SECONDS if site.listener else 0,
    )
    visitor.remember(request, response)
    return response


async def _redirect_to_tv(request: Request, site: Site, address: str, code: str) -> Response:
    site.wrong_codes.spend(address)
    party_id = await site.party_id_for("".join(code.split()).upper(), Role.CODE)
    site.wrong_codes.refund(address)
    token = await site.links.token(party_id, Role.TABLE)
    response = RedirectResponse(f"/tv/{token}", HTTPStatus.SEE_OTHER)
    remember_language(request, response)
    return response


async def _frame(site: Site, party_id: str, viewpoint: Viewpoint) -> Frame:
    snapshot = await site.streams.snapshot(party_id)
    if snapshot is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-game")
    return snapshot.frame(viewpoint)


def _polled(frame: Frame) -> Response:
    return JSONResponse({"frame": frame, "now": clock.now()})
