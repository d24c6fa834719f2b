import re

import pytest

from tests.host.album.albums import embedded_colours, rows_of
from tests.host.photos.test_on_telegram import Table
from tests.support.games import AGAIN
from tests.support.pictures import plain
from tests.support.player import play_to_the_end

pytestmark = [pytest.mark.slow, pytest.mark.database]


def albums_in(chat):
    chat.settle()
    return [one for one in chat.messages if one.document and one.document.name.endswith(".html")]


def test_a_group_gets_its_link_and_files_once_however_many_tap(bot, phone_on):
    table = Table(bot, phone_on)
    mc, paul, group = table.mc, table.paul, table.chat
    table.unwrap()
    table.send(paul, plain("red"), "a <b>robot")
    paul.command(group, "/album")
    group.wait_for("once the game is over")
    table.unwrap(4)
    mc.tap(group, "Keep it")
    board = group.wait_for_button(AGAIN)

    assert "Ask Claire" in bot.telegram.user("Sam").tap(board, "Album").text
    assert "on its way" in paul.tap(board, "Album").text
    assert "already in this chat" in mc.tap(board, "Album").text
    (file,) = albums_in(group)
    html = file.document.content.decode()
    assert embedded_colours(html) == {"red"}
    assert "&lt;b&gt;robot" in html
    assert len(rows_of(group.wait_for_file(".csv"))) == 1 + 5
    message = group.wait_for("Anyone with this link").text
    assert "only works on the server" in message
    path = re.search(r"/album/\S+", message)[0]
    assert "Who went home with what" in bot.get(path)[1]

    mc.press(group, AGAIN)
    paul.command(group, "/album")
    assert albums_in(group)[1].document.content == file.document.content

    mc.command(group, "/forget")
    mc.tap(group.wait_for("album will be erased too"), "Yes, erase everything")
    group.settle()
    assert bot.get(path)[0] == 404


def test_one_phone_gets_it_in_french_and_can_still_play_again(bot, phone_on):
    table = Table(bot, phone_on, "fr", in_group=False)
    play_to_the_end(table.mc, table.chat)
    table.mc.tap(table.chat, "Album")

    (file,) = albums_in(table.chat)
    assert "Qui repart avec quoi" in file.document.content.decode()
    assert rows_of(table.chat.wait_for_file(".csv"), ";")[0][:2] == ["Prénom", "Cadeau"]
    table.mc.press(table.chat, AGAIN)
    table.chat.wait_for_button(re.compile("Tirer"))
