"""A presenter puts one game into words, and reads its taps.

It is pure, and is given public facts only, except in `Secrets`. A new game writes `status`,
`board` and `tap`. Everything else has a default, and is grouped into parts that a game may replace.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, TypeAlias

from engine.protocol import Event, Game, Move, Refused
from messages.context import LobbyContext, RenderContext, Speaker, View
from messages.conversation import Conversation
from messages.intents import AddNames, Deal, Intent, LobbyIntent
from messages.names import split_names
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Document, Field, Keyboard, Line, Panel, Style
from messages.ui.tv import Chart, TvView

Notes: TypeAlias = Mapping[str, Any]
GameCommand: TypeAlias = Callable[[RenderContext[Any], str, Speaker], Intent]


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


class LobbyScreen:
    """Before the deal. By default: the names, I'm in, and Start."""

    names_start_game = False
    """An MC's list of names starts the game at once, if there are enough."""

    def draw(self, lobby: LobbyContext) -> Panel:
        tr = lobby.tr
        lines = [Line(tr("party-stage-lobby"), Style.TITLE), Line(", ".join(lobby.labels.values()))]
        start = Button(tr("button-start"), "deal", primary=True)
        field = Field(Keyboard.NAMES, tr("party-field-name"))
        return Panel.of(lines, [[button(tr, CommonCode.JOIN), start]], field)

    def tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        """None for a code that no button of ours carries."""
        return Deal() if code == "deal" else None

    def typed(self, lobby: LobbyContext, text: str) -> LobbyIntent | None:
        """Text that is no sentence to the host. None for banter."""
        names = tuple(split_names(text))
        return AddNames(names) if names else None

    def lasting_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """The options that the chat's next game starts from."""
        return options


class Secrets(ABC, Generic[View]):
    """How a seat's private view is shown, in a game that deals one."""

    @abstractmethod
    def popup(self, context: RenderContext[View], secret: Any) -> str:
        """At most 200 UTF-16 units."""

    @abstractmethod
    def in_full(self, context: RenderContext[View], secret: Any) -> Panel: ...

    @abstractmethod
    def attempt(self, context: RenderContext[View], move: Move) -> str:
        """What the room reads when a secret stopped a move made in somebody's name."""


class NoteKeeper(Generic[View]):
    """Keeps a game's notes up to date. By default, there are none."""

    def after_move(self, context: RenderContext[View]) -> Notes:
        """The notes, now that the last entry of the history has been played."""
        return context.notes

    def after_undo(self, context: RenderContext[View], undone: Sequence[Event]) -> Notes:
        """The notes, now that these events are no longer in the history."""
        return context.notes

    def lasting(self, notes: Notes) -> Notes:
        """The notes that the chat's next game starts from."""
        return {}

    def to_record(self, context: RenderContext[View]) -> Mapping[str, Any]:
        """Keys that an exported record gains from the notes."""
        return {}

    def from_record(self, extras: Mapping[str, Any]) -> Notes:
        """The other way round. A file's keys are untrusted."""
        return {}


class Recap(Generic[View]):
    """A game told afterwards. By default, `party-host replay` prints the status alone."""

    def story(self, context: RenderContext[View]) -> Sequence[str]:
        return ()

    def chart(self, context: RenderContext[View]) -> Chart | None:
        return None

    def documents(self, context: RenderContext[View]) -> Sequence[Document]:
        """What /export sends beside the record."""
        return ()


class Presenter(ABC, Generic[View]):
    name: str
    """Also its command, as in /scrooge."""
    games: tuple[Game[Any, Any], ...]
    """The rule sets that it presents. The first is the default."""
    lobby: LobbyScreen = LobbyScreen()
    secrets: Secrets[View] | None = None
    notes: NoteKeeper[View] = NoteKeeper()
    recap: Recap[View] = Recap()
    conversation: Conversation[View] = Conversation()
    commands: Mapping[str, GameCommand] = MappingProxyType({})
    """Its own commands, each described by the message `command-<name>`."""

    @abstractmethod
    def status(self, context: RenderContext[View]) -> str:
        """What has just happened and who is up, in at most 150 characters."""

    @abstractmethod
    def board(self, context: RenderContext[View]) -> Panel: ...

    @abstractmethod
    def tap(self, context: RenderContext[View], code: str, speaker: Speaker) -> Intent | None:
        """None for a code that means nothing now. The code is untrusted, and may be stale."""

    def title(self, tr: Translator) -> str:
        """The short name on the first button: 🎁 Scrooge."""
        return tr(f"{self.name}-title") if tr.has(f"{self.name}-title") else self.name.title()

    def rules(self, tr: Translator) -> Sequence[Panel]:
        return ()

    def game(self, options: Mapping[str, Any]) -> Game[Any, Any]:
        return self.games[0]

    def tv(self, context: RenderContext[View]) -> TvView:
        return TvView(self.title(context.tr), self.status(context))

    def menu(self, context: RenderContext[View]) -> Sequence[Button]:
        """This game's entries in the MC's menu."""
        return ()

    def name_move(self, context: RenderContext[View], move: Move) -> str:
        """A move that has not been played, short enough for a button."""
        return move.name

    def refusal(self, context: RenderContext[View], move: Move, refused: Refused) -> str:
        return context.tr("party-not-possible")

    def undoing(self, context: RenderContext[View], events: Sequence[Event]) -> UndoText:
        """Name the events about to be undone. The history still includes them."""
        return UndoText(context.tr("party-last-move"))

    def clock(self, view: View) -> Clock | None:
        return None
