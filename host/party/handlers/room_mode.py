"""Turning room mode on and off, its wake phrase, and its buttons."""

import secrets
from dataclasses import replace
from typing import Any

from host.party.actions import Action, Command, Person, Reply, Typed
from host.party.codes import HostCode, PartyCode
from host.party.draft import Draft
from host.party.handlers import ending, undo
from host.party.handlers.context import ActionContext
from host.party.handlers.talk.room_context import RoomContext
from host.party.party import Party
from host.party.room.reading import read_room
from host.party.room.state import ROOM, Ear, EarStatus, ScreenRequest
from host.party.room.wake_phrase import UnfitPhraseError, check_wake_phrase, default_wake_phrase
from host.party.state import Phase
from host.party.views import room
from host.party.views.room import RoomButton
from messages.intents import Deal, Intent, LobbyIntent, Manage, Task
from messages.phrases.set_phrases import is_set_phrase


def change(draft: Draft, **changes: Any) -> None:
    state = draft.party.state
    state.room = replace(state.room, **changes)


def turn_on(draft: Draft, person: Person, ear: str, *, is_tv: bool) -> Reply:
    """An MC's own page listens at once. Any other TV page gets a number, and waits for an MC."""
    context = _context_of(draft, person)
    if is_tv and not context.is_mc:
        request = room.screen_request(draft.party)
        if request is None or request.ear != ear:
            request = ScreenRequest(ear, str(100 + secrets.randbelow(900)), draft.party.version)
            change(draft, request=request)
            draft.redraw_at_once = True
        return context.done("room-screen-waits", number=request.number)
    context.require_mc()
    _listen_to(draft, Ear(ear, "" if is_tv else context.name))
    return Reply()


def turn_off(draft: Draft, ear: str) -> None:
    """From the page that listens, or that asked to."""
    state = draft.party.state.room
    if state.ear is not None and state.ear.id == ear:
        _listen_to(draft, None)
    elif state.request is not None and state.request.ear == ear:
        change(draft, request=None)


def is_told_to_stop(party: Party, text: str) -> bool:
    return party.state.room.ear is not None and is_set_phrase("room-stop-words", text)


def connect(draft: Draft, ear: str, connection: str) -> None:
    current = draft.party.state.room.ear
    if current is not None and current.id == ear:
        change(draft, ear=replace(current, connection=connection, status=EarStatus.LISTENING))


def set_status(draft: Draft, connection: str, status: EarStatus) -> None:
    current = draft.party.state.room.ear
    if current is not None and current.connection == connection:
        change(draft, ear=replace(current, status=status))
        if status is EarStatus.LOST:
            forget_exchange(draft)


def forget_exchange(draft: Draft) -> None:
    """The room has moved on. Its question must not hold a clock, unless it is for an MC."""
    if not room.awaits_mc(draft.party):
        change(draft, exchange=None)
        draft.party.state.steps.pop(ROOM, None)


def choose_phrase(draft: Draft, person: Person, typed: str) -> Reply:
    return set_phrase(_context_of(draft, person), typed)


def set_phrase(context: ActionContext, typed: str) -> Reply:
    """For the game's language. With no text, the default comes back."""
    context.require_mc()
    party, language = context.party, context.party.language
    phrases = {key: kept for key, kept in party.state.room.phrases.items() if key != language}
    if typed.strip():
        names = [name for seat in party.seats for name in party.names_at(seat)]

        def meaning(text: str) -> object:
            # A lobby takes any words for a name.
            return read_room(party, text).intent if party.timeline is not None else None

        try:
            phrase = check_wake_phrase(typed, language, names, meaning)
        except UnfitPhraseError as error:
            raise context.refusal_saying(error.explain(context.tr.language)) from None
        if phrase != default_wake_phrase(language):
            phrases[language] = phrase
    change(context.draft, phrases=phrases)
    if context.step is not None and context.step.code == room.code(RoomButton.PHRASE):
        context.close_step()
    return context.done("room-phrase-set", phrase=room.wake_phrase(party))


def interpret(context: ActionContext, argument: str) -> Reply | HostCode | Intent | LobbyIntent:
    """One of room mode's buttons. Unless the result is a reply, it is for this person to do."""
    name, _, rest = argument.partition(":")
    context.require_member()
    match name:
        case RoomButton.STOP:
            _listen_to(context.draft, None)
            return context.done("room-stopped")
        case RoomButton.UNDO if room.may_undo(context.party):
            context.require_current()
            reply = undo.undo(RoomContext.asking(context.draft, Typed("")))
            change(context.draft, exchange=None)
            return reply
        case RoomButton.LET | RoomButton.DENY:
            return _answer_screen(context, rest, is_let_in=name == RoomButton.LET)
        case RoomButton.PHRASE:
            context.require_mc()
            return context.open_menu(PartyCode.ROOM, RoomButton.PHRASE)
        case RoomButton.PICK:
            _require_mcs_tap(context)
            context.draft.redraw_at_once = True
            return HostCode(PartyCode.ASK, rest)
        case RoomButton.SAID if context.has_said_yes and (said := said_again(context)):
            return said
    raise context.stale()


def said_again(context: ActionContext) -> Intent | LobbyIntent | None:
    """What the room asked for, when that was nothing that a question can hold."""
    exchange = room.exchange(context.party)
    intent = read_room(context.party, exchange.heard).intent if exchange else None
    is_start = isinstance(intent, Manage) and intent.task is Task.START
    return Deal() if is_start and context.party.phase is Phase.LOBBY else intent


def _answer_screen(context: ActionContext, number: str, *, is_let_in: bool) -> Reply:
    _require_mcs_tap(context)
    request = room.screen_request(context.party)
    if request is None or request.number != number:
        raise context.stale()
    change(context.draft, request=None)
    context.draft.redraw_at_once = True
    if is_let_in:
        _listen_to(context.draft, Ear(request.ear))
    return Reply()


def _require_mcs_tap(context: ActionContext) -> None:
    context.require_mc()
    if not context.is_tap:
        raise context.refusal("room-tap-only")


def _listen_to(draft: Draft, ear: Ear | None) -> None:
    if ear is not None or draft.party.state.room.ear is not None:
        change(draft, ear=ear, request=None, exchange=None)
        draft.party.state.steps.pop(ROOM, None)
        draft.redraw_at_once = True


def _context_of(draft: Draft, person: Person) -> ActionContext:
    context = ActionContext.of(draft, Action(draft.party.id, person, Command(ROOM)))
    ending.refuse_if_read_only(context)
    return context
