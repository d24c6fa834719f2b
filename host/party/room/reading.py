"""What the room's words ask for, and whether they answer the host's question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from host.party.party import Party
from host.party.rights import room_may
from host.party.room.state import ROOM
from messages.context import RenderContext
from messages.intents import Ask, Choose, Intent, LobbyIntent, Play, Popup, SetNotes
from messages.text.names import words_of
from messages.ui.panel import Answer, Button, Panel, Style


@dataclass(frozen=True, slots=True)
class RoomReading:
    intent: Intent | LobbyIntent | None
    is_answer: bool = False
    """It could be said with no wake phrase, just after the question."""
    needs_yes: bool = False
    """As an answer, it could as well be advice that somebody shouts."""


def read_room(party: Party, text: str) -> RoomReading:
    step, board = party.state.steps.get(ROOM), room_board(party)
    buttons = [button for row in board.rows for button in row]
    answers = [button for button in buttons if button.answer]
    ask = step and step.ask
    tr = party.translator()
    intent = party.read(text, tr, ROOM, ROOM, spoken=True, has_question=bool(ask or answers))

    if ask:
        choice = intent if isinstance(intent, Choose) else _play_named(party, ask, text, intent)
        return RoomReading(choice or intent, choice is not None)
    if isinstance(intent, Choose):
        chosen = (_tapped(party, each) for each in answers if each.answer is intent.answer)
        drops_step = step is not None and intent.answer is Answer.NO
        return RoomReading(next(chosen, None) or (intent if drops_step else None), True)
    if (step or board.payment) and (answer := _answer_to_step(party, buttons, text)):
        return RoomReading(answer, True)
    if step and isinstance(intent, Play | Ask):
        # "Fifty euros" is an answer if the question is what gives it its meaning.
        unasked = replace(party, state=replace(party.state, steps={}))
        return RoomReading(intent, intent != unasked.read(text, tr, ROOM, ROOM, spoken=True))
    tapped = [_tapped(party, each) for each in (buttons if board.payment else answers)]
    if board.payment and isinstance(intent, SetNotes):
        # Any sum that the count takes in is an answer, even a wrong one that no button offers.
        after = room_board(replace(party, state=replace(party.state, notes=dict(intent.notes))))
        return RoomReading(intent, intent in tapped or after.lines != board.lines)
    offered = [play.move for play in tapped if isinstance(play, Play)]
    if isinstance(intent, Play) and intent.move in offered:
        return RoomReading(intent, True)
    if isinstance(intent, Play | Ask) and _announces_question(party):
        return RoomReading(intent, room_may(party, intent), needs_yes=True)
    return RoomReading(intent)


def board_asks(party: Party) -> bool:
    """Whether the game puts a question: a yes or no, change to count, "keep it or swap?"."""
    if party.state.paused:
        return False
    board = room_board(party)
    has_answers = any(button.answer for row in board.rows for button in row)
    return has_answers or bool(board.payment) or _announces_question(party)


def room_prompt(party: Party) -> str:
    """What the room's board asks for, such as an amount."""
    board, has_step = room_board(party), ROOM in party.state.steps
    if board.field is not None and has_step and not board.payment:
        return board.field.label
    titles = [line.text for line in board.lines if line.style is Style.TITLE]
    return titles[-1] if has_step and titles else party.status(party.translator())


def room_board(party: Party) -> Panel:
    """The board that the room would see, with its own half-finished choice. It is never shown."""
    return party.presenter.board(_context(party)) if party.running else Panel(())


def _announces_question(party: Party) -> bool:
    return party.running and party.presenter.tv(_context(party)).speech.endswith("?")


def _context(party: Party) -> RenderContext[Any]:
    return party.render_context(party.translator(), ROOM)


def _tapped(party: Party, button: Button) -> Intent | None:
    return party.presenter.tap(_context(party), button.code, party.speaker(ROOM))


def _play_named(
    party: Party, ask: Ask, text: str, intent: Intent | LobbyIntent | None
) -> Choose | None:
    """The choice that "the robot", "Leo" or the whole move picks out."""
    said = intent.plays[0] if isinstance(intent, Ask) and len(intent.plays) == 1 else intent
    seat = party.seat_named(text.strip(" .!?"))
    found = [
        place
        for place, play in enumerate(ask.plays, 1)
        if (isinstance(said, Play) and (said.move, said.then) == (play.move, play.then))
        or (seat is not None and seat == (play.move.target or play.move.by))
    ]
    return Choose(found[0]) if len(found) == 1 else None


def _answer_to_step(party: Party, buttons: Sequence[Button], text: str) -> Intent | None:
    """An amount, or the label of a button."""
    said = words_of(text)
    named = [button for button in buttons if words_of(button.label) == said]
    if len(named) == 1 and any(word.isalpha() for word in said):
        return _tapped(party, named[0])
    conversation = party.presenter.conversation
    found = conversation.read_field(_context(party), text.rstrip(" .!"), party.speaker(ROOM), True)
    return None if isinstance(found, Popup) else found
