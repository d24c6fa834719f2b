"""Generated games, with corrections, leavers and nonsense thrown in."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bank import CORRECTIONS, GIFTS, MEMBERS, PENALTIES, BankReason, correcting_move
from engine.eurofamily import EUROFAMILY, JOKERS, RefereeView
from engine.protocol import Move, Refused, Setup
from engine.till import TILL
from engine.timeline import Timeline
from tests.engine.bank.table import NAMES
from tests.engine.examples import quickly

AMOUNTS = (50000, 15000, 100000, 1250, 5000, 1, 0, -5, 10_000_001)
EVERY_GAME = pytest.mark.parametrize("game", [TILL, EUROFAMILY], ids=["till", "referee"])
# A step is three bytes that choose among the possible moves. Plain `binary` repeats itself a lot.
STEPS = st.binary(min_size=3 * 150, max_size=3 * 150) | st.randoms(use_true_random=True).map(
    lambda rng: rng.randbytes(3 * 150)
)


def pick(choices, number):
    return choices[number % len(choices)]


def move_for(game, view, kind, which, value):
    cents, seat = pick(AMOUNTS, value), pick([*view.seats, *NAMES[-2:]], value)
    if kind % 3 == 2:
        entry = view.journal.length + 1 - which % 16
        corrections = [{"cents": cents}, {"seat": seat}, {"cancel": True}] * 2
        corrections.append({"seat": seat, "cents": pick(AMOUNTS, which)})
        moves = [correcting_move(view, entry, **change) for change in corrections]
        return pick([*moves, Move(pick(["join", "leave"], which), target=seat)], kind // 3)
    legal = game.legal_moves(view, view.waiting_for or pick(view.seats, which))
    name = pick(sorted({move.name for move in legal}), kind // 3)
    move = pick([move for move in legal if move.name == name], which)
    priced = move.details.get("cents") == 1
    return replace(move, details={**move.details, "cents": cents}) if priced else move


def played(game, steps):
    """The timeline at the start, and after each accepted move."""
    rules = {
        rule.name: pick(rule.values, n) for rule, n in zip(game.house_rules, steps, strict=False)
    }
    timelines = [Timeline.start(game, Setup(NAMES[: 2 + steps[2] % 5], rules))]
    for step in zip(steps[::3], steps[1::3], steps[2::3], strict=True):
        if timelines[-1].public_view().over:
            break
        outcome = timelines[-1].play(move_for(game, timelines[-1].public_view(), *step))
        if not isinstance(outcome, Refused):
            timelines.append(outcome)
    return timelines


def assert_books_follow_the_entries(view):
    entries = list(filter(None, map(view.journal.get, range(1, view.journal.length + 1))))
    for seat, balance in view.balances.items():
        own = [entry for entry in entries if entry.seat == seat]
        assert balance == sum(entry.change for entry in own)
        assert view.gift_count(seat) == sum(entry.kind == "buy" for entry in own) <= GIFTS
        if isinstance(view, RefereeView):
            family = view.family(seat)
            assert family.gifts == {entry.member for entry in own if entry.kind == "buy"}
            for place in (None, *MEMBERS):
                there = [entry for entry in own if entry.member == place]
                owed = sum(entry.cents for entry in there if entry.attacker)
                paid = sum(entry.cents for entry in there if entry.kind == "pay")
                assert owed - paid == (family.cards[place].cents if place in family.cards else 0)


@EVERY_GAME
@quickly(20)
@given(STEPS)
def test_after_any_corrections_money_gifts_and_debts_are_what_the_entries_imply(game, steps):
    for timeline in played(game, steps):
        view = timeline.public_view()
        assert min(view.balances.values()) >= 0
        assert view.outflow == sum(view.balances.values())
        if timeline.last_move and timeline.last_move.name in CORRECTIONS:
            assert_books_follow_the_entries(view)
    assert_books_follow_the_entries(view)


def test_the_generated_games_correct_paid_debts():
    games = (played(EUROFAMILY, Random(seed).randbytes(450)) for seed in range(10))

    assert {"amend", "void"} <= {move.name for game in games for move in game[-1].moves()}


@EVERY_GAME
@quickly(10)
@given(STEPS)
def test_undo_is_an_exact_inverse(game, steps):
    timeline = played(game, steps)[-1]
    replayed = [Timeline.start(game, timeline.setup)]
    for move in timeline.moves():
        replayed.append(replayed[-1].play(Move.from_json(move.as_json())))
    for expected in reversed(replayed):
        assert timeline.public_view() == expected.public_view()
        timeline = timeline.undo()


@quickly(15)
@given(STEPS)
def test_the_referees_boards_stay_possible(steps):
    for timeline in played(EUROFAMILY, steps):
        view = timeline.public_view()
        assert view.over or view.waiting_for in view.seats
        assert sum(len(family.jokers) for family in view.families.values()) <= JOKERS
        for seat, family in view.families.items():
            hit = set(family.cards) - {None}
            assert hit <= family.gifts - family.jokers
            assert family.jokers <= family.gifts
            assert view.over or seat not in view.seats or not family.has_won
        assert view.winner is None or view.family(view.winner).has_won


@quickly(6)
@given(STEPS)
def test_the_legal_moves_are_exactly_those_accepted(steps):
    for timeline in played(EUROFAMILY, steps)[::8]:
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
