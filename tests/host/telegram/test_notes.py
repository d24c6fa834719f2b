import pytest

from tests.host.telegram.rooms import till
from tests.support.botapi.faults import Fault
from tests.support.process import FAST, Bot
from tests.support.standin import StandIn

NOTE = b"Zoe gets a hundred and fifty"


@pytest.fixture
def listening_bot(tmp_path, database_url):
    arguments = ("-m", "tests.host.telegram.plain_listener", "serve")
    with StandIn(FAST) as telegram, Bot(telegram, tmp_path, database_url, arguments) as bot:
        yield bot
    assert telegram.mistakes() == []


def test_without_the_extra_a_note_gets_one_line_and_is_not_downloaded(bot):
    dad = bot.telegram.user("Dad")
    till(dad, dad.private)
    downloads = len(bot.telegram.downloads)

    dad.send_voice(dad.private, NOTE)

    assert "\n" not in dad.private.wait_for("voice").text
    assert len(bot.telegram.downloads) == downloads


@pytest.mark.slow
def test_a_slow_note_holds_up_nobody_and_is_still_heard_after_a_crash(listening_bot):
    bot = listening_bot
    dad = bot.telegram.user("Dad")
    group = bot.telegram.group(dad)
    till(dad, group)

    dad.send_voice(group, NOTE)
    group.wait(lambda: (bot.directory / "listening").exists(), "the note to reach the listener")
    dad.command(group, "/help")
    group.wait_for("/undo")
    bot.telegram.drain()
    bot.restart()
    (bot.directory / "listen").touch()

    group.wait_for(NOTE.decode())
    group.wait_for("€150")


@pytest.mark.slow
def test_notes_that_cannot_count_say_why_and_play_nothing(listening_bot):
    bot = listening_bot
    dad, stranger = bot.telegram.users("Dad", "Sam")
    group = bot.telegram.group(dad, stranger)
    till(dad, group)

    stranger.send_voice(group, NOTE)
    dad.send_voice(group, NOTE, seconds=21)
    group.wait_for("20")
    bot.telegram.inject(Fault(["getFile"]))
    dad.send_voice(group, NOTE)
    group.wait_for("couldn't fetch")
    assert bot.telegram.downloads == []

    dad.send_voice(group, NOTE)
    group.wait(lambda: (bot.directory / "listening").exists(), "the note to reach the listener")
    dad.reply(group, "Tom gets 40")
    group.wait_for("€40")
    (bot.directory / "listen").touch()

    group.wait_for(NOTE.decode())
    group.settle()
    assert "€150" not in group.board.text
