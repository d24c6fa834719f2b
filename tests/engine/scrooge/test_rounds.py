"""The game without its cards."""

import pytest

from engine.scrooge import ScroogeReason, phases
from tests.engine.scrooge.room import deal

CLASSIC = {"cards": False}


def four(rules=CLASSIC):
    return deal(rules, ana="", ben="", cleo="", dev="")


def test_the_next_number_is_called_only_once_the_gift_has_been_shown():
    room = four().play("ana unwrap")

    assert room.table.phase == phases.Showing("ana")
    assert room.refuses("ben unwrap") == ScroogeReason.NOT_NOW
    assert room.play("ana done").up == "ben"


def test_only_whoever_is_up_may_move():
    assert four().refuses("ben unwrap") == ScroogeReason.NOT_YOUR_TURN
    assert four().refuses("zed unwrap") == ScroogeReason.NOT_PLAYING


def test_whoever_is_robbed_takes_the_next_turn():
    room = four().opens("ana").play("ben steal ana")

    assert (room.up, room.gift_of("ben").steals) == ("ana", 1)
    assert room.opens("ana").up == "cleo"


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("ben", ScroogeReason.OWN_GIFT),
        ("cleo", ScroogeReason.NO_GIFT),
        ("zed", ScroogeReason.NOT_PLAYING),
    ],
)
def test_a_steal_needs_somebody_else_with_a_gift(target, reason):
    assert four().opens("ana").refuses(f"ben steal {target}") == reason


def test_a_stolen_gift_is_safe_until_the_round_ends():
    room = four().opens("ana", "ben").play("cleo steal ana", "ana steal ben")

    assert room.refuses("ben steal cleo") == ScroogeReason.SAFE
    assert room.opens("ben").play("dev steal cleo").gift_of("dev").steals == 2


@pytest.mark.parametrize(("limit", "frozen"), [(2, True), (3, False), (None, False)])
def test_the_house_decides_which_steal_freezes(limit, frozen):
    room = four({"steals_to_freeze": limit}).opens("ana")
    room.play("ben steal ana").opens("ana").play("cleo steal ben")

    assert room.gift_of("cleo").frozen is frozen


def test_the_third_steal_freezes_a_gift_for_good():
    room = four().opens("ana")
    room.play("ben steal ana").opens("ana").play("cleo steal ben").opens("ben")
    room.play("dev steal cleo").opens("cleo")

    assert room.gift_of("dev").frozen
    assert room.refuses("ana steal dev") == ScroogeReason.FROZEN


def test_a_final_steal_is_a_swap_that_counts_for_the_gift_taken_only():
    room = four().opens("ana", "ben", "cleo", "dev").play("ana steal cleo")

    assert room.up == "cleo"
    assert [(gift.holder, gift.steals, gift.safe) for gift in room.table.gifts] == [
        ("cleo", 0, False),
        ("ben", 0, False),
        ("ana", 1, True),
        ("dev", 0, False),
    ]
    assert room.refuses("cleo steal ana") == ScroogeReason.SAFE
    assert room.refuses("cleo unwrap") == ScroogeReason.NOT_NOW
    assert room.play("cleo keep").table.over
    assert room.refuses("cleo keep") == ScroogeReason.OVER


def test_the_game_ends_when_nothing_is_left_to_take():
    assert deal(CLASSIC, ana="", ben="").opens("ana", "ben").play("ana steal ben").table.over


def test_the_game_ends_when_the_first_player_holds_a_frozen_gift():
    room = deal(ana="present", ben="").play("ana unwrap", "ana present").opens("ben")

    assert room.play("- resume").table.over


def test_without_cards_there_is_no_last_call():
    everyone = ("ana", "ben", "cleo", "dev")

    assert four().opens(*everyone).table.phase == phases.FinalTurn("ana", opening=True)
    assert four({**CLASSIC, "final_round": False}).opens(*everyone).table.over


def test_without_a_final_round_there_still_is_a_last_call():
    room = deal({"final_round": False}, ana="", ben="").opens("ana", "ben")

    assert (room.table.phase, room.up) == (phases.LastCall(), None)
    assert room.play("- resume").table.over


def test_only_a_pause_can_be_resumed():
    assert four().refuses("- resume") == ScroogeReason.NOT_NOW


def test_without_cards_everyone_is_a_villager():
    room = deal(CLASSIC, ana="present", ben="gentleman").play("ana unwrap")

    assert room.refuses("ana present") == ScroogeReason.NO_CARDS
    assert room.play("ana done", "ben steal ana").up == "ana"
