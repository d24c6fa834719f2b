"""Works out what typed or spoken text stands for: an answer to a prompt, a button or an intent."""

from dataclasses import replace
from typing import TypeAlias

from host.party.actions import Outcome, Reply, Typed
from host.party.codes import AnyCode, HostCode, PartyCode, read_code
from host.party.handlers import (
    edits,
    explaining,
    invitation,
    joining,
    questions,
    room_mode,
    roster,
)
from host.party.handlers.context import ActionContext, RefusalError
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
from messages.names import words_of
from messages.teams import read_teams
from messages.translator import translator_for
from messages.ui.buttons import CommonCode
from messages.ui.panel import Answer, Button

Meaning: TypeAlias = Intent | LobbyIntent | AnyCode | Reply
"""A code is to be tapped. A reply means that there is nothing left to do."""

# Their answer is a secret, which only a tap can be given.
_TAP_ONLY = (CommonCode.MY_CARD, PartyCode.LOOK)
_LONGEST_LABEL = 80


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
    buttons = _buttons_in_sight(context)
    is_choosing = step is not None or bool(_choices(buttons)) or party.phase is not Phase.PLAYING
    if (
        (is_choosing or party.over)
        and not typed.doubtful
        and (code := _labelled(context, buttons, typed.text))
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
        intent = _singled_out(context, intent) or intent
    if isinstance(intent, Choose):
        return _chosen(buttons, intent)
    if isinstance(intent, Manage) and intent.task is Task.START and not intent.doubtful:
        return _way_to_start(context, buttons) or intent
    return intent


def _buttons_in_sight(context: ActionContext) -> list[Button]:
    """Those of the person's question, or else of the screen that they are typing to."""
    own = context.state.steps.get(context.person.id)
    viewer = context.person.id if own and own.ask else context.viewer
    panel = screens.board(context.party, viewer, context.tr.language)
    return [button for row in panel.rows for button in row]


def _labelled(context: ActionContext, buttons: list[Button], text: str) -> AnyCode | None:
    """The one button that this names, symbols and small words aside.

    A bare figure is left to the game.
    """
    said = words_of(text) if len(text) <= _LONGEST_LABEL else []
    if not any(word.isalpha() for word in said):
        return None
    small = set(words_of(context.tr("reader-around-a-label")))
    telling = set(said) - small if "?" not in text else set()
    named = [button for button in buttons if words_of(button.label) == said]
    if not named and any(word.isalpha() for word in telling):
        named = [button for button in buttons if set(words_of(button.label)) - small == telling]
        # "The tea" picks one of several moves that a question offers.
        choices = _choices(buttons)
        fitting = [each for each in choices if telling <= set(words_of(each.label))]
        named = named or (fitting if len(choices) > 1 else [])
    codes = [read_code(button.code) for button in named]
    if len(codes) != 1 or (isinstance(codes[0], HostCode) and codes[0].name in _TAP_ONLY):
        return None
    return codes[0]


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


def _choices(buttons: list[Button]) -> list[Button]:
    asked = (each for each in buttons if each.code.startswith(f"{PartyCode.ASK}:"))
    return [each for each in asked if each.answer is not Answer.NO]


def _singled_out(context: ActionContext, ask: Ask) -> Choose | None:
    """The sentence alone is in doubt, but it fits one of the moves that the host has offered."""
    own = context.state.steps.get(context.person.id)
    offered = own.ask.plays if own and own.ask and not own.undoes else ()
    if len(offered) > 1 and len(ask.plays) == 1 and ask.plays[0] in offered:
        return Choose(offered.index(ask.plays[0]) + 1)
    return None


def _chosen(buttons: list[Button], choose: Choose) -> AnyCode | None:
    if isinstance(choose.answer, int):
        choices = _choices(buttons)
        place = len(choices) if choose.answer == -1 else choose.answer
        found = choices[place - 1 : place] if place > 0 else []
    else:
        found = [each for each in buttons if each.answer is choose.answer]
    return read_code(found[0].code) if found else None


def _way_to_start(context: ActionContext, buttons: list[Button]) -> AnyCode | None:
    """In the lobby, "let's start" taps the main button: Deal, then Yes."""
    party = context.party
    if party.phase is not Phase.LOBBY or not context.is_mc:
        return None
    home = party.presenter.lobby.draw(replace(context.lobby(), step="", last_names=()))
    shown = buttons if party.game_step(context.viewer) else []
    candidates = [*shown, *(button for row in home.rows for button in row)]
    return next((read_code(button.code) for button in candidates if button.primary), None)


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
