"""What a tap or a sentence asks for. `host/party` decides whether this person may."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.protocol import Move, Seat
from messages.ui.panel import Panel


@dataclass(frozen=True, slots=True)
class Play:
    """Allowed to an MC, and to whoever sits at `move.by`. Needs the current version."""

    move: Move
    mc_only: bool = False
    once: bool = False
    """An older board will do, but this button counts only once on each."""


@dataclass(frozen=True, slots=True)
class OpenStep:
    """Show another step on this screen, until the next move. Allowed to an MC, and to `seat`."""

    step: str
    seat: Seat | None = None
    private: bool = False
    """Never on a shared screen: the step opens on the person's own."""
    secret: bool = False
    """For `seat`'s eyes only: an MC may open it only for somebody with no phone of their own."""
    any_version: bool = False
    """An older board will do, and other people's moves do not close the step."""


@dataclass(frozen=True, slots=True)
class SetNotes:
    """Replace the script's notes, at any version. Allowed to anybody in the game."""

    notes: Mapping[str, Any]
    answer: str = ""
    mc_only: bool = False


@dataclass(frozen=True, slots=True)
class Popup:
    """Answer this person, and change nothing. At most 200 characters."""

    text: str


@dataclass(frozen=True, slots=True)
class SendPanel:
    """Send something longer, apart from the board, and change nothing."""

    panel: Panel


@dataclass(frozen=True, slots=True)
class Ask:
    """Offer these as buttons, named by `Script.name_move`, rather than guess."""

    plays: tuple[Play, ...]
    question: str = ""


@dataclass(frozen=True, slots=True)
class Confirm:
    """Warn in private on the first tap, and play on a second tap of the same button."""

    warning: str
    play: Play


@dataclass(frozen=True, slots=True)
class Undo:
    pass


Intent: TypeAlias = Play | OpenStep | SetNotes | Popup | SendPanel | Ask | Confirm | Undo


@dataclass(frozen=True, slots=True)
class SetOptions:
    options: Mapping[str, Any]
    step: str = ""


@dataclass(frozen=True, slots=True)
class AddNames:
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    pass


LobbyIntent: TypeAlias = OpenStep | Popup | SetOptions | AddNames | Deal
"""All for MCs, except that anybody who has joined may add names."""


@dataclass(frozen=True, slots=True)
class Reading:
    """How a sentence was understood. With nothing set, it was banter."""

    play: Move | None = None
    ask: tuple[Move, ...] = ()
    undo: bool = False
    answer: str = ""
    """The reply to a question about the game."""
