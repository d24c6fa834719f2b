"""What every game offers to the rest of the product."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engine.house_rules import HouseRule, chosen_values

Seat: TypeAlias = str
"""An opaque name for a player: a stable id in a party, a label in a record."""

Json: TypeAlias = dict[str, Any]
Event: TypeAlias = object
"""Something that the whole room may know. Each game has its own frozen dataclasses."""

State = TypeVar("State")
View_co = TypeVar("View_co", bound="PublicView", covariant=True)

END = "end"
"""The move, with no `by`, that stops any game where it stands."""
JOIN = "join"
"""The move, with no `by`, that brings its `target` into any game."""
LEAVE = "leave"
"""The move, with no `by`, that takes its `target` out of any game."""


class BadRecordError(ValueError):
    """A set-up or a move is malformed. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Move:
    """One line of a record. Only `by` and `target` name seats."""

    name: str
    by: Seat | None = None
    target: Seat | None = None
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)
    recorder: str | None = field(default=None, compare=False)
    with_previous: bool = field(default=False, compare=False)
    """It was recorded together with the move before it, so one undo takes back both."""

    def as_json(self) -> Json:
        named = {"by": self.by, "move": self.name, "target": self.target}
        written = {key: value for key, value in named.items() if value is not None}
        signature = {"recorded_by": self.recorder} if self.recorder else {}
        link = {"with_previous": True} if self.with_previous else {}
        return {**written, **self.details, **signature, **link}

    @classmethod
    def from_json(cls, written: Mapping[str, Any]) -> "Move":
        details = dict(written)
        name, by, target = details.pop("move"), details.pop("by", None), details.pop("target", None)
        recorder = details.pop("recorded_by", None)
        recorder = recorder if isinstance(recorder, str) else None
        return cls(name, by, target, details, recorder, details.pop("with_previous", None) is True)


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that was decided, or drawn, before the first move."""

    players: tuple[Seat, ...]
    rules: Mapping[str, Any] = field(default_factory=dict)
    deal: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Applied(Generic[State]):
    state: State
    events: tuple[Event, ...]
    stored_as: Move | None = None
    """The move to keep, when it says more than the one asked for ("my card" becomes its name)."""
    continues: bool = False
    """This move completes the one before it, so one undo takes back both."""


@dataclass(frozen=True, slots=True)
class Refused:
    reason: str
    """A member of the game's own StrEnum of reasons."""
    details: Mapping[str, Any] = field(default_factory=dict, compare=False)
    hidden: bool = field(default=False, compare=False)
    """The reason may depend on the mover's secret, so only the mover may read it."""


def checked_values(rules: Sequence[HouseRule], written: Mapping[str, Any]) -> dict[str, Any]:
    """A value for each rule. Raises BadRecordError for one that the rule does not allow."""
    for rule in rules:
        if not rule.allows(written.get(rule.name, rule.default)):
            raise BadRecordError(f'the house rule "{rule.name}" must be {rule.describe_values()}')
    return chosen_values(rules, written)


class PublicView(Protocol):
    """What anybody in the room may know. Each game adds its own facts."""

    @property
    def over(self) -> bool: ...

    @property
    def waiting_for(self) -> Seat | None: ...

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who are still in the game, in an order that tells no secret."""


class Game(ABC, Generic[State, View_co]):
    """The rules of one game. Every random draw comes from the `Random` that is passed in.

    A game with no secrets extends `OpenGame`, which writes the four abstract methods.
    """

    name: str
    min_players: int
    max_players: int
    house_rules: tuple[HouseRule, ...] = ()

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """The state before the first move. Raises BadRecordError."""

    @abstractmethod
    def check_shape(self, move: Move) -> None:
        """Raise BadRecordError if a move read from a file is unknown or has a mistyped key."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> Applied[State] | Refused: ...

    @abstractmethod
    def public_view(self, state: State) -> View_co: ...

    def set_up(self, players: Sequence[Seat], options: Mapping[str, Any], rng: Random) -> Setup:
        """Deal, according to the lobby's options."""
        return Setup(tuple(players), chosen_values(self.house_rules, options))

    def check_setup(self, setup: Setup) -> dict[str, Any]:
        """Check the players and the house rules, and return a value for each rule."""
        if not self.min_players <= len(setup.players) <= self.max_players:
            raise BadRecordError(
                f"{self.name} is for {self.min_players} to {self.max_players} players"
            )
        if len(set(setup.players)) < len(setup.players):
            raise BadRecordError("two players have the same name")
        return checked_values(self.house_rules, setup.rules)

    def admit(self, state: State, seat: Seat, options: Mapping[str, Any], rng: Random) -> Move:
        """The move that lets in a latecomer, or somebody who comes back."""
        return Move(JOIN, target=seat)

    def private_view(self, state: State, seat: Seat) -> object | None:
        """The seat's secret, or None in a game that has none."""
        return None

    def for_record(self, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves as a record writes them: one played in two steps becomes one line."""
        return moves

    def from_record(self, moves: Sequence[Move]) -> Sequence[Move] | None:
        """The other way round, for moves that the record's game allows. None if there is no way."""
        return moves

    def result(self, state: State) -> Json:
        """What `replay --json` prints."""
        view = self.public_view(state)
        return {"over": view.over, "waiting_for": view.waiting_for}
