"""What a move costs late in a long game, against one early in a new game."""

import sys
from collections.abc import Awaitable, Callable
from statistics import median

from benchmarks.rig import PlayedGroup, Timing, drive, read_options, report, running
from tests.support.chats import find_button
from tests.support.games import NEXT
from tests.support.process import Bot

PLAYERS = 60
ROUNDS_TIMED = 5
ENTRIES = 5000
ENTRIES_TIMED = 100


async def play_round(group: PlayedGroup) -> list[Timing]:
    """From one number being called to the next."""
    timings = []
    while not find_button(group.board, NEXT):
        timings.append(await group.move())
    return [*timings, await group.move()]


async def add_entry(group: PlayedGroup) -> list[Timing]:
    return [await group.tap("+10")]


async def early_and_late(
    bot: Bot,
    open_game: Callable[[PlayedGroup], Awaitable[None]],
    step: Callable[[PlayedGroup], Awaitable[list[Timing]]],
    games: int,
    skipped: int,
    timed: int,
) -> tuple[float, float]:
    """The medians from tap to redraw. A new game and an old one move in turn, in one process."""
    early: list[Timing] = []
    late: list[Timing] = []
    for seed in range(games):
        new, old = PlayedGroup(bot.telegram, seed), PlayedGroup(bot.telegram, seed)
        await open_game(old)
        for _ in range(skipped):
            await step(old)
        await open_game(new)
        for _ in range(timed):
            early += await step(new)
            late += await step(old)
    return median(each.redraw for each in early), median(each.redraw for each in late)


def report_ratio(what: str, early: float, late: float) -> bool:
    figure = f"{late * 1000:.1f} / {early * 1000:.1f} = {late / early:.2f}"
    return report(what, figure, "at most 2", late <= 2 * early)


def main(quick: bool) -> bool:
    games, entries = (1, 300) if quick else (8, ENTRIES)
    with running() as bot:
        scrooge = early_and_late(
            bot,
            lambda group: group.open_scrooge(PLAYERS),
            play_round,
            games,
            PLAYERS - ROUNDS_TIMED,
            ROUNDS_TIMED,
        )
        what = f"Last {ROUNDS_TIMED} rounds of {PLAYERS} / first {ROUNDS_TIMED}, ms"
        met = report_ratio(what, *drive(bot, scrooge))
        till = early_and_late(bot, PlayedGroup.open_till, add_entry, 1, entries, ENTRIES_TIMED)
        return report_ratio(f"Ledger at entry {entries} / new, ms", *drive(bot, till)) and met


if __name__ == "__main__":
    sys.exit(not main(read_options(__doc__).quick))
