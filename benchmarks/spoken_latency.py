"""From a voice note's file to its move, beside an earlier commit with its own default model."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.beside import source_of
from benchmarks.rig import p95, report
from benchmarks.spoken_cases import record_of
from benchmarks.spoken_clips import encode
from benchmarks.spoken_corpus import CLEAN, ROOM, Spoken, moves
from engine.record import write_record
from tests.support.product import ROOT

GOAL = 0.6
_TIMER = Path(__file__).with_name("spoken_timer.py")


@dataclass(slots=True)
class Times:
    seconds: list[float] = field(default_factory=list)
    played: int = 0
    """Notes whose move was played at once."""

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    def __str__(self) -> str:
        return f"{self.median:.2f} s | {p95(self.seconds):.2f} s | {self.played}"


def measure(commit: str, model: str | None, part: str, language: str, count: int) -> bool:
    """The goal is for clean notes, since a phone is held to the mouth."""
    notes = moves(part, language)[:count]
    with (
        TemporaryDirectory() as name,
        source_of(commit) as source,
        _timer(str(ROOT), model, name) as ours,
        _timer(source, None, name) as earlier,
    ):
        rows = {room: _compare((ours, earlier), notes, room, name) for room in (CLEAN, ROOM)}
    heading = f"{len(notes)} notes, {language}"
    print(f"\n| {heading} | Median | p95 | Played | {commit}: median | p95 | Played |")
    print("|---" + "|--:" * 6 + "|")
    for room, (new, old) in rows.items():
        print(f"| {room} | {new} | {old} |")
    clean, noisy = (new.median / old.median for new, old in rows.values())
    report(f"Our time / {commit}'s, {ROOM}", f"{noisy:.2f}")
    return report(
        f"Our time / {commit}'s, {CLEAN}", f"{clean:.2f}", f"at most {GOAL}", clean <= GOAL
    )


def _compare(
    timers: Sequence[subprocess.Popen[str]], notes: Sequence[Spoken], room: str, folder: str
) -> list[Times]:
    """They take turns, in an order that rotates, so that the machine's load falls on both."""
    results = [Times() for _ in timers]
    turns = list(zip(timers, results, strict=True))
    for timer in timers:
        _time(timer, notes[0], room, Path(folder), Times())  # A warm-up.
    for spoken in notes:
        for timer, times in turns:
            _time(timer, spoken, room, Path(folder), times)
        turns.reverse()
    return results


def _time(
    timer: subprocess.Popen[str], spoken: Spoken, room: str, folder: Path, times: Times
) -> None:
    case = spoken.case
    (folder / "game.json").write_bytes(
        write_record(record_of(case.language, case.game, case.after))
    )
    (folder / "note.ogg").write_bytes(encode(spoken.note(room)))
    arguments = ["understand", "--json", "--record", "game.json", "--audio", "note.ogg"]
    arguments += ["--as", case.speaker, "--language", case.language]
    assert timer.stdin and timer.stdout
    print(json.dumps(arguments), file=timer.stdin, flush=True)
    seconds, play = json.loads(timer.stdout.readline())
    times.seconds.append(seconds)
    times.played += [play] == [move.as_json() for move in case.moves()]


@contextmanager
def _timer(source: str, model: str | None, folder: str) -> Iterator[subprocess.Popen[str]]:
    environment = {name: value for name, value in os.environ.items() if name != "VOICE_MODEL"}
    environment |= {"PYTHONPATH": source} | ({"VOICE_MODEL": model} if model else {})
    with subprocess.Popen(
        [sys.executable, "-P", _TIMER],
        cwd=folder,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield process
