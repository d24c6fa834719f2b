"""The ribbons of a money flow: one from each row of a list, as thick as its amount."""

from collections.abc import Sequence
from dataclasses import dataclass

from messages.ui.purse import Share

_SIZE = 100
_BUNDLE = 30
"""How thick all the ribbons are together, where they meet the purse."""
_THINNEST = 1.5


@dataclass(frozen=True, slots=True)
class Ribbon:
    key: str
    path: str
    """In a square of 100, from the list on the left to the purse on the right."""


def ribbons(shares: Sequence[Share]) -> list[Ribbon]:
    total = sum(share.cents for share in shares) or 1
    widths = [max(_THINNEST, _BUNDLE * share.cents / total) for share in shares]
    drawn, end = [], (_SIZE - sum(widths)) / 2
    for row, (share, width) in enumerate(zip(shares, widths, strict=True)):
        start = _SIZE * (row + 0.5) / len(shares) - width / 2
        upper = f"M0 {start:.1f}C50 {start:.1f} 40 {end:.1f} 100 {end:.1f}"
        start, end = start + width, end + width
        lower = f"V{end:.1f}C40 {end:.1f} 50 {start:.1f} 0 {start:.1f}z"
        drawn.append(Ribbon(share.key, upper + lower))
    return drawn
