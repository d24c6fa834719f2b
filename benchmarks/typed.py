"""How well typed sentences are understood: `python -m benchmarks.typed`."""

import argparse
import json
import shlex
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from benchmarks.rig import report
from engine.protocol import Move, Refused
from engine.record import read_record
from engine.scrooge import Act, Card
from engine.scrooge.moves import card_of
from messages.context import Speaker
from messages.intents import Reading
from messages.replay import Replayed, replay

SENTENCES = Path(__file__).parent / "sentences"
TUNING, HELD_OUT = "tuning", "held-out"
NOTHING, UNDO, ANSWER = "nothing", "undo", "answer"


class Mark(StrEnum):
    RIGHT = "right"
    ASKED = "asked"
    MISSED = "missed"
    WRONG = "wrong"


@dataclass(frozen=True, slots=True)
class Case:
    language: str
    game: str
    after: int
    speaker: str
    label: str
    text: str
    part: str

    def moves(self) -> list[Move]:
        """What was meant. Several if the sentence cannot tell them apart."""
        if self.label in (NOTHING, UNDO, ANSWER):
            return []
        return [_read_move(*shlex.split(option)) for option in self.label.split("|")]


def cases(folder: Path = SENTENCES) -> Iterator[Case]:
    for path in sorted(folder.glob("*/*.txt")):
        game, after, speaker, label = "", "0", "", ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("@"):
                game, after, speaker = line[1:].split(maxsplit=2)
            elif line.startswith("="):
                label = line[1:].strip()
            elif line and not line.startswith("#"):
                part = HELD_OUT if path.stem == HELD_OUT else TUNING
                yield Case(path.parent.name, game, int(after), speaker, label, line, part)


@cache
def situation(language: str, game: str, after: int) -> Replayed:
    record = read_record((SENTENCES / language / f"{game}.json").read_bytes())
    replayed = replay(replace(record, moves=record.moves[:after]), language)
    assert replayed.refused_at is None, replayed.refusal
    return replayed


def hear(case: Case) -> Reading:
    game = situation(case.language, case.game, case.after)
    reading = game.presenter.conversation.understand(
        game.context, case.text, Speaker(case.speaker, is_mc=True)
    )
    outcome = game.timeline.play(reading.play) if reading.play else None
    return Reading() if isinstance(outcome, Refused) and not outcome.hidden else reading


def mark(case: Case, reading: Reading) -> Mark:
    meant = case.moves()
    must_ask = len(meant) > 1 or any(_reveals_a_card(move) for move in meant)
    if reading.play or reading.undo:
        is_meant = case.label == UNDO if reading.undo else meant == [reading.play]
        return Mark.RIGHT if is_meant and not must_ask else Mark.WRONG
    if case.label == NOTHING:
        return Mark.ASKED if reading.ask else Mark.RIGHT
    if case.label == ANSWER:
        return Mark.RIGHT if reading.answer else Mark.MISSED
    if meant and all(move in reading.ask for move in meant):
        return Mark.RIGHT if must_ask and len(reading.ask) == len(meant) else Mark.ASKED
    return Mark.MISSED


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failures", action="store_true", help="list those of the tuning part")
    arguments = parser.parse_args()
    everything = list(cases())
    # This pass also fills the caches, so that the timed one measures reading alone.
    readings = [hear(case) for case in everything]
    started = time.process_time()
    marks = [(case, mark(case, hear(case))) for case in everything]
    each = (time.process_time() - started) / len(everything)

    print("| Part | Language | Sentences | Count | Right | Asked | Missed | Wrong without asking |")
    print("|---|---|---|--:|--:|--:|--:|--:|")
    for part in (HELD_OUT, TUNING):
        for language in sorted({case.language for case in everything}):
            for kind in ("moves", "banter"):
                chosen = (m for case, m in marks if _group(case) == (part, language, kind))
                print(f"| {part} | {language} | {kind} | {_figures(chosen)} |")
    print(f"\n{len(everything)} sentences, {each * 1000:.1f} ms each.")
    for (case, given), reading in zip(marks, readings, strict=True):
        if arguments.failures and case.part == TUNING and given is not Mark.RIGHT:
            got = [move.as_json() for move in filter(None, (reading.play, *reading.ask))]
            print(f"{given}: {case.text!r} ({case.label}) -> {got[:3]} {reading.answer}")
    unseen = [given for case, given in marks if case.part == HELD_OUT and case.label != NOTHING]
    share = unseen.count(Mark.RIGHT) / len(unseen)
    wrong = sum(given is Mark.WRONG for _, given in marks)
    enough = report("Held-out moves that are right", f"{share:.1%}", "97% or more", share >= 0.97)
    return report("Wrong without asking", str(wrong), "none", not wrong) and enough


def _read_move(name: str, *pairs: str) -> Move:
    keys = dict(pair.split("=") for pair in pairs)
    values = {k: v if k in ("by", "target") else json.loads(v) for k, v in keys.items()}
    return Move.from_json({"move": name, **values})


def _reveals_a_card(move: Move) -> bool:
    return move.name == Act.DECLARE or card_of(move) not in (None, Card.FRED)


def _group(case: Case) -> tuple[str, str, str]:
    return case.part, case.language, "banter" if case.label == NOTHING else "moves"


def _figures(marks: Iterable[Mark]) -> str:
    counts = Counter(marks)
    right = f"{counts[Mark.RIGHT]} ({counts[Mark.RIGHT] / counts.total():.1%})"
    others = (counts[given] for given in (Mark.ASKED, Mark.MISSED, Mark.WRONG))
    return " | ".join(map(str, (counts.total(), right, *others)))


if __name__ == "__main__":
    sys.exit(not main())
