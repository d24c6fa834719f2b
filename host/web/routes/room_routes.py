"""Room mode's routes. The ear is known by a key that its page made up, and not by a cookie.

Sound comes over a WebSocket, which stays on one worker. Safari refuses one to a server whose
certificate was only accepted by hand, so the same messages may also be posted.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Header, Query, Request, WebSocket, WebSocketDisconnect
from pydantic import Field

from host.party.actions import Outcome, Reply
from host.party.draft import Draft
from host.party.handlers import room_mode
from host.party.room.session import RoomSession
from host.party.room.wire import MAX_MESSAGE_BYTES, Message, StreamEnd
from host.party.voice_notes import NotHeardError, Trouble
from host.store.access import Role
from host.store.errors import StoreError
from host.web.bodies import OwnPageRoute, ReplyBody, StrictBody, read_body
from host.web.dependencies import (
    AnyVisitor,
    ClientAddress,
    InvitedPartyId,
    KnownVisitor,
    Language,
    Site,
    SiteDep,
)
from host.web.ears import ear_of, ears_of
from host.web.errors import RequestRefusedError
from messages.translator import nearest_language

_KEY = r"^[0-9a-f]{32}$"
_ROLES = {"play": Role.INVITATION, "tv": Role.TABLE}
PageKind = Literal["play", "tv"]

router = APIRouter(route_class=OwnPageRoute)


class EarBody(StrictBody):
    key: str = Field(pattern=_KEY)
    on: bool


class PhraseBody(StrictBody):
    phrase: str


class EarReplyBody(StrictBody):
    outcome: str
    text: str
    ear: str
    """How frames name this page when it is the ear."""
    waits: bool
    """For an MC's approval."""


@router.post("/{page}/{token}/ear")
async def switch_ear(
    page: PageKind,
    token: str,
    body: EarBody,
    visitor: AnyVisitor,
    address: ClientAddress,
    site: SiteDep,
    request: Request,
) -> EarReplyBody:
    party_id, ears = await site.party_id_for(token, _ROLES[page]), ears_of(request.app)
    ear = ear_of(body.key)
    decide: Callable[[Draft], Reply | None] = partial(room_mode.turn_off, ear=ear)
    if body.on:
        if ears.listener is None:
            text = NotHeardError(Trouble.OFF).explain(visitor.language)
            return EarReplyBody(outcome=Outcome.REFUSED, text=text, ear=ear, waits=False)
        party = await site.parties.load(party_id)
        if party is None or not party.is_mc(visitor.id):
            ears.screen_requests.spend(address)
        decide = partial(room_mode.turn_on, person=visitor.person, ear=ear, is_tv=page == "tv")
    reply = await site.parties.change(party_id, decide)
    waits = reply.outcome is Outcome.DONE and bool(reply.text)
    return EarReplyBody(outcome=reply.outcome, text=reply.text, ear=ear, waits=waits)


@router.post("/play/{token}/ear/phrase")
async def choose_wake_phrase(
    body: PhraseBody, visitor: KnownVisitor, party_id: InvitedPartyId, site: SiteDep
) -> ReplyBody:
    decide = partial(room_mode.choose_phrase, person=visitor.person, typed=body.phrase)
    return ReplyBody.of(await site.parties.change(party_id, decide), visitor.language)


@router.post("/{page}/{token}/ear/sound")
async def post_sound(
    page: PageKind,
    token: str,
    key: Annotated[str, Header(alias="x-ear-key", pattern=_KEY)],
    stream: Annotated[str, Query(pattern=r"^[0-9a-z]{1,32}$")],
    language: Language,
    site: SiteDep,
    request: Request,
    first: bool = False,
) -> list[Message]:
    party_id, ears = await site.party_id_for(token, _ROLES[page]), ears_of(request.app)
    sound = await read_body(request, MAX_MESSAGE_BYTES)
    if first:
        session = await ears.open(party_id, key, language, stream)
    else:
        session = ears.find(party_id, key, stream) or await _why_not(site, party_id, key)
    if isinstance(session, StreamEnd):
        return [session.message(language)]
    session.receive(sound)
    return session.take_messages()


@router.websocket("/{page}/{token}/ear/sound")
async def stream_sound(page: PageKind, token: str, socket: WebSocket, lang: str = "") -> None:
    """The key is given as the subprotocol, the one header that a page can set."""
    site: Site = socket.app.state.site
    key, language = next(iter(socket.scope["subprotocols"]), ""), nearest_language(lang)
    session: RoomSession | StreamEnd = StreamEnd.OFF
    try:
        if re.fullmatch(_KEY, key):
            party_id = await site.party_id_for(token, _ROLES[page])
            session = await ears_of(socket.app).open(party_id, key, language)
    except RequestRefusedError as refusal:
        session = StreamEnd.OFF if refusal.status_code == HTTPStatus.NOT_FOUND else StreamEnd.LOST
    except StoreError:
        session = StreamEnd.LOST
    # Starlette raises RuntimeError on a socket that has just closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept(key if re.fullmatch(_KEY, key) else None)
        if isinstance(session, StreamEnd):
            await socket.send_json([session.message(language)])
        else:
            await _relay(socket, session)
        await socket.close()


async def _relay(socket: WebSocket, session: RoomSession) -> None:
    async def receive() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            session.receive(message.get("bytes") or b"")
        session.end(StreamEnd.LOST)

    receiving = asyncio.create_task(receive())
    try:
        while True:
            messages = await session.next_messages()
            await socket.send_json(messages)
            if any(message["event"] == "end" for message in messages):
                return
    finally:
        receiving.cancel()
        session.end(StreamEnd.LOST)


async def _why_not(site: Site, party_id: str, key: str) -> StreamEnd:
    party = await site.parties.load(party_id)
    ear = party.state.room.ear if party is not None else None
    return StreamEnd.LOST if ear is not None and ear.id == ear_of(key) else StreamEnd.OFF
