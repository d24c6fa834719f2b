"""What happens at the bank. A move's first event is the move itself."""

from dataclasses import dataclass
from enum import StrEnum

from engine.protocol import Seat


class Kind(StrEnum):
    """The moves of a turn, as a record names them."""

    INCOME = "income"
    CHANCE = "chance"
    BUY = "buy"
    PAY = "pay"
    MISHAP = "mishap"
    PENALTY = "penalty"
    SKIP = "skip"
    U_TURN = "u_turn"
    JOKER = "joker"
    DISCARD = "discard"


_SIGNS = {Kind.INCOME: 1, Kind.CHANCE: 1, Kind.BUY: -1, Kind.PAY: -1}


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    """The move's place in the record, from 1."""
    kind: Kind
    seat: Seat
    """Whose money or board it changes."""
    cents: int = 0
    member: int | None = None
    attacker: Seat | None = None
    balance: int = 0
    """The seat's money just after it was first made."""
    settled_with: int | None = None
    """For a paid debt, the number of its payment. For a payment, the number of its debt."""

    @property
    def change(self) -> int:
        """What it adds to the seat's money. A debt adds nothing until it is paid."""
        return _SIGNS.get(self.kind, 0) * self.cents


@dataclass(frozen=True, slots=True)
class Posting:
    seat: Seat
    change: int
    balance: int


@dataclass(frozen=True, slots=True)
class Corrected:
    number: int
    was: Entry
    now: Entry | None
    """None when the entry is cancelled."""
    postings: tuple[Posting, ...]
    """One for each seat concerned, even if its money is the same."""


@dataclass(frozen=True, slots=True)
class TurnLost:
    seat: Seat
    card: Kind
    reverses: bool


@dataclass(frozen=True, slots=True)
class Won:
    seat: Seat
