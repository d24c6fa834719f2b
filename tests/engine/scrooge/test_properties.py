"""What holds in every game: in all the tiny ones, and in generated larger ones."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.protocol import Move, Refused
from engine.scrooge import SCROOGE, Act, Card, events, offered, targets
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.moves import AIMED, ANY_TIME, HOST_MOVES
from engine.timeline import Timeline
from tests.engine.examples import quickly
from tests.engine.scrooge.room import deal, players_moves, random_game, state_of


@cache
def game(seed):
    """Every other game has latecomers, leavers and repairs."""
    return list(random_game(seed, hosted=seed % 2 == 1))


def assert_sound(timeline):
    table = timeline.public_view()
    holders = [gift.holder for gift in table.gifts if gift.in_play]
    assert len(holders) == len(set(holders))
    assert set(holders) <= set(table.seats) - table.uncalled
    if table.over:
        assert sorted(holders) == sorted(table.seats)
    elif table.waiting_for is None:
        assert offered(table, None)
    else:
        assert SCROOGE.legal_moves(state_of(timeline), table.waiting_for)


def count_games(timeline):
    assert_sound(timeline)
    table = timeline.public_view()
    if table.over:
        return 1
    moves = (move for seat in (*table.seats, None) for move in offered(table, seat))
    played = (timeline.play(m) for m in moves if m.name not in (Act.DECLARE, Act.LATE_MARLEY))
    return sum(count_games(after) for after in played if not isinstance(after, Refused))


def test_the_classic_games_of_two_and_three_are_counted_as_on_paper():
    # Two: Ben unwraps or steals, then Ana keeps or swaps.
    assert count_games(deal({"cards": False}, ana="", ben="").timeline) == 2 * 2
    # Three: 2 second rounds, 5 third rounds, and 5 final rounds, since nothing can yet be frozen.
    assert count_games(deal({"cards": False}, ana="", ben="", cleo="").timeline) == 2 * 5 * 5


@pytest.mark.parametrize("limit", [1, pytest.param(3, marks=pytest.mark.slow)])
def test_every_game_of_two_ends_with_one_gift_each(limit):
    for ana, ben in permutations(Card, 2):
        assert count_games(deal({"steals_to_freeze": limit}, ana=ana, ben=ben).timeline) > 0


@pytest.mark.slow
def test_every_game_of_three_with_scrooge_ends_with_one_gift_each():
    """Every ordered pair of the other cards, with Scrooge's own place rotating."""
    others = [card for card in ACTION_CARDS if card is not Card.SCROOGE]
    for number, pair in enumerate(permutations(others, 2)):
        cards = list(pair)
        cards.insert(number % 3, Card.SCROOGE)
        room = deal({"steals_to_freeze": 2}, **dict(zip("abc", cards, strict=True)))
        assert count_games(room.timeline) > 0


def test_the_seeded_games_use_nearly_every_move():
    played = {move.name for seed in range(30) for move in game(seed)[-1].moves()}

    assert set(Act) - played == {Act.DROP_FINAL, Act.END, Act.REVEAL, Act.TRADE}


def never_stuck(timelines, rng):
    """Every game ends with one gift each and is never stuck."""
    for timeline in timelines:
        assert_sound(timeline)
    assert timelines[-1].public_view().over


def frozen_gifts_stay(timelines, rng):
    """A frozen gift moves only by Tiny Tim or a block of its freezing."""
    for before, after in pairwise(timelines):
        old, new, move = before.public_view(), after.public_view(), after.last_move
        for gift in (gift for gift in old.gifts if gift.frozen and move.name not in ANY_TIME):
            now = new.gifts[gift.index]
            if move.name in (Act.SCROOGE, Act.LATE_MARLEY) and not now.frozen:
                taking = (
                    getattr(old.interruption, "taking", None) if move.name == "scrooge" else None
                )
                assert (taking or old.dispute).gift == gift.index
            else:
                assert now.frozen
                assert now.holder == gift.holder or move.name == Act.TINY_TIM


def undo_is_exact(timelines, rng):
    """Undo is an exact inverse."""
    timeline = rng.choice(timelines[:-1])
    start = Timeline.start(SCROOGE, timeline.setup)
    kept = deepcopy(state_of(timeline))
    earlier = timeline.undo() if timeline.public_view().declared else timeline
    for move in players_moves(timeline):
        undone = timeline.play(move).undo()
        assert state_of(undone) == state_of(start.play_all(earlier.moves())[0])
    assert state_of(timeline) == kept


