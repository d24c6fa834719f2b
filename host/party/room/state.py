"""What a party keeps about room mode. It holds no sound, and no speech but a request's."""

from dataclasses import dataclass, field
from enum import StrEnum

ROOM = "room"
"""In place of a person's id, for whoever speaks to the ear. It is never a member."""


class EarStatus(StrEnum):
    STARTING = "starting"
    LISTENING = "listening"
    LAGGING = "lagging"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Ear:
    """The one page whose microphone the host listens to."""

    id: str
    """A digest of the key that the page made up, so it may be shown."""
    owner: str = ""
    """The name of the MC whose device it is. Empty for a TV."""
    status: EarStatus = EarStatus.STARTING
    connection: str = ""
    """The page's latest stream. An older one, on any worker, no longer counts."""


@dataclass(frozen=True, slots=True)
class ScreenRequest:
    """A TV page that asks to be the ear."""

    ear: str
    number: str
    """Shown on that screen alone, so that an MC approves the right one."""
    version: int


@dataclass(frozen=True, slots=True)
class Exchange:
    """The last request that was heard, shown for a short while and until the next move."""

    heard: str
    answer: str
    version: int
    undoable: bool = False


@dataclass(frozen=True, slots=True)
class RoomState:
    ear: Ear | None = None
    request: ScreenRequest | None = None
    exchange: Exchange | None = None
    phrases: dict[str, str] = field(default_factory=dict)
    """The wake phrases that an MC chose, by language. It is only ever replaced whole."""
    paused_at: float | None = None
    """The party's `active_at` when the room paused it. Anything that an MC does changes that."""


def presence_of(ear: str) -> str:
    """Under this name, an ear has a row that lapses if its worker dies."""
    return f"ear:{ear}"
