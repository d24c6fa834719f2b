"""Sentences that sound like a transcript, but use the game's own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from host.party.voice_notes import Expected
from host.voice.sounds import distance, sound_of
from messages.translator import translator_for

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_LONGEST_SPAN = 4
_MAX_WORDS = 16
_MAX_NAMES = 80
_MAX_CHANGE = 0.45
"""Of the sounds that one replacement covers."""
_MAX_REPLACEMENTS = 14
_MAX_SENTENCES = 24


@dataclass(frozen=True, slots=True, order=True)
class _Replacement:
    change: float
    start: int
    end: int
    words: str


def like_sounding(text: str, expected: Expected) -> list[str]:
    """With one or two runs of words replaced. The nearest in sound come first."""
    found = sorted(_replacements(text, expected))[:_MAX_REPLACEMENTS]
    pairs = (sorted(pair, key=lambda each: each.start) for pair in combinations(found, 2))
    edits = [*([each] for each in found), *(p for p in pairs if p[0].end < p[1].start)]
    edits.sort(key=lambda edit: sum(each.change for each in edit))
    return list(dict.fromkeys(_edited(text, edit) for edit in edits))[:_MAX_SENTENCES]


def with_other_amounts(text: str, language: str) -> list[str]:
    """With each amount replaced by those that it is often taken for: 15 by 50, 115 by 150."""
    listed = translator_for(language)("voice-alike-numbers").split(",")
    groups = [[int(number) for number in group.split()] for group in listed]
    others = []
    for figure in re.finditer(r"\d{1,6}", text):
        hundreds, rest = divmod(int(figure[0]), 100)
        for alike in (n for group in groups if rest in group for n in group if n != rest):
            others.append(f"{text[: figure.start()]}{100 * hundreds + alike}{text[figure.end() :]}")
    return list(dict.fromkeys(others))


def _replacements(text: str, expected: Expected) -> Iterator[_Replacement]:
    language, words = expected.language, list(_WORD.finditer(text))
    if len(words) > _MAX_WORDS:
        return
    names = expected.names[:_MAX_NAMES]
    verbs = [each.strip() for each in translator_for(language)("voice-words").split(",")]
    # A name and its verb often run together, as in "pollen wraps".
    terms = [*names, *verbs, *map(" ".join, product(names, verbs))]
    sounds = [sound_of(name, language) for name in (*names, *verbs)]
    sounds += map("".join, product(sounds[: len(names)], sounds[len(names) :]))
    exact = {word.lower() for term in (*names, *verbs) for word in _WORD.findall(term)}
    for first, size in product(range(len(words)), range(1, _LONGEST_SPAN + 1)):
        span = words[first : first + size]
        start, end = span[0].start(), span[-1].end()
        said = text[start:end]
        if len(span) < size or any(map(str.isdigit, said)):
            continue
        if all(word[0].lower() in exact for word in span):
            continue
        sound = sound_of(said, language)
        scorer = Levenshtein.normalized_distance
        for _, _, at in process.extract(sound, sounds, scorer=scorer, score_cutoff=0.7, limit=6):
            change = distance(sound, sounds[at])
            if change <= _MAX_CHANGE * max(len(sound), len(sounds[at])):
                yield _Replacement(change, start, end, terms[at])


def _edited(text: str, edit: list[_Replacement]) -> str:
    for each in reversed(edit):
        text = text[: each.start] + each.words + text[each.end :]
    return text
