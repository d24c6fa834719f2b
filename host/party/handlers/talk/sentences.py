"""Works out what typed or spoken text stands for: an answer to a prompt, a button or an intent."""

from dataclasses import replace
from typing import TypeAlias

from host.party.actions import Outcome, Reply, Typed
from host.party.codes import AnyCode, HostCode, PartyCode
from host.party.handlers import explaining, invitation, questions, room_mode
from host.party.handlers.context import ActionContext, RefusalError
from host.party.handlers.people import joining, roster
from host.party.handlers.talk import edits, named_buttons
from host.party.state import Phase
from host.party.views import room, screens
from host.party.views.room import RoomButton
from messages.intents import (
    SPEAKING_TASKS,
    AddNames,
    Ask,
    Choose,
    Intent,
    LobbyIntent,
    Manage,
    Play,
    Popup,
    SendPanel,
    Task,
    Undo,
)
from messages.lists import read_list
from messages.text.teams import read_teams
from messages.translator import translator_for
from messages.ui.buttons import CommonCode

Meaning: TypeAlias = Intent | LobbyIntent | AnyCode | Reply
"""A code is to be tapped. A reply means that there is nothing left to do."""


def interpret(context: ActionContext, typed: Typed) -> Meaning:
    party = context.party
    if not (context.action.shared or party.is_member(context.person.id) or typed.edited):
        return joining.join_as(context, typed.text)
    context.require_member()
    if typed.edited:
        return edits.offer_correction(context, typed)

    meaning = _meaning(context, typed)
    if meaning is None:
        key = "party-not-understood-lobby" if party.phase is Phase.LOBBY else "party-not-understood"
        return Reply(Outcome.BANTER, context.tr(key))
    if isinstance(meaning, Popup | SendPanel | Reply) or _is_about_speaking(meaning):
        return meaning
    _require_same_question(context, typed)
    if not (isinstance(meaning, HostCode) and meaning.name is PartyCode.ASK):
        questions.dismiss(context, context.person.id)
    if isinstance(meaning, AddNames) and typed.spoken:
        return replace(meaning, doubtful=True)
    if typed.doubtful or (isinstance(meaning, Play) and _others_have_moved(context, typed)):
        return _asking_first(context, meaning)
    return meaning


def _is_about_speaking(meaning: Meaning) -> bool:
    """It changes nothing in the game, so it is never asked about."""
    return isinstance(meaning, Manage) and meaning.task in SPEAKING_TASKS


def _meaning(context: ActionContext, typed: Typed) -> Meaning | None:
    party, step = context.party, context.step
    if explaining.is_told_to_stop(context, typed.text):
        return Manage(Task.STOP_EXPLAINING)
    if room_mode.is_told_to_stop(party, typed.text):
        return room.code(RoomButton.STOP)
    buttons = named_buttons.in_sight(context)
    is_choosing = (
        step is not None
        or bool(named_buttons.choices_among(buttons))
        or party.phase is not Phase.PLAYING
    )
    if (
        (is_choosing or party.over)
        and not typed.doubtful
        and (code := named_buttons.labelled(context, buttons, typed.text))
    ):
        return code
    if not typed.spoken and (answer := _answer_prompt(context, typed)):
        return answer

    # A note is transcribed in the game's language, whatever the page that recorded it.
    tr = translator_for(party.language) if typed.spoken else context.tr
    has_question = any(button.answer for button in buttons)
    intent = party.read(
        typed.text, tr, context.person.id, context.viewer, typed.spoken, has_question
    )
    if isinstance(intent, Ask) and not typed.doubtful:
        intent = named_buttons.singled_out(context, intent) or intent
    if isinstance(intent, Choose):
        return named_buttons.chosen(buttons, intent)
    if isinstance(intent, Manage) and intent.task is Task.START and not intent.doubtful:
        return named_buttons.way_to_start(context, buttons) or intent
    return intent


def _answer_prompt(context: ActionContext, typed: Typed) -> Meaning | None:
    """Text that the party itself has asked for."""
    step = context.step
    if step is None or not (context.is_mc or step.opened_by == context.person.id):
        return None
    read = read_teams if context.party.has_teams else read_list
    match step.code:
        case HostCode(PartyCode.WHO_ARE_YOU):
            _require_same_question(context, typed)
            return joining.join_as(context, typed.text)
        case HostCode(CommonCode.RENAME, seat) if seat:
            _require_same_question(context, typed)
            return roster.rename(context, seat, typed.text)
        case HostCode(PartyCode.INVITE, asked):
            _require_same_question(context, typed)
            questions.dismiss(context, context.person.id)
            return invitation.typed(context, asked, typed.text)
        case HostCode(PartyCode.ROOM):
            _require_same_question(context, typed)
            return room_mode.set_phrase(context, typed.text)
        case HostCode(PartyCode.ADD) if (listed := read(typed.text)).names:
            return Manage(Task.ADD, names=listed.names, doubtful=listed.doubtful)
    return None


def _require_same_question(context: ActionContext, typed: Typed) -> None:
    if typed.field and typed.field != screens.field_key(context.party, context.viewer):
        text = context.tr("party-question-changed", status=context.party.status(context.tr))
        raise RefusalError(Reply(Outcome.STALE, text, alert=True))


def _others_have_moved(context: ActionContext, typed: Typed) -> bool:
    """Since the board that this text replies to. One's own quick entries do not count.

    Text that was typed in a field is checked against that field's question instead.
    """
    party = context.party
    if typed.field or typed.seen is None or party.timeline is None or typed.seen >= party.version:
        return False
    since = party.timeline.history.latest(party.version - typed.seen)
    return not since or any(entry.recorder != context.name for entry in since)


def _asking_first(context: ActionContext, meaning: Meaning) -> Meaning:
    match meaning:
        case Play():
            return Ask((meaning,))
        case Manage():
            return replace(meaning, doubtful=True)
        case Undo():
            return Popup(context.tr("party-tap-to-undo"))
        case Ask():
            return meaning
        case _:
            return Popup(context.tr("party-tap-to-be-sure"))
