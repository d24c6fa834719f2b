"""Taps a second and time to answer, beside a bare python-telegram-bot program."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from benchmarks.rig import (
    PlayedGroup,
    Timing,
    cpu_seconds,
    drive,
    in_lanes,
    is_quick,
    p95,
    report,
    running,
)
from tests.support.process import Bot

PLAYERS = 12
TAPS_A_GAME = 24
"""Too few to end a game. With this many players, no steal takes a second tap."""
LANES = (1, 4, 32)
"""How many games tap at once."""
STEADY_SHARE = 0.5
"""The steady load, as a share of the baseline's best rate."""


@dataclass
class Contender:
    bot: Bot
    open: Callable[[PlayedGroup], Awaitable[object]]
    tap: Callable[[PlayedGroup], Awaitable[Timing]]
    games: int = 0


@dataclass
class Sample:
    answers: list[float] = field(default_factory=list)
    seconds: float = 0
    bot_cpu: float = 0
    rig_cpu: float = 0

    @property
    def rate(self) -> float:
        return len(self.answers) / self.seconds


async def load(who: Contender, sample: Sample, games: int, lanes: int, rate: float | None) -> None:
    """Each lane taps again once its board is redrawn: at once, or to keep up `rate` overall."""
    groups = [PlayedGroup(who.bot.telegram, who.games + number) for number in range(games)]
    who.games += games
    rng = Random(who.games)

    async def open_game(group: PlayedGroup) -> None:
        await who.open(group)

    async def play(group: PlayedGroup) -> None:
        due = time.monotonic()
        for _ in range(TAPS_A_GAME):
            if rate:
                due += rng.expovariate(rate / lanes)
                await asyncio.sleep(due - time.monotonic())
            sample.answers.append((await who.tap(group)).answer)

    await in_lanes(groups, max(LANES), open_game)
    started, bot_cpu, rig_cpu = time.monotonic(), cpu_seconds(who.bot), time.process_time()
    await in_lanes(groups, lanes, play)
    sample.seconds += time.monotonic() - started
    sample.bot_cpu += cpu_seconds(who.bot) - bot_cpu
    sample.rig_cpu += time.process_time() - rig_cpu


def compare(
    pair: tuple[Contender, Contender],
    rounds: int,
    games: int,
    lanes: int,
    rate: float | None = None,
) -> tuple[Sample, Sample]:
    """The two take turns, so that a change in the machine's load falls on both."""
    samples = Sample(), Sample()
    for _ in range(rounds):
        for who, sample in zip(pair, samples, strict=True):
            drive(who.bot, load(who, sample, games, lanes, rate))
    return samples


def report_p95(bare: Sample, ours: Sample) -> bool:
    slow, base = p95(ours.answers), p95(bare.answers)
    figure = f"{slow * 1000:.1f} / {base * 1000:.1f} = {slow / base:.2f}"
    return report("  p95 to answer, ms", figure, "at most 1.5", slow <= 1.5 * base)


def report_rates(what: str, bare: float, ours: float) -> bool:
    figure = f"{ours:.0f} / {bare:.0f} = {ours / bare:.2f}"
    return report(what, figure, "at least 0.7", ours >= 0.7 * bare)


def report_flat_out(bare: Sample, ours: Sample) -> bool:
    met = [report_rates("  taps a second", bare.rate, ours.rate), report_p95(bare, ours)]
    cpu = [f"{1000 * each.bot_cpu / len(each.answers):.2f}" for each in (ours, bare)]
    report("  processor time a tap, ms", " / ".join(cpu))
    busy = [f"{each.rig_cpu / each.seconds:.0%}" for each in (ours, bare)]
    report("  share of a core that the stand-in used", " / ".join(busy))
    return all(met)


def main(quick: bool) -> bool:
    rounds, games = (1, 4) if quick else (5, 32)
    with running(arguments=("-m", "benchmarks.baseline")) as baseline, running() as product:
        pair = (
            Contender(
                baseline, lambda group: group.command("/start"), lambda group: group.tap("Tap")
            ),
            Contender(product, lambda group: group.open_scrooge(PLAYERS), PlayedGroup.move),
        )
        compare(pair, 1, 4, 4)  # A warm-up.
        report("", "party-host / bare")
        met, rates = [], []
        for lanes in LANES:
            report(f"Flat out, {lanes} at a time", "")
            bare, ours = compare(pair, rounds, max(games, lanes), lanes)
            met.append(report_flat_out(bare, ours))
            rates.append((bare.rate, ours.rate))
        # The baseline slows down with many connections open, so it also counts at its best.
        best_bare, best_ours = map(max, zip(*rates, strict=True))
        met.append(report_rates("Taps a second, each at its best", best_bare, best_ours))

        rate = STEADY_SHARE * best_bare
        report(f"At random, {rate:.0f} taps a second in all", "")
        met.append(report_p95(*compare(pair, rounds, games, games, rate)))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(is_quick(__doc__)))
