"""Ten thousand open games in one process: its memory, its work at rest, and its start-up."""

import sys
import time
from statistics import median

from benchmarks.beside import report_growth, running_earlier
from benchmarks.rig import (
    PlayedGroup,
    cpu_seconds,
    drive,
    in_lanes,
    megabytes,
    read_options,
    report,
    running,
)
from tests.support.process import Bot
from tests.support.stored import Stored

GAMES = 10_000
BATCHES = 10
LANES = 32
PLAYERS = 14
MOVES = 4
REST_WITHIN = 900
NOISE = 0.002
"""Of a core. Two processes at rest differ by less."""


async def open_games(bot: Bot, seeds: range) -> None:
    """Half are Scrooge and half the till, each opened and played as people would."""
    groups = [PlayedGroup(bot.telegram, seed) for seed in seeds]
    at_the_till = set(groups[::2])

    async def begin(group: PlayedGroup) -> None:
        is_till = group in at_the_till
        await (group.open_till() if is_till else group.open_scrooge(PLAYERS))
        for _ in range(MOVES):
            await (group.tap("+10") if is_till else group.move())

    await in_lanes(groups, LANES, begin)


def fill(bots: list[Bot], games: int) -> list[float]:
    """The seconds that each took. They take turns, so that the machine's load falls on all."""
    seconds = dict.fromkeys(bots, 0.0)
    for batch in range(BATCHES):
        for bot in reversed(bots) if batch % 2 else bots:
            started = time.monotonic()
            drive(bot, open_games(bot, range(batch, games, BATCHES)))
            seconds[bot] += time.monotonic() - started
    for bot in bots:
        assert Stored(bot.database_url).run("SELECT count(*) FROM party") == [games]
    return list(seconds.values())


def wait_for_rest(bot: Bot) -> None:
    """A game that waits for somebody nudges them once. Only then is it idle."""
    stored = Stored(bot.database_url)
    deadline = time.monotonic() + REST_WITHIN
    while stored.run("SELECT id FROM party WHERE wake_at IS NOT NULL LIMIT 1"):
        assert time.monotonic() < deadline, "the games never came to rest"
        time.sleep(2)
    bot.settle()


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


def main(quick: bool, beside: str | None) -> bool:
    games, rest, starts = (100, 3, 1) if quick else (GAMES, 60, 5)
    with running_earlier(beside) as earlier, running() as full, running() as empty:
        filled = [full, earlier] if earlier else [full]
        filling = fill(filled, games)
        for bot in filled:
            (Bot.settle if quick else wait_for_rest)(bot)
        (cpu, calls), (no_games_cpu, _) = at_rest([full, empty], rest)
        memory = {bot: megabytes(bot) for bot in (*filled, empty)}
        rounds = [{bot: start_up(bot) for bot in memory} for _ in range(starts)]
    starting = {bot: median(times[bot] for times in rounds) for bot in memory}

    report("", f"{games} games / none")
    figure = f"{memory[full]:.0f} / {memory[empty]:.0f}"
    met = [
        report("Peak memory, MB", figure, "under 300", memory[full] < 300),
        report(
            f"Share of a core over {rest} s at rest",
            f"{cpu:.2%} / {no_games_cpu:.2%}",
            "no more",
            cpu <= no_games_cpu + NOISE,
        ),
        report("Calls to Telegram at rest, polls aside", str(calls), "none", calls == 0),
        report_growth("Start-up, s", starting[full], starting[empty]),
    ]
    if earlier:
        report(f"With {games} games", f"party-host / {beside}")
        met += [
            report_growth("  peak memory, MB", memory[full], memory[earlier], digits=0),
            report_growth("  time to open and play them, s", *filling),
            report_growth("  start-up, s", starting[full], starting[earlier]),
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(**vars(read_options(__doc__, beside=True))))
