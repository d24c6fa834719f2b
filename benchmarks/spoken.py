"""How well and how fast voice notes are understood: `python -m benchmarks.spoken`."""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice

from benchmarks import spoken_cases, spoken_latency
from benchmarks.rig import report
from benchmarks.spoken_cases import HELD_OUT, NOTHING, TUNING, Case, Hearing
from benchmarks.spoken_clips import Voice, encode, over_babble, padded
from host.party.voice_notes import Expected, Heard, NotHeardError
from host.voice.fetch import fetch
from host.voice.models import locate
from host.voice.recogniser import Recogniser

CLEAN, BABBLE = "clean", "babble"
BABBLE_DECIBELS = 10
VOICES = {
    (TUNING, "en"): ("piper en_US-john-medium", "pico2wave en-US", "espeak-ng en-us+m3"),
    (TUNING, "fr"): ("mbrola fr2", "mbrola fr3", "espeak-ng fr+m3"),
    (HELD_OUT, "en"): (
        "piper en_US-ljspeech-medium",
        "piper en_GB-cori-high",
        "pico2wave en-GB",
        "espeak-ng en-gb+f2",
    ),
    (HELD_OUT, "fr"): ("pico2wave fr-FR", "mbrola fr1", "mbrola fr4", "espeak-ng fr+f2"),
}


@dataclass(frozen=True, slots=True)
class Clip:
    case: Case
    voice: Voice
    room: str
    audio: bytes


def clips(part: str, language: str, count: int) -> Iterator[Clip]:
    """`count` sentences, each clean and over babble. Each pass over them changes their voices."""
    voices = [Voice(*name.split()) for name in VOICES[part, language]]
    cases = [c for c in spoken_cases.cases() if (c.part, c.language) == (part, language)]
    random.Random(0).shuffle(cases)
    banter = [case.text for case in cases if case.label == NOTHING]
    chatter = [voice.say(text) for voice, text in zip(cycle(voices), banter)]
    for number, case in enumerate(islice(cycle(cases), count)):
        voice = voices[sum(divmod(number, len(cases))) % len(voices)]
        speech = voice.say(case.text)
        noisy = over_babble(speech, chatter, BABBLE_DECIBELS, seed=number)
        yield Clip(case, voice, CLEAN, encode(padded(speech)))
        yield Clip(case, voice, BABBLE, encode(noisy))


def expected(case: Case) -> Expected:
    game = spoken_cases.situation(case.language, case.game, case.after)
    return Expected(
        case.language,
        game.presenter.conversation.vocabulary(game.context),
        partial(spoken_cases.meaning, case),
    )


def measure_accuracy(recogniser: Recogniser, part: str, count: int, failures: bool) -> bool:
    by_kind: dict[str, Counter[Hearing]] = defaultdict(Counter)
    by_voice: dict[str, Counter[Hearing]] = defaultdict(Counter)
    seconds = []
    for language in ("en", "fr"):
        for clip in clips(part, language, count):
            started = time.perf_counter()
            try:
                heard = recogniser.hear(clip.audio, expected(clip.case))
            except NotHeardError:
                heard = Heard("")
            seconds.append(time.perf_counter() - started)
            given = spoken_cases.mark(clip.case, heard)
            kind = "banter" if clip.case.label == NOTHING else "moves"
            by_kind[f"{language} | {clip.room} | {kind}"][given] += 1
            if (clip.room, kind) == (CLEAN, "moves"):
                by_voice[f"{language} | {clip.voice}"][given] += 1
            if failures and given is not Hearing.RIGHT:
                print(f"{given}: {clip.voice}, {clip.room}: {clip.case.text!r} -> {heard.text!r}")
    _print_table("Language | Room | Sentences", by_kind)
    _print_table("Language | Voice, on clean moves", by_voice)
    print(f"\n{len(seconds)} clips, {sum(seconds) / len(seconds):.2f} s each.")
    met = []
    for language in ("en", "fr"):
        clean = by_kind[f"{language} | {CLEAN} | moves"]
        share = clean[Hearing.RIGHT] / clean.total()
        what = f"Clean moves that are right, {language}"
        met.append(report(what, f"{share:.1%}", "90% or more", share >= 0.9))
    wrong = sum(counts[Hearing.WRONG] for counts in by_kind.values()) / len(seconds)
    return report("Wrong without asking", f"{wrong:.1%}", "under 1%", wrong < 0.01) and all(met)


def _print_table(heading: str, rows: dict[str, Counter[Hearing]]) -> None:
    print(f"\n| {heading} | Clips | Right | Asked | Missed | Wrong without asking |")
    print("|---" * (heading.count("|") + 1) + "|--:" * 5 + "|")
    for name, counts in sorted(rows.items()):
        shares = (f"{counts[given]} ({counts[given] / counts.total():.0%})" for given in Hearing)
        print(f"| {name} | {counts.total()} | {' | '.join(shares)} |")


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="as VOICE_MODEL")
    parser.add_argument("--clips", type=int, default=77, help="per language and room; 0 for none")
    parser.add_argument("--notes", type=int, default=10, help="how many to time; 0 for none")
    parser.add_argument("--threads", type=int, help="for the accuracy part")
    parser.add_argument(
        "--tuning", action="store_true", help="use the tuning part, and list its failures"
    )
    arguments = parser.parse_args()
    model = locate(arguments.model)
    if not model.is_ready:
        fetch(model)
    part = TUNING if arguments.tuning else HELD_OUT
    print(f"Whisper {model.name}, int8. Synthetic voices, {part} sentences.")
    met = []
    if arguments.clips > 0:
        recogniser = Recogniser(model.folder, arguments.threads)
        recogniser.warm_up()
        met.append(measure_accuracy(recogniser, part, arguments.clips, failures=arguments.tuning))
    if arguments.notes > 0:
        met.append(asyncio.run(spoken_latency.measure(model, arguments.notes)))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
