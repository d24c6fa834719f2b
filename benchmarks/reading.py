"""The time and the memory that it takes to read a sentence, in a game of 60 players."""

import os
import sys
import time
from statistics import median, quantiles

from benchmarks.rig import process_megabytes, read_options, report
from messages.translator import languages, translator_for
from messages.understanding.clauses.model import model_for
from messages.understanding.templates import SHARED
from tests.messages.understanding.games import scrooge
from tests.support.games import NAMES

OPEN = 50
SENTENCES = {
    "en": (
        "{up} takes the robot",
        "{up} unwraps a teapot",
        "ok so {up} is stealing {other}'s present",
        "{up} steals the robot, no, the candle",
        "{up} takes the robot, so {robbed} unwraps a scarf",
        "who has the candle?",
        "what does Fezziwig do?",
        "Nadine has just arrived",
        "can somebody pass the mince pies please",
    ),
    "fr": (
        "{up} vole le robot",
        "{up} déballe une théière",
        "bon alors {up} pique le cadeau de {other}",
        "{up} vole le robot, non, la bougie",
        "{up} prend le robot, du coup {robbed} déballe une écharpe",
        "qui a la bougie ?",
        "que fait Fezziwig ?",
        "Nadine vient d'arriver",
        "quelqu'un peut me passer les huîtres",
    ),
}
GIFTS = {"en": ("a robot", "a candle"), "fr": ("un robot", "une bougie")}


def milliseconds(language: str, rounds: int) -> list[float]:
    gifts = {name: f"{name[::-1].lower()} box" for name in NAMES[:OPEN]}
    gifts |= dict(zip(NAMES, GIFTS[language], strict=False))
    game, times = scrooge(language, gifts, NAMES[OPEN:]), []
    for other in NAMES[:rounds]:
        for sentence in SENTENCES[language]:
            text = sentence.format(up=NAMES[OPEN], robbed=NAMES[0], other=other)
            started = time.perf_counter()
            game.hears(text)
            times.append(1000 * (time.perf_counter() - started))
    return times


def main(quick: bool) -> bool:
    # The screens need each language's messages, with or without the reader.
    for language in languages():
        translator_for(language)("button-undo")
    before = process_megabytes(os.getpid(), "VmRSS")
    for language in languages():
        for sentences in (SHARED, "scrooge", "eurofamily"):
            model_for(language, sentences)
    added = process_megabytes(os.getpid(), "VmRSS") - before
    met = [report("Memory of every model, MB", f"{added:.0f}", "under 30", added < 30)]
    for language in SENTENCES:
        times = milliseconds(language, 3 if quick else OPEN)
        p95 = quantiles(times, n=20)[-1]
        figure = f"{median(times):.1f}, {p95:.1f}"
        met.append(
            report(f"A sentence in {language}: median, p95, ms", figure, "under 10", p95 < 10)
        )
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(read_options(__doc__).quick))
