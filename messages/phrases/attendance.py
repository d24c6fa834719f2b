"""Reads a guest's answer to an invitation, typed by them or by an MC, in any language."""

import re
from functools import cache

from messages.invitation import listed
from messages.lists import read_list
from messages.text.names import fold
from messages.translator import languages, translator_for

_ANSWERS = ("yes", "maybe", "no")
_LONGEST_TEXT = 80


def read_attendance(text: str, *, is_asked: bool) -> str | None:
    """`yes`, `maybe` or `no`. A bare yes or no only counts from somebody who is being asked."""
    if len(text) > _LONGEST_TEXT or "?" in text:
        return None
    said = _words(text)
    for answer in _ANSWERS:
        if _pattern(answer, is_asked).fullmatch(said):
            return answer
    return None


def read_attendance_of(text: str) -> tuple[str, tuple[str, ...]] | None:
    """The answer and the names in "Ana and Ben can't come"."""
    if len(text) > _LONGEST_TEXT or "?" in text:
        return None
    for space in re.finditer(r"\s+", text):
        rest = _words(text[space.end() :])
        for answer in _ANSWERS:
            if _pattern_for_others(answer).fullmatch(rest):
                names = read_list(text[: space.start()]).names
                return (answer, names) if names else None
    return None


@cache
def _pattern_for_others(answer: str) -> re.Pattern[str]:
    phrase, ending = _any_of(f"invitation-words-others-{answer}"), _any_of("invitation-words-after")
    return re.compile(rf"(?:{phrase})(?: (?:{ending}))*")


@cache
def _pattern(answer: str, is_asked: bool) -> re.Pattern[str]:
    """As in "Sorry, no, I can't come"."""
    polite, short = _any_of("invitation-words-polite"), _any_of(f"invitation-words-short-{answer}")
    phrase = _any_of(f"invitation-words-{answer}")
    core = f"{phrase}|{short}" if is_asked else phrase
    return re.compile(rf"(?:(?:{polite}|{short}) )*(?:{core})(?: (?:{polite}))*")


def _any_of(key: str) -> str:
    entries = (entry for tag in languages() for entry in listed(translator_for(tag), key))
    return "|".join(map(_words, entries))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", fold(text))))
