"""The public facts that a game's presenter is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from engine.protocol import Move, Seat
from engine.timeline import History
from messages.translator import Translator

View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Speaker:
    """Whoever tapped, typed or spoke."""

    seat: Seat | None
    is_mc: bool
    name: str = field(default="", compare=False)
    """Empty for the room, and for an MC who has given none."""


@dataclass(frozen=True, slots=True)
class LobbyContext:
    tr: Translator
    labels: Mapping[Seat, str]
    """In joining order."""
    mcs: tuple[str, ...]
    options: Mapping[str, Any]
    step: str = ""
    in_group: bool = False
    """Other people can see this lobby and join it themselves."""
    last_names: tuple[str, ...] = ()
    """The players of the last game here, while some of them are missing from this one."""
    shared: bool = False
    """This screen is a group's board, where typed text must be a reply."""
    viewer: Speaker | None = None
    """Whose screen this is. None for one that the room shares."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """What the presenter has kept from the last game here."""


@dataclass(frozen=True, slots=True)
class RenderContext(Generic[View]):
    tr: Translator
    view: View
    labels: Mapping[Seat, str]
    """Every seat there has been, leavers included."""
    history: History
    notes: Mapping[str, Any] = field(default_factory=dict)
    """The presenter's own public JSON, outside the rules: gift names, amounts learned."""
    options: Mapping[str, Any] = field(default_factory=dict)
    step: str = ""
    """The half-finished choice on this screen, from the last `OpenStep`."""
    viewer: Speaker | None = None
    """Whose screen this is. None for one that the room shares."""
    started: bool = True
    """False between the deal and Start, while people look at their secrets."""
    paused: bool = False
    clock_stopped: bool = False
    """The game's clock, if it has one now, will not end the wait by itself."""
    has_question: bool = False
    """The viewer has been asked a question, so "yes" and "no" are answers to it."""
    last_refused: Move | None = None
    """The last move refused for a public reason since the game last moved."""
    last_why: str = ""
    """The rule behind the last sentence that was refused with no single move to blame."""
