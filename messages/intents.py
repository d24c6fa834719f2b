"""What a tap or a sentence asks for. `host/party` decides whether this person may."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias

from engine.protocol import Move, Seat
from messages.ui.panel import Answer, Panel


@dataclass(frozen=True, slots=True)
class Play:
    """Allowed to an MC, and to whoever sits at `move.by`. Needs the current version."""

    move: Move
    mc_only: bool = False
    once: bool = False
    """An older board will do, but this button counts only once on each."""
    then: tuple[Move, ...] = ()
    """Further moves. All are played or none, and one undo takes them back."""
    notes: dict[str, Any] | None = None
    """Keys of the notes to set once the moves are played, such as the new gift's name."""
    remark: str = ""
    """Said to this person afterwards, such as why the rest of a sentence was not played."""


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
    """Replace the presenter's notes, at any version. Allowed to anybody in the game."""

    notes: Mapping[str, Any]
    answer: str = ""
    mc_only: bool = False
    undo_label: str = ""
    """If given, ↩ takes this change back until the next move, and names it so."""
    step: str = ""
    """The step that this screen shows next. By default, its step is closed."""
    remark: str = ""
    """As for a `Play`. Unlike `answer`, the board never shows it."""


@dataclass(frozen=True, slots=True)
class Popup:
    """Answer this person, and change nothing. At most 200 characters."""

    text: str


@dataclass(frozen=True, slots=True)
class Refusal(Popup):
    """An answer that "why?" may follow: to a chain, a loan, or a question about a move."""

    why: str
    """The answer, if somebody then asks why."""


@dataclass(frozen=True, slots=True)
class SendPanel:
    """Send something longer, apart from the board, and change nothing."""

    panel: Panel
    why: str = field(default="", compare=False)
    """As for a `Refusal`."""


@dataclass(frozen=True, slots=True)
class Ask:
    """Offer these as buttons, named by `Presenter.name_move`, rather than guess."""

    plays: tuple[Play, ...]
    question: str = ""
    """It may only say what was not understood, and the host then adds its usual question."""

    @property
    def is_worded(self) -> bool:
        """Whether `question` asks something by itself."""
        return "?" in self.question or not self.plays


@dataclass(frozen=True, slots=True)
class Confirm:
    """Warn in private on the first tap, and play on a second tap of the same button."""

    warning: str
    play: Play


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the last move. Allowed to an MC, and to `seat`."""

    seat: Seat | None = None


class Task(StrEnum):
    """What the ⋯ menu, or a button that every game shares, can do."""

    JOIN = "join"
    """I'm in. With a name, under that name."""
    ADD = "add"
    """Seat these names: in the lobby, as latecomers, or as leavers who are back."""
    REMOVE = "remove"
    RENAME = "rename"
    ADD_MC = "add_mc"
    SAME_NAMES = "same_names"
    START = "start"
    """Go one step towards the first move: the lobby's main button, or Start."""
    PASS_PHONE = "pass_phone"
    PAUSE = "pause"
    RESUME = "resume"
    """End a pause."""
    HOLD = "hold"
    """Stop the clock."""
    END = "end"
    """End the game, or cancel the lobby. It always asks first."""
    AGAIN = "again"
    EXPORT = "export"
    EXPLAIN = "explain"
    """Tell the room the rules, step by step."""
    STOP_EXPLAINING = "stop_explaining"
    REPEAT = "repeat"
    """Say the last line again."""


SPEAKING_TASKS = frozenset({Task.EXPLAIN, Task.STOP_EXPLAINING, Task.REPEAT})
"""They only change what the host is saying."""


@dataclass(frozen=True, slots=True)
class Manage:
    """Run the room by a sentence. With no seat or name where one is needed, the host asks."""

    task: Task
    seat: Seat | None = None
    names: tuple[str, ...] = ()
    doubtful: bool = False
    """Ask first."""


@dataclass(frozen=True, slots=True)
class Choose:
    """Answer the question on the speaker's screen: yes, no, or a choice counted from 1."""

    answer: Answer | int
    """-1 is the last choice."""


Intent: TypeAlias = (
    Play | OpenStep | SetNotes | Popup | SendPanel | Ask | Confirm | Undo | Manage | Choose
)


@dataclass(frozen=True, slots=True)
class SetOptions:
    options: Mapping[str, Any]
    step: str = ""


@dataclass(frozen=True, slots=True)
class AddNames:
    names: tuple[str, ...]
    doubtful: bool = False
    """Show what was read, and ask before seating anybody."""


@dataclass(frozen=True, slots=True)
class Deal:
    pass


LobbyIntent: TypeAlias = (
    OpenStep | Popup | SendPanel | SetOptions | SetNotes | AddNames | Deal | Undo | Manage | Choose
)
