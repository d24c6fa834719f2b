"""Input belongs to its question, and a question to its person."""

from host.party.actions import Outcome, Tap
from host.party.views import screens
from tests.host.party.evening import buttons


def test_an_amount_keyed_for_one_child_never_reaches_the_next(evening, banker):
    for_zoe = banker.own.screen.field.key
    banker.type("Zoe +20")
    assert banker.own.type("150", field=for_zoe).outcome is Outcome.STALE
    banker.own.type("150", field=banker.own.screen.field.key)
    assert evening.balances == {"Zoe": 20, "Tom": 150, "Lila": 0}


def test_a_price_never_becomes_an_income(evening, banker):
    banker.type("Zoe +200")
    banker.own.tap("Zoe", "Buy")
    price = banker.own.screen.field.key
    banker.own.tap("Back")
    assert banker.own.type("40", field=price).outcome is Outcome.STALE
    assert evening.moves == ["income"]


def test_a_reply_to_a_board_that_others_have_passed_asks_first(evening, playing):
    claire, paul = playing
    claire.menu("Add an MC", "Paul")
    seen = evening.party.version
    paul.tap("Unwrap", "Next")
    question = claire.type("unwrap", seen=seen)
    assert evening.moves == ["unwrap", "done"]
    claire.answer(question, "unwraps")
    assert evening.moves == ["unwrap", "done", "unwrap"]


def test_ones_own_quick_entries_need_no_question(evening, banker):
    seen = evening.party.version
    banker.type("10", seen=seen)
    banker.type("20", seen=seen)
    assert evening.balances == {"Zoe": 10, "Tom": 20, "Lila": 0}


def test_a_question_leaves_the_groups_board_to_the_others(evening):
    dad, zoe = evening.people("Dad", "Zoe")
    dad.open("eurofamily")
    zoe.tap("I'm in")
    dad.type("Zoe, Tom")
    board = evening.board
    question = dad.type("Tom +1.000")
    assert evening.board == board
    assert zoe.answer(question, "No").outcome is Outcome.REFUSED
    first = buttons(question.panel)[0]
    assert evening.party.is_asking(first.code)
    dad.send(Tap(first.code, question.version))
    assert not evening.party.is_asking(first.code)
    assert dad.send(Tap(first.code, question.version)).outcome is Outcome.STALE
    assert evening.moves == ["income"]


def test_an_edited_message_offers_to_replace_its_move(evening, banker):
    banker.type("Tom +500", message="7")
    question = banker.type("Tom +50", message="7", edited=True)
    assert evening.balances["Tom"] == 500
    banker.answer(question, "50")
    assert (evening.moves, evening.balances["Tom"]) == (["income"], 50)
    assert "Undo" not in evening.board.text


def test_an_edit_after_later_moves_offers_a_correction(evening, banker):
    banker.type("500", message="7")
    banker.type("Lila +7", message="8")
    question = banker.type("50", message="7", edited=True)
    banker.tap(buttons(question.panel)[0].label, panel=question.panel)
    assert evening.balances == {"Zoe": 50, "Tom": 0, "Lila": 7}


def test_an_edit_that_means_the_same_or_cannot_be_played_costs_nothing(evening, banker):
    banker.type("Tom +500", message="7")
    assert banker.type("tom + 500", message="7", edited=True).outcome is Outcome.BANTER
    question = banker.type("Tom -500", message="7", edited=True)
    refusal = banker.tap(buttons(question.panel)[0].label, panel=question.panel)
    assert (refusal.outcome, evening.balances["Tom"]) == (Outcome.REFUSED, 500)


def test_an_edit_of_a_message_that_played_nothing_is_only_offered(evening, banker):
    banker.type("Tmo", message="7")
    question = banker.type("Tom +50", message="7", edited=True)
    assert (evening.moves, bool(question.panel.rows)) == ([], True)


def test_an_edited_list_offers_to_replace_its_names(evening, lobby):
    claire, _ = lobby
    claire.type("Hugo, Ines", message="7")
    claire.answer(claire.type("Hugo, Inga", message="7", edited=True), "Yes")
    assert evening.labels[4:] == ["Hugo", "Inga"]


def test_an_old_notice_is_never_the_newest_line_of_the_tv(evening, playing):
    claire, _ = playing
    claire.menu("Pass the phone", "It's me")
    assert "looked at" in screens.tv(evening.party).news[-1]
    claire.tap("Unwrap")
    news = screens.tv(evening.party).news
    assert ["looked at" in line for line in news[-2:]] == [True, False]


def test_the_undo_notice_stays_off_the_menus(playing):
    claire, _ = playing
    claire.own.tap("Unwrap", "↩")
    assert "Undo:" in claire.own.screen.text
    claire.own.tap("⋯")
    assert "Undo:" not in claire.own.screen.text


def test_a_look_whose_answer_was_lost_shows_the_same_card_and_no_other(evening, dealt):
    claire = dealt[0].own
    claire.tap("Pass the phone", "It's me")
    look = claire.button("It's me, Gran")
    first, second = claire.send(look, receipt="r1"), claire.send(look, receipt="r1")
    assert (second.secret, second.text) == (True, first.text)
    assert "again" not in evening.board.text
    other = claire.send(claire.button("It's me, Leo"), receipt="r1")
    assert (other.outcome, other.text) == (Outcome.REPEATED, "")


def test_a_question_about_a_new_name_holds_no_address(evening, lobby):
    assert "no name" in lobby[0].type("rename Leo to leo@example.org").text
    assert "example.org" not in evening.party.state.as_text()


def test_the_games_command_closes_the_menu_that_its_sender_left_open(evening, lobby):
    claire, paul = lobby
    claire.tap("Invitation", "Place")
    paul.command("show")
    assert "Where is it?" in evening.board.text
    claire.command("show")
    assert "Deal" in claire.labels


def test_anybody_may_close_a_trade_that_was_left_half_chosen(evening, playing):
    claire, paul = playing
    claire.tap("Unwrap", "Next")
    claire.command("stop")
    claire.tap("Trade gifts")
    paul.tap("Back")
    assert "Play again" in claire.labels
