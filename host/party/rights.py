"""Who may do what a presenter asks for. Handlers enforce it, and screens hide the rest."""

from dataclasses import dataclass
from typing import assert_never

from engine.protocol import Seat
from host.party.party import Party
from messages.context import Speaker
from messages.intents import (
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
    Undo,
)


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
