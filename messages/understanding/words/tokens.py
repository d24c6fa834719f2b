"""A sentence's words, and the tokens that stand for them once names and numbers are found."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from messages.text.amounts import Amount, Problem
from messages.text.names import fold

_WORD = re.compile(
    r"""[0-9]+(?:[.,'’][0-9]+)* | [nN]° | [^\W\d_]+ | [€$£+−#] | (?<!\S)\*(?=[^*\s][^*]*$|$)
    | (?<!\w)[-–](?=€?[0-9])""",
    re.VERBOSE,
)
_PAUSE = re.compile(r"[,;:=.!?…()—–\n]| - |->|→")
_QUESTION_MARK = re.compile("[?？❓]")
_DRAWL = re.compile(r"([a-z])\1{2,}")
_MINUS_SIGNS = {"-": "−", "–": "−"}

Phrase: TypeAlias = tuple[str, ...]


class Placeholder(StrEnum):
    """What the model sees in place of a slot's words."""

    PERSON = "@person"
    THING = "@thing"
    NUMBER = "@number"
    MONEY = "@money"
    """A number with its unit."""
    ORDINAL = "@ordinal"


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    """In lower case with no accents, or a `Placeholder`."""
    start: int = 0
    end: int = 0
    after_pause: bool = False
    before_question_mark: bool = False
    capitalised: bool = False
    unknown: bool = False
    """The model has never met this word."""
    sure: bool = True
    """False for a name that is only nearly right."""
    keys: frozenset[str] = frozenset()
    """The seats or things that go by this name."""
    amount: Amount | Problem | None = None
    number: int | None = None

    @property
    def is_slot(self) -> bool:
        return self.word[0] == "@"


Tokens: TypeAlias = tuple[Token, ...]


def tokenize(text: str) -> list[Token]:
    """One token for each word. The text must be in composed form (NFC)."""
    found = [(match, word) for match in _WORD.finditer(text) if (word := _normalise(match[0]))]
    ends = [0, *(match.end() for match, _ in found)]
    starts = [*(match.start() for match, _ in found), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    tokens = []
    for at, (match, word) in enumerate(found):
        follows_initial = at > 0 and len(found[at - 1][0][0]) == 1 and found[at - 1][0][0].isupper()
        gap = gaps[at].removeprefix(".") if follows_initial else gaps[at]
        tokens.append(
            Token(
                word,
                *match.span(),
                after_pause=at > 0 and bool(_PAUSE.search(gap)),
                before_question_mark=bool(_QUESTION_MARK.search(gaps[at + 1])),
                capitalised=match[0][0].isupper(),
            )
        )
    return tokens


def split_words(text: str) -> Phrase:
    return tuple(filter(None, map(_normalise, _WORD.findall(text))))


def _normalise(word: str) -> str:
    return _MINUS_SIGNS.get(word) or _DRAWL.sub(r"\1", fold(word))
