"""One language's phrases for one game, and how near a strange word is to them."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA

from messages.names import fold
from messages.translator import translator_for
from messages.understanding.tags import GRAMMAR, IMPLIED, Word

Phrase: TypeAlias = tuple[str, ...]

WORD = re.compile(
    r"""[0-9]{1,3}(?:[ '’][0-9]{3})+(?:[.,][0-9]{1,2})?(?![0-9])
    | [0-9]+(?:[.,][0-9]+)*
    | n° | [^\W\d_]+ | [€$£+−]
    | [-–](?=\s?€?[0-9])""",
    re.VERBOSE,
)
_SILENCING = frozenset({Word.UNREAL, Word.URGE, Word.QUESTION})
_SHORTEST_SOUND = 3
_SHORTEST_TYPO = 4


def split(text: str) -> Phrase:
    return tuple(WORD.findall(fold(text)))


def is_slip(heard: str, meant: str) -> bool:
    """Whether one edit between these is a slip of the finger, rather than another word."""
    if heard[0] != meant[0]:
        return False
    longest = max(len(heard), len(meant))
    dropped_inside = len(heard) != len(meant) and heard[-1] == meant[-1] and longest >= 5
    return sorted(heard) == sorted(meant) or dropped_inside or longest >= 6


def within(word: str, edits: int, choices: Sequence[str]) -> list[str]:
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [choice for choice, _, _ in found]


class Lexicon:
    def __init__(self, language: str, game: type[StrEnum]) -> None:
        self.language = language
        self._words = translator_for(language)
        self._sounds = self._rewrites("hearing-sounds")
        self._inflections = self._rewrites("hearing-inflections")
        self._pet_names = self._rewrites("hearing-pet-names")
        self.sound = lru_cache(maxsize=4096)(self._sound)

        self.phrases: dict[Phrase, frozenset[str]] = {}
        for tag in (*Word, *game):
            for phrase in self._phrases(f"hear-{tag.replace('_', '-')}"):
                self.phrases[phrase] = self.meanings(*phrase) | {tag, *IMPLIED.get(tag, ())}
        self.longest = max(map(len, self.phrases))
        self.orders = self._single_words("hearing-orders")
        self.statement_endings = tuple(self._single_words("hearing-statement-endings"))
        self.elisions = self._single_words("hearing-elisions")
        self.numbers = self._single_words("hearing-numbers")
        self.ordinals = {
            phrase: rank
            for rank, spellings in enumerate(self._list("hearing-ordinals"), 1)
            for phrase in _expand(spellings)
        }
        self.kin = [set(_expand(group)) for group in self._list("hearing-kin")]
        self.known = self.numbers.union(*self.phrases, *self.ordinals)

        # A strange word is never taken for a filler, which would hide it.
        telling = {
            p[0]
            for p, tags in self.phrases.items()
            if len(p) == 1 and not tags & {*GRAMMAR, Word.ASIDE, Word.YES}
        }
        self._telling = sorted(telling | self.numbers)
        self._by_sound: dict[str, list[str]] = {}
        for word in self._telling:
            self._by_sound.setdefault(self.sound(word), []).append(word)
        self._unreal_endings = sorted(self._single_words("hearing-unreal-endings"))
        self._stems = {stem for word in telling for stem in (word, word[:-1], word[:-2])}

    def meanings(self, *phrase: str) -> frozenset[str]:
        return self.phrases.get(phrase, frozenset())

    def is_unreal(self, word: str) -> bool:
        """One of our verbs, in a tense that tells of nothing happening now: "volerait"."""
        endings = (ending for ending in self._unreal_endings if word.endswith(ending))
        stems = (word.removesuffix(ending) for ending in endings)
        return any(len(stem) >= 3 and stem in self._stems for stem in stems)

    def respell(self, word: str) -> tuple[str, bool] | None:
        """The word that was probably meant, and whether that is beyond doubt."""
        for pattern, ending in self._inflections:
            if (plain := pattern.sub(ending, word)) != word and self.meanings(plain) - GRAMMAR:
                return plain, True
        sound = self.sound(word)
        alike = self._by_sound.get(sound, []) if len(sound) >= _SHORTEST_SOUND else []
        sure = True
        if not alike and len(word) >= _SHORTEST_TYPO:
            near = [meant for meant in within(word, 1, self._telling) if meant[0] == word[0]]
            slips = [meant for meant in near if is_slip(word, meant)]
            harmless = [meant for meant in near if not self.meanings(meant) & _SILENCING]
            alike, sure = slips or harmless, bool(slips)
        if not alike:
            return None
        meanings = {self.meanings(meant) or meant for meant in alike}
        best = min(alike, key=lambda meant: (meant in self.orders, OSA.distance(word, meant)))
        return best, sure and len(meanings) == 1

    def name_stems(self, word: str) -> set[str]:
        """How a name that this is short for might begin: "lizzie" gives "liz"."""
        return {word, *(pattern.sub(stem, word) for pattern, stem in self._pet_names)}

    def _rewrites(self, key: str) -> list[tuple[re.Pattern[str], str]]:
        rules = (rule.split(">") for rule in self._list(key))
        return [(re.compile(pattern), result) for pattern, result in rules]

    def _sound(self, word: str) -> str:
        for pattern, sound in self._sounds:
            word = pattern.sub(sound, word)
        return word

    def _list(self, key: str) -> list[str]:
        return [item.strip() for item in self._words(key).split(",") if item.strip()]

    def _phrases(self, key: str) -> list[Phrase]:
        return [phrase for item in self._list(key) for phrase in _expand(item)]

    def _single_words(self, key: str) -> frozenset[str]:
        return frozenset(word for (word,) in self._phrases(key))


def _expand(pattern: str) -> Iterable[Phrase]:
    """The pattern "steal(s|)" gives "steals" and "steal"."""
    choices = (part.split("|") for part in re.split(r"[()]", pattern))
    return filter(None, (split("".join(parts)) for parts in product(*choices)))


@cache
def lexicon_for(language: str, game: type[StrEnum]) -> Lexicon:
    return Lexicon(language, game)
