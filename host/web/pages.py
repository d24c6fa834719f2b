"""The routes that only look: pages and their event streams."""

from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse

from host.party.limits import MAX_GAMES_PER_CHAT
from host.party.links import CODE_LENGTH, Role
from host.party.voice_notes import MAX_NOTE_SECONDS
from host.web.frames import Frame, Viewpoint
from host.web.guards import TurnedAwayError, address_of
from host.web.markup import render
from host.web.site import Site, TheSite
from host.web.visitor import Visitor, language_of, remember_language
from messages.names import MAX_LABEL
from messages.translator import translator_for

router = APIRouter()


def page(request: Request, template: str, status: int = HTTPStatus.OK, **values: Any) -> Response:
    response = HTMLResponse(render(template, language_of(request), **values), status)
    remember_language(request, response)
    return response


@router.get("/")
async def start_page(request: Request, site: TheSite) -> Response:
    visitor = Visitor.of(request)
    tr = translator_for(visitor.language)
    under_way = []
    for party_id in await site.links.store.visits(visitor.id, 2 * MAX_GAMES_PER_CHAT):
        party = await site.parties.load(party_id)
        if party and not party.over and party.is_member(visitor.id):
            path = await site.play_path(party_id)
            under_way.append((path, party.presenter.title(tr), party.status(tr)))
    response = page(
        request,
        "start.html",
        presenters=site.parties.presenters,
        name=visitor.name,
        max_name=MAX_LABEL,
        under_way=under_way,
    )
    visitor.remember(request, response)
    return response


@router.get("/rules")
async def rules_page(request: Request, site: TheSite) -> Response:
    return page(request, "rules.html", presenters=site.parties.presenters)


@router.get("/tv")
async def code_page(request: Request, site: TheSite, code: str = "") -> Response:
    return await _follow_code(request, site, code) if code else page(request, "code.html")


@router.get("/tv/{key}")
async def tv_page(request: Request, site: TheSite, key: str) -> Response:
    if len(key) <= 2 * CODE_LENGTH:
        return await _follow_code(request, site, key)
    party_id = await site.party_behind(key, Role.TABLE)
    frame = await _frame(site, party_id, Viewpoint(language_of(request)))
    return page(request, "tv.html", frame=frame)


@router.get("/tv/{token}/events")
async def tv_events(request: Request, site: TheSite, token: str) -> Response:
    party_id = await site.party_behind(token, Role.TABLE)
    return _stream(site, party_id, Viewpoint(language_of(request)))


@router.get("/play/{token}")
async def play_page(request: Request, site: TheSite, token: str) -> Response:
    party_id = await site.party_behind(token, Role.INVITATION)
    visitor = Visitor.of(request)
    response = page(
        request,
        "play.html",
        frame=await _frame(site, party_id, Viewpoint(visitor.language, visitor.id)),
        invitation=await site.links.invitation(party_id),
        table=await site.links.table(party_id),
        base_url=site.links.base_url,
        note_seconds=MAX_NOTE_SECONDS if site.listener else 0,
    )
    visitor.remember(request, response)
    return response


@router.get("/play/{token}/events")
async def play_events(request: Request, site: TheSite, token: str) -> Response:
    party_id = await site.party_behind(token, Role.INVITATION)
    visitor = Visitor.known(request)
    return _stream(site, party_id, Viewpoint(visitor.language, visitor.id))


async def _follow_code(request: Request, site: Site, typed: str) -> Response:
    site.wrong_codes.spend(address_of(request))
    party_id = await site.party_behind("".join(typed.split()).upper(), Role.CODE)
    site.wrong_codes.refund(address_of(request))
    token = await site.links.token(party_id, Role.TABLE)
    response = RedirectResponse(f"/tv/{token}", HTTPStatus.SEE_OTHER)
    remember_language(request, response)
    return response


async def _frame(site: Site, party_id: str, viewpoint: Viewpoint) -> Frame:
    moment = await site.live.moment(party_id)
    if moment is None:
        raise TurnedAwayError(HTTPStatus.NOT_FOUND, "no-game")
    return moment.frame(viewpoint)


def _stream(site: Site, party_id: str, viewpoint: Viewpoint) -> Response:
    return StreamingResponse(
        site.live.stream(party_id, viewpoint),
        media_type="text/event-stream",
        headers={"x-accel-buffering": "no"},
    )
