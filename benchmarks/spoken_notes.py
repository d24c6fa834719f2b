"""How many voice notes are understood."""

import time
from collections import Counter, defaultdict

from benchmarks import spoken_cases
from benchmarks.rig import report
from benchmarks.spoken_cases import NOTHING, TUNING, Hearing
from benchmarks.spoken_clips import encode
from benchmarks.spoken_corpus import CLEAN, ROOM, sentences
from host.party.voice_notes import Heard, NotHeardError
from host.voice.recogniser import Recogniser

GOALS = {CLEAN: 0.92, ROOM: 0.85}
WRITTEN = "as written"
"""The sentence itself, with no speech: no recogniser can do better."""


def measure(recogniser: Recogniser, part: str, language: str) -> bool:
    marks: dict[str, Counter[Hearing]] = defaultdict(Counter)
    started = time.process_time()
    for spoken in sentences(part, language):
        case = spoken.case
        kind = "banter" if case.label == NOTHING else "moves"
        marks[f"{kind}, {WRITTEN}"][spoken_cases.mark(case, Heard(case.text))] += 1
        for room in GOALS:
            try:
                heard = recogniser.hear(encode(spoken.note(room)), spoken_cases.expected(case))
            except NotHeardError:
                heard = Heard("")
            given = spoken_cases.mark(case, heard)
            marks[f"{kind}, {room}"][given] += 1
            if part == TUNING and given is not Hearing.RIGHT:
                print(f"{given}: {spoken.voice}, {room}: {case.text!r} -> {heard}", flush=True)
    print_marks(f"Notes, {language}", marks)
    print(f"\n{time.process_time() - started:.0f} s of CPU.")
    met = [
        report_share(f"Moves right, {language}, {room}", share_right(marks[f"moves, {room}"]), goal)
        for room, goal in GOALS.items()
    ]
    wrong = sum(each[Hearing.WRONG] for name, each in marks.items() if WRITTEN not in name)
    return report(f"Wrong without asking, {language}", str(wrong), "0", wrong == 0) and all(met)


def share_right(marks: Counter[Hearing]) -> float:
    return marks[Hearing.RIGHT] / marks.total()


def report_share(what: str, share: float, goal: float) -> bool:
    return report(what, f"{share:.1%}", f"{goal:.0%} or more", share >= goal)


def print_marks(heading: str, rows: dict[str, Counter[Hearing]]) -> None:
    print(f"\n| {heading} | Clips | Right | Asked | Missed | Wrong without asking |")
    print("|---" + "|--:" * 5 + "|")
    for name, counts in sorted(rows.items()):
        shares = (f"{counts[given]} ({counts[given] / counts.total():.0%})" for given in Hearing)
        print(f"| {name} | {counts.total()} | {' | '.join(shares)} |")
