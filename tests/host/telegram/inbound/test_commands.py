import json
import re
import sqlite3

import pytest

from tests.host.telegram.setups import game, lobby, only_board, till

COMMANDS = {"start", "scrooge", "eurofamily", "help", "rules", "status", "undo", "language"}
COMMANDS |= {"stop", "album", "export", "table", "forget", "whiteelephant"}
ELEPHANT = {"en": "🐘 White elephant", "fr-CA": "🐘 Échange de cadeaux"}


def test_the_menu_lists_every_command_in_both_languages(bot):
    menus = bot.telegram.methods.menus
    bot.telegram.wait(lambda: len(menus) == 3, "three menus")
    by_language = {language: menu for (_, language), menu in menus.items()}

    assert all(set(menu) >= COMMANDS for menu in by_language.values())
    assert by_language["fr"]["undo"] == "Annuler le dernier coup"
    assert by_language["en"] == by_language[""]


@pytest.mark.parametrize(("language", "label"), [("en", "Add names"), ("fr-CA", "Ajouter")])
def test_start_offers_the_games_and_gives_way_to_the_chosen_one(bot, language, label):
    host = bot.telegram.user("Claire", language)
    host.command(host.private, "/start")
    choice = host.private.board

    host.tap(choice, "Scrooge")

    assert choice.labels == ["🎁 Scrooge", ELEPHANT[language], "💶 Eurofamily"]
    assert label in str(only_board(host.private, after=choice.id))


def test_help_in_a_group_prints_commands_in_full(bot):
    claire = bot.telegram.user("Claire")
    group = bot.telegram.group(claire)

    claire.command(group, "/help")

    listed = re.findall(r"^/(\w+)@party_host_bot ", group.wait_for("/undo").text, re.MULTILINE)
    assert set(listed) >= COMMANDS


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", ["Scrooge", "Eurofamily"])
def test_rules_asks_which_game_then_tells_them(bot, language, name):
    reader = bot.telegram.user("Claire", language)
    reader.command(reader.private, "/rules")

    reader.tap(reader.private, name)

    reader.private.wait(lambda: not reader.private.boards, "the question to go")
    assert len("".join(message.text for message in reader.private.messages)) > 300


@pytest.mark.parametrize("command", ["/status", "/undo", "/stop", "/export", "/table"])
def test_a_command_with_no_game_says_how_to_start_one(bot, command):
    claire = bot.telegram.user("Claire")

    claire.command(claire.private, command)

    assert "/start" in claire.private.wait_for("no game here").text


def test_in_a_group_advice_spells_commands_in_full(bot):
    group, claire, *_ = game(bot)

    claire.command(group, "/eurofamily")

    assert "/scrooge@party_host_bot " in group.wait_for("/stop@party_host_bot ").text


def test_an_unknown_command_is_answered_in_private_only(bot):
    claire = bot.telegram.user("Claire")
    group = bot.telegram.group(claire)

    claire.command(group, "/weather")
    claire.command(claire.private, "/weather")

    claire.private.wait_for("/help")
    group.settle()
    assert group.writes == []


def test_the_language_changes_the_board_and_outlives_the_game(bot):
    group, claire, paul, _ = lobby(bot)
    paul.command(group, "/language fr")
    group.wait_for("Only an MC")

    claire.command(group, "/language")
    claire.tap(group, "Français")
    group.wait_for_button("Distribuer")
    assert "already in" in paul.tap(group, "Je joue").text

    claire.command(group, "/stop")
    group.wait_for("est fermée")
    paul.command(group, "/scrooge")
    group.wait_for_button("Je joue")


def test_status_and_undo_follow_the_game(bot):
    group, claire, *_ = game(bot)
    before = group.board
    claire.press(group, "Unwrap")

    claire.command(group, "/undo")
    group.wait_for("Undo:")
    asked = claire.command(group, "/status")

    assert group.wait_for_button("Unwrap").labels == before.labels
    group.wait(lambda: [m for m in group.messages if m.reply_to == asked.id], "the status")


def test_no_record_leaves_a_game_that_still_has_secrets(bot):
    group, claire, *_ = game(bot, started=True)

    claire.command(group, "/export")

    group.wait_for("once the game is over")
    assert not any(message.document for message in group.messages + claire.private.messages)


@pytest.mark.parametrize("started", [True, False])
def test_an_export_goes_to_the_mc_in_private_where_that_is_possible(bot, started):
    claire = bot.telegram.user("Claire", started=started)
    group = bot.telegram.group(claire)
    till(claire, group)

    claire.command(group, "/export")

    gets, spared = (claire.private, group) if started else (group, claire.private)
    assert json.loads(gets.wait_for_file(".json"))["players"] == ["Zoe", "Tom"]
    assert not any(message.document for message in spared.messages)


def test_table_links_to_a_page_that_shows_the_game(bot):
    group, claire, *_ = lobby(bot)

    claire.command(group, "/table")

    links = re.findall(re.escape(bot.url) + r"(/\S+)", group.wait_for("big screen").text)
    status, page = bot.get(links[0])
    assert (status, len(links)) == (200, 3)
    assert "Paul" in page


@pytest.mark.sqlite
def test_forget_is_for_the_mc_asks_in_mid_game_and_leaves_no_name(launch):
    bot = launch()
    group, claire, paul, _ = game(bot, "Claire", "Paul", "Ebenezer")
    board = group.board
    paul.command(group, "/forget")
    group.wait_for("Only the MC or a group admin")

    claire.command(group, "/forget")
    claire.tap(group, "Yes, erase everything")

    group.wait_for("I've erased")
    group.wait(lambda: not group.boards, "the board to lose its buttons")
    assert "no longer exists" in claire.tap(board, "Unwrap").text
    with sqlite3.connect(bot.database_url.removeprefix("sqlite:///")) as database:
        assert "Ebenezer" not in "".join(database.iterdump())


def test_a_repeated_command_is_answered_once(bot):
    claire = bot.telegram.user("Claire")
    with bot.telegram.held() as updates:
        claire.command(claire.private, "/help")
    claire.private.wait_for("/undo")
    bot.telegram.drain()

    bot.telegram.repeat(updates[0])

    claire.private.settle()
    assert len(claire.private.messages) == 1


def test_an_admin_bot_ignores_what_is_not_addressed_to_it(bot):
    group, claire, *_ = lobby(bot)
    group.add_bot(claire, admin=True)
    group.settle()
    writes = len(group.writes)

    chatter = claire.say(group, "Gran, Tom")
    claire.say(group, "Ana, Ben", reply_to=chatter)
    claire.say(group, "/stop@another_bot")
    claire.edit(chatter, "/stop@party_host_bot")

    group.settle()
    assert len(group.writes) == writes
    claire.reply(group, "Gran")
    group.wait_for("4 players")


def test_an_anonymous_admin_becomes_the_mc_only_by_a_tap(bot):
    claire = bot.telegram.user("Claire")
    group = bot.telegram.group(claire)

    claire.command(group, "/scrooge", anonymous=True)
    claire.tap(group, "It's me")

    assert "Group" not in group.wait_for("Run by Claire").text
