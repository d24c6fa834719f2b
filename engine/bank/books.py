"""The bank's books. Nothing in them is secret, so a state is also its own public view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.bank.events import Entry
from engine.bank.journal import Journal
from engine.protocol import Refused, Seat

MIN_SEATS = 2
MAX_SEATS = 6
GIFTS = 5
MEMBERS = tuple(range(1, GIFTS + 1))
MAX_CENTS = 100_000_00
PENALTIES = (500_00, 1_000_00)


class BankReason(StrEnum):
    GAME_OVER = "game-over"
    UNKNOWN_MOVE = "unknown-move"
    NOT_PLAYING = "not-playing"
    ALREADY_PLAYING = "already-playing"
    TABLE_FULL = "table-full"
    BAD_AMOUNT = "bad-amount"
    TOO_POOR = "too-poor"
    ALL_GIFTS_BOUGHT = "all-gifts-bought"
    GIFTS_MISSING = "gifts-missing"
    NO_SUCH_ENTRY = "no-such-entry"
    NOTHING_CHANGED = "nothing-changed"
    ALREADY_SPENT = "already-spent"
    NOT_YOUR_TURN = "not-your-turn"
    NO_SUCH_MEMBER = "no-such-member"
    NOT_AN_OPPONENT = "not-an-opponent"
    HAS_GIFT = "has-gift"
    NO_GIFT = "no-gift"
    HAS_MISHAP = "has-mishap"
    NO_MISHAP = "no-mishap"
    PROTECTED = "protected"
    CORNER_TAKEN = "corner-taken"
    BAD_PENALTY = "bad-penalty"
    NO_PENALTY = "no-penalty"
    NO_JOKER_LEFT = "no-joker-left"


@dataclass(frozen=True, slots=True, kw_only=True)
class Books:
    balances: Mapping[Seat, int]
    """Every seat there has been, in playing order. A leaver's money waits for them."""
    seats: tuple[Seat, ...]
    """Those who are still in the game, in playing order."""
    marker: Seat
    """Who is up: a rule for the referee, a suggestion at the till."""
    direction: int = 1
    outflow: int = 0
    """What the bank has paid, less what it has been paid."""
    journal: Journal = field(default_factory=Journal, repr=False)
    winner: Seat | None = None
    over: bool = False

    @property
    def waiting_for(self) -> Seat | None:
        return None

    def gift_count(self, seat: Seat) -> int:
        raise NotImplementedError

    def neighbour(self, seat: Seat, direction: int) -> Seat:
        """The next seat that is still in the game, even if this one has left."""
        order = list(self.balances)[::direction]
        place = order.index(seat) + 1
        return next(other for other in order[place:] + order[:place] if other in self.seats)

    def correctable(self, number: int) -> Entry | None:
        """The entry as it stands. Once a debt is paid, its payment is what counts."""
        entry = self.journal.get(number)
        return self.journal.get(entry.paid_in) if entry and entry.paid_in else entry

    def credit(self, seat: Seat, change: int) -> Self:
        balances = {**self.balances, seat: self.balances[seat] + change}
        return replace(self, balances=balances, outflow=self.outflow + change)

    def refuse_payment(self, seat: Seat, cents: int) -> Refused | None:
        short = cents - self.balances[seat]
        return Refused(BankReason.TOO_POOR, {"seat": seat, "cents": short}) if short > 0 else None


def refuse_amount(cents: int) -> Refused | None:
    return None if 0 < cents <= MAX_CENTS else Refused(BankReason.BAD_AMOUNT)
