import pytest

from tests.host.telegram.setups import PlainListener, till
from tests.support.botapi.faults import Fault

NOTE = b"Zoe gets a hundred and fifty"


@pytest.fixture
def listener():
    listener = PlainListener()
    listener.may_hear.clear()
    return listener


def test_without_the_extra_a_note_gets_one_line_and_is_not_downloaded(bot):
    dad = bot.telegram.user("Dad")
    till(dad, dad.private)
    downloads = len(bot.telegram.downloads)

    dad.send_voice(dad.private, NOTE)

    assert "\n" not in dad.private.wait_for("voice").text
    assert len(bot.telegram.downloads) == downloads


@pytest.mark.slow
def test_a_slow_note_holds_up_nobody_and_is_still_heard_after_a_restart(launch, listener):
    bot = launch(listener=listener)
    dad = bot.telegram.user("Dad")
    group = bot.telegram.group(dad)
    till(dad, group)

    dad.send_voice(group, NOTE)
    group.wait(lambda: listener.has_note, "the note to reach the listener")
    dad.command(group, "/help")
    group.wait_for("/undo")
    bot.telegram.drain()
    bot.restart()
    listener.may_hear.set()

    group.wait_for(NOTE.decode())
    group.wait_for("€150")


def test_notes_that_cannot_count_say_why_and_play_nothing(launch, listener):
    bot = launch(listener=listener)
    dad, stranger = bot.telegram.users("Dad", "Sam")
    group = bot.telegram.group(dad, stranger)
    till(dad, group)

    stranger.send_voice(group, NOTE)
    dad.send_voice(group, NOTE, seconds=21)
    group.wait_for("20")
    bot.telegram.inject(Fault(["getFile"], status=400))
    dad.send_voice(group, NOTE)
    group.wait_for("couldn't fetch")
    assert bot.telegram.downloads == []

    dad.send_voice(group, NOTE)
    group.wait(lambda: listener.has_note, "the note to reach the listener")
    dad.reply(group, "Tom gets 40")
    group.wait_for("€40")
    listener.may_hear.set()

    group.wait_for(NOTE.decode())
    group.settle()
    assert "€150" not in group.board.text


def test_a_note_that_is_understood_as_nothing_is_quoted_even_in_a_group(launch):
    bot = launch(listener=PlainListener())
    dad = bot.telegram.user("Dad")
    group = bot.telegram.group(dad)
    till(dad, group)

    note = dad.send_voice(group, b"what a lovely evening")

    assert group.wait_for("what a lovely evening").reply_to == note.id
