"""The public view. The rules keep it as it is shown, so it never has a secret to filter out."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property

from engine.house_rules import house_rule
from engine.protocol import Json, Seat
from engine.scrooge.cards import Card
from engine.scrooge.phases import (
    Declared,
    FinalTurn,
    Interruption,
    Over,
    Phase,
    Showing,
    Step,
    Taking,
    Turn,
)

MIN_PLAYERS = 2
MAX_PLAYERS = 60
WITHOUT_CARDS_ONLY = ("steals_per_round", "safe_for_round", "final_swaps")
"""The house rules of the white elephant alone."""

_ONE_TO_NINE = (*range(1, 10), None)


@dataclass(frozen=True, slots=True)
class ScroogeRules:
    steals_to_freeze: int | None = house_rule(3, values=_ONE_TO_NINE)
    final_round: bool = house_rule(True)
    cards: bool = house_rule(True)
    steals_per_round: int | None = house_rule(None, values=_ONE_TO_NINE)
    safe_for_round: bool = house_rule(True)
    final_swaps: int | None = house_rule(None, values=_ONE_TO_NINE)

    def as_json(self) -> Json:
        """A rule that needs a game without cards is only written there, and only if it is on."""
        usual = asdict(ScroogeRules())
        return {
            name: value
            for name, value in asdict(self).items()
            if name not in WITHOUT_CARDS_ONLY or (not self.cards and value != usual[name])
        }

    def freezes_at(self, steals: int) -> bool:
        return self.steals_to_freeze is not None and steals >= self.steals_to_freeze


@dataclass(frozen=True, slots=True)
class Gift:
    index: int
    """From 0, in the order of unwrapping."""
    holder: Seat
    steals: int = 0
    frozen: bool = False
    safe: bool = False
    marley: bool = False
    in_play: bool = True
    """False while its holder has left with it."""


@dataclass(frozen=True)
class Table:
    rules: ScroogeRules
    seats: tuple[Seat, ...]
    """In joining order, without those who have left."""
    uncalled: frozenset[Seat]
    step: Step
    interruption: Interruption | None = None
    declared: Declared | None = None
    gifts: tuple[Gift, ...] = ()
    numbers: Mapping[Seat, int] = field(default_factory=dict)
    """Those that have been called."""
    played: tuple[Seat, ...] = ()
    """In the order of their first unwrap or steal."""
    known: Mapping[Seat, Card] = field(default_factory=dict)
    spent: frozenset[Card] = frozenset()
    chain: tuple[Seat, ...] = ()
    """This round's thieves, in order."""
    gone: frozenset[Seat] = frozenset()
    revealed: bool = False
    """The game is over, and everybody has shown their card."""
    upcoming: Mapping[Seat, int] | None = None
    """Those still to be called, in order, with their numbers. None if the order is a secret."""
    has_showing: bool = True
    """False where an unwrap ends the round at once, with no `done` to wait for."""

    @property
    def phase(self) -> Phase:
        return self.declared or self.interruption or self.step

    @property
    def over(self) -> bool:
        return isinstance(self.step, Over)

    @property
    def waiting_for(self) -> Seat | None:
        return self.phase.seat

    @property
    def round(self) -> int:
        """Out of `len(seats)`."""
        return len(self.seats) - len(self.uncalled)

    @property
    def wrapped(self) -> int:
        return len(self.seats) - len(self.held)

    @property
    def dispute(self) -> Taking | None:
        return self.step.dispute if isinstance(self.step, Turn) else None

    @property
    def scrooge_played(self) -> bool:
        return Card.SCROOGE in self.spent

    @property
    def must_unwrap(self) -> bool:
        """This round has had all the steals that the house rules allow."""
        limit = self.rules.steals_per_round
        return isinstance(self.step, Turn) and limit is not None and len(self.chain) >= limit

    @property
    def swaps_left(self) -> int | None:
        """None outside the final round, or if it has no limit."""
        limit = self.rules.final_swaps if isinstance(self.step, FinalTurn) else None
        return None if limit is None else limit - len(self.chain)

    @cached_property
    def held(self) -> Mapping[Seat, Gift]:
        """The gifts in play, by holder, in the order of unwrapping."""
        return {gift.holder: gift for gift in self.gifts if gift.in_play}

    def in_dispute(self, gift: Gift) -> bool:
        return self.dispute is not None and self.dispute.gift == gift.index

    def being_shown(self, gift: Gift) -> bool:
        return self.step == Showing(gift.holder)

    def just_called(self, seat: Seat | None) -> bool:
        return isinstance(self.step, Turn) and self.step.seat == seat and self.step.just_called

    def places_for(self, seat: Seat) -> range:
        """Where Bob may go. If he has just been called, that place is still open to him."""
        return range(self.round + (not self.just_called(seat)), len(self.seats) + 1)
