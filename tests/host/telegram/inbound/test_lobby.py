import re
import unicodedata

import pytest

from tests.host.telegram.setups import deal, game, lobby, only_board

INVITATION = re.compile(r"https://t\.me/\S+")


def test_joins_and_pasted_names_share_one_board(bot):
    group, claire, *_ = lobby(bot)

    claire.reply(group, "1. Gran\n2. Tom and Lila")

    board = group.wait_for("6 players")
    assert all(name in board.text for name in ("Claire", "Paul", "Leo", "Gran", "Tom", "Lila"))
    assert group.messages == [board]


@pytest.mark.parametrize("name", ["<b>Zoé</b> & co", "Z" * 200, "\u3164", "\u2800", "\u200b"])
def test_an_odd_name_gets_a_visible_stable_label(bot, name):
    claire, odd = bot.telegram.users("Claire", name)
    group = bot.telegram.group(claire, odd)
    claire.command(group, "/scrooge")
    claire.tap(group, "I'm in")

    label = re.fullmatch(r"You're in, (.+)!", odd.tap(group, "I'm in").text)[1]

    assert any(unicodedata.category(letter) in ("Lu", "Ll") for letter in label)
    assert len(label) <= 24
    assert label == name or not name.startswith("<")
    group.wait_for(label)
    deal(claire, group)
    claire.tap(group, "Start")
    claire.tap(group, "Unwrap")
    claire.tap(group, "Next")
    group.wait_for(re.compile(re.escape(label), re.IGNORECASE))


def test_the_invitation_lets_a_listed_guest_claim_their_name(bot):
    group, claire, *_ = lobby(bot)
    claire.reply(group, "Gran")
    gran = bot.telegram.user("Margaret")

    console = gran.follow(INVITATION.search(group.wait_for("4 players").text)[0])
    gran.press(console, "Gran")
    deal(claire, group)

    assert "No. " in gran.tap(console.wait_for("cards are dealt"), "My card").text
    assert "Margaret" not in group.board.text


def test_a_dead_invitation_says_so(bot):
    guest = bot.telegram.user("Tom")

    guest.follow("https://t.me/party_host_bot?start=AAAAAAAAAAAA").wait_for("no longer here")


def test_each_topic_has_its_own_game(bot):
    claire, paul = bot.telegram.users("Claire", "Paul")
    forum = bot.telegram.group(claire, paul, forum=True)
    forum.add_bot(claire, admin=True)
    gifts, money = forum.topic(claire), forum.topic(claire)
    claire.command(gifts, "/scrooge")
    paul.command(money, "/eurofamily")
    gifts.wait_for_button("Deal")

    claire.say(gifts, "Not, For, You")
    claire.reply(gifts, "Ana, Ben")
    paul.reply(money, "Zoe, Tom")

    assert "Ana" in gifts.wait_for("2 players").text
    assert "Ana" not in str(money.wait_for_button("Buy"))
    assert forum.messages == []


def test_another_game_takes_over_the_lobby_and_its_buttons(bot):
    group, claire, *_ = lobby(bot)
    old = group.board

    claire.command(group, "/eurofamily")

    assert "Who's playing" in only_board(group, after=old.id).text


def test_a_player_who_leaves_the_group_is_noticed(bot):
    group, _, paul, _ = game(bot)

    group.remove(paul)

    group.wait_for("Paul has left the chat")


def test_a_group_admin_can_take_over_and_a_bystander_cannot(bot):
    group, *_ = game(bot)
    boss, bystander = bot.telegram.users("Boss", "Sam")
    group.add(boss, admin=True)
    group.add(bystander)

    for person in (bystander, bystander, boss, boss):
        person.tap(group, "⋯")

    assert "Sam" not in group.wait_for("Boss has taken over").text
