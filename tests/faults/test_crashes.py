"""kill -9, and a restart on the same database."""

import json
import time

import pytest

from host import clock
from tests.faults.crashes import survive
from tests.faults.family import Household
from tests.support.botapi.faults import Fault
from tests.support.chats import find_button
from tests.support.games import GO_ON, JOIN, start_scrooge
from tests.support.player import play_until
from tests.support.product import WEBHOOK
from tests.support.stored import Stored


def test_a_move_killed_between_its_commit_and_its_answer_counts_once(launch_fork):
    bot = launch_fork()
    family, telegram = Household(bot), bot.telegram
    board = family.chat.board
    with telegram.held():
        telegram.drain()
        telegram.wait(lambda: telegram.updates.is_polled, "the bot to poll")
        telegram.inject(Fault(list(telegram.methods.by_name), times=None, stall=600))
        family.start_tap()
        family.type(5)
    family.chat.wait(lambda: family.incomes == [10, 10, 5], "the commits")
    bot.kill()
    assert len(telegram.updates.unconfirmed) == 2

    telegram.heal()
    bot.start()
    telegram.drain()
    assert family.incomes == [10, 10, 5]
    assert family.sees(15).id == board.id


@pytest.mark.parametrize("mode", [{}, WEBHOOK], ids=["polling", "webhook"])
def test_no_move_is_lost_or_doubled_by_kills_at_random(launch_fork, mode):
    assert survive([launch_fork(**mode)], kills=5).interrupted


def test_a_lobby_outlives_a_kill_and_hears_what_was_sent_meanwhile(launch_fork):
    bot = launch_fork()
    claire, paul = bot.telegram.users("Claire", "Paul")
    group = bot.telegram.group(claire, paul)
    claire.command(group, "/scrooge")
    paul.press(group, JOIN)
    bot.kill()
    claire.start_tap(group, JOIN)
    claire.reply(group, "Gran, Leo")
    bot.start()
    group.wait_for("4 players")
    assert len(group.boards) == 1


def test_a_deadline_that_passed_while_the_bot_was_dead_fires_once(launch_fork):
    bot = launch_fork(CLOCK_SPEED="6")
    claire, stored = bot.telegram.user("Claire"), Stored(bot.database_url)
    group = bot.telegram.group(claire)
    start_scrooge(claire, group)
    play_until(claire, group, GO_ON)
    deadline = group.wait(
        lambda: json.loads(stored.party(group, "room")).get("deadline"), "the clock to start"
    )
    bot.kill()
    assert stored.moves(group)[-1]["move"] != "resume"
    time.sleep(max(0, deadline - clock.now()))
    bot.start()
    group.wait(lambda: not find_button(group.board, GO_ON), "the last call to end")
    assert [move["move"] for move in stored.moves(group)].count("resume") == 1
