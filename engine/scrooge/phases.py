"""What the game can be waiting for, and the moves that each wait accepts.

A `Step` is where the round stands. An `Interruption` suspends the step, and a `Declared` card
suspends both. Only the topmost counts, and the one beneath goes on afterwards.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from engine.protocol import Seat
from engine.scrooge.cards import Card
from engine.scrooge.moves import Act


@dataclass(frozen=True, slots=True)
class Taking:
    """A steal or a card swap that Scrooge could still undo."""

    taker: Seat
    gift: int
    given: int | None = None
    """The gift that a swap left in exchange."""
    with_marley: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    seat: Seat
    just_called: bool = False
    """False once robbed, or blocked by Scrooge."""
    dispute: Taking | None = None


@dataclass(frozen=True, slots=True)
class Showing:
    seat: Seat


@dataclass(frozen=True, slots=True)
class FredAsks:
    seat: Seat


@dataclass(frozen=True, slots=True)
class FredAwaits:
    seat: Seat
    """Who was asked."""
    fred: Seat


@dataclass(frozen=True, slots=True)
class LastCall:
    seat: None = None


@dataclass(frozen=True, slots=True)
class FinalTurn:
    seat: Seat
    opening: bool = False


@dataclass(frozen=True, slots=True)
class Over:
    early: bool = False
    """An MC stopped the game."""
    seat: None = None


@dataclass(frozen=True, slots=True)
class Between:
    """Never a wait: the next step follows as soon as nothing interrupts."""

    round_ends: bool
    """False when somebody steps out of the turn for which they had only just been called."""
    seat: None = None


@dataclass(frozen=True, slots=True)
class Handover:
    seat: Seat
    """Who lost the gift."""
    taking: Taking


@dataclass(frozen=True, slots=True)
class BellePause:
    seat: None = None


@dataclass(frozen=True, slots=True)
class Declared:
    """The card has been shown, and waits for its target or its place."""

    seat: Seat
    card: Card


Step: TypeAlias = Turn | Showing | FredAsks | FredAwaits | LastCall | FinalTurn | Over | Between
Interruption: TypeAlias = Handover | BellePause
Phase: TypeAlias = Step | Interruption | Declared

FROM_AWAITED: Mapping[type, tuple[Act, ...]] = {
    Turn: (Act.UNWRAP, Act.STEAL, Act.SCROOGE, Act.FUTURE, Act.TINY_TIM),
    Showing: (Act.DONE, Act.MARLEY, Act.PRESENT, Act.FEZZIWIG),
    Handover: (Act.HAND_OVER, Act.SCROOGE),
    FredAsks: (Act.FRED,),
    FredAwaits: (Act.ACCEPT, Act.DECLINE),
    FinalTurn: (Act.KEEP, Act.STEAL),
}
"""What a phase accepts from the seat that it waits for."""

FROM_ANYONE: Mapping[type, tuple[Act, ...]] = {
    Turn: (Act.DECLARE, Act.BOB, Act.PAST, Act.LATE_MARLEY),
    Showing: (Act.DECLARE, Act.BOB, Act.PAST),
    Handover: (Act.DECLARE, Act.BOB, Act.LATE_MARLEY),
    BellePause: (Act.DECLARE, Act.BOB, Act.BELLE, Act.LATE_MARLEY),
    FredAsks: (Act.DECLARE, Act.BOB),
    FredAwaits: (Act.DECLARE, Act.BOB),
    LastCall: (Act.DECLARE, Act.PAST),
}
"""What a phase accepts from any seat."""
