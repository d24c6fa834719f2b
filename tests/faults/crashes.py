"""Whole games, played flat out while the bot is killed at random. The benchmark runs this too.

Once the bot has answered an action, or confirmed its update, the database must hold all the earlier
moves and exactly one more. The board must then catch up with it.
"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

from tests.support.botapi.model import Json, Message, Query
from tests.support.chats import Chat, contains
from tests.support.games import NAMES, balance, start_scrooge, start_till
from tests.support.player import MOST_TAPS, choose, is_over
from tests.support.process import Bot
from tests.support.product import START_WITHIN
from tests.support.stored import Stored
from tests.support.users import User

LANES = 4
MOST_CALLS_BEFORE_A_KILL = 40


@dataclass
class Tally:
    kills: int = 0
    games: int = 0
    moves: int = 0
    interrupted: int = 0
    """The moves whose update was still unconfirmed at a kill."""


class Audited:
    """One game whose every move is checked against the database."""

    def __init__(self, mc: User, chat: Chat, stored: Stored) -> None:
        self.mc, self.chat, self.stored = mc, chat, stored
        self.moves: list[Json] = []

    @property
    def board(self) -> Message:
        return self.stored.current_board(self.chat, START_WITHIN)

    def tap(self, board: Message, label: str) -> Json:
        query = self.mc.start_tap(board, label)
        return self._audit(query.update["update_id"], query)

    def type(self, text: str) -> Json:
        telegram, board = self.chat.api, self.board
        with telegram.lock:
            update_id = telegram.updates.next_id
            self.mc.say(self.chat, text, reply_to=board)
        return self._audit(update_id)

    def _audit(self, update_id: int, query: Query | None = None) -> Json:
        updates = self.chat.api.updates
        self.chat.wait(
            lambda: (query and query.answer) or update_id not in updates.unconfirmed,
            "the bot to take a move",
            START_WITHIN,
        )
        now = self.stored.moves(self.chat)
        expected = len(self.moves) + 1
        assert len(now) == expected, f"{len(now)} moves are stored, not {expected}:\n{self.chat}"
        assert now[:-1] == self.moves, f"An earlier move has changed:\n{self.chat}"
        self.moves = now
        return now[-1]


def play_scrooge(game: Audited, rng: Random) -> None:
    for _ in range(MOST_TAPS):
        if is_over(board := game.board):
            break
        game.tap(board, choose(board, rng).label)
    assert is_over(board) and all(name in board.text for name in NAMES[:6])


def play_till(game: Audited, rng: Random) -> None:
    """Only its update's id keeps a typed amount from counting twice."""
    euros = 0
    for _ in range(10):
        income = rng.randint(10, 30)
        assert game.type(f"Tom +{income}")["cents"] == income * 100
        euros += income
        assert contains(game.board.text, balance("Tom", euros))
    for _ in range(5):
        game.type("Tom buys a gift for 10")
        euros -= 10
    game.tap(game.board, "No: I win!")
    assert is_over(game.board)
    assert f"€{euros}" in game.board.text


def open_game(bot: Bot, lane: int) -> tuple[Audited, Callable[[Audited, Random], None]]:
    """Each game, in a group and on one phone. With no cards, every tap is exactly one move."""
    mc = bot.telegram.user("Claire")
    chat = bot.telegram.group(mc) if lane % 2 else mc.private
    game = Audited(mc, chat, Stored(bot.database_url))
    if lane < LANES / 2:
        start_scrooge(mc, chat, NAMES[:6], cards=False)
        return game, play_scrooge
    start_till(mc, chat)
    return game, play_till


def survive(bots: Sequence[Bot], kills: int, seed: int = 0) -> Tally:
    """Raises AssertionError at the first move that is lost or doubled, or board left behind."""
    telegram, rng, tally = bots[0].telegram, Random(seed), Tally()

    def kill_at_random(playing: Sequence[Future[None]]) -> None:
        until = len(telegram.calls) + rng.randrange(MOST_CALLS_BEFORE_A_KILL)
        while len(telegram.calls) < until and not all(game.done() for game in playing):
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.005))
        if not all(game.done() for game in playing):
            bot = rng.choice(bots)
            bot.kill()
            tally.kills += 1
            tally.interrupted += len(telegram.updates.unconfirmed)
            bot.start()

    with ThreadPoolExecutor(LANES) as pool:
        while tally.kills < kills:
            games = [open_game(bots[0], lane) for lane in range(LANES)]
            playing = [pool.submit(play, game, Random(rng.random())) for game, play in games]
            while tally.kills < kills and not all(game.done() for game in playing):
                kill_at_random(playing)
            for game in playing:
                game.result()
            tally.games += len(games)
            tally.moves += sum(len(game.moves) for game, _ in games)
    return tally
