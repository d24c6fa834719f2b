"""The names of this game's players or gifts, as they are shortened, mistyped and misheard."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from engine.protocol import Seat
from messages.understanding.lexicon import Lexicon, Phrase, is_slip, split, within
from messages.understanding.tags import DETERMINERS, GRAMMAR, Word

_SHORTEST = 3


@dataclass(frozen=True, slots=True)
class Match:
    seats: frozenset[Seat]
    """A gift is known by its holder."""
    sure: bool = True


class Roster:
    def __init__(self, lexicon: Lexicon, names: Iterable[tuple[Seat, str]]) -> None:
        self._lexicon = lexicon
        whole: dict[Phrase, set[Seat]] = {}
        parts: dict[Phrase, set[Seat]] = {}
        for seat, name in names:
            words = self._without_article(split(name))
            if not words:
                continue
            whole.setdefault(words, set()).add(seat)
            # "Alex" may well mean Alex M., even when another player is plain Alex.
            if len(words) > 1 and (len(words[-1]) == 1 or words[-1].isdigit()):
                whole.setdefault(words[:-1], set()).add(seat)
            for word in filter(self._stands_alone, words):
                parts.setdefault((word,), set()).add(seat)
        self._exact = parts | whole
        self._kin = self._other_words_for_kin()
        self.longest = max(map(len, (*self._exact, *self._kin)), default=0)
        self._spelt: dict[str, set[Seat]] = {}
        self._sounded: dict[str, set[Seat]] = {}
        for words, seats in self._exact.items():
            self._spelt.setdefault("".join(words), set()).update(seats)
            for sound in self._sounds(words):
                self._sounded.setdefault(sound, set()).update(seats)

    def exact(self, words: Phrase) -> Match | None:
        seats = self._exact.get(words) or self._kin.get(words)
        return Match(frozenset(seats)) if seats else None

    def near(self, words: Phrase) -> Match | None:
        """Everybody whom these words could mean. Two near names are never chosen between."""
        spelling, sounds = "".join(words), self._sounds(words)
        for form in (spelling, spelling.removesuffix("s"), f"{spelling}s"):
            if form in self._spelt:
                return Match(frozenset(self._spelt[form]))
        sure = set[Seat]().union(*(self._sounded.get(sound, ()) for sound in sounds))
        loose: set[Seat] = set()
        if len(words) == 1 and len(spelling) >= 3:
            for meant in within(spelling, 1, list(self._spelt)):
                (sure if is_slip(spelling, meant) else loose).update(self._spelt[meant])
        if not sure:
            for sound in (sound for sound in sounds if len(sound) >= 2 + len(words)):
                for meant in within(sound, 1 + (len(sound) >= 7), list(self._sounded)):
                    loose.update(self._sounded[meant])
        return Match(frozenset(sure | loose), bool(sure)) if sure or loose else None

    def nicknamed(self, word: str) -> Match | None:
        """Soph is Sophie, and Ollie is Oliver. William may be Will, but so may a willow."""
        stems = tuple(stem for stem in self._lexicon.name_stems(word) if len(stem) >= _SHORTEST)
        if seats := [seats for name, seats in self._spelt.items() if name.startswith(stems)]:
            return Match(frozenset[Seat]().union(*seats))
        long_enough = (name for name in self._spelt if len(name) >= _SHORTEST)
        seats = [self._spelt[name] for name in long_enough if word.startswith(name)]
        return Match(frozenset[Seat]().union(*seats), sure=False) if seats else None

    def _other_words_for_kin(self) -> dict[Phrase, set[Seat]]:
        """Granny for Gran, and "tonton Marc" for Oncle Marc."""
        found: dict[Phrase, set[Seat]] = {}
        for (words, seats), group in product(self._exact.items(), self._lexicon.kin):
            for other in group if words[:1] in group else ():
                found.setdefault((*other, *words[1:]), set()).update(seats)
        return found

    def _sounds(self, words: Phrase) -> set[str]:
        sound = self._lexicon.sound
        apart = re.sub(r"(.)\1", r"\1", "".join(map(sound, words)))
        return {key for key in (apart, sound("".join(words))) if len(key) >= 2}

    def _without_article(self, words: Phrase) -> Phrase:
        has_article = len(words) > 1 and self._lexicon.meanings(words[0]) & DETERMINERS
        return words[1:] if has_article else words

    def _stands_alone(self, word: str) -> bool:
        """A "gift card" may be called the card, but "a gift" is any gift."""
        is_common = self._lexicon.meanings(word) & {*GRAMMAR, Word.GIFT}
        return len(word) > 1 and word.isalpha() and not is_common


@lru_cache(maxsize=256)
def roster_of(lexicon: Lexicon, names: tuple[tuple[Seat, str], ...]) -> Roster:
    return Roster(lexicon, names)
