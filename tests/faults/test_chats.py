"""Things that people do to the chat, and to the bot, in mid-game."""

from random import Random

import pytest

from tests.faults.family import Household
from tests.support.botapi.model import ANONYMOUS_ADMIN
from tests.support.games import JOIN, NEXT, UNWRAP, start_scrooge
from tests.support.player import play_to_the_end
from tests.support.stored import Stored


def refused(chat, reason):
    return chat.wait(lambda: any(reason in call.error for call in chat.writes), reason)


def test_a_deleted_board_comes_back_at_the_next_tap(family):
    board = family.chat.board
    family.chat.delete(board)
    family.mc.tap(board, "+10")
    assert family.incomes == [10, 10]
    family.plays_on()


def test_a_deleted_board_comes_back_with_the_command(family):
    family.chat.delete(family.chat.board)
    family.mc.command(family.chat, "/eurofamily")
    family.sees(10)
    family.plays_on()


def test_players_who_cannot_be_written_to_still_see_their_cards(bot):
    claire, blocker, gone = bot.telegram.users("Claire", "Paul", "Ines", started=True)
    shy = bot.telegram.user("Leo")
    players = [claire, blocker, gone, shy]
    group = bot.telegram.group(*players)
    blocker.block_bot()
    gone.private.state.bot_status = "deactivated"
    start_scrooge(claire, group, (), players)
    assert claire.private.board
    assert all(player.tap(group, "My card").alert for player in players)
    play_to_the_end(claire, group)
    assert [len(player.private.writes) for player in (blocker, gone, shy)] == [1, 1, 1]


def test_a_game_on_one_phone_outlives_a_block(bot):
    claire = bot.telegram.user("Claire")
    start_scrooge(claire, claire.private)
    with bot.telegram.held():
        claire.start_tap(claire.private, UNWRAP)
        claire.block_bot()
    refused(claire.private, "blocked")
    claire.unblock_bot()
    claire.press(claire.private, NEXT)


def test_the_board_returns_when_the_bot_is_added_again(family):
    with family.telegram.held():
        family.type(5)
        family.chat.remove_bot(family.mc)
    refused(family.chat, "kicked")
    family.chat.add_bot(family.mc)
    family.sees(15)
    family.plays_on()


@pytest.mark.database
@pytest.mark.parametrize("is_told", [True, False], ids=["told", "finds out"])
def test_a_game_follows_its_group_into_a_supergroup(bot, is_told):
    family = Household(bot, basic=True)
    with bot.telegram.held() as updates:
        family.type(5)
        family.chat.upgrade(family.mc)
        if not is_told:
            bot.telegram.updates.unconfirmed -= {update["update_id"] for update in updates[1:]}
            del updates[1:]
    family.sees(15)
    family.plays_on()
    family.type(1)
    family.sees(16)
    assert len(family.chat.boards) == 1


def test_an_idle_game_gets_a_board_in_its_new_supergroup(bot):
    family = Household(bot, basic=True)
    family.chat.upgrade(family.mc)
    family.sees(10)
    family.plays_on()


def test_an_anonymous_admin_is_asked_for_a_tap_and_acts_under_their_own_name(bot):
    claire, paul = bot.telegram.users("Claire", "Paul")
    group = bot.telegram.group(claire, paul)
    claire.command(group, "/scrooge", anonymous=True)
    claire.tap(group, "It's me")
    paul.tap(group, JOIN)
    board = group.wait_for("Paul")
    assert "Claire" in board.text
    claire.say(group, "Gran, Leo", reply_to=board, anonymous=True)
    group.wait_for("Tap a button instead")
    room = Stored(bot.database_url).party(group, "room")
    assert str(claire.id) in room
    assert str(ANONYMOUS_ADMIN.id) not in room
    assert "Gran" not in room


def test_a_closed_topic_waits_alone_and_gets_its_board_on_reopening(bot):
    family = Household(bot, in_topic=True)
    topic, mc = family.chat, family.mc
    board = topic.board
    topic.close_topic(mc)
    topic.delete(board)
    mc.tap(board, "+10")
    refused(topic, "TOPIC_CLOSED")

    other = topic.topic(mc, "Scrooge")
    start_scrooge(mc, other)
    topic.reopen_topic(mc)
    family.plays_on()
    assert {message.thread for message in topic.state.history if message.rows} == {
        topic.thread,
        other.thread,
    }


def test_a_strangers_hundred_taps_and_commands_change_nothing_and_cost_the_group_nothing(bot):
    claire, paul, stranger = bot.telegram.users("Claire", "Paul", "Max")
    group, stored = bot.telegram.group(claire, paul, stranger), Stored(bot.database_url)
    start_scrooge(claire, group, players=[paul])
    claire.tap(group, UNWRAP)
    claire.tap(group, NEXT)
    board = stored.current_board(group)
    group.settle()
    before = stored.party(group, "revision"), len(group.writes)

    shown = {button.data for message in group.history for button in message.buttons}
    prefix = board.buttons[0].data.rpartition(":")[0]
    forged = {f"{prefix}:{code}" for code in ("JOIN", "END", "MC", "AGAIN", "é", "")}
    commands = [f"/{name}" for menu in bot.telegram.methods.menus.values() for name in menu]
    commands = sorted({*commands, "/forget yes", "/language fr", "/nonsense"})
    assert {"/stop", "/undo", "/export", "/scrooge", "/help"} < set(commands)
    data = sorted(shown | forged | set(commands))
    taps = [stranger.send_data(board, one) for one in data + Random(0).choices(data, k=100)]
    for command in commands * 6:
        stranger.command(group, command)
    for text in ("Paul unwraps", "undo", "Max, Zoe", "a robot"):
        stranger.reply(group, text)
    stranger.send_voice(group, b"OggS")

    links = {stranger.answer_to(tap).url for tap in taps}
    assert links <= {None, f"https://t.me/party_host_bot?start={stored.party_id(group)}"}
    bot.settle()
    assert (stored.party(group, "revision"), len(group.writes)) == before
    assert len(stranger.private.writes) == 1
