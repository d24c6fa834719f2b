import re
import sqlite3
import time

import pytest

from tests.host.telegram.setups import deal, game, lobby, only_board, till, who_is_up
from tests.support.botapi.faults import Fault


def test_a_double_tap_counts_once_and_says_where_things_stand(bot):
    group, claire, *_ = game(bot)
    board = group.board
    claire.press(group, "Unwrap")
    claire.press(group, "Next")
    before = group.board

    answer = claire.tap(board, "Unwrap")

    assert "nothing changed" in answer.text
    group.settle()
    assert group.board == before


def test_a_refusal_costs_the_group_nothing(bot):
    group, *people = game(bot)
    up = who_is_up(group, people)
    meddler = next(person for person in people[1:] if person is not up)
    writes = len(group.writes)

    assert up.name in meddler.tap(group, "Unwrap").text

    group.settle()
    assert len(group.writes) == writes


@pytest.mark.parametrize("data", ["", "x", "nope:0:UNDO", "/nope", "é" * 30])
def test_made_up_button_data_is_answered_and_changes_nothing(bot, data):
    claire = bot.telegram.user("Claire")
    till(claire, claire.private)
    board = only_board(claire.private)

    assert claire.answer_to(claire.send_data(board, data)).text

    claire.private.settle()
    assert claire.private.boards == [board]


def test_a_commands_data_on_the_board_does_not_remove_the_board(bot):
    group, *_ = lobby(bot)
    board, visitor = group.board, bot.telegram.user("Sam")

    visitor.answer_to(visitor.send_data(board, "/scrooge"))

    group.settle()
    assert group.boards == [board]


def test_the_games_command_brings_the_board_back_with_one_mention(bot):
    group, *people = game(bot)
    old, up = group.board, who_is_up(group, people)

    people[2].command(group, "/scrooge")

    board = only_board(group, after=old.id)
    assert (board.text, board.rows, board.mentions) == (old.text, old.rows, [up.id])


def test_a_buried_board_comes_back_with_the_next_move_but_not_with_every_one(bot):
    group, claire, paul, _ = game(bot)
    group.add_bot(claire, admin=True)
    ids = [group.board.id]

    for label in ("Unwrap", "Next"):
        group.bury()
        paul.say(group, "Ha!")
        claire.press(group, label)
        ids.append(only_board(group, after=ids[0]).id)

    assert ids[0] < ids[1] == ids[2]


@pytest.mark.parametrize("basic", [False, True], ids=["supergroup", "basic group"])
def test_a_board_under_replies_comes_back_every_ten_moves_whatever_else_is_edited(bot, basic):
    claire = bot.telegram.user("Claire")
    group = bot.telegram.group(claire, basic=basic)
    ids = [till(claire, group).id]
    for move in range(1, 13):
        for _ in range(8):
            claire.say(group, "/weather@party_host_bot")
        claire.reply(group, f"Zoe +{move}")
        group.wait_for(f"+ {move} =")
        ids.append(only_board(group).id)
        if move <= 2:
            claire.press(group, "Buy")
            claire.press(group, "Back")

    assert [move for move in range(1, 13) if ids[move] != ids[move - 1]] == [1, 11]


@pytest.mark.sqlite
def test_after_a_long_silence_the_next_move_is_posted_afresh(launch):
    bot = launch()
    group, claire, *_ = game(bot)
    group.settle()
    old = group.board
    with sqlite3.connect(bot.database_url.removeprefix("sqlite:///")) as database:
        database.execute("UPDATE surface SET delivery = json_set(delivery, '$.at', 1)")

    claire.tap(group, "Unwrap")

    assert "Hold it up" in only_board(group, after=old.id).text


def test_a_second_copy_of_the_board_works_and_is_retired_when_tapped(bot):
    group, claire, *_ = game(bot)
    old = group.board
    bot.telegram.inject(Fault(["sendMessage"], group.id, delivered=True, hang_up=True))
    claire.command(group, "/scrooge")
    group.wait(lambda: [b.id > old.id for b in group.boards] == [True, True], "two boards")
    copy = group.boards[0]

    claire.tap(copy, "Unwrap")

    only_board(group, after=copy.id)
    group.wait_for_button("Next")


def test_in_private_the_board_follows_what_is_typed(bot):
    dad = bot.telegram.user("Dad")
    chat = dad.private
    till(dad, chat)
    only_board(chat)
    writes = len(chat.writes)

    typed = dad.say(chat, "150")

    assert "€150" in only_board(chat, after=typed.id).text
    chat.settle()
    assert len(chat.writes) == writes + 1
    assert len(chat.messages) == 1


def test_each_finished_game_gets_one_picture(bot):
    group, claire, *_ = game(bot)

    def pictures():
        return [message for message in group.messages if message.photo]

    for games in (1, 2):
        claire.tap(group, "Unwrap")
        claire.tap(group, "Next")
        group.wait_for_button("Unwrap")
        claire.command(group, "/stop")
        group.wait(lambda games=games: len(pictures()) == games, "the picture")
        claire.tap(group, "Reveal the cards")
        claire.press(group, "Yes, reveal the cards")
        group.settle()
        assert len(pictures()) == games
        claire.tap(group, "Play again")
        deal(claire, group)
        claire.tap(group, "Start")

    assert pictures()[0].photo.content.startswith(b"\x89PNG")


def test_a_game_shut_out_of_its_group_carries_on_in_private(bot):
    group, claire, *_ = game(bot, started=True)
    board = group.board
    group.remove_bot(claire)

    claire.tap(board, "Unwrap")

    claire.private.wait_for("Carry on here")
    claire.press(claire.private, "Next")
    group.add_bot(claire)
    # It is posted afresh, unless an edit that was on its way gets there first.
    group.wait_for("Round 2")
    assert "Round 2" in only_board(group).text


@pytest.mark.slow
def test_35_joins_then_six_steals_keep_within_the_groups_rate_limit(launch):
    pace = 8
    bot = launch(pace=pace)
    people = bot.telegram.users(
        *(f"{a}{b}" for a in "BDFKMRT" for b in ("al", "ed", "is", "on", "ux"))
    )
    group, mc = bot.telegram.group(*people), people[0]
    mc.command(group, "/scrooge")
    board, joins = group.board, []
    for person in people:
        joins.append(person.start_tap(board, "I'm in"))
        time.sleep(20 / 35 / pace)
    assert all("You're in" in mc.answer_to(join).text for join in joins)
    assert len(group.writes) <= 12
    mc.tap(group, "Settings")
    mc.tap(group, re.compile("Classic", re.IGNORECASE))
    deal(mc, group)
    mc.tap(group, "Start")
    unwrapped = []
    for _ in range(6):
        group.wait_for_button("Unwrap")
        unwrapped.append(who_is_up(group, people))
        mc.press(group, "Unwrap")
        if "Next ▶" in group.board.labels:
            mc.press(group, "Next")

    for victim in unwrapped:
        mc.press(group, victim.name)

    assert " → ".join(victim.name for victim in unwrapped) in group.board.text
    moments = [call.at for call in group.writes]
    assert len(moments) > 18
    assert all(
        late - early >= 60 / pace for early, late in zip(moments, moments[18:], strict=False)
    )
    assert bot.telegram.floods() == []
