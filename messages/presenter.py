"""A presenter puts one game into words, and reads its taps.

It is pure, and is given public facts only, except in `Secrets`. A new game writes `status`,
`board` and `tap`. Everything else has a default, here or in a part that the game may replace.
The defaults use its messages, if any: `<name>-title`, `-pitch`, `-rules` and `-leaflet-…`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, TypeAlias

from engine.open_game import CommonReason, Ended, SeatJoined, SeatLeft
from engine.protocol import END, JOIN, LEAVE, Event, Game, Move, Refused
from engine.record import Record
from messages import house_rules
from messages.context import RenderContext, Speaker, View
from messages.conversation import Conversation
from messages.explanation import Explainer
from messages.intents import Intent, Play, SetNotes
from messages.photos import PhotoSubjects
from messages.presenter_parts import DemoPlayers, LobbyScreen, NoteKeeper, Recap
from messages.translator import Translator
from messages.ui.emblem import Deck, Emblem
from messages.ui.panel import Button, Line, Panel, Style
from messages.ui.tv import Tile, TvView

GameCommand: TypeAlias = Callable[[RenderContext[Any], str, Speaker], Intent]


@dataclass(frozen=True, slots=True)
class Clock:
    """A countdown. It may end a wait, and never plays for a person."""

    seconds: int
    move: Move | None = None
    """With no move, it only tells the room that the time is up."""


@dataclass(frozen=True, slots=True)
class UndoText:
    label: str
    """Paul steals from Leo"""
    hand_back: str = ""
    """Give the robot back to Leo."""


@dataclass(frozen=True, slots=True)
class Leaflet:
    """A game's share of the rules page, which must print on one sheet."""

    rules: tuple[str, ...]
    paper: str
    """How to carry on with no phone."""
    columns: tuple[str, ...]
    """The headings of a table to fill in by hand."""
    glossary: tuple[tuple[str, str], ...] = ()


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

    def emblem(self, context: RenderContext[View], secret: Any) -> Emblem | None:
        """If there is one, `popup` holds its emoji after a space."""
        return None


