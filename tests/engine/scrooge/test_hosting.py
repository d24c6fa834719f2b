"""People who come and go, repairs, and ending early."""

from random import Random

import pytest

from engine.scrooge import Card, ScroogeReason, Secret, phases
from tests.engine.scrooge.room import deal


def four(**cards):
    return deal(**{"ana": "", "ben": "", "cleo": "", "dev": "", **cards})


def holders(room):
    return [gift.holder for gift in room.table.held.values()]


def test_a_latecomer_gets_the_next_number_a_place_to_come_and_an_undealt_card():
    room = deal(ana="scrooge", ben="past", cleo="").opens("ana")
    moves = [room.timeline.admission("eli", {}, Random(seed)) for seed in range(200)]

    assert {move.details["place"] for move in moves} == {3, 4}
    assert {move.details["card"] for move in moves} == set(Card) - {"scrooge", "past", "villager"}
    room.play("- join eli", place=3, card="belle")
    assert room.timeline.private_view("eli") == Secret(4, Card.BELLE)
    assert room.opens("ben", "eli").up == "cleo"


def test_a_latecomer_is_a_villager_when_the_deck_is_empty():
    options = {"deck": dict.fromkeys(Card, False)}

    assert four().timeline.admission("eli", options, Random(0)).details["card"] == "villager"


def test_a_latecomer_may_join_until_the_last_round_ends():
    room = deal(ana="", ben="").opens("ana").play("ben unwrap", "- join cleo", "ben done")

    assert room.refuses("- join ana") == ScroogeReason.ALREADY_PLAYING
    assert room.refuses("- join dev", place=3) == ScroogeReason.BAD_PLACE
    assert room.opens("cleo").refuses("- join dev") == ScroogeReason.TOO_LATE
    assert room.play("- resume").refuses("- join dev") == ScroogeReason.TOO_LATE


def test_a_record_cannot_bring_in_a_card_that_is_already_dealt():
    room = four(ana="scrooge").play("- join eli", card="scrooge")

    assert room.timeline.private_view("eli").card is Card.VILLAGER


def test_a_full_table_takes_no_latecomer():
    assert deal(**{f"s{n}": "" for n in range(60)}).refuses("- join eli") == ScroogeReason.FULL


def test_a_thief_who_leaves_takes_the_gift_and_the_dispute_along():
    room = four(ana="scrooge").opens("ana").play("ben steal ana", "- leave ben")

    assert (holders(room), room.up, room.table.wrapped) == ([], "ana", 3)
    assert room.refuses("ana scrooge") == ScroogeReason.NOT_NOW


def test_the_round_ends_when_a_robbed_player_leaves():
    room = four().opens("ana").play("ben steal ana", "- leave ana")

    assert room.play("cleo steal ben").gift_of("cleo").steals == 2


def test_fred_does_not_ask_twice_because_the_next_player_has_left():
    room = four(ana="fred").opens("ana", "ben").play("ana fred ben", "ben decline")

    assert room.play("- leave cleo").up == "dev"


def test_fred_asks_again_when_whoever_he_asked_leaves():
    room = four(ana="fred").opens("ana", "ben").play("ana fred ben", "ben decline").opens("cleo")

    assert room.play("ana fred ben", "- leave ben").table.phase == phases.FredAsks("ana")
    assert room.play("- leave ana").up == "dev"


@pytest.mark.parametrize("leaver", ["ana", "ben"])
def test_a_swap_stands_when_either_side_leaves_the_handover(leaver):
    room = four(ana="past").opens("ana", "ben").play("ana past ben", f"- leave {leaver}")

    assert [gift.holder for gift in room.table.gifts] == ["ben", "ana"]
    assert room.up == "cleo"


def test_the_earliest_remaining_player_opens_the_final_round():
    room = four().opens("ana", "ben", "cleo", "dev").play("- leave ana", "- resume")

    assert room.up == "ben"
    assert room.play("- leave ben").up == "cleo"


def test_the_game_ends_when_somebody_robbed_in_the_final_round_leaves():
    room = four().opens("ana", "ben", "cleo", "dev").play("- resume", "ana steal ben")

    assert room.play("- leave ben").table.over


def test_a_returner_has_the_same_card_and_brings_their_gift_back():
    room = four(ana="past").opens("ana", "ben").play("- leave ana", "- join ana", card="belle")

    assert (room.table.seats[0], holders(room)) == ("ana", ["ana", "ben"])
    assert room.play("ana past ben").up == "ben"


def test_a_returner_with_no_gift_is_called_again():
    room = four().play("- leave ana").play("- join ana", place=2)

    assert room.opens("ben").up == "ana"


def test_a_leavers_card_is_not_revealed_with_the_others():
    room = four(ana="past").play("- leave ana")

    assert room.refuses("- reveal") == ScroogeReason.NOT_NOW
    assert room.play("- end").table.known == {}
    assert set(room.play("- reveal").table.known) == {"ben", "cleo", "dev"}


