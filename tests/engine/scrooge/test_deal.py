from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from engine.protocol import BadRecordError, Move, Setup
from engine.scrooge import SCROOGE, Card
from engine.scrooge.cards import ACTION_CARDS
from engine.timeline import Timeline


def dealt(players, seed=0, **options):
    return SCROOGE.set_up([f"s{n}" for n in range(players)], options, Random(seed))


def cards(setup):
    return Counter(setup.deal["cards"].values())


def test_from_twelve_players_every_card_is_dealt_once():
    assert cards(dealt(15)) == {**dict.fromkeys(ACTION_CARDS, 1), "villager": 3}


def test_below_twelve_scrooge_is_always_dealt_and_any_other_may_be():
    hands = [cards(dealt(2, seed)) for seed in range(200)]

    assert all(hand["scrooge"] == 1 and len(hand) == 2 for hand in hands)
    assert {card for hand in hands for card in hand} == set(ACTION_CARDS)


def test_fred_sits_out_in_a_crowd_unless_he_is_put_back():
    assert "fred" not in cards(dealt(16))
    assert "fred" in cards(dealt(16, deck={"fred": True}))


def test_any_card_can_be_taken_out():
    assert "scrooge" not in cards(dealt(14, deck={"scrooge": False}))


def test_a_simple_card_is_a_villager_that_everyone_knows_about():
    setup = dealt(2, simple=["s0"])

    assert setup.deal["cards"] == {"s0": "villager", "s1": "scrooge"}
    assert Timeline.start(SCROOGE, setup).public_view().known == {"s0": Card.VILLAGER}


def test_numbers_may_be_called_from_one_upward():
    deal = dealt(9, in_order=True).deal

    assert [deal["numbers"][seat] for seat in deal["order"]] == list(range(1, 10))


@pytest.mark.parametrize("numbers", [None, [2, 1], {"a": 10**30, "b": 1}, {"a": "2", "b": 1}])
def test_numbers_that_make_no_sense_give_way_to_the_order(numbers):
    setup = Setup(("a", "b"), {"cards": False}, {"order": ["a", "b"], "numbers": numbers})

    assert Timeline.start(SCROOGE, setup).public_view().numbers == {"a": 1}


def unevenness(pairs):
    """Pearson's chi-squared for independence, in standard deviations above its mean."""
    rows, columns = (Counter(side) for side in zip(*pairs, strict=True))
    seen = Counter(pairs)
    expected = {(r, c): rows[r] * columns[c] / len(pairs) for r in rows for c in columns}
    chi_squared = sum((seen[cell] - count) ** 2 / count for cell, count in expected.items())
    freedom = (len(rows) - 1) * (len(columns) - 1)
    return (chi_squared - freedom) / sqrt(2 * freedom)


@pytest.mark.parametrize("players", [5, pytest.param(14, marks=pytest.mark.slow)])
def test_seats_cards_numbers_and_places_are_independent_over_ten_thousand_deals(players):
    draws = []
    for seed in range(10_000):
        deal = dealt(players, seed).deal
        # One seat a deal keeps the draws independent of one another.
        seat = f"s{seed % players}"
        draws.append((seat, deal["cards"][seat], deal["numbers"][seat], deal["order"].index(seat)))

    for one, other in combinations(zip(*draws, strict=True), 2):
        assert unevenness(list(zip(one, other, strict=True))) < 4


def test_the_measure_of_fairness_notices_a_slight_bias():
    rng = Random(0)
    pairs = [(n % 5, n % 5 if rng.random() < 0.05 else rng.randrange(5)) for n in range(10**4)]

    assert unevenness(pairs) > 4


@pytest.mark.parametrize(
    ("rules", "deal", "cause"),
    [
        ({"steals_to_freeze": 0}, {}, "steals_to_freeze"),
        ({"steals_to_freeze": True}, {}, "steals_to_freeze"),
        ({"cards": "yes"}, {}, "cards"),
        ({}, {"order": ["a", "a"]}, "order"),
        ({}, {"order": [["a"], "b"]}, "order"),
        ({}, {"cards": {"a": "bob"}}, "every player"),
        ({}, {"cards": {"a": "bob", "b": "bob"}}, "twice"),
        ({}, {"cards": {"a": "bob", "b": ["grinch"]}}, "grinch"),
    ],
)
def test_a_malformed_set_up_is_refused_with_its_cause(rules, deal, cause):
    sound = {"order": ["a", "b"], "cards": {"a": "bob", "b": "villager"}}

    with pytest.raises(BadRecordError, match=cause):
        SCROOGE.start(Setup(("a", "b"), rules, sound | deal))


@pytest.mark.parametrize("players", [1, 61])
def test_a_game_has_two_to_sixty_players(players):
    with pytest.raises(BadRecordError, match="2 to 60"):
        SCROOGE.start(dealt(players))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"by": "a", "move": "dance"}, "dance"),
        ({"move": "unwrap"}, "'by'"),
        ({"by": "a", "move": "steal"}, "'target'"),
        ({"by": "a", "move": "steal", "target": "b", "marley": 1}, "'marley'"),
        ({"by": "a", "move": "bob", "place": "3"}, "'place'"),
        ({"move": "set_steals", "gift": 1, "steals": -1}, "'steals'"),
        ({"move": "join", "target": "c", "card": {}}, "'card'"),
    ],
)
def test_a_malformed_move_is_refused_with_its_cause(written, cause):
    with pytest.raises(BadRecordError, match=cause):
        SCROOGE.check_shape(Move.from_json(written))
