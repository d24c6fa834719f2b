"""The words of dates, from every language at once, since people mix them."""

import re
from collections.abc import Iterable
from functools import cache

from messages.invitation import listed, paired
from messages.text.names import fold
from messages.translator import languages, translator_for


def plain(text: str) -> str:
    return " ".join(fold(text).replace("’", "'").split())


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words, whole. A figure may touch it, as in 7pm."""
    longest_first = sorted(words, key=len, reverse=True)
    return rf"(?<![a-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z])"


@cache
def word_pattern(key: str) -> str:
    return any_of(plain(word) for tag in languages() for word in listed(translator_for(tag), key))


@cache
def meanings(key: str) -> dict[str, str]:
    pairs = (pair for tag in languages() for pair in paired(translator_for(tag), key).items())
    return {plain(words): meaning for words, meaning in pairs}


@cache
def weekdays() -> dict[str, int]:
    """Monday is 0."""
    weeks = (listed(translator_for(tag), "invitation-weekdays") for tag in languages())
    return {plain(name): number for week in weeks for number, name in enumerate(week)}
