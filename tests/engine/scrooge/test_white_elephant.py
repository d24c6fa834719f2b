"""The house rules of a game without cards, the public order, and trades after the end."""

from dataclasses import replace
from random import Random

import pytest

from engine.protocol import BadRecordError, Move, Refused
from engine.scrooge import SCROOGE, WHITE_ELEPHANT, Act, ScroogeReason, events, targets
from engine.timeline import Timeline
from tests.engine.scrooge.room import deal, hosts_move, random_move


def classic(**rules):
    return deal({"cards": False, **rules}, ana="", ben="", cleo="", dev="")


def holders(game):
    return [gift.holder for gift in game.table.gifts]


def test_after_the_round_s_last_steal_whoever_is_up_must_unwrap():
    game = classic(steals_per_round=1).opens("ana", "ben").play("cleo steal ana")

    assert game.refuses("ana steal ben") == ScroogeReason.MUST_UNWRAP
    assert targets(game.table, Move(Act.STEAL, "ana")) == ()
    assert game.opens("ana").play("dev steal ben").up == "ben"


def test_the_limit_on_a_round_s_steals_leaves_the_final_round_alone():
    game = classic(steals_per_round=1).opens("ana", "ben", "cleo", "dev")

    assert game.play("ana steal ben", "ben steal cleo").up == "cleo"


def test_a_gift_that_is_not_safe_is_stolen_again_but_never_straight_back():
    game = classic(safe_for_round=False).opens("ana", "ben").play("cleo steal ana")

    assert game.refuses("ana steal cleo") == ScroogeReason.JUST_LOST
    game.play("ana steal ben", "ben steal cleo", "cleo steal ana")
    # Ana has since lost another gift, so the first is hers to take again.
    assert game.play("ana steal ben").gift_of("ana").frozen
    assert game.refuses("ben steal ana") == ScroogeReason.FROZEN


def test_the_final_round_keeps_its_gifts_safe_whatever_the_house_rule():
    game = classic(safe_for_round=False).opens("ana", "ben", "cleo", "dev")

    game.play("ana steal ben", "ben steal cleo")

    assert game.refuses("cleo steal ana") == ScroogeReason.SAFE


def test_the_game_ends_with_the_last_swap_allowed():
    game = classic(final_swaps=2).opens("ana", "ben", "cleo").play("dev steal ana").opens("ana")

    assert not game.play("ana steal ben").table.over
    assert game.play("ben steal cleo").table.over
    assert game.timeline.history.events[-1] == events.OutOfSwaps(2)


@pytest.mark.parametrize("cards", [{}, {"cards": True}])
@pytest.mark.parametrize(
    "rule", [{"steals_per_round": 2}, {"safe_for_round": True}, {"final_swaps": None}]
)
def test_one_of_these_rules_is_malformed_with_cards(cards, rule):
    with pytest.raises(BadRecordError, match=f'"{next(iter(rule))}" is for a white elephant'):
        deal({**cards, **rule}, ana="scrooge", ben="")


@pytest.mark.parametrize("name", ["steals_per_round", "safe_for_round", "final_swaps"])
@pytest.mark.parametrize("value", [0, 10, 1.0, "true"])
def test_another_value_is_malformed(name, value):
    with pytest.raises(BadRecordError, match=f'"{name}" must be'):
        classic(**{name: value})


def test_a_deal_with_cards_never_writes_these_rules_or_shows_its_order():
    options = {"steals_per_round": 2, "public_order": True}
    setup = SCROOGE.set_up(["ana", "ben"], options, Random(0))

    assert set(setup.rules) == {"steals_to_freeze", "final_round", "cards"}
    marked = replace(setup, deal={**setup.deal, "public_order": True})
    assert Timeline.start(SCROOGE, marked).public_view().upcoming is None


def test_a_trade_moves_frozen_gifts_counts_no_steal_and_leaves_the_game_over():
    game = classic(steals_to_freeze=1, final_round=False).opens("ana").play("ben steal ana")
    assert game.refuses("ana trade ben") == ScroogeReason.NOT_OVER
    game.opens("ana", "cleo", "dev").play("dev trade ben")

    assert game.table.over and holders(game) == ["dev", "ana", "cleo", "ben"]
    assert [(gift.steals, gift.frozen) for gift in game.table.gifts[::3]] == [(1, True), (0, False)]
    assert game.refuses("ana trade ana") == ScroogeReason.OWN_GIFT
    assert game.refuses("ana trade eve") == game.refuses("eve trade ana") == "not_playing"


def test_a_game_with_cards_has_trades_too():
    game = deal({"final_round": False}, ana="scrooge", ben="").opens("ana", "ben")

    assert holders(game.play("- resume", "ana trade ben")) == ["ben", "ana"]


def test_after_an_early_stop_a_wrapped_gift_can_be_traded_for_an_open_one():
    game = classic().opens("ana", "ben").play("- leave ben", "- end")

    assert game.refuses("cleo trade dev") == ScroogeReason.NO_GIFT
    assert game.refuses("ana trade ben") == ScroogeReason.NOT_PLAYING
    assert holders(game.play("ana trade cleo"))[0] == "cleo"
    assert holders(game.play("ana trade cleo"))[0] == "ana"


@pytest.mark.parametrize("seed", range(20))
def test_a_live_game_and_its_record_agree_and_the_order_shown_is_the_order_called(seed):
    rng = Random(seed)
    options = {rule.name: rng.choice(rule.values) for rule in WHITE_ELEPHANT.house_rules}
    setup = WHITE_ELEPHANT.set_up(["s1", "s2", "s3", "s4"], {**options, "public_order": True}, rng)
    timeline = Timeline.start(WHITE_ELEPHANT, setup)
    assert list(timeline.public_view().upcoming.values()) == [2, 3, 4]

    for _ in range(500):
        if (before := timeline.public_view()).over:
            break
        move = (hosts_move if rng.random() < 0.15 else random_move)(timeline, rng)
        if not isinstance(after := timeline.play(move), Refused):
            timeline = after
        if move.name == Act.UNWRAP and before.upcoming:
            assert timeline.public_view().waiting_for == next(iter(before.upcoming))

    written = WHITE_ELEPHANT.for_record(timeline.moves())
    replayed, refused = Timeline.start(SCROOGE, setup).play_all(written)
    assert timeline.public_view().over
    assert (refused, replayed.result()) == (None, timeline.result())
    assert WHITE_ELEPHANT.from_record(written) == timeline.moves()
