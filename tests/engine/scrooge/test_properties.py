"""What holds in every game: in all the tiny ones, and in seeded larger ones."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations
from random import Random

import pytest

from engine.protocol import Move, Refused
from engine.scrooge import SCROOGE, Act, Card, events, offered, targets
from engine.scrooge.cards import ACTION_CARDS
from engine.scrooge.moves import AIMED, ANY_TIME, HOST_MOVES
from engine.timeline import Timeline
from tests.engine.scrooge.room import deal, players_moves, random_game, state_of

SEEDS = [range(30), pytest.param(range(30, 400), marks=pytest.mark.slow)]
games = pytest.mark.parametrize("seeds", SEEDS, ids=["some", "many"])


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
    if timeline.public_view().over:
        return 1
    moves = (m for m in players_moves(timeline) if m.name not in (Act.DECLARE, Act.LATE_MARLEY))
    return sum(count_games(timeline.play(move)) for move in moves)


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
    for cards in permutations(ACTION_CARDS, 3):
        if Card.SCROOGE in cards:
            room = deal({"steals_to_freeze": 2}, **dict(zip("abc", cards, strict=True)))
            assert count_games(room.timeline) > 0


def test_the_seeded_games_use_nearly_every_move():
    played = {move.name for seed in SEEDS[0] for move in game(seed)[-1].moves()}

    assert set(Act) - played == {Act.DROP_FINAL, Act.END, Act.REVEAL}


@games
def test_every_game_ends_with_one_gift_each_and_is_never_stuck(seeds):
    for seed in seeds:
        for timeline in game(seed):
            assert_sound(timeline)
        assert game(seed)[-1].public_view().over


@games
def test_a_frozen_gift_moves_only_by_tiny_tim_or_a_block_of_its_freezing(seeds):
    for before, after in (pair for seed in seeds for pair in pairwise(game(seed))):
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


@games
def test_undo_is_an_exact_inverse(seeds):
    for seed in seeds:
        timeline = Random(seed).choice(game(seed)[:-1])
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


@games
def test_legal_moves_are_exactly_those_accepted_and_offered_ones_add_only_hidden_refusals(seeds):
    for seed in seeds:
        rng = Random(seed)
        for timeline in rng.choices(game(seed), k=6):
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


@games
def test_a_record_replays_to_the_same_result(seeds):
    for seed in seeds:
        end = game(seed)[-1]
        written = [Move.from_json(move.as_json()) for move in SCROOGE.for_record(end.moves())]
        replayed, refused = Timeline.start(SCROOGE, end.setup).play_all(written)

        assert (refused, replayed.result()) == (None, end.result())
        assert not {Act.DECLARE, Act.LATE_MARLEY} & {move.name for move in written}


@games
def test_anyone_can_be_removed_at_any_moment_and_no_other_gift_moves(seeds):
    for seed in seeds:
        rng = Random(seed)
        for timeline in game(seed)[:-1]:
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
