"""The rules behind the common protocol. Every refusal that depends on a secret is in this file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.house_rules import declared_in
from engine.protocol import (
    Applied,
    BadRecordError,
    Game,
    Json,
    Move,
    Refused,
    Seat,
    Setup,
    checked_values,
)
from engine.scrooge.cards import Card
from engine.scrooge.deal import Options, deal, read_deal
from engine.scrooge.events import CardDeclared
from engine.scrooge.host_moves import apply_host_move
from engine.scrooge.moves import Act, ScroogeReason, card_of, for_record, shape_fault
from engine.scrooge.objections import objection
from engine.scrooge.offers import offered
from engine.scrooge.phases import Declared, Turn
from engine.scrooge.player_moves import apply_player_move
from engine.scrooge.rounds import advance
from engine.scrooge.state import State, StateBuilder
from engine.scrooge.table import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    WITHOUT_CARDS_ONLY,
    Gift,
    ScroogeRules,
    Table,
)

HOUSE_RULES = declared_in(ScroogeRules)


@dataclass(frozen=True, slots=True)
class Secret:
    number: int
    card: Card
    spent: bool = False
    simple: bool = False
    """A Villager that everybody knows about."""


class Scrooge(Game[State, Table]):
    name = "scrooge"
    min_players = MIN_PLAYERS
    max_players = MAX_PLAYERS
    house_rules = tuple(rule for rule in HOUSE_RULES if rule.name not in WITHOUT_CARDS_ONLY)

    def set_up(self, players: Sequence[Seat], options: Mapping[str, Any], rng: Random) -> Setup:
        return deal(players, Options.from_json(options), rng)

    def check_setup(self, setup: Setup) -> dict[str, Any]:
        super().check_setup(setup)
        rules = checked_values(HOUSE_RULES, setup.rules)
        for name in WITHOUT_CARDS_ONLY:
            if rules["cards"] and name in setup.rules:
                raise BadRecordError(
                    f'the house rule "{name}" is for a white elephant, and needs "cards": false'
                )
        return rules

    def start(self, setup: Setup) -> State:
        builder = StateBuilder(read_deal(setup, ScroogeRules(**self.check_setup(setup))))
        advance(builder)
        return builder.build()

    def check_shape(self, move: Move) -> None:
        if fault := shape_fault(move):
            raise BadRecordError(fault)

    def apply(self, state: State, move: Move) -> Applied[State] | Refused:
        if shape_fault(move):
            return Refused(ScroogeReason.NOT_NOW)
        if refused := objection(state.table, move) or _secret_objection(state, move):
            return refused
        if move.name == Act.DECLARE and move.by is not None:
            return self._declare(state, move.by)
        builder = StateBuilder(state)
        declared = state.table.declared
        # A host's move withdraws a declared card, since it may take away the only target.
        if declared:
            builder.change(declared=None)
        if move.by is None:
            apply_host_move(builder, move)
        else:
            apply_player_move(builder, move, move.by)
        advance(builder)
        completes = declared is not None and move.by is not None
        return Applied(builder.build(), tuple(builder.events), continues=completes)

    def _declare(self, state: State, seat: Seat) -> Applied[State] | Refused:
        card = state.cards[seat]
        way = _ways_to_play(state, seat)[0]
        if way.target is None and card is not Card.BOB:
            outcome = self.apply(state, way)
            return outcome if isinstance(outcome, Refused) else replace(outcome, stored_as=way)
        builder = StateBuilder(state)
        builder.reveal_card(seat)
        builder.change(declared=Declared(seat, card))
        return Applied(builder.build(), (CardDeclared(seat, card),))

    def legal_moves(self, state: State, seat: Seat) -> Sequence[Move]:
        """Private to the seat, since a hidden card may allow or forbid a move."""
        return [move for move in offered(state.table, seat) if not _secret_objection(state, move)]

    def admit(self, state: State, seat: Seat, options: Mapping[str, Any], rng: Random) -> Move:
        table = state.table
        details: Json = {"place": rng.randint(table.round + 1, len(table.seats) + 1)}
        if seat not in state.cards:
            deck = Options.from_json(options).cards_for(len(state.cards) + 1)
            undealt = [card for card in deck if card not in state.cards.values()]
            details["card"] = rng.choice(undealt or [Card.VILLAGER]).value
        return Move(Act.JOIN, None, seat, details)

    def public_view(self, state: State) -> Table:
        return state.table

    def private_view(self, state: State, seat: Seat) -> Secret | None:
        if seat not in state.cards:
            return None
        card = state.cards[seat]
        simple = state.table.known.get(seat) is Card.VILLAGER
        return Secret(state.numbers[seat], card, card in state.table.spent, simple)

    def for_record(self, moves: Sequence[Move]) -> Sequence[Move]:
        return for_record(moves)

    def result(self, state: State) -> Json:
        table = state.table
        gifts = [_gift_result(gift) for gift in table.gifts]
        return {"over": table.over, "waiting_for": table.waiting_for, "gifts": gifts}


def _gift_result(gift: Gift) -> Json:
    facts = {key: getattr(gift, key) for key in ("holder", "steals", "frozen", "marley")}
    return facts if gift.in_play else {**facts, "left": True}


def _ways_to_play(state: State, seat: Seat) -> list[Move]:
    """Fred has none, since he is asked for his question when it falls due."""
    card = state.cards[seat]
    ways = (move for move in offered(state.table, seat) if card_of(move) is card)
    return [] if card is Card.FRED else list(ways)


def _secret_objection(state: State, move: Move) -> Refused | None:
    if move.by is None:
        return None
    table, card = state.table, state.cards[move.by]
    banned = Card.MARTHA if table.scrooge_played else Card.GENTLEMAN
    if card_of(move) not in (None, card):
        reason = ScroogeReason.CARD_NOT_HELD
    elif move.name == Act.DECLARE and not _ways_to_play(state, move.by):
        reason = ScroogeReason.CARD_NOT_NOW
    elif move.name == Act.STEAL and card is banned and isinstance(table.step, Turn):
        reason = ScroogeReason.BANNED
    else:
        return None
    return Refused(reason, {"card": card}, hidden=True)


SCROOGE = Scrooge()
