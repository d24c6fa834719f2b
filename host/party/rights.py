"""Who may do what a presenter asks for. Handlers enforce it, and screens hide the rest."""

from dataclasses import dataclass
from typing import assert_never

from engine.protocol import END, JOIN, LEAVE, Seat
from host.party.party import Party
from host.party.room.state import ROOM
from host.party.state import UNDO_TOPIC, Phase
from messages.context import Speaker
from messages.intents import (
    SPEAKING_TASKS,
    AddNames,
    Ask,
    Choose,
    Confirm,
    Deal,
    Intent,
    LobbyIntent,
    Manage,
    OpenStep,
    Play,
    Popup,
    SendPanel,
    SetNotes,
    SetOptions,
    Task,
    Undo,
)

_ROOM_TASKS = (Task.PAUSE, Task.HOLD, *SPEAKING_TASKS)


@dataclass(frozen=True, slots=True)
class Right:
    """An MC always has it. By default, nobody else does."""

    seat: Seat | None = None
    any_member: bool = False

    def allows(self, speaker: Speaker) -> bool:
        is_theirs = self.seat is not None and self.seat == speaker.seat
        return speaker.is_mc or self.any_member or is_theirs


def right_to_merge(party: Party, seat: Seat) -> Right:
    """To say that this seat is its namesake's. Only an MC can take a seat from its owner."""
    namesake = party.state.seat_info[seat].namesake
    return Right(seat if namesake in party.unclaimed else None)


def right_to(intent: Intent | LobbyIntent) -> Right:
    match intent:
        case Play():
            one_mover = all(move.by == intent.move.by for move in intent.then)
            return Right(intent.move.by if one_mover and not intent.mc_only else None)
        case Confirm():
            return right_to(intent.play)
        case OpenStep() | Undo():
            return Right(intent.seat)
        case SetNotes():
            return Right(any_member=not intent.mc_only)
        case SetOptions() | AddNames() | Deal():
            return Right()
        case Popup() | SendPanel() | Ask() | Choose() | Manage():
            # The last three are checked for each thing that they lead to.
            return Right(any_member=True)
        case _:
            assert_never(intent)


def room_may(party: Party, intent: Intent | LobbyIntent) -> bool:
    """What a voice with no identity may do. Anything else waits for a tap on an MC's phone."""
    match intent:
        case Popup() | SendPanel():
            return True
        case Manage(task=Task.RESUME):
            return not party.state.paused or party.state.room.paused_at == party.state.active_at
        case Manage():
            return intent.task in _ROOM_TASKS
        case _ if party.timeline is None:
            return False
        case Play():
            context = party.render_context(party.translator())
            moves = (intent.move, *intent.then)
            return all(party.presenter.conversation.is_ordinary(context, move) for move in moves)
        case Ask():
            return any(room_may(party, play) for play in intent.plays)
        case OpenStep():
            return intent.seat is not None and not (intent.private or intent.secret)
        case SetNotes():
            # A gift's name, which ↩ takes back, or a child's answer while counting change.
            context = party.render_context(party.translator(), ROOM)
            is_plain = intent.undo_label or party.presenter.board(context).payment
            return bool(is_plain) and not intent.mc_only
        case Undo():
            return _room_may_undo(party)
        case _:
            return False


def _room_may_undo(party: Party) -> bool:
    """The last move only: nothing brings back a game that a prankster has unwound."""
    state = party.state
    if party.phase is not Phase.PLAYING:
        return False
    if state.last_change is not None:
        return state.last_change.notes is not None
    if any(each.topic == UNDO_TOPIC for each in state.notices):
        return False
    last = party.timeline.last_move if party.timeline is not None else None
    return last is None or last.name not in (END, JOIN, LEAVE)
