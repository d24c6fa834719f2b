"""What a finished game's album shows: public facts only, already in words."""

from dataclasses import dataclass
from enum import StrEnum

from messages.ui.emblem import CardFace


class StopKind(StrEnum):
    """How a stop is marked."""

    OPEN = "open"
    STEAL = "steal"
    SWAP = "swap"
    FREEZE = "freeze"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Stop:
    """Read as one sentence: Leo · steals it."""

    name: str
    deed: str
    kind: StopKind


@dataclass(frozen=True, slots=True)
class Journey:
    key: str
    """Its subject's key, if it can have a photo."""
    title: str
    detail: str
    holder: str
    stops: tuple[Stop, ...]


@dataclass(frozen=True, slots=True)
class Takeaway:
    """What one person went home with."""

    name: str
    gift: str
    note: str = ""
    key: str | None = None
    """None for a gift that was never unwrapped, which has no journey."""


@dataclass(frozen=True, slots=True)
class Album:
    title: str
    takeaways: tuple[Takeaway, ...]
    journeys: tuple[Journey, ...]
    results: tuple[tuple[str | int, ...], ...]
    """A spreadsheet's rows, headings first. Every string is text."""
    most_wanted: tuple[Journey, ...] = ()
    honours: tuple[str, ...] = ()
    cards: tuple[CardFace, ...] = ()
    """Each one's text is its holder's name."""
    cards_note: str = ""
