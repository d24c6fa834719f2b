"""What becomes of a typed sentence in a chat: answers, questions, edits, banter and strangers."""

import pytest

from tests.faults.family import Household
from tests.host.telegram.setups import PlainListener, game, only_board, till, who_is_up
from tests.support.botapi.faults import SENDS, WRITES, Fault
from tests.support.games import UNWRAP, start_scrooge
from tests.support.stored import Stored

UNUSUAL = "Tom +90000"


def reply_to(chat, message):
    return chat.wait(lambda: [m for m in chat.messages if m.reply_to == message.id], "a reply")[-1]


@pytest.fixture
def family(bot):
    return Household(bot)


@pytest.mark.parametrize("spoken", [False, True], ids=["typed", "spoken"])
def test_a_question_is_a_message_of_its_own_until_it_is_answered(launch, spoken):
    family = Household(launch(listener=PlainListener()))
    chat, mc, board = family.chat, family.mc, family.chat.board

    said = mc.send_voice(chat, UNUSUAL.encode()) if spoken else mc.reply(chat, UNUSUAL)

    question = reply_to(chat, said)
    chat.settle()
    assert chat.boards == [board, question]
    mc.tap(question, question.labels[0])
    chat.settle()
    assert family.incomes == [10, 90000]
    assert [each.id for each in chat.boards] == [board.id]


def test_a_question_outlives_a_restart_and_another_persons_tap_but_not_a_move(launch):
    bot = launch()
    family, visitor = Household(bot), bot.telegram.user("Sam")
    chat, mc, board = family.chat, family.mc, family.chat.board
    question = reply_to(chat, mc.reply(chat, UNUSUAL))
    bot.restart()

    visitor.tap(question, question.labels[0])
    chat.settle()
    assert chat.boards == [board, question]
    mc.tap(board, "+10")

    chat.settle()
    assert family.incomes == [10, 10]
    assert [each.id for each in chat.boards] == [board.id]


def test_a_question_that_is_out_of_date_before_it_is_sent_costs_no_message(family):
    chat, mc, board = family.chat, family.mc, family.chat.board
    outage = family.telegram.inject(Fault(SENDS, chat.id, times=None))
    mc.reply(chat, UNUSUAL)
    chat.wait(lambda: outage.hits, "an attempt to send the question")
    before = board.text
    mc.tap(board, "+10")
    # A chat's calls go one at a time, so no attempt is still on its way after this.
    chat.wait(lambda: chat.board.text != before, "the new board")

    outage.heal()

    chat.settle()
    assert [each.id for each in chat.messages] == [board.id]


def test_in_private_a_question_stays_at_the_bottom(bot):
    dad = bot.telegram.user("Dad")
    till(dad, dad.private)

    said = dad.say(dad.private, UNUSUAL)

    dad.private.settle()
    question = dad.private.messages[-1]
    assert (question.id > said.id, "90,000" in question.text) == (True, True)
    assert dad.private.boards == [question]


def test_an_edited_message_offers_its_correction(family):
    chat, mc = family.chat, family.mc
    said = family.type(500)
    family.sees(510)

    mc.edit(said, "Tom +50")

    offer = reply_to(chat, said)
    assert family.incomes == [10, 500]
    mc.tap(offer, offer.labels[0])
    family.sees(60)


def test_an_edit_that_leaves_the_text_alone_costs_nothing(family):
    said = family.type(5)
    family.chat.settle()
    writes = len(family.chat.writes)

    family.mc.edit(said, said.text)

    family.chat.settle()
    assert (family.incomes, len(family.chat.writes)) == ([10, 5], writes)


def test_an_edited_command_is_not_run_and_is_told_so(family):
    said = family.mc.command(family.chat, "/status")

    family.mc.edit(said, "/undo@party_host_bot")

    family.chat.wait_for("Editing a command")
    assert family.incomes == [10]


def test_a_reply_to_a_board_that_somebody_else_has_passed_asks_first(bot):
    claire, *players = bot.telegram.users("Claire", "Paul", "Leo", "Ana")
    group = bot.telegram.group(claire, *players)
    board = start_scrooge(claire, group, (), players, cards=False)

    with bot.telegram.held():
        who_is_up(group, players).start_tap(board, UNWRAP)
        late = claire.say(group, "next", reply_to=board)

    assert reply_to(group, late).rows
    assert len(Stored(bot.database_url).moves(group)) == 1


