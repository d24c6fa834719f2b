"""The POST routes. Those that change a party pass an Action to `PartyService`."""

from dataclasses import replace
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from host import clock
from host.party.actions import Action, Home, Outcome, Reply
from host.party.sharing import with_text_to_copy
from host.party.voice_notes import MAX_NOTE_BYTES, act_on_note
from host.web.bodies import (
    ActionBody,
    NewGameBody,
    OwnPageRoute,
    PosterBody,
    ReplyBody,
    Version,
    read_body,
)
from host.web.dependencies import ClientAddress, InvitedPartyId, KnownVisitor, SiteDep
from host.web.errors import RequestRefusedError
from host.web.rendering.markup import render
from host.web.rendering.spoken_replies import spoken
from host.web.visitor import Visitor, forget_browser
from messages.text.names import MAX_LABEL, clean_text
from messages.translator import translator_for

router = APIRouter(route_class=OwnPageRoute)


@router.post("/play")
async def new_game(
    body: NewGameBody,
    visitor: KnownVisitor,
    address: ClientAddress,
    site: SiteDep,
    request: Request,
    response: Response,
) -> ReplyBody:
    visitor = replace(visitor, name=clean_text(body.name, MAX_LABEL))
    if body.game not in site.parties.presenters:
        raise RequestRefusedError(HTTPStatus.BAD_REQUEST, "bad-request")
    site.new_games.spend(address)
    home = Home(visitor.id, has_board=False)
    opened = await site.parties.open(body.game, visitor.person, home, visitor.language)
    path = None
    if opened.party_id is not None:
        path = await site.play_path(opened.party_id)
        await site.links.store.mark_present(opened.party_id, [visitor.id], clock.now())
    visitor.remember(request, response)
    return _respond(opened.reply, visitor, response, go=path)


@router.post("/play/{token}")
async def act(
    body: ActionBody,
    visitor: KnownVisitor,
    party_id: InvitedPartyId,
    site: SiteDep,
    response: Response,
) -> ReplyBody:
    receipt = body.receipt and f"{visitor.id}:{body.receipt}"
    action = Action(party_id, visitor.person, body.request, receipt=receipt)
    reply = await site.parties.act(action)
    if reply.album_of and (album := await site.albums.token(reply.album_of)):
        return _respond(reply, visitor, response, go=f"/album/{album}")
    if reply.shares_invitation and (party := await site.parties.load(party_id)):
        tr = translator_for(visitor.language)
        return _text_to_copy(await with_text_to_copy(reply, party, site.links, tr), tr.language)
    answer = _respond(reply, visitor, response)
    answer.spoken = await spoken(site, party_id, visitor, reply, action.request)
    return answer


@router.post("/play/{token}/voice")
async def act_on_voice(
    version: Annotated[Version, Query()],
    visitor: KnownVisitor,
    party_id: InvitedPartyId,
    site: SiteDep,
    request: Request,
    response: Response,
) -> ReplyBody:
    audio = await read_body(request, MAX_NOTE_BYTES)
    reply = await act_on_note(
        site.parties, site.listener, party_id, visitor.person, audio, version=version
    )
    answer = _respond(reply, visitor, response)
    answer.spoken = await spoken(site, party_id, visitor, reply)
    return answer


@router.post("/play/{token}/poster")
async def put_invitation_on_tv(
    body: PosterBody, visitor: KnownVisitor, party_id: InvitedPartyId, site: SiteDep
) -> ReplyBody:
    party = await site.parties.load(party_id)
    if party is None or not party.is_mc(visitor.id):
        raise RequestRefusedError(HTTPStatus.FORBIDDEN, "not-mc")
    await site.links.show_invitation(party.id, shown=body.shown)
    await site.parties.announce(party.id)
    return ReplyBody.of(Reply(), visitor.language)


@router.post("/forget")
async def forget(visitor: KnownVisitor, site: SiteDep, response: Response) -> ReplyBody:
    await site.parties.forget(visitor.id)
    forget_browser(response)
    return ReplyBody.of(Reply(), visitor.language)


def _text_to_copy(reply: Reply, language: str) -> ReplyBody:
    assert reply.panel is not None
    body = ReplyBody.of(replace(reply, panel=None), language)
    body.panel = render("regions/text_to_copy.html", language, text=reply.panel.text)
    return body


def _respond(
    reply: Reply, visitor: Visitor, response: Response, go: str | None = None
) -> ReplyBody:
    if reply.outcome is Outcome.FAILED:
        response.status_code = HTTPStatus.SERVICE_UNAVAILABLE
    return ReplyBody.of(reply, visitor.language, go)
