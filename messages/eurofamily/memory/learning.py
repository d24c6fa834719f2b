"""The amounts used with this box. Nobody printed them for us, so they are learned as we go.

The notes keep a list of slots for each use. A slot is `[cents, times used]`, or None where an
amount was taken away, so that its neighbours do not move.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from engine.bank import PENALTIES, Corrected, Entry, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Event
from messages.eurofamily.codes import BankContext
from messages.presenter_parts import Notes

_Slots: TypeAlias = list[list[int] | None]

AMOUNTS = "amounts"
LEARNED_KINDS = (Kind.INCOME, Kind.BUY, Kind.PAY)
MAX_LEARNED = 24

_LEARNED_UNDER: Mapping[str, Kind] = {
    Kind.INCOME: Kind.INCOME,
    Kind.CHANCE: Kind.INCOME,
    Kind.BUY: Kind.BUY,
    Kind.PAY: Kind.PAY,
    Kind.MISHAP: Kind.PAY,
}
_FAR_ABOVE = 5
_RECENT_ENTRIES = 12


def learned(notes: Notes, kind: str) -> list[int | None]:
    return [place[0] if place else None for place in _slots(notes, kind)]


def on_offer(notes: Notes, kind: str) -> list[int | None]:
    """The amounts of a move's buttons, in their places."""
    return [*_printed(kind), *learned(notes, kind)]


def is_unusual(context: BankContext, cents: int) -> bool:
    """More than the sheet ever prints, and far above anything else that this box has shown."""
    if cents <= max(PENALTIES):
        return False
    journal = context.view.journal
    recent = (journal.get(journal.length - age) for age in range(_RECENT_ENTRIES))
    others = [entry.cents for entry in recent if entry]
    others += [
        amount for kind in LEARNED_KINDS for amount in learned(context.notes, kind) if amount
    ]
    return cents >= _FAR_ABOVE * (max(others, default=0) or max(PENALTIES))


def after_move(context: BankContext) -> Notes:
    gone, made = _replaced_and_made(context, context.history.events)
    return _count(_count(context.notes, gone, -1), made, +1)


def after_undo(context: BankContext, undone: Sequence[Event]) -> Notes:
    gone, made = _replaced_and_made(context, undone)
    return _count(_count(context.notes, made, -1), gone, +1)


def forget(notes: Notes, cents: int | None) -> Notes:
    """One amount, or all of them."""
    for kind in LEARNED_KINDS:
        kept = [p if p and cents not in (None, p[0]) else None for p in _slots(notes, kind)]
        notes = _with_slots(notes, kind, kept)
    return notes


def _replaced_and_made(
    context: BankContext, events: Sequence[Event]
) -> tuple[Entry | None, Entry | None]:
    match events[0] if events else None:
        case Entry(kind=Kind.PAY) if isinstance(context.view, RefereeView):
            return None, None  # It was learned when the mishap was played.
        case Entry() as entry:
            return None, entry
        case Corrected(was=Entry(kind=Kind.PAY, settled_with=int()), now=None):
            return None, None  # Its mishap is still there.
        case Corrected(was=was, now=now) if now is None or now.cents != was.cents:
            return was, now
    return None, None


def _count(notes: Notes, entry: Entry | None, uses: int) -> Notes:
    if entry is None or entry.kind not in _LEARNED_UNDER or entry.cents in _printed(entry.kind):
        return notes
    slots = _slots(notes, entry.kind)
    for index, place in enumerate(slots):
        if place and place[0] == entry.cents:
            slots[index] = [entry.cents, place[1] + uses] if place[1] + uses else None
            return _with_slots(notes, entry.kind, slots)
    slots.append(None)
    if uses < 0 or slots.index(None) >= MAX_LEARNED:
        return notes
    slots[slots.index(None)] = [entry.cents, 1]
    return _with_slots(notes, entry.kind, slots)


def _printed(kind: str) -> tuple[int, ...]:
    return () if _LEARNED_UNDER.get(kind) is Kind.INCOME else PENALTIES


def _slots(notes: Notes, kind: str) -> _Slots:
    return list(notes.get(AMOUNTS, {}).get(_LEARNED_UNDER.get(kind), ()))


def _with_slots(notes: Notes, kind: str, slots: _Slots) -> Notes:
    while slots and slots[-1] is None:
        slots.pop()
    by_kind = {**notes.get(AMOUNTS, {}), _LEARNED_UNDER[kind].value: slots}
    return {**notes, AMOUNTS: {name: places for name, places in by_kind.items() if places}}
