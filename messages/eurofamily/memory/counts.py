"""Payments that are being counted out. They live in the notes, so every screen can follow one.

Nothing reaches the books until the count is right, and then it is the very move that was asked for.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from math import gcd

from engine.bank import Kind
from engine.protocol import Event, Move, Seat
from messages.eurofamily import cash, narration
from messages.eurofamily.codes import BankCode, BankContext, books_after, is_legal
from messages.eurofamily.memory import box, families
from messages.intents import Play, SetNotes
from messages.presenter_parts import Notes

_COUNTS = "counts"
_CHOICES = 4


@dataclass(frozen=True, slots=True)
class Count:
    seat: Seat
    code: str
    """The move that it will record."""
    price: int
    on_board: bool
    """It began on a banker's screen or the room's, and so shows there."""
    present_name: str = ""
    handed: int = 0
    change: int | None = None
    """None while picking, 0 once the money is handed over, and then the last guess."""

    @property
    def asks_change(self) -> bool:
        return self.change is not None and self.handed > self.price

    @property
    def is_right(self) -> bool:
        return self.change == self.handed - self.price

    @property
    def is_wrong(self) -> bool:
        return bool(self.change) if self.asks_change else self.change is not None

    def move(self, context: BankContext) -> Move:
        return BankCode.read(self.code, context.view).as_move()

    def possible_changes(self) -> list[int]:
        """The right one among slips of one column, at a place that varies from sum to sum."""
        right, common = self.handed - self.price, gcd(self.handed, self.price)
        last = max(10**power for power in range(5) if common % 10**power == 0)
        step = 10 * last if right > 10 * last else last
        below = min(self.price // last % _CHOICES, (right - 1) // step)
        return [right + (place - below) * step for place in range(_CHOICES)]


def before_play(context: BankContext, play: Play) -> Play | SetNotes:
    """Open a count in place of a counting seat's payment. One that is refused needs none.

    In a chain, the moves before it are played, and those after it are left to be said again.
    """
    moves, notes = (play.move, *play.then), play.notes or {}
    place = next((at for at, move in enumerate(moves) if _is_counted(context, move)), None)
    if place is None or _COUNTS in notes:
        return play
    earlier, (move, *later) = moves[:place], moves[place:]
    books = books_after(context.view, earlier)
    if books is None or not is_legal(books, move):
        return play

    tr, viewer, number = context.tr, context.viewer, context.history.length + place + 1
    entry = narration.as_entry(replace(context, view=books), move)
    on_board = viewer is None or viewer.is_mc
    name = box.purchase_name(notes, number)
    count = Count(entry.seat, BankCode.of(move).code, entry.cents, on_board, name)
    payer = context.labels[entry.seat]
    left = " · ".join(narration.name_move(context, each) for each in later)
    remark = tr("euro-count-comes-first", name=payer, moves=left) if later else play.remark
    counting = with_count(context.notes, count)
    if not earlier:
        label = tr("euro-undo-count", name=payer) if on_board else ""
        return SetNotes(counting, undo_label=label, remark=remark)
    for seat in {each.by for each in earlier if each.by} - {entry.seat}:
        counting = without(counting, seat)
    notes = {**box.named_before(notes, number), _COUNTS: counting[_COUNTS]}
    return replace(play, then=earlier[1:], notes=notes, remark=remark)


def open_counts(context: BankContext) -> dict[Seat, Count]:
    """Oldest first."""
    stored = (Count(**count) for count in context.notes.get(_COUNTS, ()))
    return {count.seat: count for count in stored if _still_stands(context, count)}


def with_count(notes: Notes, count: Count) -> Notes:
    return {**notes, _COUNTS: [*without(notes, count.seat)[_COUNTS], asdict(count)]}


def without(notes: Notes, seat: Seat) -> Notes:
    return {**notes, _COUNTS: [each for each in notes.get(_COUNTS, ()) if each["seat"] != seat]}


def after_move(context: BankContext) -> Notes:
    """A count ends with any move that touches its seat's money, its own payment included."""
    return _keeping(context, _untouched_by(context, context.history.events[:1]))


def after_undo(context: BankContext, undone: Sequence[Event]) -> Notes:
    """A child who counts on their own phone goes on, unless it was their money that moved."""
    return _keeping(context, [each for each in _untouched_by(context, undone) if not each.on_board])


def _untouched_by(context: BankContext, events: Sequence[Event]) -> list[Count]:
    touched = {posting.seat for event in events for posting in narration.postings_of(event)}
    return [count for seat, count in open_counts(context).items() if seat not in touched]


def _keeping(context: BankContext, kept: Sequence[Count]) -> Notes:
    others = {key: value for key, value in context.notes.items() if key != _COUNTS}
    return {**others, _COUNTS: list(map(asdict, kept))} if kept else others


def picking(context: BankContext, count: Count, cents: int) -> Count | None:
    """None if the seat's notes and coins do not make this sum."""
    can_be_picked = cash.can_be_picked(cents, context.view.balances[count.seat])
    return replace(count, handed=cents, change=None) if can_be_picked else None


def payment(context: BankContext, count: Count) -> Play:
    """Its notes close the count, which is what lets it past `before_play`."""
    notes = {_COUNTS: without(context.notes, count.seat)[_COUNTS]}
    if count.present_name:
        notes |= box.naming_purchase(context.notes, context.history.length + 1, count.present_name)
    return Play(count.move(context), once=True, notes=notes)


def _is_counted(context: BankContext, move: Move) -> bool:
    if move.name not in (Kind.BUY, Kind.PAY) or move.by not in context.view.seats:
        return False
    return families.choices(context)[move.by].counts


def _still_stands(context: BankContext, count: Count) -> bool:
    move = count.move(context)
    return is_legal(context.view, move) and narration.as_entry(context, move).cents == count.price
