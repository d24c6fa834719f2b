"""The parts of a presenter that a game may replace."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias

from engine.protocol import Event, Game, Seat
from messages import house_rules
from messages.context import LobbyContext, RenderContext, View
from messages.intents import AddNames, Deal, LobbyIntent, OpenStep, Popup, SetOptions
from messages.lists import read_list
from messages.text.teams import read_teams
from messages.translator import Translator
from messages.ui.album import Album
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Document, Field, Keyboard, Line, Panel, Row, Style, in_rows
from messages.ui.tv import Chart

Notes: TypeAlias = Mapping[str, Any]

DEAL = "deal"
"""The code that ends a lobby."""
SETTINGS = "settings"
"""The code, and the step, of a lobby's settings."""


class LobbyScreen:
    """Before the deal. By default: the names, I'm in, Settings and Start."""

    names_start_game = False
    """An MC's list of names starts the game at once, if there are enough."""
    has_teams = False
    """Several people may share a seat."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game

    def draw(self, lobby: LobbyContext) -> Panel:
        tr = lobby.tr
        if lobby.step == SETTINGS:
            rows = [*house_rules.button_rows(tr, self.game, lobby.options), *management_rows(lobby)]
            title = Line(tr("lobby-settings"), Style.TITLE)
            return Panel.of([title], [*rows, [button(tr, CommonCode.BACK)]])
        names = ", ".join(lobby.labels.values())
        unusual = " · ".join(house_rules.unusual(tr, self.game, lobby.options))
        lines = [
            Line(tr("party-stage-lobby"), Style.TITLE),
            Line(names),
            Line(unusual, Style.ASIDE),
        ]
        same = [button(tr, CommonCode.SAME_NAMES)] if lobby.last_names else []
        start = Button(tr("button-start"), DEAL, primary=True)
        return Panel.of(
            (line for line in lines if line.text),
            [[button(tr, CommonCode.JOIN), *same], [Button(tr("lobby-settings"), SETTINGS), start]],
            Field(Keyboard.NAMES, tr("lobby-names-field")),
        )

    def tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        """None for a code that no button of ours carries."""
        if chosen := house_rules.read_code(self.game, code):
            return SetOptions({**lobby.options, **chosen}, SETTINGS)
        return OpenStep(code) if code == SETTINGS else Deal() if code == DEAL else None

    def typed(self, lobby: LobbyContext, text: str) -> LobbyIntent | None:
        """Text that is no sentence to the host. None for banter."""
        # Where names start the game at once, the screen asks for them with spaces alone.
        read = (read_teams if self.has_teams else read_list)(text, spaces=self.names_start_game)
        if read.names:
            return AddNames(read.names, read.doubtful)
        if lobby.shared or is_guest(lobby):
            return None
        can_start = len(lobby.labels) >= self.game.min_players
        return Popup(lobby.tr("lobby-not-understood") if can_start else self.no_name_found(lobby))

    def rules_in_brief(self, tr: Translator, options: Mapping[str, Any]) -> Sequence[str]:
        """Three lines for an invitation. A game that gives none has no invitations."""
        return ()

    def no_name_found(self, lobby: LobbyContext) -> str:
        return lobby.tr("lobby-no-name")

    def lasting_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """The options that the chat's next game starts from."""
        return options


def is_guest(lobby: LobbyContext) -> bool:
    """This is the own screen of somebody who is not an MC, and so adds no names."""
    return lobby.viewer is not None and not lobby.viewer.is_mc


def management_rows(lobby: LobbyContext) -> list[Row]:
    """What an MC can do to any lobby. Cancelling has its own row, away from a slip."""
    seats = (CommonCode.RENAME, CommonCode.REMOVE, CommonCode.RELEASE) if lobby.labels else ()
    buttons = (button(lobby.tr, code) for code in (CommonCode.ADD_MC, *seats, CommonCode.EXPLAIN))
    return [*in_rows(buttons, 2), (button(lobby.tr, CommonCode.CANCEL),)]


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


class Recap(ABC, Generic[View]):
    """A game told afterwards."""

    has_album = False

    @abstractmethod
    def story(self, context: RenderContext[View]) -> Sequence[str]:
        """The lines that `party-host replay` prints."""

    def chart(self, context: RenderContext[View]) -> Chart | None:
        return None

    def album(self, context: RenderContext[View]) -> Album | None:
        """Asked for once the game is over, if `has_album`."""
        return None

    def documents(self, context: RenderContext[View]) -> Sequence[Document]:
        """What /export sends beside the record."""
        return ()


@dataclass(frozen=True, slots=True)
class DemoInput:
    """A button's code to tap, or else a text to type."""

    code: str = ""
    text: str = ""


@dataclass(frozen=True, slots=True)
class DemoTable(Generic[View]):
    """What the demo's players can see."""

    context: RenderContext[View]
    board: Panel
    secret_of: Callable[[Seat], Any]


class DemoPlayers(Generic[View]):
    """Plays a game in `party-host demo`. By default, it taps the game's own buttons at random."""

    def names(self, tr: Translator, game: Game[Any, Any]) -> list[str]:
        """Who plays."""
        return tr("demo-names").split(", ")[: game.max_players]

    def next_input(self, table: DemoTable[View], rng: Random) -> DemoInput | None:
        """None once there is nothing more to show."""
        view: Any = table.context.view
        codes = [each.code for row in table.board.rows for each in row]
        own = [code for code in codes if code not in tuple(CommonCode)]
        return DemoInput(rng.choice(own)) if own and not view.over else None
