"""The base of a game with no secrets. It writes `first_state` and `play`, and lists its moves.

Latecomers, leavers, the end and the check of a record's moves are done here.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, TypeAlias, TypeVar

from engine.protocol import (
    END,
    JOIN,
    LEAVE,
    Applied,
    BadRecordError,
    Game,
    Json,
    Move,
    Refused,
    Seat,
    Setup,
)

MoveKeys: TypeAlias = Mapping[str, tuple[str, ...]]
"""The keys of each move. `by` and `target` are seats, and the others whole numbers.

A question mark follows a key that may be left out.
"""


class CommonReason(StrEnum):
    GAME_OVER = "game-over"
    UNKNOWN_MOVE = "unknown-move"
    NOT_PLAYING = "not-playing"
    ALREADY_PLAYING = "already-playing"
    TABLE_FULL = "table-full"
    NOT_YOUR_TURN = "not-your-turn"


@dataclass(frozen=True, slots=True)
class SeatJoined:
    seat: Seat
    returning: bool = False


@dataclass(frozen=True, slots=True)
class SeatLeft:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Ended:
    """The game stopped with no winner."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenState:
    """A state that is also its own public view."""

    seats: tuple[Seat, ...]
    """Those who are still in the game, in playing order."""
    winner: Seat | None = None
    over: bool = False

    @property
    def waiting_for(self) -> Seat | None:
        """The only seat that may move, or None if any may."""
        return None


State = TypeVar("State", bound=OpenState)


class OpenGame(Game[State, State]):
    players_moves: ClassVar[MoveKeys]
    hosts_moves: ClassVar[MoveKeys] = {END: (), JOIN: ("target",), LEAVE: ("target",)}

    @abstractmethod
    def first_state(self, players: tuple[Seat, ...], rules: Mapping[str, Any]) -> State:
        """`rules` has a checked value for every house rule."""

    @abstractmethod
    def play(self, state: State, seat: Seat, move: Move) -> Applied[State] | Refused:
        """A well-formed move of `players_moves`, by a seat that may move."""

    def start(self, setup: Setup) -> State:
        return self.first_state(setup.players, self.check_setup(setup))

    def public_view(self, state: State) -> State:
        return state

    def result(self, state: State) -> Json:
        return {**super().result(state), "winner": state.winner}

    def check_shape(self, move: Move) -> None:
        keys = self.players_moves.get(move.name, self.hosts_moves.get(move.name))
        if keys is None:
            raise BadRecordError(f'{self.name} has no move "{move.name}"')
        seats = {"by": move.by, "target": move.target}
        for spelling in keys:
            key = spelling.rstrip("?")
            value = seats[key] if key in seats else move.details.get(key)
            if value is None and key != spelling:
                continue
            if type(value) is not (str if key in seats else int):
                expected = "a player's name" if key in seats else "a whole number"
                raise BadRecordError(f'"{move.name}" needs {expected} as its "{key}"')

    def apply(self, state: State, move: Move) -> Applied[State] | Refused:
        if state.over:
            return Refused(CommonReason.GAME_OVER)
        try:
            self.check_shape(move)
        except BadRecordError:
            return Refused(CommonReason.UNKNOWN_MOVE)
        if move.name in self.hosts_moves:
            return self.play_for_host(state, move)
        if move.by is None or move.by not in state.seats:
            return Refused(CommonReason.NOT_PLAYING, {"seat": move.by})
        if state.waiting_for not in (None, move.by):
            return Refused(CommonReason.NOT_YOUR_TURN, {"seat": state.waiting_for})
        return self.play(state, move.by, move)

    def play_for_host(self, state: State, move: Move) -> Applied[State] | Refused:
        """A well-formed move of `hosts_moves`."""
        seat = move.target
        if move.name == END or seat is None:
            return Applied(replace(state, over=True), (Ended(),))
        if move.name == LEAVE:
            return _leave(state, seat)
        if seat in state.seats:
            return Refused(CommonReason.ALREADY_PLAYING, {"seat": seat})
        if len(state.seats) >= self.max_players:
            return Refused(CommonReason.TABLE_FULL)
        return self.join(state, seat)

    def join(self, state: State, seat: Seat) -> Applied[State]:
        """Seat a latecomer, for whom there is room."""
        return Applied(replace(state, seats=(*state.seats, seat)), (SeatJoined(seat),))


def _leave(state: State, seat: Seat) -> Applied[State] | Refused:
    if seat not in state.seats:
        return Refused(CommonReason.NOT_PLAYING, {"seat": seat})
    state = replace(state, seats=tuple(other for other in state.seats if other != seat))
    if not state.seats:
        return Applied(replace(state, over=True), (SeatLeft(seat), Ended()))
    return Applied(state, (SeatLeft(seat),))
