"""What the room's big screen shows: public facts only, already in words."""

from dataclasses import dataclass
from enum import StrEnum

from messages.ui.emblem import Emblem
from messages.ui.purse import MoneyFlow, Payment, Purse


class Cue(StrEnum):
    """The sound of the last move."""

    OPEN = "open"
    STEAL = "steal"
    FREEZE = "freeze"
    CARD = "card"
    COIN = "coin"
    FINISH = "finish"


class Look(StrEnum):
    """How a holding is drawn."""

    PLAIN = "plain"
    RIBBON = "ribbon"
    ICE = "ice"
    SHIELD = "shield"


@dataclass(frozen=True, slots=True)
class Holding:
    """A gift or a purse. Its key follows it from tile to tile, so that it can be seen to move."""

    key: str
    text: str
    filled: int = 0
    slots: int = 0
    """`filled` out of `slots`: steals before the freeze, or gifts bought."""
    mark: str = ""
    """The symbol of one slot. By default, a dot."""
    look: Look = Look.PLAIN
    description: str = ""
    """All of the above as a sentence, for a screen reader."""


@dataclass(frozen=True, slots=True)
class Tile:
    label: str
    holding: Holding | None = None
    badge: str = ""
    """A revealed card, a debt, the winner's title."""
    up: bool = False
    purse: Purse | None = None
    """The holding and the badge as a picture, to draw in their place."""
    emblem: Emblem | None = None
    """That of the card in the badge."""


@dataclass(frozen=True, slots=True)
class Series:
    label: str
    points: tuple[tuple[int, int], ...]
    """(x, y) pairs, from left to right."""


@dataclass(frozen=True, slots=True)
class Chart:
    """The recap's picture: gifts travelling between people, or balances over the game."""

    title: str
    series: tuple[Series, ...]
    y_labels: tuple[tuple[int, str], ...]
    x_title: str = ""
    flows: tuple[MoneyFlow, ...] = ()


@dataclass(frozen=True, slots=True)
class TvView:
    title: str
    headline: str
    prompt: str = ""
    progress: str = ""
    tiles: tuple[Tile, ...] = ()
    news: tuple[str, ...] = ()
    """The last few events, oldest first. At the end, the recap's honours."""
    speech: str = ""
    """The last move and who is up, written for the ear: short, with no emoji."""
    cue: Cue | None = None
    payment: Payment | None = None
    emblem: Emblem | None = None
    """That of the card that has just been played."""
