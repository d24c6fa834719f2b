"""The moves that change an earlier entry, and what each of them changes."""

from dataclasses import replace

from engine.bank.books import BankReason, Books, refuse_amount
from engine.bank.events import Entry, Kind
from engine.open_game import MoveKeys
from engine.protocol import Move, Refused, Seat

AMEND = "amend"
VOID = "void"
CORRECT = "correct"
CANCEL = "cancel"
"""These two do the same as `amend` and `void`, except to a debt that has been paid.

There they move the money alone, and the debt stays wiped. Stored records rely on that result.
"""

CORRECTION_KEYS: MoveKeys = {
    **dict.fromkeys((AMEND, CORRECT), ("entry", "cents?", "target?")),
    **dict.fromkeys((VOID, CANCEL), ("entry",)),
}
CORRECTIONS = frozenset(CORRECTION_KEYS)
CANCELLATIONS = frozenset({VOID, CANCEL})


def correcting_move(
    books: Books,
    number: int,
    *,
    seat: Seat | None = None,
    cents: int | None = None,
    cancel: bool = False,
) -> Move:
    """The move that gives an entry another seat or amount, or cancels it, and keeps debts true.

    It is a `correct` or a `cancel` wherever that is enough, since every release reads those.
    """
    entry = books.correctable(number)
    is_settled = entry is not None and entry.settled_with is not None
    if cancel:
        return Move(VOID if is_settled else CANCEL, details={"entry": number})
    details = {"entry": number} if cents is None else {"entry": number, "cents": cents}
    return Move(AMEND if is_settled else CORRECT, target=seat, details=details)


def corrected_entry(books: Books, move: Move) -> Entry | None:
    """The entry that this move would change, as it stands."""
    if move.name in (AMEND, VOID):
        return books.correctable(move.details["entry"])
    entry = books.journal.get(move.details["entry"])
    if entry and entry.settled_with and entry.kind is not Kind.PAY:
        entry = books.journal.get(entry.settled_with)
    if entry is None or (move.name == CORRECT and move.target in (None, entry.seat)):
        return entry
    # Cut from its debt, a payment is cancelled or moved alone.
    return replace(entry, settled_with=None)


def changed_entry(books: Books, was: Entry, move: Move) -> Entry | Refused | None:
    """The entry as this move would leave it. None if it is cancelled."""
    if move.name in CANCELLATIONS:
        return None
    cents = move.details.get("cents")
    now = replace(
        was,
        seat=was.seat if move.target is None else move.target,
        cents=was.cents if cents is None else cents,
    )
    if now == was:
        return Refused(BankReason.NOTHING_CHANGED)
    if now.seat != was.seat and now.seat not in books.seats:
        return Refused(BankReason.NOT_PLAYING, {"seat": now.seat})
    if now.cents == was.cents:
        return now
    return refuse_amount(now.cents if was.cents else 0) or now