def conceivable_moves(table, seat):
    for act in set(Act) - HOST_MOVES:
        if act in AIMED:
            yield from (Move(act, seat, target) for target in (*table.seats, *table.gone))
        elif act is Act.BOB:
            yield from (Move(act, seat, None, {"place": n}) for n in range(len(table.seats) + 2))
        else:
            yield Move(act, seat)
    yield from (Move(Act.STEAL, seat, target, {"marley": True}) for target in table.seats)


def legal_moves_are_those_accepted(timelines, rng):
    """Legal moves are exactly those accepted and offered ones add only hidden refusals."""
    for timeline in rng.choices(timelines, k=6):
        table = timeline.public_view()
        for seat in {table.waiting_for or "s1", *rng.choices(table.seats or ["s1"])}:
            tried = {move: timeline.play(move) for move in conceivable_moves(table, seat)}
            refused = {move: no for move, no in tried.items() if isinstance(no, Refused)}
            legal = set(SCROOGE.legal_moves(state_of(timeline), seat))
            assert legal == tried.keys() - refused.keys()
            hidden = {move for move, no in refused.items() if no.hidden}
            assert set(offered(table, seat)) == legal | hidden
            with_marley = Move(Act.STEAL, seat, None, {"marley": True})
            for aim in (*(Move(act, seat) for act in AIMED), with_marley):
                aimed = {m.target for m in legal | hidden if replace(m, target=None) == aim}
                assert set(targets(table, aim)) == aimed


def record_replays(timelines, rng):
    """A record replays to the same result."""
    end = timelines[-1]
    written = [Move.from_json(move.as_json()) for move in SCROOGE.for_record(end.moves())]
    replayed, refused = Timeline.start(SCROOGE, end.setup).play_all(written)

    assert (refused, replayed.result()) == (None, end.result())
    assert not {Act.DECLARE, Act.LATE_MARLEY} & {move.name for move in written}


def anyone_can_leave(timelines, rng):
    """Anyone can be removed at any moment and no other gift moves."""
    for timeline in timelines[:-1]:
        before = timeline.public_view()
        recent = [getattr(event, "seat", None) for event in timeline.history.events]
        for seat in {before.waiting_for, *recent, rng.choice(before.seats)} & {*before.seats}:
            left = timeline.play(Move(Act.LEAVE, target=seat))
            after = left.public_view()
            assert_sound(left)
            assert after.waiting_for != seat
            assert after.known.get(seat) == before.known.get(seat)
            assert isinstance(left.history.events[0], events.PlayerLeft)
            assert {s: (g.index, g.steals, g.frozen) for s, g in after.held.items()} == {
                s: (g.index, g.steals, g.frozen) for s, g in before.held.items() if s != seat
            }


every_invariant = pytest.mark.parametrize(
    "invariant",
    [
        never_stuck,
        frozen_gifts_stay,
        undo_is_exact,
        legal_moves_are_those_accepted,
        record_replays,
        anyone_can_leave,
    ],
)


@st.composite
def whole_games(draw):
    players, hosted = draw(st.sampled_from([2, 3, 4, 6, 13])), draw(st.booleans())
    options = {rule.name: draw(st.sampled_from(rule.values)) for rule in SCROOGE.house_rules}
    rng = draw(st.randoms(use_true_random=True))
    return list(random_game(rng, players=players, hosted=hosted, options=options))


@every_invariant
@quickly(20)
@given(whole_games(), st.randoms(use_true_random=True))
def test_an_invariant_holds_under_any_house_rules(invariant, timelines, rng):
    invariant(timelines, rng)


@pytest.mark.slow
@every_invariant
def test_an_invariant_holds_in_many_games(invariant):
    for seed in range(120):
        invariant(game(seed), Random(seed))


ANY_SEAT = st.sampled_from([None, "s1", "s2", "s3", "stranger"])
ANY_DETAILS = st.dictionaries(
    st.sampled_from(["gift", "place", "steals", "card", "marley"]),
    st.integers(-1, 8) | st.sampled_from([*Card, True, None, "", 1.0, 10**20]),
)
ANY_MOVE = st.builds(Move, st.sampled_from([*Act, "dance"]), ANY_SEAT, ANY_SEAT, ANY_DETAILS)


@quickly(60)
@given(st.integers(0, 29), st.integers(0, 200), st.lists(ANY_MOVE, min_size=5, max_size=15))
def test_any_move_is_refused_or_leaves_a_sound_game(seed, moment, moves):
    timeline = game(seed)[moment % len(game(seed))]
    for move in moves:
        outcome = timeline.play(move)
        if not isinstance(outcome, Refused) and move.name != Act.END:
            assert_sound(timeline := outcome)
