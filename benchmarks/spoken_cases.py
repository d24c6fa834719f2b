"""The labelled sentences of the voice benchmark, and the mark that a reading of one gets."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

from engine.protocol import Move
from engine.record import Record, read_record
from engine.scrooge import Act, Card
from engine.scrooge.moves import card_of
from host.cli.sentence_report import read, report
from host.party.voice_notes import Expected, Heard, expected_in_game
from messages.context import Speaker
from messages.intents import Intent, Undo
from messages.replay import Replayed, replay

SENTENCES = Path(__file__).parent / "spoken_sentences"
TUNING, HELD_OUT = "tuning", "held-out"
NOTHING, UNDO, ANSWER = "nothing", "undo", "answer"


class Hearing(StrEnum):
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


def record_of(language: str, game: str, after: int) -> Record:
    record = read_record((SENTENCES / language / f"{game}.json").read_bytes())
    return replace(record, moves=record.moves[:after])


@cache
def situation(language: str, game: str, after: int) -> Replayed:
    replayed = replay(record_of(language, game, after), language)
    assert replayed.refused_at is None, replayed.refusal
    return replayed


def meaning(case: Case, text: str) -> Intent | None:
    game = situation(case.language, case.game, case.after)
    return read(game, text, Speaker(case.speaker, is_mc=True), spoken=True)


def expected(case: Case) -> Expected:
    game = situation(case.language, case.game, case.after)
    return expected_in_game(game.presenter.conversation, game.context, partial(meaning, case))


def mark(case: Case, heard: Heard) -> Hearing:
    game = situation(case.language, case.game, case.after)
    intent = meaning(case, heard.text)
    if heard.doubtful and isinstance(intent, Undo):
        return Hearing.ASKED if case.label in (UNDO, NOTHING) else Hearing.MISSED
    reading = report(game, heard.text, intent, doubtful=heard.doubtful)
    meant = [(move,) for move in case.moves()]
    must_ask = len(meant) > 1 or any(map(_reveals_a_card, case.moves()))
    if reading.plays or reading.undo:
        is_meant = case.label == UNDO if reading.undo else meant == [reading.plays]
        return Hearing.RIGHT if is_meant and not must_ask else Hearing.WRONG
    if reading.gift_name or (reading.manage and not reading.as_json()["manage"]["asks"]):
        return Hearing.WRONG
    if case.label == NOTHING:
        return Hearing.ASKED if reading.choices or reading.manage else Hearing.RIGHT
    if case.label == ANSWER:
        return Hearing.RIGHT if reading.answer else Hearing.MISSED
    if meant and all(moves in reading.choices for moves in meant):
        return Hearing.RIGHT if must_ask and len(reading.choices) == len(meant) else Hearing.ASKED
    return Hearing.MISSED


def _read_move(name: str, *pairs: str) -> Move:
    keys = dict(pair.split("=") for pair in pairs)
    values = {k: v if k in ("by", "target") else json.loads(v) for k, v in keys.items()}
    return Move.from_json({"move": name, **values})


def _reveals_a_card(move: Move) -> bool:
    return move.name == Act.DECLARE or card_of(move) not in (None, Card.FRED)
