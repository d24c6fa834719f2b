"""The white elephant: the same rules with no cards, and so no showing to wait for.

Its record is Scrooge's, with `"cards": false`. There an unwrap is two moves, and here it is one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

from engine.protocol import Move, Seat, Setup
from engine.scrooge.game import HOUSE_RULES, Scrooge
from engine.scrooge.moves import Act
from engine.scrooge.state import State


class WhiteElephant(Scrooge):
    house_rules = tuple(rule for rule in HOUSE_RULES if rule.name != "cards")

    def set_up(self, players: Sequence[Seat], options: Mapping[str, Any], rng: Random) -> Setup:
        return super().set_up(players, {**options, "cards": False, "in_order": True}, rng)

    def start(self, setup: Setup) -> State:
        state = super().start(setup)
        return replace(state, table=replace(state.table, has_showing=False))

    def admit(self, state: State, seat: Seat, options: Mapping[str, Any], rng: Random) -> Move:
        """An order that the room has read stays as it is, so a latecomer goes last."""
        if state.table.upcoming is not None:
            return Move(Act.JOIN, None, seat)
        return super().admit(state, seat, {**options, "cards": False}, rng)

    def for_record(self, moves: Sequence[Move]) -> Sequence[Move]:
        written = []
        for move in moves:
            written.append(move)
            if move.name == Act.UNWRAP:
                written.append(Move(Act.DONE, move.by, recorder=move.recorder))
        return written

    def from_record(self, moves: Sequence[Move]) -> list[Move] | None:
        """None if a showing is left open, or has another move inside it."""
        names = (*(move.name for move in moves), "")
        if any(name == Act.UNWRAP and after != Act.DONE for name, after in pairwise(names)):
            return None
        return [move for move in moves if move.name != Act.DONE]


WHITE_ELEPHANT = WhiteElephant()
