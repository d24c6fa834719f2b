import pytest

from engine.scrooge import SCROOGE, Card, ScroogeReason, phases
from tests.engine.scrooge.room import deal, move

AT_ONCE = {"steals_to_freeze": 1}


def facts(gift):
    return gift.steals, gift.frozen, gift.safe


class TestScrooge:
    def test_undoes_a_steal_with_its_count_and_its_freeze(self):
        room = deal(AT_ONCE, ana="scrooge", ben="").opens("ana")
        room.play("ben steal ana", "ana scrooge")

        assert facts(room.gift_of("ana")) == (0, False, True)
        assert room.table.phase == phases.BellePause()
        assert room.play("- resume").refuses("ben steal ana") == ScroogeReason.SAFE

    def test_is_played_once(self):
        room = deal(ana="scrooge", ben="", cleo="").opens("ana")
        room.play("ben steal ana", "ana scrooge", "- resume").opens("ben").play("cleo steal ana")

        assert room.refuses("ana scrooge") == ScroogeReason.CARD_SPENT

    def test_comes_too_late_once_he_has_moved(self):
        room = deal(ana="scrooge", ben="").opens("ana").play("ben steal ana", "ana unwrap")

        assert room.refuses("ana scrooge") == ScroogeReason.NOT_NOW

    def test_leaves_the_blocked_thief_no_earlier_theft_to_dispute(self):
        room = deal(ana="scrooge", ben="", cleo="").opens("ana", "ben")
        room.play("cleo steal ben", "ben steal ana", "ana scrooge", "- resume")

        assert room.table.phase == phases.Turn("ben", dispute=None)

    def test_cannot_block_tiny_tim(self):
        room = deal(AT_ONCE, ana="", ben="scrooge", cleo="tiny_tim").opens("ana")
        room.play("ben steal ana").opens("ana").play("cleo tiny_tim ben")

        assert room.refuses("ben scrooge") == ScroogeReason.NOT_NOW

    def test_blocks_a_card_swap_whose_card_is_then_spent(self):
        room = deal(AT_ONCE, ana="scrooge", ben="past", cleo="").opens("ana", "ben")
        room.play("ben past ana", "ana scrooge", "- resume")

        assert [gift.holder for gift in room.table.gifts] == ["ana", "ben"]
        assert facts(room.gift_of("ana")) == (0, False, True)
        assert (room.up, room.refuses("ben past ana")) == ("cleo", ScroogeReason.CARD_SPENT)


class TestMarley:
    def test_keeps_the_steal_that_he_comes_with_from_freezing(self):
        room = deal(AT_ONCE, ana="", ben="marley", cleo="").opens("ana")
        room.play("ben steal ana", marley=True)

        assert room.refuses("ana steal ben") == ScroogeReason.SAFE
        assert facts(room.opens("ana").play("cleo steal ben").gift_of("cleo")) == (2, False, True)

    def test_ends_a_showing_and_lasts_into_the_final_round(self):
        room = deal(AT_ONCE, ana="", ben="marley").opens("ana").play("ben unwrap", "ben marley")

        assert not room.play("- resume", "ana steal ben").gift_of("ana").frozen

    @pytest.mark.parametrize("late", [False, True])
    def test_goes_back_to_his_player_when_the_steal_is_blocked(self, late):
        room = deal(ana="scrooge", ben="marley").opens("ana").play("ben steal ana", marley=not late)
        room.play(*["ben late_marley"] * late, "ana scrooge", "- resume")

        assert not room.gift_of("ana").marley
        assert room.table.known["ben"] is Card.MARLEY
        assert room.play("ben unwrap", "ben marley").gift_of("ben").marley

    def test_may_be_added_late_and_is_recorded_with_the_steal(self):
        room = deal(AT_ONCE, ana="", ben="marley").opens("ana").play("ben steal ana", "ben declare")

        assert not room.gift_of("ben").frozen
        assert SCROOGE.for_record(room.timeline.moves())[2:] == [move("ben steal ana", marley=True)]

    def test_may_not_be_added_once_the_victim_has_moved(self):
        room = deal(ana="", ben="marley", cleo="").opens("ana").play("ben steal ana").opens("ana")

        assert room.refuses("ben late_marley") == ScroogeReason.NOT_NOW

    def test_may_not_be_added_to_somebody_elses_steal(self):
        room = deal(ana="marley", ben="", cleo="").opens("ana", "ben").play("cleo steal ben")

        assert room.refuses("ana late_marley") == ScroogeReason.NOT_NOW


