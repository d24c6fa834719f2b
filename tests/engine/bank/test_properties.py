"""Seeded random games, with corrections, leavers and nonsense thrown in."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.bank import GIFTS, MEMBERS, PENALTIES, BankReason
from engine.eurofamily import EUROFAMILY, JOKERS
from engine.protocol import Move, Refused, Setup
from engine.till import TILL
from engine.timeline import Timeline
from tests.engine.bank.table import NAMES

AMOUNTS = (1, 1250, 5000, 15000, 50000, 100000, 0, -5, 10_000_001)
EVERY_GAME = pytest.mark.parametrize(("game", "seed"), list(product((TILL, EUROFAMILY), range(12))))


def random_move(game, view, rng):
    cents, seat = rng.choice(AMOUNTS), rng.choice(NAMES)
    entry = rng.randint(max(view.journal.length - 15, 0), view.journal.length + 1)
    if rng.random() < 0.3:
        return rng.choice(
            [
                Move("correct", details={"entry": entry, "cents": cents}),
                Move("correct", target=seat, details={"entry": entry}),
                Move("cancel", details={"entry": entry}),
                Move(rng.choice(["join", "join", "leave"]), target=seat),
            ]
        )
    legal = game.legal_moves(view, view.waiting_for or rng.choice(view.seats))
    name = rng.choice(sorted({move.name for move in legal}))
    move = rng.choice([move for move in legal if move.name == name])
    priced = move.details.get("cents") == 1
    return replace(move, details={**move.details, "cents": cents}) if priced else move


def random_game(game, seed):
    """Yields the timeline after each accepted move."""
    rng = Random(seed)
    rules = {rule.name: rng.random() < 0.5 for rule in game.house_rules}
    timeline = Timeline.start(game, Setup(NAMES[: rng.randint(2, 6)], rules))
    for _ in range(250):
        outcome = timeline.play(random_move(game, timeline.public_view(), rng))
        if not isinstance(outcome, Refused):
            timeline = outcome
            yield timeline
            if timeline.public_view().over:
                return


@EVERY_GAME
def test_money_is_conserved_and_no_balance_goes_below_zero(game, seed):
    for timeline in random_game(game, seed):
        view = timeline.public_view()
        assert min(view.balances.values()) >= 0
        assert view.outflow == sum(view.balances.values())
    entries = [entry for n in range(1, len(timeline) + 1) if (entry := view.journal.get(n))]
    for seat, balance in view.balances.items():
        own = [entry for entry in entries if entry.seat == seat]
        assert balance == sum(entry.change for entry in own)
        assert view.gift_count(seat) == sum(entry.kind == "buy" for entry in own) <= GIFTS


@EVERY_GAME
def test_undo_is_an_exact_inverse(game, seed):
    *_, timeline = random_game(game, seed)
    replayed = [Timeline.start(game, timeline.setup)]
    for move in timeline.moves():
        replayed.append(replayed[-1].play(Move.from_json(move.as_json())))
    for expected in reversed(replayed):
        assert timeline.public_view() == expected.public_view()
        timeline = timeline.undo()


@pytest.mark.parametrize("seed", range(12))
def test_the_referees_boards_stay_possible(seed):
    for timeline in random_game(EUROFAMILY, seed):
        view = timeline.public_view()
        assert view.over or view.waiting_for in view.seats
        assert sum(len(family.jokers) for family in view.families.values()) <= JOKERS
        for seat, family in view.families.items():
            hit = set(family.cards) - {None}
            assert hit <= family.gifts - family.jokers
            assert family.jokers <= family.gifts
            assert view.over or seat not in view.seats or not family.has_won


@pytest.mark.parametrize("seed", range(3))
def test_the_legal_moves_are_exactly_those_accepted(seed):
    for timeline in list(random_game(EUROFAMILY, seed))[::8]:
        view = timeline.public_view()
        for seat in (*view.seats[:2], view.marker):
            tried = [Move("discard", seat), Move("pay", seat)]
            tried += [Move(name, seat, details={"cents": 1}) for name in ("income", "chance")]
            for member in MEMBERS:
                tried += [Move(name, seat, details={"member": member}) for name in ("pay", "joker")]
                priced = {"member": member, "cents": 1}
                tried.append(Move("buy", seat, details=priced))
                tried += [Move("mishap", seat, other, priced) for other in NAMES]
            for other in NAMES:
                tried += [Move(name, seat, other) for name in ("skip", "u_turn")]
                tried += [Move("penalty", seat, other, {"cents": cents}) for cents in PENALTIES]
            outcomes = [(move, timeline.play(move)) for move in tried]
            assert all(outcome != Refused(BankReason.UNKNOWN_MOVE) for _, outcome in outcomes)
            accepted = [move for move, outcome in outcomes if not isinstance(outcome, Refused)]
            legal = EUROFAMILY.legal_moves(view, seat)
            assert len(legal) == len(accepted)
            assert all(move in legal for move in accepted)
