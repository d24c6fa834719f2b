"""The generic player finishes every game, in both languages."""

import re

import pytest

from tests.support.games import NAMES, start_scrooge, start_till
from tests.support.player import play_to_the_end
from tests.support.stored import Stored


def start_referee(mc, chat):
    mc.command(chat, "/eurofamily")
    mc.press(chat, re.compile("^⚖"))
    mc.reply(chat, "Tom, Lila")
    chat.wait_for(re.compile("▶ TOM"))


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "fr"])
@pytest.mark.parametrize(
    ("start", "last_moves"),
    [
        (lambda mc, chat: start_scrooge(mc, chat, NAMES[:5]), {"keep", "resume"}),
        (start_till, {"win"}),
        (start_referee, {"buy"}),
    ],
    ids=["scrooge", "till", "referee"],
)
def test_the_player_reaches_the_end(bot, start, last_moves, language):
    mc = bot.telegram.user("Claire", language)
    start(mc, mc.private)
    play_to_the_end(mc, mc.private)
    assert Stored(bot.database_url).moves(mc.private)[-1]["move"] in last_moves