class TestPast:
    def test_swaps_on_anyones_turn_and_play_goes_on_after_the_handover(self):
        room = deal(ana="past", ben="", cleo="").opens("ana", "ben").play("ana past ben")

        assert (room.up, room.refuses("cleo unwrap")) == ("ben", ScroogeReason.NOT_NOW)
        assert [facts(gift) for gift in room.table.gifts] == [(0, False, False), (1, False, True)]
        assert room.play("ben hand_over").up == "cleo"

    def test_may_take_a_safe_gift_but_not_one_in_dispute(self):
        room = deal(ana="past", ben="", cleo="", dev="").opens("ana", "ben", "cleo")
        room.play("dev steal ben", "ben steal cleo")

        assert room.refuses("ana past ben") == ScroogeReason.IN_DISPUTE
        assert room.play("ana past dev").gift_of("ana").steals == 2

    def test_may_not_give_a_gift_in_dispute(self):
        room = deal(ana="", ben="", cleo="past").opens("ana", "ben").play("cleo steal ana")

        assert room.refuses("cleo past ben") == ScroogeReason.IN_DISPUTE

    def test_moves_no_frozen_gift_in_either_direction(self):
        room = deal(AT_ONCE, ana="", ben="past", cleo="").opens("ana")
        assert (
            room.play("ben steal ana").opens("ana").refuses("ben past ana") == ScroogeReason.FROZEN
        )

        room = deal(AT_ONCE, ana="past", ben="", cleo="").opens("ana")
        assert (
            room.play("ben steal ana").opens("ana").refuses("ana past ben") == ScroogeReason.FROZEN
        )

    def test_leaves_alone_a_gift_that_is_being_shown(self):
        room = deal(ana="past", ben="", cleo="").opens("ana", "ben").play("cleo unwrap")

        assert room.refuses("ana past cleo") == ScroogeReason.BEING_SHOWN
        assert room.play("ana past ben", "ben hand_over").table.phase == phases.Showing("cleo")

        room = deal(ana="", ben="past").opens("ana").play("ben unwrap")
        assert room.refuses("ben past ana") == ScroogeReason.BEING_SHOWN

    def test_is_played_in_the_last_call_and_leaves_nothing_safe_for_the_final_round(self):
        room = deal(ana="", ben="past").opens("ana", "ben")
        room.play("ben past ana", "ana hand_over", "- resume", "ana steal ben")

        assert room.gift_of("ana").steals == 2

    def test_is_not_played_in_a_question_a_pause_or_the_final_round(self):
        room = deal(ana="past", ben="fred").opens("ana", "ben")
        assert room.refuses("ana past ben") == ScroogeReason.NOT_NOW
        assert room.play("ben fred ana").refuses("ana past ben") == ScroogeReason.NOT_NOW
        room.play("ana decline", "- resume")
        assert room.refuses("ana past ben") == ScroogeReason.NO_CARDS_IN_FINAL

        room = deal(ana="past", ben="scrooge", cleo="").opens("ana", "ben")
        room.play("cleo steal ben", "ben scrooge")
        assert room.refuses("ana past ben") == ScroogeReason.NOT_NOW

    def test_needs_no_handover_once_scrooge_has_been_played(self):
        room = deal(ana="past", ben="scrooge", cleo="").opens("ana", "ben")

        assert room.play("cleo steal ben", "ben scrooge", "- resume", "ana past ben").up == "cleo"


def test_present_freezes_the_gift_just_unwrapped_even_where_steals_never_do():
    room = deal({"steals_to_freeze": None}, ana="present", ben="").play("ana unwrap", "ana present")

    assert room.refuses("ben steal ana") == ScroogeReason.FROZEN


