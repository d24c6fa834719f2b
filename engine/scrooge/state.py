"""The table with its secrets, and the builder in which one move is applied."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.protocol import Event, Seat
from engine.scrooge.cards import Card
from engine.scrooge.table import Table


@dataclass(frozen=True, slots=True)
class State:
    table: Table
    queue: tuple[Seat, ...]
    """Those still to be called, in order."""
    cards: Mapping[Seat, Card]
    numbers: Mapping[Seat, int]


class StateBuilder:
    """A state that is being changed. The one that it started from is left as it was."""

    def __init__(self, state: State) -> None:
        self.table = state.table
        self.queue = state.queue
        self.cards = state.cards
        self.numbers = state.numbers
        self.events: list[Event] = []

    def build(self) -> State:
        return State(self.table, self.queue, self.cards, self.numbers)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def change_gift(self, index: int, **changes: Any) -> None:
        gifts = self.table.gifts
        self.change(gifts=(*gifts[:index], replace(gifts[index], **changes), *gifts[index + 1 :]))

    def exchange(self, one: int, other: int) -> None:
        gifts = self.table.gifts
        self.change_gift(one, holder=gifts[other].holder)
        self.change_gift(other, holder=gifts[one].holder)

    def set_queue(self, queue: tuple[Seat, ...]) -> None:
        self.queue = queue
        is_public = self.table.upcoming is not None
        upcoming = {seat: self.numbers[seat] for seat in queue} if is_public else None
        self.change(uncalled=frozenset(queue), upcoming=upcoming)

    def enqueue(self, seat: Seat, position: int) -> None:
        """Put a seat at this index among the others who are still to be called."""
        others = tuple(other for other in self.queue if other != seat)
        self.set_queue((*others[:position], seat, *others[position:]))

    def note_played(self, seat: Seat) -> None:
        if seat not in self.table.played:
            self.change(played=(*self.table.played, seat))

    def reveal_card(self, seat: Seat) -> None:
        self.change(known={**self.table.known, seat: self.cards[seat]})
