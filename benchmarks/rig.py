"""What the benchmarks of the bot share: a process, people who tap without threads, and figures."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from tests.support.botapi.model import Message, TapAnswer
from tests.support.botapi.server import PATIENCE
from tests.support.chats import Wanted, find_button
from tests.support.games import BUY, DEAL, NAMES, START, UNWRAP, YES
from tests.support.player import choose
from tests.support.process import SERVE, Bot
from tests.support.product import sqlite_url
from tests.support.standin import StandIn

T = TypeVar("T")

UNLIMITED = "1000000"
"""A TELEGRAM_PACE at which the bot never holds a call back."""


def read_options(description: str | None, *, beside: bool = False) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="a short run, to check that it works")
    if beside:
        parser.add_argument("--beside", metavar="COMMIT", help="also measure this earlier commit")
    return parser.parse_args()


@contextmanager
def running(
    pace: float | None = None, arguments: Sequence[str] = SERVE, **settings: str | None
) -> Iterator[Bot]:
    """The product on SQLite, or another program. With no pace, neither side limits the rate."""
    with tempfile.TemporaryDirectory() as name, StandIn(pace) as telegram:
        directory, settings["TELEGRAM_PACE"] = Path(name), str(pace or UNLIMITED)
        settings["PYTHONDONTWRITEBYTECODE"] = None  # Or every start would compile the source.
        with Bot(telegram, directory, sqlite_url(directory), arguments, **settings) as bot:
            yield bot
        assert not telegram.mistakes(), telegram.mistakes()[0]


def drive(bot: Bot, work: Coroutine[Any, Any, T]) -> T:
    """Run on the stand-in's own loop, so that no hand-over between threads is ever timed."""
    return asyncio.run_coroutine_threadsafe(work, bot.telegram.loop).result()


@dataclass(frozen=True, slots=True)
class Timing:
    """Seconds from a tap."""

    answer: float
    redraw: float


class PlayedGroup:
    """A group and its MC."""

    def __init__(self, telegram: StandIn, seed: int = 0) -> None:
        self.mc = telegram.user("Claire")
        self.chat = telegram.group(self.mc)
        self.board: Message
        self._rng = Random(seed)
        self._answer: TapAnswer | None = None
        self._redrawn = asyncio.Event()
        self.chat.state.on_show = self._see

    def _see(self, message: Message) -> None:
        if message.rows:
            self.board = message
            self._redrawn.set()

    async def redraw(self) -> None:
        try:
            async with asyncio.timeout(2 * PATIENCE):
                await self._redrawn.wait()
        except TimeoutError:
            raise AssertionError(f"No redraw after {self._answer}:\n{self.chat}") from None

    async def command(self, line: str) -> None:
        self._redrawn.clear()
        self.mc.command(self.chat, line)
        await self.redraw()

    async def type(self, text: str) -> None:
        self._redrawn.clear()
        self.mc.say(self.chat, text, reply_to=self.board)
        await self.redraw()

    async def offering(self, label: Wanted) -> None:
        while not find_button(self.board, label):
            self._redrawn.clear()
            await self.redraw()

    async def tap(self, label: Wanted) -> Timing:
        """It ends when the tap is answered and the board redrawn."""
        await self.offering(label)
        self._redrawn.clear()
        answered: asyncio.Future[TapAnswer] = asyncio.get_running_loop().create_future()
        query = self.mc.start_tap(self.board, label)
        query.on_answer = answered.set_result
        await self.redraw()
        redrawn = time.monotonic() - query.at
        async with asyncio.timeout(PATIENCE):
            self._answer = await answered
        return Timing(self._answer.seconds, redrawn)

    async def open_scrooge(self, players: int) -> None:
        await self.command("/scrooge")
        await self.type(", ".join(NAMES[:players]))
        for label in (DEAL, YES, START):
            await self.tap(label)
        await self.offering(UNWRAP)

    async def open_till(self) -> None:
        await self.command("/eurofamily")
        await self.type(", ".join(NAMES[:4]))
        await self.offering(BUY)
        await self.type("10")

    async def move(self) -> Timing:
        """One tap of Scrooge."""
        return await self.tap(choose(self.board, self._rng, self._answer).label)


async def in_lanes(
    groups: Sequence[PlayedGroup],
    lanes: int,
    work: Callable[[PlayedGroup], Coroutine[Any, Any, object]],
) -> None:
    """Work through the groups, this many at a time."""
    waiting = iter(groups)

    async def lane() -> None:
        for group in waiting:
            await work(group)

    await asyncio.gather(*(lane() for _ in range(lanes)))


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def cpu_seconds(bot: Bot) -> float:
    """The processor time of its living threads. Like `megabytes`, it needs Linux."""
    threads = Path(f"/proc/{bot.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def megabytes(bot: Bot) -> float:
    return process_megabytes(bot.process.pid)


def process_megabytes(pid: int, field: str = "VmHWM") -> float:
    """Its highest resident memory so far, unless another field of its status is named."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return int(dict(line.split(":", 1) for line in lines)[field].split()[0]) * 1024 / 1e6


def report(what: str, figure: str, goal: str = "", met: bool = True) -> bool:
    verdict = f"{'met' if met else 'MISSED'}: {goal}" if goal else ""
    print(f"  {what:<52}{figure:>22}  {verdict}".rstrip(), flush=True)
    return met
