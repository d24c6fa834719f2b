"""A seat's money and presents as pictures, for somebody who cannot read yet.

Every `description` says the same in a sentence, for a screen reader.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Crest:
    """What tells one seat's family from another. The colour is never the only sign."""

    key: str
    name: str
    emblem: str
    """One emoji."""
    colour: str
    """#rrggbb, for a picture. Pages allow no inline style, so their stylesheet repeats it."""


class Face(StrEnum):
    MAN = "man"
    WOMAN = "woman"
    BOY = "boy"
    GIRL = "girl"
    OLD_WOMAN = "old-woman"
    OLD_MAN = "old-man"
    BABY = "baby"


@dataclass(frozen=True, slots=True)
class Portrait:
    name: str
    face: Face
    has_present: bool = False
    present: str = ""
    """Its name, bought or not, if anybody has given it one."""
    mishap: str = ""
    """The amount owed on it, as written."""
    has_joker: bool = False
    is_goal: bool = False
    description: str = ""


@dataclass(frozen=True, slots=True)
class Pile:
    """Notes, or coins, of one value."""

    cents: int
    count: int
    figure: str
    """What is printed on each: 50, or 20c."""
    is_note: bool
    description: str = ""


Cash: TypeAlias = tuple[Pile, ...]
"""The largest value first."""


@dataclass(frozen=True, slots=True)
class Goal:
    portrait: Portrait
    percent: int
    """How much of the price is saved, from 0 to 100."""
    price: str
    missing: str
    """As written. Empty once the present is within reach."""
    missing_cash: Cash
    description: str


@dataclass(frozen=True, slots=True)
class Share:
    """One source of money, or one use of it."""

    key: str
    """income, chance, buy, pay or kept."""
    symbol: str
    label: str
    cents: int
    amount: str


@dataclass(frozen=True, slots=True)
class MoneyFlow:
    """Where a seat's money came from and went. Both sides add up to the same."""

    label: str
    crest: Crest
    sources: tuple[Share, ...]
    uses: tuple[Share, ...]
    sources_title: str
    uses_title: str
    description: str


@dataclass(frozen=True, slots=True)
class Purse:
    label: str
    crest: Crest
    portraits: tuple[Portrait, ...]
    amount: str
    cash: Cash
    """It adds up to `amount`."""
    corner: str = ""
    """A card that is on no portrait, with any amount; or the sign of a winner or a leaver."""
    goal: Goal | None = None
    flow: MoneyFlow | None = None
    """Once the game is over."""
    description: str = ""


@dataclass(frozen=True, slots=True)
class Payment:
    """A payment being counted out. The notes to pick, then the change, are the panel's buttons."""

    label: str
    crest: Crest
    price: str
    portrait: Portrait | None
    """Whose present, or whose mishap, it pays for."""
    handed: Cash
    """What is on the counter so far."""
    asks_change: bool
    is_wrong: bool
    """The last try was wrong, and the panel has a hint."""
    description: str


Picture: TypeAlias = Crest | Portrait | Cash
"""What a button may be drawn as."""
