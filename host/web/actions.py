"""The routes that change something. A party's own go through its one door, as Actions."""

import time
from base64 import b64encode
from dataclasses import replace
from http import HTTPStatus
from typing import Annotated, Self, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from host.party import actions
from host.party.actions import Action, Command, Home, Outcome, Reply, Tap, Typed, Verb
from host.party.links import Role
from host.party.voice_notes import MAX_NOTE_BYTES, act_on_note
from host.web.guards import TurnedAwayError, address_of, read_body, require_own_page
from host.web.markup import render
from host.web.site import TheSite
from host.web.visitor import Visitor, forget_browser
from messages.names import MAX_LABEL, clean_text

router = APIRouter(dependencies=[Depends(require_own_page)])

_MAX_VERSION = 2**31 - 1


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewGame(Form):
    game: str
    name: str = ""


class Poster(Form):
    shown: bool


class ActionBody(Form):
    """A tap on the board of a version, a command, or else typed text."""

    tap: str | None = Field(default=None, pattern=r"^[ -~]{1,64}$")
    version: int | None = Field(default=None, ge=0, le=_MAX_VERSION)
    command: Verb | None = None
    text: str = ""
    receipt: str | None = Field(default=None, pattern=r"^[0-9a-z]{1,32}$")
    """Lets a page send it again after a lost answer, and have it count once."""

    @model_validator(mode="after")
    def _taps_have_a_version(self) -> Self:
        if self.tap is not None and self.version is None:
            raise ValueError("a tap needs a version")
        return self

    @property
    def request(self) -> actions.Request:
        if self.tap is not None:
            return Tap(self.tap, self.version or 0)
        return Command(self.command, self.text) if self.command else Typed(self.text)


AnyForm = TypeVar("AnyForm", bound=Form)


@router.post("/play")
async def new_game(request: Request, site: TheSite) -> Response:
    form = await _read(request, NewGame)
    visitor = replace(Visitor.known(request), name=clean_text(form.name, MAX_LABEL))
    if form.game not in site.parties.presenters:
        raise TurnedAwayError(HTTPStatus.BAD_REQUEST, "bad-request")
    site.new_games.spend(address_of(request))
    home = Home(visitor.id, has_board=False)
    opened = await site.parties.open(form.game, visitor.person, home, visitor.language)
    path = None
    if opened.party_id is not None:
        path = await site.play_path(opened.party_id)
        await site.links.store.mark_present(opened.party_id, [visitor.id], time.time())
    response = _answer(opened.reply, visitor, go=path)
    visitor.remember(request, response)
    return response


@router.post("/play/{token}")
async def act(request: Request, site: TheSite, token: str) -> Response:
    visitor = Visitor.known(request)
    party_id = await site.party_behind(token, Role.INVITATION)
    form = await _read(request, ActionBody)
    receipt = form.receipt and f"{visitor.id}:{form.receipt}"
    action = Action(party_id, visitor.person, form.request, receipt=receipt)
    return _answer(await site.parties.act(action), visitor)


@router.post("/play/{token}/voice")
async def hear(
    request: Request,
    site: TheSite,
    token: str,
    version: Annotated[int, Query(ge=0, le=_MAX_VERSION)],
) -> Response:
    visitor = Visitor.known(request)
    party_id = await site.party_behind(token, Role.INVITATION)
    audio = await read_body(request, MAX_NOTE_BYTES)
    reply = await act_on_note(
        site.parties, site.listener, party_id, visitor.person, audio, version=version
    )
    return _answer(reply, visitor)


@router.post("/play/{token}/poster")
async def put_invitation_on_tv(request: Request, site: TheSite, token: str) -> Response:
    visitor = Visitor.known(request)
    party = await site.parties.load(await site.party_behind(token, Role.INVITATION))
    if party is None or not party.is_mc(visitor.id):
        raise TurnedAwayError(HTTPStatus.FORBIDDEN, "not-mc")
    await site.links.show_invitation(party.id, shown=(await _read(request, Poster)).shown)
    await site.parties.announce(party.id)
    return _answer(Reply(), visitor)


@router.post("/forget")
async def forget(request: Request, site: TheSite) -> Response:
    visitor = Visitor.known(request)
    await site.parties.forget(visitor.id)
    await site.links.store.forget(visitor.id)
    response = _answer(Reply(), visitor)
    forget_browser(response)
    return response


async def _read(request: Request, form: type[AnyForm]) -> AnyForm:
    try:
        return form.model_validate_json(await read_body(request))
    except ValidationError:
        raise TurnedAwayError(HTTPStatus.BAD_REQUEST, "bad-request") from None


def _answer(reply: Reply, visitor: Visitor, go: str | None = None) -> Response:
    panel = reply.panel and render("regions/panel.html", visitor.language, panel=reply.panel)
    documents = [
        {"name": file.filename, "type": file.media_type, "base64": b64encode(file.content).decode()}
        for file in reply.documents
    ]
    answer = {
        "outcome": reply.outcome,
        "text": reply.text,
        "alert": reply.alert,
        "secret": reply.secret,
        "panel": panel,
        "documents": documents,
        "go": go,
    }
    failed = reply.outcome is Outcome.FAILED
    return JSONResponse(answer, HTTPStatus.SERVICE_UNAVAILABLE if failed else HTTPStatus.OK)
