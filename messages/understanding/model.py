"""The trained weights, as text files that the standard library can read and apply."""

import gzip
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable

from messages.understanding.lexicon import Lexicon, lexicon_for
from messages.understanding.packed import PackedTable, read_sections
from messages.understanding.spelling import Speller
from messages.understanding.templates import sentences_folder

SCALE = 100
"""A weight is stored as a whole number of hundredths."""


@dataclass(frozen=True, slots=True)
class Classifier:
    """Linear, one label against the rest: a score above 0 is for the label, and 1 is certain."""

    labels: Sequence[str]
    rows: PackedTable
    """For each feature, "label weight label weight…". Text takes far less memory than numbers."""

    def scores(self, features: Iterable[str]) -> dict[str, float]:
        totals = [0] * len(self.labels)
        for feature in features:
            if row := self.rows.find(feature):
                numbers = map(int, row.split())
                for label, weight in zip(numbers, numbers, strict=True):
                    totals[label] += weight
        return {label: total / SCALE for label, total in zip(self.labels, totals, strict=True)}


@dataclass(frozen=True, slots=True)
class Weights:
    digest: str
    """Of the data that they were trained on."""
    intents: Classifier
    cuts: Classifier
    roles: Classifier
    vocabularies: Mapping[str, str]
    """The words of each intent's examples, with spaces between them."""

    @classmethod
    def from_bytes(cls, data: bytes) -> "Weights":
        (digest, vocabularies), *classifiers = read_sections(data)
        intents, cuts, roles = (Classifier(labels.split(), rows) for labels, rows in classifiers)
        return cls(digest, intents, cuts, roles, dict(vocabularies))


class SentenceModel:
    def __init__(self, lexicon: Lexicon, weights: Weights) -> None:
        self.lexicon, self.weights = lexicon, weights
        met = (
            sys.intern(word) for words in weights.vocabularies.values() for word in words.split()
        )
        self.known = lexicon.words.union(met)
        self.speller = Speller(lexicon, self.known)

    def has_met(self, intent: str, word: str) -> bool:
        return f" {word} " in f" {self.weights.vocabularies[intent]} "


def weights_file(language: str, game: str) -> Traversable:
    return sentences_folder(language) / game / "weights.tsv.gz"


def read_weights(language: str, game: str) -> Weights:
    return Weights.from_bytes(gzip.decompress(weights_file(language, game).read_bytes()))


@cache
def model_for(language: str, game: str) -> SentenceModel:
    return SentenceModel(lexicon_for(language, game), read_weights(language, game))
