"""An amount as euro notes and coins: the fewest that make it.

Any handful taken from such a set is itself the fewest for its own sum. So a total is enough to
say which pieces a child has picked.
"""

from messages.text.amounts import write_amount
from messages.translator import Translator
from messages.ui.purse import Cash, Pile

_VALUES = tuple(first * 10**power for power in range(4, -1, -1) for first in (5, 2, 1))
_SMALLEST_NOTE = 5_00


def pieces(cents: int) -> dict[int, int]:
    """How many there are of each value, the largest first."""
    counts = {}
    for value in _VALUES:
        if cents >= value:
            counts[value], cents = divmod(cents, value)
    return counts


def can_be_picked(cents: int, balance: int) -> bool:
    held = pieces(balance)
    return all(count <= held.get(value, 0) for value, count in pieces(cents).items())


def drawn(tr: Translator, cents: int) -> Cash:
    return tuple(_pile(tr, value, count) for value, count in pieces(cents).items())


def written(tr: Translator, cents: int) -> str:
    """💶 50 + 💶 20 × 2 + 🪙 1"""
    return " + ".join(label(pile) for pile in drawn(tr, cents))


def label(pile: Pile) -> str:
    times = f" × {pile.count}" if pile.count > 1 else ""
    return f"{'💶' if pile.is_note else '🪙'} {pile.figure}{times}"


def _pile(tr: Translator, value: int, count: int) -> Pile:
    is_note = value >= _SMALLEST_NOTE
    figure = str(value // 100) if value >= 100 else tr("euro-cash-cents", cents=value)
    key = "euro-cash-notes" if is_note else "euro-cash-coins"
    return Pile(value, count, figure, is_note, tr(key, count=count, amount=write_amount(tr, value)))
