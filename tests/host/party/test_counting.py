"""Counting mode, with the party's own undo, edits and answers."""

import pytest


@pytest.fixture
def dad(banker):
    banker.type("turn on counting mode for Tom")
    banker.type("Tom +200")
    return banker


def test_a_setting_that_the_groups_board_does_not_show_is_answered(banker):
    banker.type("Zoe +10")
    assert "Tom" in banker.type("turn on counting mode for Tom").text
    assert banker.type("Tom takes the Food family").text == ""


def test_undo_during_a_count_takes_back_the_count_and_nothing_else(evening, dad):
    for text in ("Tom pays 30", "200", "Zoe takes the Food family", "undo"):
        dad.type(text)
    assert (evening.board.payment, evening.balances["Tom"]) == (None, 200)
    assert "🍰" in evening.board.text


def test_undo_after_an_abandoned_count_takes_back_the_move(evening, dad):
    dad.type("Tom pays 30")
    dad.tap("Back", "↩")
    assert evening.moves == []


def test_a_chain_that_begins_with_a_count_says_what_it_left_out(evening, dad):
    assert "Zoe gets €5" in dad.type("Tom pays 30 and Zoe gets 5").text
    assert (evening.board.payment.price, evening.moves) == ("€30", ["income"])


def test_editing_the_change_that_ended_a_count_offers_no_income(dad):
    dad.type("Tom pays 30")
    dad.type("200")
    dad.type("170", message="m")
    assert dad.type("171", message="m", edited=True).panel.rows[0][0].label == "Yes"


def test_a_child_finds_their_purse_by_the_menu_and_counts_through_somebody_elses_undo(evening, dad):
    tom = evening.person("Tom")
    tom.own.type("Tom")
    dad.own.tap("Let Tom in")
    assert tom.tap("⋯").open_private
    tom.own.type("I pay 30")
    dad.type("Zoe +5")
    dad.tap("↩")
    assert tom.own.screen.payment.price == "€30"
    dad.tap("↩")
    dad.type("Tom +100")
    assert tom.own.screen.payment is None
