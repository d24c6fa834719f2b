"""A script presents one game: it words its views, and reads its taps and sentences.

A script is pure, and is given public facts only, except in `secret`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from engine.protocol import Event, Game, Move, Refused, Seat
from engine.timeline import History
from messages.intents import Intent, LobbyIntent, Reading
from messages.translator import Translator
from messages.ui.panel import Button, Document, Panel
from messages.ui.tv import Chart, TvView

View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Speaker:
    """Whoever tapped, typed or spoke."""

    seat: Seat | None
    is_mc: bool


@dataclass(frozen=True, slots=True)
class Lobby:
    tr: Translator
    labels: Mapping[Seat, str]
    """In joining order."""
    mcs: tuple[str, ...]
    options: Mapping[str, Any]
    step: str = ""
    in_group: bool = False
    """Other people can see this lobby and join it themselves."""
    last_names: tuple[str, ...] = ()
    shared: bool = False
    """This screen is a group's board, where typed text must be a reply."""


@dataclass(frozen=True, slots=True)
class RenderContext(Generic[View]):
    tr: Translator
    view: View
    labels: Mapping[Seat, str]
    """Every seat there has been, leavers included."""
    history: History
    notes: Mapping[str, Any] = field(default_factory=dict)
    """The script's own public JSON, outside the rules: gift names, amounts learned."""
    options: Mapping[str, Any] = field(default_factory=dict)
    step: str = ""
    """The half-finished choice on this screen, from the last `Go`."""
    viewer: Speaker | None = None
    """Whose screen this is. None for one that the room shares."""


@dataclass(frozen=True, slots=True)
class Clock:
    """A wait that ends by itself. It never plays for a person."""

    seconds: int
    move: Move


@dataclass(frozen=True, slots=True)
class UndoText:
    label: str
    """Paul steals from Leo"""
    hand_back: str = ""
    """Give the robot back to Leo."""


class Presenter(Generic[View]):
    """Methods that raise NotImplementedError are the ones that a new game must write."""

    name: str
    """Also its command, as in /scrooge."""
    games: tuple[Game[Any, Any], ...]
    """The rule sets that it presents. The first is the default."""
    has_secrets = False
    names_start_game = False
    """An MC's list of names starts the game at once, if there are enough."""
    commands: tuple[str, ...] = ()
    """Its own commands, each described by the message `command-<name>`."""

    def title(self, tr: Translator) -> str:
        """The short name on the first button: 🎁 Scrooge."""
        raise NotImplementedError

    def rules(self, tr: Translator) -> Sequence[Panel]:
        raise NotImplementedError

    # The lobby

    def game(self, options: Mapping[str, Any]) -> Game[Any, Any]:
        return self.games[0]

    def lobby(self, lobby: Lobby) -> Panel:
        raise NotImplementedError

    def lobby_tap(self, lobby: Lobby, code: str) -> LobbyIntent | None:
        """None for a code that no button of ours carries."""
        raise NotImplementedError

    def lobby_typed(self, lobby: Lobby, text: str) -> LobbyIntent:
        raise NotImplementedError

    def lasting_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """The options that the chat's next game starts from."""
        return options

    # The game

    def board(self, context: RenderContext[View]) -> Panel:
        raise NotImplementedError

    def stage(self, context: RenderContext[View]) -> TvView:
        raise NotImplementedError

    def status(self, context: RenderContext[View]) -> str:
        """What has just happened and who is up, in at most 150 characters."""
        raise NotImplementedError

    def tap(self, context: RenderContext[View], code: str, speaker: Speaker) -> Intent | None:
        """None for a code that means nothing now. The code is untrusted, and may be stale."""
        raise NotImplementedError

    def typed(
        self, context: RenderContext[View], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        """None for banter."""
        return None

    def understand(self, context: RenderContext[View], text: str, speaker: Speaker) -> Reading:
        return Reading()

    def vocabulary(self, context: RenderContext[View]) -> str:
        """Names and words likely to be spoken now, to prime a recogniser."""
        return ", ".join(context.labels.values())

    def command(
        self, context: RenderContext[View], name: str, text: str, speaker: Speaker
    ) -> Intent | None:
        return None

    def menu(self, context: RenderContext[View]) -> Sequence[Button]:
        """This game's entries in the MC's menu."""
        return ()

    def name_move(self, context: RenderContext[View], move: Move) -> str:
        """A move that has not been played, short enough for a button."""
        raise NotImplementedError

    def refusal(self, context: RenderContext[View], move: Move, refused: Refused) -> str:
        raise NotImplementedError

    def attempt(self, context: RenderContext[View], move: Move) -> str:
        """What the room reads when a hidden card stopped a move made in somebody's name."""
        return self.name_move(context, move)

    def undoing(self, context: RenderContext[View], events: Sequence[Event]) -> UndoText:
        """Name the events about to be undone. The scene still includes them."""
        raise NotImplementedError

    def clock(self, view: View) -> Clock | None:
        return None

    def secret(self, context: RenderContext[View], secret: Any) -> str:
        """A seat's private view for a pop-up: at most 200 UTF-16 units."""
        raise NotImplementedError

    def secret_in_full(self, context: RenderContext[View], secret: Any) -> Panel:
        raise NotImplementedError

    # Notes

    def after_move(self, context: RenderContext[View]) -> Mapping[str, Any]:
        """The notes, now that the last entry of the history has been played."""
        return context.notes

    def after_undo(
        self, context: RenderContext[View], undone: Sequence[Event]
    ) -> Mapping[str, Any]:
        """The notes, now that these events are no longer in the scene."""
        return context.notes

    def lasting_notes(self, notes: Mapping[str, Any]) -> Mapping[str, Any]:
        """The notes that the chat's next game starts from."""
        return {}

    def record_extras(self, context: RenderContext[View]) -> Mapping[str, Any]:
        """Keys that an exported record gains from the notes."""
        return {}

    def notes_from_record(self, extras: Mapping[str, Any]) -> Mapping[str, Any]:
        """The other way round. A file's keys are untrusted."""
        return {}

    # Afterwards

    def story(self, context: RenderContext[View]) -> Sequence[str]:
        """The whole game so far, and how it stands, for `party-host replay`."""
        raise NotImplementedError

    def chart(self, context: RenderContext[View]) -> Chart | None:
        return None

    def documents(self, context: RenderContext[View]) -> Sequence[Document]:
        """What /export sends beside the record."""
        return ()
