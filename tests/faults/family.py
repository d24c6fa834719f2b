"""A group in the middle of a game at the till, where a move lost or doubled shows in a balance."""

from tests.support.games import balance, start_till
from tests.support.stored import Stored

NOT_RECORDED = "not recorded"


class Household:
    def __init__(self, bot, *, in_topic=False, basic=False):
        self.telegram = bot.telegram
        self.stored = Stored(bot.database_url)
        self.mc = bot.telegram.user("Claire")
        self.chat = bot.telegram.group(self.mc, forum=in_topic, basic=basic)
        if in_topic:
            self.chat = self.chat.topic(self.mc)
        start_till(self.mc, self.chat)
        # The first income also makes the button that `tap` needs.
        self.type(10)
        self.sees(10)

    def type(self, euros):
        return self.mc.reply(self.chat, f"Tom +{euros}")

    def start_tap(self):
        """Ten euros, for whoever is up."""
        return self.mc.start_tap(self.chat, "+10")

    def tap(self):
        return self.mc.answer_to(self.start_tap())

    def sees(self, euros):
        """Wait for the board to give Tom this much."""
        return self.chat.wait_for(balance("Tom", euros))

    @property
    def incomes(self):
        return [move["cents"] // 100 for move in self.stored.moves(self.chat)]

    def plays_on(self):
        """The board catches up with the database, and a tap on it counts, once."""
        before = self.incomes
        self.mc.tap(self.stored.current_board(self.chat), "+10")
        assert self.incomes == [*before, 10]
        self.stored.current_board(self.chat)
