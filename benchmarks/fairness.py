"""How games share the bot's 30 calls a second, when together they want more."""

import asyncio
import sys

from benchmarks.rig import PlayedGroup, drive, in_lanes, p95, read_options, report, running
from tests.support.botapi.limits import BOT_PER_SECOND
from tests.support.process import Bot

GAMES = 200
"""Each may have 18 calls a minute, so they could use twice what the bot has."""
GREEDY_SHARE = 0.1
GREEDY_TAPS = 5
"""Some groups also tap this many times a second without waiting for their board."""


async def compete(bot: Bot, games: int, seconds: float) -> tuple[list[list[float]], int]:
    """Each game's waits for its board, the greedy ones first, and how many those are."""
    groups = [PlayedGroup(bot.telegram) for _ in range(games)]
    await in_lanes(groups, games, PlayedGroup.open_till)
    greedy = groups[: int(games * GREEDY_SHARE)]
    waits: dict[PlayedGroup, list[float]] = {group: [] for group in groups}

    async def play(group: PlayedGroup) -> None:
        while True:
            waits[group].append((await group.tap("+10")).redraw)

    async def pester(group: PlayedGroup) -> None:
        while True:
            await asyncio.sleep(1 / GREEDY_TAPS)
            group.mc.say(group.chat, "10", reply_to=group.board)

    tasks = [asyncio.create_task(work) for work in (*map(play, groups), *map(pester, greedy))]
    done, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in tasks:
        task.cancel()
    for task in done:
        task.result()
    return list(waits.values()), len(greedy)


def main(quick: bool) -> bool:
    games, seconds = (120, 15) if quick else (GAMES, 120)
    with running(pace=1) as bot:
        waits, greedy = drive(bot, compete(bot, games, seconds))
        floods = len(bot.telegram.floods())
    boards = [len(each) for each in waits]
    rate = sum(boards) / seconds
    jain = sum(boards) ** 2 / (games * sum(count**2 for count in boards))
    advantage = (sum(boards[:greedy]) / greedy) / (sum(boards[greedy:]) / (games - greedy))
    every_wait = [wait for each in waits for wait in each]
    report(f"{games} games, {seconds} s, at Telegram's real limits", "")
    report(f"Boards a second, of {BOT_PER_SECOND} allowed", f"{rate:.1f}")
    report("Boards for one game, fewest to most", f"{min(boards)} to {max(boards)}")
    report("Wait for a board, p95 and longest, s", f"{p95(every_wait):.1f}, {max(every_wait):.1f}")
    report("Boards for a greedy game / for another", f"{advantage:.2f}")
    met = report("Jain's index (1 is an equal share)", f"{jain:.3f}", "0.95 or more", jain >= 0.95)
    return report("Calls held or refused by the limits", str(floods), "none", floods == 0) and met


if __name__ == "__main__":
    sys.exit(not main(read_options(__doc__).quick))
