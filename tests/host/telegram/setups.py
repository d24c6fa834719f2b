"""Games brought to the point where a test begins."""

import asyncio
import re
import threading

from host.party.voice_notes import Heard

UP = re.compile(r"(\w+), you're up")


class PlainListener:
    """A note's bytes are its words. It hears them only while `may_hear` is set."""

    def __init__(self):
        self.has_note = False
        self.may_hear = threading.Event()
        self.may_hear.set()

    async def listen(self, audio, expected):
        self.has_note = True
        while not self.may_hear.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return Heard(audio.decode())

    def close(self):
        pass


def lobby(bot, *names, started=False, **kind):
    """A group whose people have all joined a game of Scrooge. The first is its MC."""
    people = bot.telegram.users(*(names or ("Claire", "Paul", "Leo")), started=started)
    group = bot.telegram.group(*people, **kind)
    people[0].command(group, "/scrooge")
    for person in people:
        person.tap(group, "I'm in")
    group.wait_for(f"{len(people)} players")
    return group, *people


def deal(mc, chat):
    mc.tap(chat, "Deal")
    mc.tap(chat, "Yes")
    chat.wait_for_button("Start")


def game(bot, *names, **options):
    group, mc, *others = lobby(bot, *names, **options)
    deal(mc, group)
    mc.tap(group, "Start")
    group.wait_for_button("Unwrap")
    # A card that is still to be sent would reach somebody who starts the bot meanwhile.
    for person in (mc, *others):
        person.private.settle()
    return group, mc, *others


def till(person, chat, names="Zoe, Tom"):
    person.command(chat, "/eurofamily")
    person.reply(chat, names)
    return chat.wait_for_button("Buy")


def who_is_up(chat, people):
    name = UP.search(chat.wait_for(UP).text.replace("’", "'"))[1]
    return next(person for person in people if person.name.upper() == name)


def only_board(chat, after=0):
    """Wait until a single message has buttons, and it is newer than this one."""
    chat.wait(lambda: [board.id > after for board in chat.boards] == [True], "a single board")
    return chat.board