def test_future_looks_and_then_takes_the_turn_as_usual():
    room = deal(ana="future", ben="").opens("ana")

    assert room.refuses("ana future") == ScroogeReason.NOT_YOUR_TURN
    assert room.play("ben steal ana", "ana future").up == "ana"
    assert room.table.in_dispute(room.gift_of("ben"))


class TestBob:
    def test_moves_to_a_later_place_and_the_others_shift(self):
        room = deal(ana="", ben="bob", cleo="", dev="").play("ben bob", place=3)

        assert room.opens("ana", "cleo", "ben").up == "dev"

    def test_moves_to_an_earlier_place_but_not_one_already_called(self):
        room = deal(ana="", ben="", cleo="", dev="bob")

        assert room.refuses("dev bob", place=1) == ScroogeReason.BAD_PLACE
        assert room.refuses("dev bob", place=5) == ScroogeReason.BAD_PLACE
        assert room.play("dev bob", place=2).opens("ana", "dev", "ben").up == "cleo"

    def test_may_choose_his_own_place(self):
        assert deal(ana="", ben="bob", cleo="").play("ben bob", place=2).opens("ana").up == "ben"

    def test_hands_his_call_and_the_final_round_to_whoever_followed(self):
        room = deal(ana="bob", ben="", cleo="").play("ana bob", place=2)

        assert room.opens("ben", "ana", "cleo").play("- resume").up == "ben"

    def test_steps_out_of_his_turn_during_a_handover_and_the_round_goes_on(self):
        room = deal(ana="past", ben="", cleo="bob", dev="").opens("ana", "ben")
        room.play("ana past ben").play("cleo bob", place=4).play("ben hand_over")

        assert room.refuses("dev steal ana") == ScroogeReason.SAFE

    def test_is_too_late_after_a_steal_that_was_blocked(self):
        room = deal(ana="scrooge", ben="bob", cleo="").opens("ana")
        room.play("ben steal ana", "ana scrooge", "- resume")

        assert room.refuses("ben bob", place=3) == ScroogeReason.NOT_NOW


class TestTinyTim:
    def test_steals_a_frozen_gift_which_stays_frozen(self):
        room = deal(ana="present", ben="tiny_tim").play("ana unwrap", "ana present")

        assert facts(room.play("ben tiny_tim ana").gift_of("ben")) == (1, True, True)
        assert (room.up, room.table.dispute) == ("ana", None)

    def test_takes_neither_an_unfrozen_gift_nor_a_safe_one(self):
        room = deal(AT_ONCE, ana="tiny_tim", ben="", cleo="").opens("ana", "ben")
        room.play("cleo steal ana")

        assert room.refuses("ana tiny_tim ben") == ScroogeReason.NOT_FROZEN
        assert room.refuses("ana tiny_tim cleo") == ScroogeReason.SAFE


class TestFred:
    def test_is_revealed_by_his_first_question_and_must_ask_after_every_round(self):
        room = deal(ana="fred", ben="", cleo="").opens("ana")
        assert room.table.known == {}

        assert room.opens("ben").table.known == {"ana": Card.FRED}
        assert room.refuses("cleo unwrap") == ScroogeReason.NOT_NOW
        room.play("ana fred ben", "ben decline").opens("cleo")
        assert room.table.phase == phases.FredAsks("ana")

    def test_trades_without_counting_a_steal(self):
        room = deal(ana="fred", ben="", cleo="").opens("ana", "ben")
        room.play("ana fred ben", "ben accept")

        assert [gift.holder for gift in room.table.gifts] == ["ben", "ana"]
        assert {facts(gift) for gift in room.table.gifts} == {(0, False, False)}

    def test_never_asks_for_a_frozen_gift(self):
        room = deal(ana="present", ben="fred", cleo="").play("ana unwrap", "ana present")

        assert room.opens("ben", "cleo").refuses("ben fred ana") == ScroogeReason.FROZEN

    def test_asks_nothing_while_his_own_gift_is_frozen(self):
        room = deal(AT_ONCE, ana="", ben="", cleo="fred", dev="").opens("ana", "ben")

        assert room.play("cleo steal ana").opens("ana").up == "dev"