def test_banter_is_answered_in_private_and_gets_only_a_reaction_in_a_group(bot):
    dad = bot.telegram.user("Dad")
    group = bot.telegram.group(dad)
    till(dad, group)
    till(dad, dad.private)
    writes = len(group.writes)

    banter = dad.reply(group, "what a lovely evening")
    said = dad.say(dad.private, "what a lovely evening")

    bot.settle()
    answer, board = (message for message in dad.private.messages if message.id > said.id)
    assert only_board(dad.private, after=answer.id) == board
    assert (len(group.writes), list(group.state.reactions)) == (writes, [banter.id])


@pytest.mark.slow
def test_a_flood_of_talk_is_all_answered_and_leaves_the_board_its_calls(launch):
    pace = 10
    family = Household(launch(pace=pace))
    chat, mc, telegram = family.chat, family.mc, family.telegram
    board, before = chat.board, len(telegram.calls)
    shortfalls = range(101, 121)

    for euros in shortfalls:
        mc.say(chat, f"Tom pays {euros + 10}", reply_to=board)
        mc.say(chat, "what a lovely evening", reply_to=board)
    chat.settle()

    told = " ".join(message.text for message in chat.messages)
    assert all(f"€{euros} short" in told for euros in shortfalls)
    talk = [
        call.at
        for call in telegram.calls[before:]
        if call.method in (*WRITES, "setMessageReaction")
    ]
    assert sum(at < talk[0] + 60 / pace for at in talk) <= 8
    assert telegram.floods() == []


def test_a_mention_that_reaches_an_admin_bot_is_a_sentence(family):
    family.chat.add_bot(family.mc, admin=True)

    family.mc.say(family.chat, "@party_host_bot, Tom +5")

    family.sees(15)


@pytest.mark.parametrize("in_group", [True, False], ids=["group", "private"])
@pytest.mark.parametrize(
    ("language", "sentence", "lobby"),
    [("en", "let's play Scrooge", "Add names"), ("fr", "on joue à Eurofamily", "Qui joue")],
)
def test_with_no_game_a_sentence_starts_one(bot, in_group, language, sentence, lobby):
    claire = bot.telegram.user("Claire", language)
    chat = bot.telegram.group(claire) if in_group else claire.private
    claire.command(chat, "/start")

    claire.reply(chat, sentence)

    assert chat.wait_for(lobby).rows


def test_with_no_game_any_other_sentence_gets_the_welcome(bot):
    claire = bot.telegram.user("Claire")

    claire.say(claire.private, "hello")

    assert "talk to me" in claire.private.wait_for_button("Scrooge").text


@pytest.mark.parametrize("how", ["command", "reply", "tap"])
def test_a_latecomer_asks_in_from_their_private_chat_and_costs_the_group_nothing(bot, how):
    group, claire, *_ = game(bot, started=True)
    nadine = bot.telegram.user("Nadine", started=how != "tap")
    group.settle()
    writes = len(group.writes)

    if how == "tap":
        nadine.follow(nadine.tap(group, "My card").url)
    elif how == "command":
        nadine.command(group, "/scrooge")
    else:
        nadine.reply(group, "can I play too?")

    bot.settle()
    assert len(group.writes) == writes
    claire.press(group, UNWRAP)
    bot.settle()
    assert len(nadine.private.writes) == 1
    nadine.say(nadine.private, "Nadine")
    claire.tap(claire.private, "Let Nadine in")
    group.wait_for("Nadine")


def test_a_request_to_join_rings_on_a_console_that_is_already_open(bot):
    group, claire, *_ = game(bot)
    old = claire.follow(claire.tap(group, "⋯").url).board
    nadine = bot.telegram.user("Nadine")
    nadine.follow(nadine.tap(group, "My card").url).wait_for("Scrooge")

    nadine.say(nadine.private, "Nadine")

    console = only_board(claire.private, after=old.id)
    assert ("Let Nadine in" in str(console), console.silent) == (True, False)
    claire.press(group, UNWRAP)
    claire.private.settle()
    assert [board.id for board in claire.private.boards] == [console.id]


@pytest.mark.sqlite
def test_a_game_that_cannot_be_read_says_so_and_can_be_replaced(launch):
    bot = launch()
    family = Household(bot)
    chat, old = family.chat, family.chat.board
    bot.stop()
    family.stored.run("UPDATE party SET room = 'x'")
    bot.start()

    assert "read" in reply_to(chat, family.type(5)).text
    family.mc.command(chat, "/scrooge")

    assert "Deal" in only_board(chat, after=old.id).labels


def test_a_stranger_who_cannot_be_written_to_is_tried_once(bot):
    group, claire, *_ = game(bot)
    nadine = bot.telegram.user("Nadine")

    nadine.command(group, "/scrooge")
    bot.settle()
    claire.press(group, UNWRAP)

    bot.settle()
    assert len(nadine.private.writes) == 1
