"""A strict stand-in for Telegram, and the people who use it. Start here.

The fixture `bot` is the real application, run in process. Make your own users and chats:

    def test_a_guest_joins(bot):
        claire, paul = bot.telegram.users("Claire", "Paul", language="en")
        group = bot.telegram.group(claire, paul)      # or claire.private, for one phone
        claire.command(group, "/scrooge")
        answer = paul.tap(group, "I'm in")            # waits for the button, then for the answer
        claire.reply(group, "Gran, Leo")              # a reply to the board
        board = group.wait_for("4 players")           # .text .labels .rows .mentions
        claire.press(group, "Deal")                   # a tap, then the redraw
        claire.press(group, "Yes")
        assert paul.tap(group, "My card").alert       # .text .alert .url .seconds
        claire.press(group, "Start")
        console = claire.follow(claire.tap(group, "⋯").url)
        play_to_the_end(claire, group)                # from tests.support.player

`group.settle()` waits until the bot has nothing left to send there.
The fixture `launch` takes settings, and `launch_process` starts a real process, to kill it:

    def test_a_crash(launch_process):
        bot = launch_process(pace=1, CLOCK_SPEED="10")  # Telegram's real rate limits
        bot.telegram.inject(Fault(retry_after=2))     # from tests.support.botapi.faults
        bot.kill()
        bot.start()
        assert bot.telegram.token not in bot.log      # and bot.url serves the pages

The fixture `telegram_api` is a stand-in with no bot, and `database_url` an empty database.
A malformed call (bad HTML, a text, pop-up or button over its limit) fails the test that caused it.
See `users.py` and `chats.py` for everything that people can do, and `botapi/server.py` for
`calls`, `floods`, `wait`, `drain`, `held` and `repeat`.
"""

from itertools import count

from tests.support.botapi.model import Account, ChatState
from tests.support.botapi.server import BotApi
from tests.support.chats import SUPERGROUP_OFFSET, Group
from tests.support.users import User

_numbers = count(5_000_000_001)


class StandIn(BotApi):
    def user(
        self, name: str, language: str = "en", *, surname: str = "", started: bool = False
    ) -> User:
        """The bot may not write to them until they have written to it, or unless `started`."""
        return User(self, Account(next(_numbers), name, surname, language), started=started)

    def users(self, *names: str, language: str = "en", started: bool = False) -> list[User]:
        return [self.user(name, language, started=started) for name in names]

    def group(
        self, creator: User, *members: User, forum: bool = False, basic: bool = False
    ) -> Group:
        """A supergroup, unless `basic`, where the bot is already a member with no rights."""
        state = ChatState(
            -next(_numbers) + (0 if basic else SUPERGROUP_OFFSET),
            "group" if basic else "supergroup",
            "Christmas",
            {member.id: "member" for member in members} | {creator.id: "creator"},
            is_forum=forum,
            shared_ids=self.messaging.shared_ids if basic else None,
        )
        with self.lock:
            self.messaging.chats[state.id] = state
        return Group(self, state)
