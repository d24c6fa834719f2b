"""Reads a photo's caption: which subject it points at, and what it calls it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from engine.protocol import Seat
from messages.photos import Subject
from messages.text.names import clean_text, words_of
from messages.translator import languages, translator_for

_LONGEST_CAPTION = 200
_LONGEST_NAME = 40
_MOST_BARE_WORDS = 3
_AFTER_REFERENCE = re.compile(r"\s*[:=]\s*|\s[-–—·]\s|['’]s\s")
_AROUND_NAME = re.compile(r"^\W+|[^\w)]+$")


@dataclass(frozen=True, slots=True)
class Caption:
    subjects: tuple[str, ...] = ()
    """The keys of those that it may point at."""
    is_doubtful: bool = False
    """It speaks of a player or a number, in a way that settles nothing."""
    name: str = ""


def read_caption(
    text: str, subjects: Sequence[Subject], labels: Mapping[Seat, str], sender: Seat | None
) -> Caption:
    """Leo; 4; the robot; mine; Leo: a robot; a robot. Any language's words will do."""
    text = clean_text(text, _LONGEST_CAPTION)
    words = words_of(text)
    if not words:
        return Caption()
    meant = _referred_to(text, subjects, labels, sender)
    # "A candle" may be a second one.
    if meant and words[0] in _listed("photo-caption-indefinite"):
        return Caption(meant, is_doubtful=meant != (subjects[-1].key,), name=_as_name(text))
    if meant:
        return Caption(meant, is_doubtful=len(meant) > 1)
    for reference, name in _references_and_names(text):
        if meant := _referred_to(reference, subjects, labels, sender):
            return Caption(meant, is_doubtful=len(meant) > 1, name=_as_name(name))
    mentioned = {seat for seat, label in labels.items() if set(_telling(label)) & set(words)}
    if sender and set(words) & _listed("photo-caption-mine"):
        mentioned.add(sender)
    if mentioned or all(word.isdecimal() for word in _telling(text) or ["none"]):
        held = tuple(subject.key for subject in subjects if subject.holder in mentioned)
        return Caption(held, is_doubtful=True)
    said = set(_telling(text))
    alike = tuple(subject.key for subject in subjects if said & set(_telling(subject.name)))
    is_doubtful = bool(alike) and alike != (subjects[-1].key,)
    return Caption(alike, is_doubtful, _as_name(text))


def _referred_to(
    text: str, subjects: Sequence[Subject], labels: Mapping[Seat, str], sender: Seat | None
) -> tuple[str, ...]:
    said = _telling(text)
    is_own = len(said) == 1 and said[0] in _listed("photo-caption-mine")

    def is_meant(subject: Subject) -> bool:
        label = labels.get(subject.holder, "")
        holder, name = _telling(label), _telling(subject.name)
        ways = (holder, name, [str(subject.number)], holder + name, name + holder)
        is_theirs = is_own and subject.holder == sender
        return is_theirs or words_of(text) == words_of(label) != [] or (said != [] and said in ways)

    return tuple(subject.key for subject in subjects if is_meant(subject))


def _references_and_names(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut "Leo: a robot", "Leo's robot" and « le robot de Léo »."""
    for cut in _AFTER_REFERENCE.finditer(text):
        yield text[: cut.start()], text[cut.end() :]
    of = "|".join(map(re.escape, _listed("photo-caption-of")))
    for cut in re.finditer(rf"\s(?:{of})[\s'’]", text, re.IGNORECASE):
        yield text[cut.end() :], text[: cut.start()]


def _as_name(text: str) -> str:
    """Nothing for a remark, such as "so cute!"."""
    name, words = _AROUND_NAME.sub("", text), words_of(text)
    if not _telling(name) or len(name) > _LONGEST_NAME or "?" in text:
        return ""
    if words[0] in _listed("photo-caption-indefinite"):
        return name
    is_remark = not _listed("photo-caption-remarks").isdisjoint(words)
    return "" if is_remark or len(_telling(name)) > _MOST_BARE_WORDS else name


def _telling(text: str) -> list[str]:
    """The words that tell one subject from another."""
    fillers = _listed("photo-caption-fillers") | _listed("photo-caption-indefinite")
    return [word for word in words_of(text) if word not in fillers]


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(word for tag in languages() for word in words_of(translator_for(tag)(key)))