class Presenter(ABC, Generic[View]):
    name: str
    """Also its command, as in /scrooge."""
    games: tuple[Game[Any, Any], ...]
    """The rule sets that it presents. The first is the default."""
    variant_of: str = ""
    """The game whose record this one shares. Its own screens never name that game."""
    first_options: Mapping[str, Any] = MappingProxyType({})
    """The options of a chat's first lobby."""
    secrets: Secrets[View] | None = None
    """If set, people look at the deal before an MC taps Start."""
    notes: NoteKeeper[View] = NoteKeeper()
    photos: PhotoSubjects[View] | None = None
    """Set in a game whose things can have a photo."""
    conversation: Conversation[View] = Conversation()
    explainer: Explainer = Explainer()
    demo: DemoPlayers[View] = DemoPlayers()
    commands: Mapping[str, GameCommand] = MappingProxyType({})
    """Its own commands, each described by the message `command-<name>`."""

    @cached_property
    def lobby(self) -> LobbyScreen:
        return LobbyScreen(self.games[0])

    @cached_property
    def recap(self) -> Recap[View]:
        return MoveListRecap(self)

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
        return tr.optional(f"{self.name}-title") or self.name.title()

    def pitch(self, tr: Translator) -> str:
        """One line under the title, on the start page."""
        return tr.optional(f"{self.name}-pitch")

    def how_to_play(self, tr: Translator) -> Sequence[Panel]:
        """One panel or more, each short enough for one message."""
        game = self.games[0]
        players = tr("game-players", least=game.min_players, most=game.max_players)
        text = tr.optional(f"{self.name}-rules").splitlines()
        return [Panel.of([Line(self.title(tr), Style.TITLE), players, *text])]

    def rules(self, tr: Translator) -> Sequence[Panel]:
        """The rules page: `how_to_play`, with the house rules at the end of its first panel."""
        first, *others = self.how_to_play(tr)
        declared = (line for game in self.games for line in house_rules.rules_page_lines(tr, game))
        return [Panel.of([*first.lines, *declared]), *others]

    def leaflet(self, tr: Translator) -> Leaflet | None:
        rules, paper, columns, glossary = (
            tr.optional(f"{self.name}-leaflet-{part}")
            for part in ("rules", "paper", "columns", "glossary")
        )
        if not rules:
            return None
        entries = (line.partition(" = ") for line in glossary.splitlines())
        terms = tuple((term, meaning) for term, _, meaning in entries)
        return Leaflet(tuple(rules.splitlines()), paper, tuple(columns.splitlines()), terms)

    def deck(self, tr: Translator, players: int) -> Deck | None:
        """What to print for a game on paper."""
        return None

    def game(self, options: Mapping[str, Any]) -> Game[Any, Any]:
        return self.games[0]

    def has_secrets(self, options: Mapping[str, Any]) -> bool:
        """If not, a deal is shown to all, by `board` and `tv` with a context not yet started."""
        return self.secrets is not None

    def recognises(self, record: Record) -> bool:
        """Whether a record of the game in `variant_of` was played as this one."""
        return False

    def tv(self, context: RenderContext[View]) -> TvView:
        view: Any = context.view
        tiles = (Tile(context.labels[seat], up=seat == view.waiting_for) for seat in view.seats)
        status = self.status(context)
        return TvView(self.title(context.tr), status, tiles=tuple(tiles), speech=status)

    def before_play(self, context: RenderContext[View], play: Play) -> Play | SetNotes:
        """What happens now, however the move was asked for: it may have to wait for a step."""
        return play

    def menu(self, context: RenderContext[View]) -> Sequence[Button]:
        """This game's entries in the MC's menu."""
        return ()

    def name_move(self, context: RenderContext[View], move: Move) -> str:
        """A move that has not been played, short enough for a button."""
        by, target = (context.labels.get(seat or "", "") for seat in (move.by, move.target))
        if move.name in (JOIN, LEAVE, END):
            return context.tr(f"game-move-{move.name}", name=target)
        words = (move.name.replace("_", " "), target, *map(str, move.details.values()))
        return " · ".join(filter(None, (by, " ".join(filter(None, words)))))

    def correction(self, context: RenderContext[View], number: int, move: Move) -> Move | None:
        """An MC's move that makes the move of this number, from 1, read as `move` instead."""
        return None

    def refusal(self, context: RenderContext[View], move: Move, refused: Refused) -> str:
        if refused.reason not in tuple(CommonReason):
            key = f"{self.name}-refused-{refused.reason}"
            return context.tr.optional(key) or context.tr("party-not-possible")
        name = context.labels.get(refused.details.get("seat", ""), "?")
        seats = self.game(context.options).max_players
        return context.tr(f"game-refused-{refused.reason}", name=name, seats=seats)

    def undoing(self, context: RenderContext[View], events: Sequence[Event]) -> UndoText:
        """Name the events about to be undone. The history still includes them."""
        move = _move_behind(events[0]) if events else None
        return UndoText(self.name_move(context, move) if move else context.tr("party-last-move"))

    def clock(self, view: View) -> Clock | None:
        return None

    def turn_timer(self, view: View, options: Mapping[str, Any]) -> Clock | None:
        """A clock with no move, for a wait that has no other."""
        return None


class MoveListRecap(Recap[View]):
    """The default story: each move as an undo would name it, then the status."""

    def __init__(self, presenter: Presenter[View]) -> None:
        self._presenter = presenter

    def story(self, context: RenderContext[View]) -> Sequence[str]:
        moves = (
            f"{entry.length}. {self._presenter.undoing(context, entry.events).label}"
            for entry in context.history.oldest_first()
        )
        return [self._presenter.title(context.tr), *moves, self._presenter.status(context)]


def _move_behind(event: Event) -> Move | None:
    """A game with no events of its own may give the move itself as its event."""
    match event:
        case Move():
            return event
        case SeatJoined(seat):
            return Move(JOIN, target=seat)
        case SeatLeft(seat):
            return Move(LEAVE, target=seat)
        case Ended():
            return Move(END)
    return None
