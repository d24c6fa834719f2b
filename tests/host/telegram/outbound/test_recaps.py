"""A finished game's recap stays in the chat, whatever follows it."""

import json

import pytest

from tests.host.telegram.setups import game
from tests.support.botapi.faults import Fault
from tests.support.games import AGAIN, DEAL, NEXT, UNWRAP, start_scrooge

pytestmark = pytest.mark.slow


def finish(mc, chat):
    mc.tap(chat, UNWRAP)
    mc.tap(chat, NEXT)
    chat.wait_for_button(UNWRAP)
    mc.command(chat, "/stop")
    chat.settle()
    return chat.wait_for_button(AGAIN)


def as_it_stands(chat, message):
    chat.settle()
    return chat.state.messages[message.id]


def assert_exports(mc, chat, recap):
    mc.tap(as_it_stands(chat, recap), "Download")

    assert json.loads(mc.private.wait_for_file(".json"))["moves"]
    assert "Download" in str(as_it_stands(chat, recap))


@pytest.mark.parametrize("in_group", [True, False], ids=["group", "private"])
@pytest.mark.parametrize("how", ["Play again", "/scrooge"])
def test_the_next_game_gets_its_own_message_and_the_recap_still_exports(launch, in_group, how):
    bot = launch()
    claire = bot.telegram.user("Claire", started=True)
    chat = bot.telegram.group(claire) if in_group else claire.private
    start_scrooge(claire, chat)
    recap = finish(claire, chat)

    (claire.command if how.startswith("/") else claire.tap)(chat, how)

    assert chat.wait_for_button(DEAL).id > recap.id
    kept = as_it_stands(chat, recap)
    assert kept.text.startswith(recap.text)
    assert "Play again" not in str(kept)
    bot.restart()
    claire.tap(recap, AGAIN)
    assert_exports(claire, chat, recap)


def test_a_recap_that_was_never_drawn_is_drawn_before_the_lobby_even_after_a_restart(launch):
    bot = launch()
    group, claire, *_ = game(bot, started=True)
    claire.tap(group, UNWRAP)
    claire.tap(group, NEXT)
    board = group.wait_for_button(UNWRAP)
    party_id, version, _ = board.buttons[0].data.split(":", 2)
    outage = bot.telegram.inject(Fault(chat_id=group.id, times=None))
    claire.command(group, "/stop")
    claire.answer_to(claire.send_data(board, f"{party_id}:{int(version, 16) + 1:x}:AGAIN"))
    bot.stop()
    outage.heal()

    bot.start()

    assert_exports(claire, group, board)
    recap, picture, lobby = group.messages
    assert (recap.id, bool(picture.photo), "Deal" in lobby.labels) == (board.id, True, True)


def test_an_undo_in_the_new_lobby_brings_the_finished_game_back_on_one_board(bot):
    group, claire, *_ = game(bot)
    recap = finish(claire, group)
    claire.tap(group, AGAIN)
    group.wait_for_button(DEAL)

    claire.tap(group.board, "↩")

    group.settle()
    [board] = group.boards
    assert board.labels == recap.labels
    assert sum(bool(message.photo) for message in group.messages) == 1


def pictures(chat):
    chat.settle()
    return sum(bool(message.photo) for message in chat.messages)


def test_an_ending_that_was_taken_back_leaves_the_true_one_its_picture(bot):
    group, claire, *_ = game(bot)
    finish(claire, group)
    claire.tap(group, "↩")
    finish(claire, group)
    assert pictures(group) == 2


def test_a_picture_that_telegram_refused_is_tried_again_before_the_next_game(bot):
    group, claire, *_ = game(bot)
    bot.telegram.inject(Fault(["sendPhoto"], group.id, status=400))
    finish(claire, group)
    assert pictures(group) == 0
    claire.tap(group, AGAIN)
    assert pictures(group) == 1


def test_a_recap_of_60_long_astral_names_loses_nobody(bot):
    names = [chr(0x20000 + number) * 24 for number in range(60)]
    claire = bot.telegram.user("Claire")
    start_scrooge(claire, claire.private, names)

    recap = finish(claire, claire.private)

    assert [name for name in names if name not in recap.text] == []