class TestBelle:
    def test_swaps_in_her_pause_which_then_ends(self):
        room = deal(ana="belle", ben="scrooge", cleo="").opens("ana", "ben")
        assert room.refuses("ana belle ben") == ScroogeReason.NOT_NOW

        room.play("cleo steal ben", "ben scrooge", "ana belle ben")
        assert (room.gift_of("ana").index, room.up) == (1, "cleo")

    def test_lapses_when_the_pause_is_over(self):
        room = deal(ana="belle", ben="scrooge", cleo="").opens("ana", "ben")
        room.play("cleo steal ben", "ben scrooge", "- resume")

        assert room.refuses("ana belle ben") == ScroogeReason.NOT_NOW


class TestFezziwig:
    def test_swaps_the_gift_just_unwrapped_and_the_round_ends_after_the_handover(self):
        room = deal(ana="", ben="fezziwig", cleo="").opens("ana")
        room.play("ben unwrap", "ben fezziwig ana", "ana hand_over")

        assert (room.up, facts(room.gift_of("ben"))) == ("cleo", (1, False, False))

    def test_is_no_longer_showing_when_blocked(self):
        room = deal(ana="scrooge", ben="belle", cleo="fezziwig").opens("ana", "ben")
        room.play("cleo unwrap", "cleo fezziwig ana", "ana scrooge", "ben belle cleo")

        assert (room.gift_of("ben").index, room.table.phase) == (2, phases.LastCall())


class TestBans:
    def test_the_gentleman_is_told_in_secret_that_he_may_not_steal(self):
        refusal = deal(ana="scrooge", ben="gentleman").opens("ana").refusal("ben steal ana")

        assert (refusal.reason, refusal.hidden) == (ScroogeReason.BANNED, True)

    def test_scrooge_frees_the_gentleman(self):
        room = deal(ana="scrooge", ben="", cleo="gentleman").opens("ana")
        room.play("ben steal ana", "ana scrooge", "- resume").opens("ben")

        assert room.play("cleo steal ben").up == "ben"

    def test_martha_steals_only_before_scrooge(self):
        room = deal(ana="scrooge", ben="", cleo="martha").opens("ana", "ben")
        room.play("cleo steal ana", "ana scrooge", "- resume")

        assert room.refuses("cleo steal ben") == ScroogeReason.BANNED

    def test_are_lifted_in_the_final_round(self):
        room = deal(ana="gentleman", ben="").opens("ana", "ben")

        assert room.play("- resume", "ana steal ben").gift_of("ana").index == 1

    def test_a_public_reason_comes_first(self):
        room = deal(ana="present", ben="gentleman").play("ana unwrap", "ana present")

        assert not room.refusal("ben steal ana").hidden


class TestDeclaring:
    def test_a_card_with_no_target_is_played_and_stored_under_its_name(self):
        room = deal(ana="present", ben="").play("ana unwrap", "ana declare")

        assert room.timeline.last_move == move("ana present")

    def test_a_card_with_a_target_waits_for_it_and_one_undo_takes_back_both(self):
        room = deal(ana="past", ben="", cleo="").opens("ana", "ben")
        before = room.timeline
        room.play("ana declare")

        assert (room.up, room.table.known) == ("ana", {"ana": Card.PAST})
        assert room.refuses("cleo unwrap") == room.refuses("ana declare") == ScroogeReason.NOT_NOW
        assert room.play("ana past ben").timeline.undo() is before
        assert SCROOGE.for_record(room.timeline.moves())[4:] == [move("ana past ben")]

    def test_stops_a_pause_from_being_resumed(self):
        room = deal(ana="past", ben="").opens("ana", "ben").play("ana declare")

        assert room.refuses("- resume") == ScroogeReason.NOT_NOW

    @pytest.mark.parametrize("card", sorted(set(Card) - {Card.FUTURE, Card.BOB}))
    def test_at_the_wrong_time_is_refused_in_secret(self, card):
        assert deal(ana=card, ben="").refusal("ana declare").hidden

    def test_a_bluff_does_not_play_the_card_that_is_really_held(self):
        room = deal(ana="present", ben="").play("ana unwrap")

        assert room.refuses("ana declare", card="past") == ScroogeReason.CARD_NOT_HELD
