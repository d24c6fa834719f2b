"""Ten thousand open games in one process: its memory, its work at rest, and its start-up."""

import sys
import time
from statistics import median

from benchmarks.rig import (
    PlayedGroup,
    cpu_seconds,
    drive,
    in_lanes,
    is_quick,
    megabytes,
    report,
    running,
)
from tests.support.process import Bot
from tests.support.stored import Stored

GAMES = 10_000
LANES = 32
PLAYERS = 14
MOVES = 4
NOISE = 0.002
"""Of a core. Two processes at rest differ by less."""


async def fill(bot: Bot, games: int) -> None:
    """Half are Scrooge and half the till, each opened and played as people would."""
    groups = [PlayedGroup(bot.telegram, seed) for seed in range(games)]
    at_the_till = set(groups[::2])

    async def begin(group: PlayedGroup) -> None:
        is_till = group in at_the_till
        await (group.open_till() if is_till else group.open_scrooge(PLAYERS))
        for _ in range(MOVES):
            await (group.tap("+10") if is_till else group.move())

    await in_lanes(groups, LANES, begin)


def wait_for_rest(bot: Bot) -> None:
    """A game that waits for somebody nudges them once. Only then is it idle."""
    stored = Stored(bot.database_url)
    while stored.run("SELECT id FROM party WHERE wake_at IS NOT NULL LIMIT 1") or stored.run(
        "SELECT id FROM channel WHERE due_at IS NOT NULL LIMIT 1"
    ):
        time.sleep(2)


def at_rest(bots: list[Bot], seconds: float) -> list[tuple[float, int]]:
    """Each one's share of a core, and its calls to Telegram other than polls."""
    before = [(cpu_seconds(bot), len(bot.telegram.calls)) for bot in bots]
    time.sleep(seconds)
    return [
        (
            (cpu_seconds(bot) - cpu) / seconds,
            sum(call.method != "getUpdates" for call in bot.telegram.calls[calls:]),
        )
        for bot, (cpu, calls) in zip(bots, before, strict=True)
    ]


def start_up(bot: Bot) -> float:
    bot.kill()
    started = time.monotonic()
    bot.start()
    return time.monotonic() - started


def main(quick: bool) -> bool:
    games, rest, starts = (100, 3, 1) if quick else (GAMES, 60, 5)
    with running() as full, running() as empty:
        drive(full, fill(full, games))
        assert Stored(full.database_url).run("SELECT count(*) FROM party") == [games]
        if not quick:
            wait_for_rest(full)
        time.sleep(1)
        (cpu, calls), (no_games_cpu, _) = at_rest([full, empty], rest)
        memory = megabytes(full)
        figure = f"{memory:.0f} / {megabytes(empty):.0f}"
        report("", f"{games} games / none")
        met = [
            report("Peak memory, MB", figure, "under 300", memory < 300),
            report(
                f"Share of a core over {rest} s at rest",
                f"{cpu:.2%} / {no_games_cpu:.2%}",
                "no more",
                cpu <= no_games_cpu + NOISE,
            ),
            report("Calls to Telegram at rest, polls aside", str(calls), "none", calls == 0),
        ]
        times = [(start_up(full), start_up(empty)) for _ in range(starts)]
    with_games, without = (median(column) for column in zip(*times, strict=True))
    figure = f"{with_games:.2f} / {without:.2f} = {with_games / without:.2f}"
    return report("Start-up, s", figure, "at most 1.1", with_games <= 1.1 * without) and all(met)


if __name__ == "__main__":
    sys.exit(not main(is_quick(__doc__)))
