"""The trained weights, as text files that the standard library can read and apply."""

import gzip
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable
from struct import Struct

from messages.understanding.templates import sentences_folder
from messages.understanding.words.lexicon import Lexicon, lexicon_for
from messages.understanding.words.packed import PackedTable, read_sections
from messages.understanding.words.spelling import Speller

SCALE = 100
"""A weight is stored as a whole number of hundredths."""
_BITS = 16
_ZERO = 1 << (_BITS - 1)
"""Added to each total, so that a negative one borrows nothing from its neighbour."""
_ROWS_KEPT = 2000


class _RecentRows(dict[str, int]):
    """Each feature's weights side by side in one integer, so that one sum adds them all."""

    def __init__(self, rows: PackedTable) -> None:
        self._rows = rows

    def __missing__(self, feature: str) -> int:
        if len(self) >= _ROWS_KEPT:
            self.clear()
        numbers, packed = map(int, (self._rows.find(feature) or b"").split()), 0
        for label, weight in zip(numbers, numbers, strict=True):
            packed += weight << (_BITS * label)
        self[feature] = packed
        return packed


class Classifier:
    """Linear, one label against the rest: a score above 0 is for the label, and 1 is certain."""

    def __init__(self, labels: Sequence[str], rows: PackedTable) -> None:
        """A feature's row is "label weight label weight…", which takes little memory."""
        self.labels, self.rows = labels, rows
        self._recent = _RecentRows(rows)
        self._totals = Struct(f"<{len(labels)}H")
        self._zeros = int.from_bytes(self._totals.pack(*[_ZERO] * len(labels)), "little")

    def scores(self, features: Iterable[str]) -> dict[str, float]:
        packed = sum(map(self._recent.__getitem__, features), self._zeros)
        totals = self._totals.unpack(packed.to_bytes(self._totals.size, "little"))
        return {
            label: (total - _ZERO) / SCALE for label, total in zip(self.labels, totals, strict=True)
        }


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
        self.known = self._words_of(weights.vocabularies)
        # A new word that is like one of the talk's is more likely a word of its own.
        requests = (intent for intent in weights.vocabularies if "." in intent)
        self.speller = Speller(lexicon, self._words_of(requests))

    def _words_of(self, intents: Iterable[str]) -> frozenset[str]:
        met = (word for intent in intents for word in self.weights.vocabularies[intent].split())
        return self.lexicon.words.union(map(sys.intern, met))

    def has_met(self, intent: str, word: str) -> bool:
        return f" {word} " in f" {self.weights.vocabularies[intent]} "


def weights_file(language: str, game: str) -> Traversable:
    return sentences_folder(language) / game / "weights.tsv.gz"


def read_weights(language: str, game: str) -> Weights:
    return Weights.from_bytes(gzip.decompress(weights_file(language, game).read_bytes()))


@cache
def model_for(language: str, game: str) -> SentenceModel:
    return SentenceModel(lexicon_for(language, game), read_weights(language, game))