def test_an_absent_player_goes_last_and_one_in_a_hurry_goes_next():
    room = four().play("- play_last ana", "- play_next dev").opens("ben", "dev", "cleo")

    assert room.refuses("- play_next ben") == ScroogeReason.ALREADY_CALLED
    assert room.refuses("- play_last ana") == ScroogeReason.NOBODY_ELSE
    assert room.opens("ana").play("- resume").up == "ben"


def test_an_exchange_counts_as_no_steal_and_ends_the_dispute():
    room = four(ana="scrooge").opens("ana", "ben").play("cleo steal ana")
    room.play("- give cleo", gift=2)

    assert [(gift.holder, gift.steals) for gift in room.table.gifts] == [("ben", 1), ("cleo", 0)]
    assert room.refuses("ana scrooge") == ScroogeReason.NOT_NOW


def test_giving_a_gift_to_whoever_is_up_gives_the_turn_to_its_holder():
    room = four().opens("ana", "ben").play("cleo steal ana").play("- give ana", gift=2)

    assert (holders(room), room.up) == (["cleo", "ana"], "ben")
    assert room.refuses("- give dev", gift=1) == ScroogeReason.NO_GIFT


def test_the_showing_follows_its_gift():
    room = four().opens("ana").play("ben unwrap").play("- give ana", gift=2)

    assert room.table.phase == phases.Showing("ana")


def test_a_count_that_crosses_the_limit_takes_the_freeze_with_it():
    room = four().opens("ana")

    assert room.play("- set_steals", gift=1, steals=3).gift_of("ana").frozen
    assert not room.play("- set_steals", gift=1, steals=2).gift_of("ana").frozen
    room.play("- freeze", gift=1)
    assert room.play("- set_steals", gift=1, steals=1).gift_of("ana").frozen
    assert room.play("- thaw", gift=1).play("ben steal ana").gift_of("ben").steals == 2


def test_no_count_freezes_marleys_gift():
    room = four(ana="marley").play("ana unwrap", "ana marley")

    assert not room.play("- set_steals", gift=1, steals=3).gift_of("ana").frozen


def test_a_thawed_gift_freezes_again_at_its_next_steal():
    room = four().opens("ana").play("- set_steals", gift=1, steals=3).play("- thaw", gift=1)

    assert room.play("ben steal ana").gift_of("ben").frozen


def test_mending_a_stolen_gift_ends_the_dispute_over_it():
    room = four(ana="scrooge").opens("ana").play("ben steal ana")

    assert (
        room.play("- set_steals", gift=1, steals=0).refuses("ana scrooge") == ScroogeReason.NOT_NOW
    )


def test_a_repair_must_change_a_gift_in_play():
    room = four().opens("ana", "ben").play("- leave ben")

    assert room.refuses("- thaw", gift=1) == ScroogeReason.NO_CHANGE
    assert {room.refuses("- freeze", gift=gift) for gift in (0, 2, 3)} == {
        ScroogeReason.NO_SUCH_GIFT
    }


def test_a_repair_withdraws_a_declared_card_which_stays_known():
    room = four(ana="past").opens("ana", "ben").play("ana declare").play("- freeze", gift=2)

    assert (room.up, room.table.known) == ("cleo", {"ana": Card.PAST})
    assert room.timeline.undo().public_view().waiting_for == "ana"


def test_the_final_round_can_be_dropped_before_or_during_it():
    room = deal(ana="", ben="").play("- drop_final").opens("ana", "ben")
    assert room.play("- resume").table.over

    assert deal(ana="", ben="").opens("ana", "ben").play("- resume", "- drop_final").table.over


def test_ending_now_leaves_wrapped_gifts_for_those_who_have_none():
    room = four().opens("ana").play("ben steal ana", "- end")

    assert (room.table.over, room.up, room.table.wrapped) == (True, None, 3)


@pytest.mark.parametrize("act", ["leave", "play_last", "play_next", "give"])
def test_the_host_cannot_act_on_somebody_who_is_not_playing(act):
    assert four().opens("ana").refuses(f"- {act} eli", gift=1) == ScroogeReason.NOT_PLAYING


def test_somebody_who_is_showing_a_gift_cannot_be_sent_to_the_end_of_the_order():
    assert four().play("ana unwrap").refuses("- play_last ana") == ScroogeReason.ALREADY_CALLED


def test_only_the_host_reveals_the_cards():
    room = four().opens("ana").play("- end")

    assert room.refuses("ana reveal") == ScroogeReason.OVER
    assert room.play("- reveal").table.revealed


def test_a_card_cannot_be_declared_twice():
    room = four(ana="past").opens("ana", "ben").play("ana declare", card="past")

    assert room.refuses("ana declare", card="past") == ScroogeReason.NOT_NOW
