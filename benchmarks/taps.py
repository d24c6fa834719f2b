"""Taps a second and time to answer, beside a bare python-telegram-bot program."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from benchmarks.beside import report_growth, running_earlier
from benchmarks.rig import (
    PlayedGroup,
    Timing,
    cpu_seconds,
    drive,
    in_lanes,
    p95,
    read_options,
    report,
    running,
)
from tests.support.process import Bot

PLAYERS = 12
TAPS_A_GAME = 24
"""Too few to end a game. With this many players, a steal is one tap in every release."""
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

    @property
    def cpu_ms(self) -> float:
        """For one tap."""
        return 1000 * self.bot_cpu / len(self.answers)

    @property
    def p95_ms(self) -> float:
        return 1000 * p95(self.answers)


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
    contenders: Sequence[Contender],
    rounds: int,
    games: int,
    lanes: int,
    rate: float | None = None,
) -> list[Sample]:
    """They take turns, in an order that rotates, so that the machine's load falls on all alike."""
    samples = [Sample() for _ in contenders]
    turns = list(zip(contenders, samples, strict=True))
    for _ in range(rounds):
        for who, sample in turns:
            drive(who.bot, load(who, sample, games, lanes, rate))
        turns.append(turns.pop(0))
    return samples


def report_p95(bare: Sample, ours: Sample) -> bool:
    slow, base = ours.p95_ms, bare.p95_ms
    figure = f"{slow:.1f} / {base:.1f} = {slow / base:.2f}"
    return report("  p95 to answer, ms", figure, "at most 1.5", slow <= 1.5 * base)


def report_rates(what: str, bare: float, ours: float) -> bool:
    figure = f"{ours:.0f} / {bare:.0f} = {ours / bare:.2f}"
    return report(what, figure, "at least 0.7", ours >= 0.7 * bare)


def report_flat_out(bare: Sample, ours: Sample) -> bool:
    met = [report_rates("  taps a second", bare.rate, ours.rate), report_p95(bare, ours)]
    cpu = [f"{each.cpu_ms:.2f}" for each in (ours, bare)]
    report("  processor time a tap, ms", " / ".join(cpu))
    busy = [f"{each.rig_cpu / each.seconds:.0%}" for each in (ours, bare)]
    report("  share of a core that the stand-in used", " / ".join(busy))
    return all(met)


def report_beside(commit: str, flat_out: dict[int, list[Sample]], steady: list[Sample]) -> bool:
    report("", f"party-host / {commit}")
    met = []
    for lanes, (_, ours, earlier) in flat_out.items():
        report(f"Flat out, {lanes} at a time", "")
        met += [
            report_growth("  time a tap, ms", 1000 / ours.rate, 1000 / earlier.rate),
            report_growth("  p95 to answer, ms", ours.p95_ms, earlier.p95_ms),
            report_growth("  processor time a tap, ms", ours.cpu_ms, earlier.cpu_ms),
        ]
    _, ours, earlier = steady
    return report_growth("At random, p95 to answer, ms", ours.p95_ms, earlier.p95_ms) and all(met)


def main(quick: bool, beside: str | None) -> bool:
    rounds, games = (1, 4) if quick else (6, 32)
    with (
        running_earlier(beside) as earlier,
        running(arguments=("-m", "benchmarks.baseline")) as baseline,
        running() as product,
    ):
        contenders = [
            Contender(
                baseline, lambda group: group.command("/start"), lambda group: group.tap("Tap")
            ),
            *(
                Contender(bot, lambda group: group.open_scrooge(PLAYERS), PlayedGroup.move)
                for bot in filter(None, (product, earlier))
            ),
        ]
        compare(contenders, 1, 4, 4)  # A warm-up.
        report("", "party-host / bare")
        met, flat_out = [], {}
        for lanes in LANES:
            report(f"Flat out, {lanes} at a time", "")
            flat_out[lanes] = compare(contenders, rounds, max(games, lanes), lanes)
            met.append(report_flat_out(*flat_out[lanes][:2]))
        # The baseline slows down with many connections open, so it also counts at its best.
        best_bare, best_ours = (max(each[who].rate for each in flat_out.values()) for who in (0, 1))
        met.append(report_rates("Taps a second, each at its best", best_bare, best_ours))

        rate = STEADY_SHARE * best_bare
        report(f"At random, {rate:.0f} taps a second in all", "")
        steady = compare(contenders, rounds, games, games, rate)
        met.append(report_p95(*steady[:2]))
    if beside:
        met.append(report_beside(beside, flat_out, steady))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(**vars(read_options(__doc__, beside=True))))
