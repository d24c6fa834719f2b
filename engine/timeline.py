"""A game as its set-up plus its moves. Playing and undoing cost the same at any length."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from engine.protocol import Event, Game, Move, Refused, Setup


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class History:
    """The public side of a timeline: the last move's events, then those before it."""

    length: int = 0
    events: tuple[Event, ...] = ()
    recorder: str | None = None
    before: "History | None" = None

    def newest_first(self) -> Iterator["History"]:
        entry = self
        while entry.before is not None:
            yield entry
            entry = entry.before

    def latest(self, count: int) -> list["History"]:
        """The last few entries, oldest first."""
        return list(islice(self.newest_first(), count))[::-1]

    def oldest_first(self) -> list["History"]:
        return self.latest(self.length)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Timeline:
    game: Game[Any, Any]
    setup: Setup
    history: History
    _state: object
    last_move: Move | None = None
    _continues: bool = False
    _before: "Timeline | None" = None

    @classmethod
    def start(cls, game: Game[Any, Any], setup: Setup) -> "Timeline":
        return cls(game, setup, History(), game.start(setup))

    def __len__(self) -> int:
        return self.history.length

    def __bool__(self) -> bool:
        return True

    def play(self, move: Move) -> "Timeline | Refused":
        outcome = self.game.apply(self._state, move)
        if isinstance(outcome, Refused):
            return outcome
        if outcome.stored_as is not None:
            move = replace(
                outcome.stored_as, recorder=move.recorder, with_previous=move.with_previous
            )
        history = History(len(self) + 1, outcome.events, move.recorder, self.history)
        continues = outcome.continues or move.with_previous
        return Timeline(self.game, self.setup, history, outcome.state, move, continues, self)

    def play_all(self, moves: Iterable[Move]) -> tuple["Timeline", Refused | None]:
        """Play up to the first move that is refused."""
        timeline = self
        for move in moves:
            outcome = timeline.play(move)
            if isinstance(outcome, Refused):
                return timeline, outcome
            timeline = outcome
        return timeline, None

    def undo(self) -> "Timeline":
        """Take back the last move, with any that it completed."""
        timeline = self
        while timeline._continues and timeline._before is not None:
            timeline = timeline._before
        return timeline._before or timeline

    def moves(self) -> list[Move]:
        moves = []
        timeline = self
        while timeline._before is not None and timeline.last_move is not None:
            moves.append(timeline.last_move)
            timeline = timeline._before
        return moves[::-1]

    def public_view(self) -> Any:
        return self.game.public_view(self._state)

    def private_view(self, seat: str) -> object | None:
        return self.game.private_view(self._state, seat)

    def admission(self, seat: str, options: Mapping[str, Any], rng: Random) -> Move:
        return self.game.admit(self._state, seat, options, rng)

    def result(self) -> dict[str, Any]:
        return self.game.result(self._state)
