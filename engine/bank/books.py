"""The bank's books. Nothing in them is secret, so a state is also its own public view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.bank.events import Entry
from engine.bank.journal import Journal
from engine.open_game import CommonReason, OpenState
from engine.protocol import Refused, Seat

MIN_SEATS = 2
MAX_SEATS = 6
GIFTS = 5
MEMBERS = tuple(range(1, GIFTS + 1))
MAX_CENTS = 100_000_00
PENALTIES = (500_00, 1_000_00)


class BankReason(StrEnum):
    GAME_OVER = CommonReason.GAME_OVER
    UNKNOWN_MOVE = CommonReason.UNKNOWN_MOVE
    NOT_PLAYING = CommonReason.NOT_PLAYING
    ALREADY_PLAYING = CommonReason.ALREADY_PLAYING
    TABLE_FULL = CommonReason.TABLE_FULL
    NOT_YOUR_TURN = CommonReason.NOT_YOUR_TURN
    BAD_AMOUNT = "bad-amount"
    TOO_POOR = "too-poor"
    ALL_GIFTS_BOUGHT = "all-gifts-bought"
    GIFTS_MISSING = "gifts-missing"
    NO_SUCH_ENTRY = "no-such-entry"
    NOTHING_CHANGED = "nothing-changed"
    ALREADY_SPENT = "already-spent"
    DEBT_CANNOT_RETURN = "debt-cannot-return"
    NO_SUCH_DEBT = "no-such-debt"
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
class Books(OpenState):
    balances: Mapping[Seat, int]
    """Every seat there has been, in playing order. A leaver's money waits for them."""
    marker: Seat
    """Who is up: a rule for the referee, a suggestion at the till."""
    direction: int = 1
    outflow: int = 0
    """What the bank has paid, less what it has been paid."""
    journal: Journal = field(default_factory=Journal, repr=False)
    purchases: tuple[int, ...] = ()
    """The numbers of the entries that bought a gift, cancelled ones included."""

    def gift_count(self, seat: Seat) -> int:
        raise NotImplementedError

    def purchases_of(self, seat: Seat) -> list[Entry]:
        """As corrected, oldest first."""
        entries = map(self.journal.get, self.purchases)
        return [entry for entry in entries if entry and entry.seat == seat]

    def neighbour(self, seat: Seat, direction: int) -> Seat:
        """The next seat that is still in the game, even if this one has left."""
        order = list(self.balances)[::direction]
        place = order.index(seat) + 1
        return next(other for other in order[place:] + order[:place] if other in self.seats)

    def correctable(self, number: int) -> Entry | None:
        """The entry as it stands, or None for a move that has left nothing to correct."""
        entry = self.journal.get(number)
        if entry is None or entry.settled_with is None:
            return entry
        # A stored `cancel` or `correct` may have taken a debt's payment away from it.
        linked = self.journal.get(entry.settled_with)
        return entry if linked and linked.settled_with == number else None

    def with_entry(self, number: int, entry: Entry | None) -> Self:
        return replace(self, journal=self.journal.put(number, entry))

    def credit(self, seat: Seat, change: int) -> Self:
        balances = {**self.balances, seat: self.balances[seat] + change}
        return replace(self, balances=balances, outflow=self.outflow + change)

    def refuse_payment(self, seat: Seat, cents: int) -> Refused | None:
        short = cents - self.balances[seat]
        return Refused(BankReason.TOO_POOR, {"seat": seat, "cents": short}) if short > 0 else None


def refuse_amount(cents: int) -> Refused | None:
    return None if 0 < cents <= MAX_CENTS else Refused(BankReason.BAD_AMOUNT)
