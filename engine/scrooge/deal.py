"""Drawing a deal from the lobby's options, and reading one back from a set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from engine.house_rules import chosen_values, declared_in
from engine.protocol import BadRecordError, Json, Seat, Setup
from engine.scrooge.cards import ACTION_CARDS, Card
from engine.scrooge.phases import Between
from engine.scrooge.state import State
from engine.scrooge.table import ScroogeRules, Table

FRED_CROWD = 15
"""With more players than this, Fred is only dealt if the host puts him back."""
TURN_SECONDS = (15, 30, 45, 60, 90, 120)


@dataclass(frozen=True, slots=True)
class Options:
    """The lobby's choices. Its JSON has the house rules' keys beside the others."""

    rules: ScroogeRules = field(default_factory=ScroogeRules)
    in_order: bool = False
    """Numbers are called from 1 upward."""
    deck: Mapping[str, bool] = field(default_factory=dict)
    """The cards that the host has taken out (False) or put back (True)."""
    simple: tuple[Seat, ...] = ()
    public_order: bool = False
    """Everybody sees who is called when."""
    turn_seconds: int | None = None
    """The length of a timer that only shows the time."""

    @classmethod
    def from_json(cls, written: Mapping[str, Any]) -> "Options":
        return cls(
            ScroogeRules(**chosen_values(declared_in(ScroogeRules), written)),
            bool(written.get("in_order")),
            dict(written.get("deck", {})),
            tuple(written.get("simple", ())),
            bool(written.get("public_order")),
            written["turn_seconds"] if written.get("turn_seconds") in TURN_SECONDS else None,
        )

    def as_json(self) -> dict[str, Any]:
        others = {"in_order": self.in_order, "deck": dict(self.deck), "simple": list(self.simple)}
        extras = {"public_order": self.public_order, "turn_seconds": self.turn_seconds}
        chosen = {key: value for key, value in extras.items() if value}
        return {**self.rules.as_json(), **others, **chosen}

    def cards_for(self, players: int) -> list[Card]:
        """The action cards in the deck."""
        return [
            card
            for card in ACTION_CARDS
            if self.rules.cards
            and self.deck.get(card, card is not Card.FRED or players <= FRED_CROWD)
        ]


def deal(players: Sequence[Seat], options: Options, rng: Random) -> Setup:
    count = len(players)
    numbers = dict(zip(players, rng.sample(range(1, count + 1), count), strict=True))
    by_number = sorted(players, key=numbers.__getitem__)
    order = by_number if options.in_order else rng.sample(by_number, count)

    simple = [seat for seat in players if seat in options.simple and options.rules.cards]
    drawers = [seat for seat in players if seat not in simple]
    deck = options.cards_for(count)
    rng.shuffle(deck)
    deck.sort(key=lambda card: card is not Card.SCROOGE)
    rng.shuffle(drawers)
    drawn = dict(zip(drawers, deck, strict=False))
    cards = {seat: drawn.get(seat, Card.VILLAGER).value for seat in players}

    dealt: Json = {"order": order, "cards": cards, "numbers": numbers, "simple": simple}
    if options.public_order and not options.rules.cards:
        dealt["public_order"] = True
    return Setup(tuple(players), options.rules.as_json(), dealt)


def read_deal(setup: Setup, rules: ScroogeRules) -> State:
    """The state before the first number is called."""
    players = setup.players
    if not isinstance(setup.deal, Mapping):
        raise BadRecordError("Scrooge needs a 'deal', with its 'order' and 'cards'")
    order = setup.deal.get("order")
    if not isinstance(order, list | tuple) or not _is_shuffle(order, players):
        raise BadRecordError("the deal's 'order' must name every player once")
    cards = _read_cards(setup.deal.get("cards"), players, rules)

    # None of these changes the play, and another program's records may write them otherwise.
    numbers, simple = setup.deal.get("numbers"), setup.deal.get("simple")
    if not isinstance(numbers, Mapping) or not _are_numbers(numbers, players):
        numbers = {seat: place for place, seat in enumerate(order, 1)}
    known = {
        seat: card
        for seat, card in cards.items()
        if card is Card.VILLAGER and isinstance(simple, list) and seat in simple
    }
    is_public = setup.deal.get("public_order") is True and not rules.cards
    table = Table(
        rules,
        players,
        frozenset(players),
        Between(round_ends=False),
        known=known,
        upcoming={seat: numbers[seat] for seat in order} if is_public else None,
    )
    return State(table, tuple(order), cards, {seat: numbers[seat] for seat in players})


def _is_shuffle(order: Sequence[object], players: Sequence[Seat]) -> bool:
    return len(order) == len(players) and all(seat in order for seat in players)


def _are_numbers(numbers: Mapping[Seat, Any], players: Sequence[Seat]) -> bool:
    drawn = (numbers.get(seat) for seat in players)
    return all(type(number) is int and 1 <= number <= len(players) for number in drawn)


def _read_cards(written: object, players: Sequence[Seat], rules: ScroogeRules) -> dict[Seat, Card]:
    if not rules.cards:
        return dict.fromkeys(players, Card.VILLAGER)
    if not isinstance(written, Mapping) or not _is_shuffle(list(written), players):
        raise BadRecordError("the deal's 'cards' must give one card to every player")
    cards: dict[Seat, Card] = {}
    for seat in players:
        if written[seat] not in tuple(Card):
            raise BadRecordError(f"{written[seat]!r} is not a card")
        card = Card(written[seat])
        if card is not Card.VILLAGER and card in cards.values():
            raise BadRecordError(f"the card '{card}' is dealt twice")
        cards[seat] = card
    return cards
