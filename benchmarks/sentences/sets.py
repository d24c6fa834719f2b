"""Read a set: a folder with one text file for each language.

| Line | Meaning |
|---|---|
| `@game scrooge cards=false` | A new game, with its house rules |
| `@players Ana=scrooge, Ben` | In playing order. With no card, a Villager |
| `@gifts robot, -, tea` | In the order of unwrapping; `-` has no name |
| `@members dad, mum, …` | A Eurofamily family |
| `@open Ana Ben` | Each of them unwraps a gift and shows it |
| `@play Cy steal Ana; Ana unwrap` | The game goes on by these moves |
| `@as Ana` | Who speaks |
| `= one Ben steal Ana` | The kind, and the label (see `labels.py`), of the sentences below |
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from benchmarks.sentences.labels import Expectation, read_label, read_steps
from engine.protocol import Json

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "fr")
BLIND = "blind"


class SentenceKind(StrEnum):
    ONE = "one"
    SEVERAL = "several"
    QUESTION = "question"
    ROOM = "room"
    BANTER = "banter"


@dataclass(frozen=True, slots=True)
class LabelledSentence:
    text: str
    language: str
    record: Json
    speaker: str
    kind: SentenceKind
    label: str
    line: int

    @property
    def expectations(self) -> tuple[Expectation, ...]:
        return read_label(self.label)


def set_names() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/en.txt"))


def read_set(name: str) -> list[LabelledSentence]:
    return [
        sentence
        for language in LANGUAGES
        for sentence in read_sentences(
            (FOLDER / name / f"{language}.txt").read_text(encoding="utf-8"), language
        )
    ]


def read_sentences(content: str, language: str) -> Iterator[LabelledSentence]:
    record: Json = {}
    speaker = kind = label = ""
    for number, line in enumerate(content.splitlines(), 1):
        head, _, rest = line.partition(" ")
        if head == "@as":
            speaker = rest
        elif head == "=":
            kind, _, label = rest.partition(" ")
        elif head.startswith("@"):
            record = _advance(record, head, rest)
        elif line and head != "#":
            yield LabelledSentence(
                line, language, _as_known(record), speaker, SentenceKind(kind), label, number
            )


def _advance(record: Json, directive: str, value: str) -> Json:
    listed = [item.strip() for item in value.split(",")]
    match directive:
        case "@game":
            game, *rules = value.split()
            settings = {key: json.loads(rule) for key, rule in (r.split("=") for r in rules)}
            return {"format": 1, "game": game, "rules": settings, "moves": []}
        case "@players":
            cards = {
                name: card or "villager" for name, _, card in (p.partition("=") for p in listed)
            }
            deal = {"deal": {"order": list(cards), "cards": cards}}
            # Sorted, so that the list of players does not give the secret order away.
            if record["game"] == "scrooge":
                return record | deal | {"players": sorted(cards)}
            return record | {"players": listed}
        case "@gifts":
            return record | {"gift_names": [None if name == "-" else name for name in listed]}
        case "@members":
            return record | {"members": listed}
        case "@open":
            moves = ";".join(f"{name} unwrap; {name} done" for name in value.split())
            return _advance(record, "@play", moves)
        case "@play":
            return record | {"moves": [*record["moves"], *read_steps(value)]}
    raise ValueError(f"{directive} is not a directive")


def _as_known(record: Json) -> Json:
    """Leave out the names of gifts that are still wrapped, or being shown."""
    if "gift_names" not in record:
        return record
    unwrapped = sum(move["move"] == "unwrap" for move in record["moves"][:-1])
    return record | {"gift_names": record["gift_names"][:unwrapped]}
