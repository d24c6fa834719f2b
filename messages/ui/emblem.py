"""A card's picture, and a game's deck for printing."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Emblem:
    """A drawing in one colour, as SVG path data in a square of 48 units."""

    emoji: str
    """The same object, for a screen that shows only text."""
    lines: str
    solid: str = ""
    """Filled by the even-odd rule."""


@dataclass(frozen=True, slots=True)
class CardFace:
    name: str
    emblem: Emblem
    text: str


@dataclass(frozen=True, slots=True)
class Deck:
    """What to cut out to play on paper: these cards, and a number for each player."""

    instructions: str
    cards: tuple[CardFace, ...] = ()
