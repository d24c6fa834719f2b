"""The ways to read a sentence's words. "Will", "Belle" and "Bob" each give two."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import TypeAlias

from text_to_num import text2num

from engine.protocol import Seat
from messages.names import fold
from messages.understanding.lexicon import WORD, Lexicon
from messages.understanding.roster import Roster
from messages.understanding.tags import DETERMINERS, GRAMMAR, Word

MAX_CHARACTERS = 300
_MAX_WAYS = 96
_LONGEST_NUMBER = 10
_LONGEST_MISHEARING = 3
_MINUS = re.compile(r"(?<!\w)[-–](?=€?[0-9])")
_PAUSE = re.compile(r"[,;:.!?…()—–\n]| - ")
_DRAWL = re.compile(r"([a-z])\1{2,}")


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    size: int = 1
    """In words."""
    tags: frozenset[str] = frozenset()
    people: frozenset[Seat] = frozenset()
    holders: frozenset[Seat] = frozenset()
    """Of the gifts that go by this name."""
    figure: str = ""
    ordinal: bool = False
    sure: bool = True
    strain: int = 0
    """Breaks ties: exact names come first, then near names, then respelt words."""
    after_pause: bool = False

    def means(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def unknown(self) -> bool:
        return not (self.tags or self.people or self.holders or self.figure)


Tokens: TypeAlias = tuple[Token, ...]


@dataclass(frozen=True, slots=True)
class _Heard:
    word: str
    meant: str
    strange: bool = False
    sure: bool = True
    after_pause: bool = False


class Tokenizer:
    def __init__(self, lexicon: Lexicon, people: Roster, gifts: Roster) -> None:
        self._lexicon, self._people, self._gifts = lexicon, people, gifts

    def ways(self, text: str) -> list[Tokens]:
        heard = list(self._words(_DRAWL.sub(r"\1", _MINUS.sub("−", fold(text)))))

        @cache
        def starting_at(start: int) -> list[Token]:
            pause = heard[start].after_pause
            choices = self._choices(heard[start:], is_first=not start)
            if not any(token.sure and token.people for token in choices):
                choices += self._nicknames(heard, start)
            return [replace(token, after_pause=pause) for token in choices]

        def walk(start: int, so_far: Tokens) -> Iterator[Tokens]:
            if start == len(heard):
                yield so_far
                return
            for token in starting_at(start):
                yield from walk(start + token.size, (*so_far, token))

        return list(islice(walk(0, ()), _MAX_WAYS))

    def _words(self, text: str) -> Iterator[_Heard]:
        end, last = 0, ""
        for found in WORD.finditer(text):
            word, gap = found[0], text[end : found.start()]
            # The full stop of an initial is no pause.
            pause = bool(_PAUSE.search(gap.removeprefix(".") if len(last) == 1 else gap))
            end, last = found.end(), word
            if not self._is_familiar(word) and (parts := self._unstick(word)):
                yield _Heard(parts[0], parts[0], after_pause=pause)
                word, pause = parts[1], False
            if self._is_familiar(word):
                yield _Heard(word, word, after_pause=pause)
            else:
                unreal = self._lexicon.is_unreal(word)
                meant, sure = (not unreal and self._lexicon.respell(word)) or (word, True)
                yield _Heard(word, meant, strange=True, sure=sure, after_pause=pause)

    def _is_familiar(self, word: str) -> bool:
        return word in self._lexicon.known or word[0].isdigit() or self._is_name(word)

    def _is_name(self, word: str) -> bool:
        return bool(self._people.exact((word,)) or self._gifts.exact((word,)))

    def _unstick(self, word: str) -> tuple[str, str] | None:
        """Two words in one: "dines" is "d'Inès", and "Paulvole" is "Paul vole"."""
        for prefix in sorted(self._lexicon.elisions):
            rest = word.removeprefix(prefix)
            if rest != word and len(rest) >= 3 and self._is_familiar(rest):
                misspelt = self._people.near((word,))
                return None if misspelt and misspelt.sure else (prefix, rest)
        for cut in range(3, len(word) - 3):
            name, rest = word[:cut], word[cut:]
            if self._people.exact((name,)) and self._lexicon.meanings(rest):
                return name, rest
        return None

    def _choices(self, heard: list[_Heard], is_first: bool) -> list[Token]:
        """The longest familiar readings of the next words, then any names that they resemble."""
        names = list(self._exact_names(heard))
        plain = self._phrase_or_number(heard, is_first)
        size = max((name.size for name in names), default=0)
        choices = [replace(name, strain=size < plain.size) for name in names if name.size == size]
        near = [] if size > 1 else list(self._near_names(heard, names))
        if surest := [name for name in near if name.sure and name.size == 1]:
            near = surest
        if plain.unknown:
            return choices + near + ([] if choices or surest else [plain])
        if plain.size >= size:
            choices.append(replace(plain, strain=plain.strain + (plain.size == size)))
        return choices + near

    def _nicknames(self, heard: list[_Heard], at: int) -> Iterator[Token]:
        # "The car" is not Caroline.
        is_thing = at and self._lexicon.meanings(heard[at - 1].word) & DETERMINERS
        if heard[at].strange and not is_thing and (match := self._people.nicknamed(heard[at].word)):
            yield Token(heard[at].word, people=match.seats, sure=match.sure, strain=3)

    def _exact_names(self, heard: list[_Heard]) -> Iterator[Token]:
        for size in range(1, min(len(heard), max(self._people.longest, self._gifts.longest)) + 1):
            words = tuple(word.word for word in heard[:size])
            if match := self._people.exact(words):
                yield Token(" ".join(words), size, people=match.seats)
            if match := self._gifts.exact(words):
                yield Token(" ".join(words), size, holders=match.seats)

    def _near_names(self, heard: list[_Heard], exact: list[Token]) -> Iterator[Token]:
        for size in range(min(len(heard), _LONGEST_MISHEARING), bool(exact), -1):
            span = heard[:size]
            words = tuple(word.word for word in span)
            meanings = [self._lexicon.meanings(word) for word in words]
            if any(Word.UNREAL in tags for tags in meanings) or not "".join(words).isalpha():
                continue
            # A known word is a name only if it sounds just like one, and a verb never is.
            strange = any(word.strange for word in span)
            if size > 1 and any(tags and not tags & GRAMMAR for tags in meanings):
                continue
            for roster, field in ((self._people, "people"), (self._gifts, "holders")):
                match = roster.near(words)
                if match is None or not (match.sure or strange):
                    continue
                # A name that is already whole must not swallow the word after it.
                if any(match.seats == name.people | name.holders for name in exact):
                    continue
                sure = match.sure and (strange or size > 1 or not meanings[0])
                token = Token(" ".join(words), size, sure=sure, strain=1)
                if field == "people":
                    yield replace(token, people=match.seats)
                else:
                    yield replace(token, holders=match.seats)

    def _phrase_or_number(self, heard: list[_Heard], is_first: bool) -> Token:
        first = heard[0]
        for size in range(min(len(heard), max(self._lexicon.longest, _LONGEST_NUMBER)), 0, -1):
            span = heard[:size]
            if any(word.after_pause for word in span[1:]):
                continue
            words = tuple(word.meant for word in span)
            tags = self._lexicon.meanings(*words)
            opens_sentence = is_first and size < len(heard) and heard[size].after_pause
            if opens_sentence and tags & {Word.FILLER, Word.ASIDE}:
                # "Fine, Zoe gets 20" is no penalty.
                tags &= {Word.FILLER, Word.ASIDE}
            rank = self._lexicon.ordinals.get(words)
            figure = str(rank) if rank else self._figure(words)
            if tags or figure:
                return Token(
                    " ".join(words),
                    size,
                    tags,
                    figure=figure,
                    ordinal=rank is not None,
                    sure=all(word.sure for word in span),
                    strain=2 * any(word.meant != word.word for word in span),
                )
        unreal = first.strange and self._lexicon.is_unreal(first.word)
        return Token(first.word, tags=frozenset({Word.UNREAL} if unreal else ()))

    def _figure(self, words: tuple[str, ...]) -> str:
        if words[0][0].isdigit():
            return words[0] if len(words) == 1 else ""
        if not {words[0], words[-1]} <= self._lexicon.numbers:
            return ""
        try:
            return str(text2num(" ".join(words), self._lexicon.language))
        except ValueError:
            return ""
