"""The names of this game's players or gifts, as they are shortened, mistyped and misheard."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from messages.understanding.words.lexicon import DETERMINERS, SMALL_WORDS, Lexicon, WordClass
from messages.understanding.words.spelling import is_slip, within
from messages.understanding.words.tokens import Phrase, split_words

_SHORTEST = 3


@dataclass(frozen=True, slots=True)
class NameMatch:
    keys: frozenset[str]
    sure: bool = True
    partial: bool = False
    """Only some of a longer name's words were said."""


class Roster:
    def __init__(self, lexicon: Lexicon, names: Iterable[tuple[str, str]]) -> None:
        self._lexicon = lexicon
        whole: dict[Phrase, set[str]] = {}
        parts: dict[Phrase, set[str]] = {}
        for key, name in names:
            words = self._without_article(split_words(name))
            if not words:
                continue
            whole.setdefault(words, set()).add(key)
            # "Les Dupont" is one name, whereas "the robot" is an article and a name.
            if name[:1].isupper() and name.split()[-1][:1].isupper():
                whole.setdefault(split_words(name), set()).add(key)
            # "Alex" may well mean Alex M., even when another player is plain Alex.
            if len(words) > 1 and (len(words[-1]) == 1 or words[-1].isdigit()):
                whole.setdefault(words[:-1], set()).add(key)
            for word in filter(self._stands_alone, words):
                parts.setdefault((word,), set()).add(key)
        self._exact, self._whole = parts | whole, frozenset(whole)
        self._kin = self._other_words_for_kin()
        self.longest = max(map(len, (*self._exact, *self._kin)), default=0)
        self._spelt: dict[str, set[str]] = {}
        self._sounded: dict[str, set[str]] = {}
        for words, keys in self._exact.items():
            self._spelt.setdefault("".join(words), set()).update(keys)
            for sound in self._sounds(words):
                self._sounded.setdefault(sound, set()).update(keys)

    def exact(self, words: Phrase) -> NameMatch | None:
        keys = self._exact.get(words) or self._kin.get(words)
        return NameMatch(frozenset(keys), partial=words not in self._whole) if keys else None

    def near(self, words: Phrase) -> NameMatch | None:
        """Everybody whom these words could mean. Two near names are never chosen between."""
        spelling, sounds = "".join(words), self._sounds(words)
        for form in (spelling, spelling.removesuffix("s"), f"{spelling}s"):
            if form in self._spelt:
                return NameMatch(frozenset(self._spelt[form]))
        sure = set[str]().union(*(self._sounded.get(sound, ()) for sound in sounds))
        loose: set[str] = set()
        if len(words) == 1 and len(spelling) >= 3:
            for meant in within(spelling, 1, list(self._spelt)):
                (sure if is_slip(spelling, meant) else loose).update(self._spelt[meant])
        if not sure:
            for sound in (sound for sound in sounds if len(sound) >= 2 + len(words)):
                for meant in within(sound, 1 + (len(sound) >= 7), list(self._sounded)):
                    loose.update(self._sounded[meant])
        return NameMatch(frozenset(sure | loose), bool(sure)) if sure or loose else None

    def nicknamed(self, word: str) -> NameMatch | None:
        """Soph is Sophie, and Ollie is Oliver. William may be Will, but so may a willow."""
        stems = tuple(stem for stem in self._lexicon.name_stems(word) if len(stem) >= _SHORTEST)
        if keys := [keys for name, keys in self._spelt.items() if name.startswith(stems)]:
            return NameMatch(frozenset[str]().union(*keys))
        long_enough = (name for name in self._spelt if len(name) >= _SHORTEST)
        keys = [self._spelt[name] for name in long_enough if word.startswith(name)]
        return NameMatch(frozenset[str]().union(*keys), sure=False) if keys else None

    def _other_words_for_kin(self) -> dict[Phrase, set[str]]:
        """Granny for Gran, and "tonton Marc" for Oncle Marc."""
        found: dict[Phrase, set[str]] = {}
        groups = self._lexicon.family("kin").values()
        for (words, keys), group in product(self._exact.items(), groups):
            for other in group if words[:1] in group else ():
                found.setdefault((*other, *words[1:]), set()).update(keys)
        return found

    def _sounds(self, words: Phrase) -> set[str]:
        sound = self._lexicon.sound
        apart = re.sub(r"(.)\1", r"\1", "".join(map(sound, words)))
        return {key for key in (apart, sound("".join(words))) if len(key) >= 2}

    def _without_article(self, words: Phrase) -> Phrase:
        has_article = len(words) > 1 and self._lexicon.is_in(words[0], *DETERMINERS)
        return words[1:] if has_article else words

    def _stands_alone(self, word: str) -> bool:
        """A "gift card" may be called the card, but "a gift" is any gift."""
        is_common = self._lexicon.is_in(word, *SMALL_WORDS, WordClass.AND, WordClass.GIFT)
        return len(word) > 1 and word.isalpha() and not is_common


@lru_cache(maxsize=64)
def roster_of(lexicon: Lexicon, names: tuple[tuple[str, str], ...]) -> Roster:
    return Roster(lexicon, names)
