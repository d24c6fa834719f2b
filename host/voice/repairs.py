"""Sentences that sound like a transcript, but use the game's own words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from host.party.voice_notes import Expected
from host.voice.sounds import distance, sound_of
from host.voice.transcript import Word
from messages.text.names import fold
from messages.translator import translator_for

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_LONGEST_SPAN = 4
_SHORT_WORD = 3
_MAX_WORDS = 16
_MAX_NAMES = 80
_CHANGE_WEIGHT = 3
_MAX_CHANGE, _INAUDIBLE_CHANGE = 0.45, 0.13
"""Of the sounds that one replacement covers."""
_MAX_REPLACEMENTS = 14
_MAX_SENTENCES = 24
_ALIKE_NAMES = 1.0
_MAX_OTHER_NAMES = 4


@dataclass(frozen=True, slots=True)
class _Replacement:
    change: float
    sounds: int
    start: int
    end: int
    words: str

    @property
    def cost(self) -> float:
        """A long word that nearly fits is a better sign than a short one."""
        return _CHANGE_WEIGHT * self.change - self.sounds


def like_sounding(text: str, expected: Expected, *, exactly: bool = False) -> list[str]:
    """With one or two runs of words replaced, the nearest in sound first."""
    found = sorted(_replacements(text, expected), key=lambda each: each.cost)
    if exactly:
        found = [each for each in found if each.change <= _INAUDIBLE_CHANGE * each.sounds]
    del found[_MAX_REPLACEMENTS:]
    pairs = (sorted(pair, key=lambda each: each.start) for pair in combinations(found, 2))
    edits = [*([each] for each in found), *(p for p in pairs if p[0].end < p[1].start)]
    edits.sort(key=lambda edit: sum(each.cost for each in edit))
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


def with_other_names(text: str, expected: Expected) -> list[str]:
    """With each name replaced by those that sound like it: Sam by Pam, Julie by Jules."""
    others = []
    whole = expected.names[:_MAX_NAMES]
    # The first half of a double name stands for it, so « Mamie » may become Marie-Anne.
    halves = (name.partition("-")[0] for name in whole)
    names = [(name, sound_of(name, expected.language)) for name in dict.fromkeys([*whole, *halves])]
    for name, sound in names:
        pattern = rf"(?<!\w){re.escape(name.rstrip('.'))}(?:-\w+)?(?!\w)"
        if said := re.search(pattern, text, re.IGNORECASE):
            others += [
                text[: said.start()] + other + text[said.end() :]
                for other, other_sound in names
                if other != name and distance(sound, other_sound) <= _ALIKE_NAMES
            ]
    return others[:_MAX_OTHER_NAMES]


def with_runners_up(words: Sequence[Word], expected: Expected) -> list[str]:
    """With each word replaced by what the model nearly wrote, or by a name that starts so."""
    texts, names = [word.text for word in words], expected.names[:_MAX_NAMES]
    others = []
    for at, word in enumerate(words):
        said = fold(word.text)
        is_name = any(fold(name).split()[0] in said for name in names if name.strip())
        for start in word.runners_up:
            found = [name for name in names if is_name and fold(name).startswith(fold(start))]
            # Its own first letters are only another way to the same word.
            found += [start] if start.isdigit() or not said.startswith(fold(start)) else []
            others += [" ".join([*texts[:at], other, *texts[at + 1 :]]) for other in found]
    return others[:_MAX_SENTENCES]


def _replacements(text: str, expected: Expected) -> Iterator[_Replacement]:
    language, words = expected.language, list(_WORD.finditer(text))
    if len(words) > _MAX_WORDS:
        return
    names = expected.names[:_MAX_NAMES]
    verbs = [each.strip() for each in translator_for(language)("voice-words").split(",")]
    # A name and a verb often run together, as in "pollen wraps".
    terms = [*zip(names), *zip(verbs), *product(names, verbs), *product(verbs, names)]
    sound_by_word = {each: sound_of(each, language) for each in (*names, *verbs)}
    sounds = ["".join(map(sound_by_word.__getitem__, term)) for term in terms]
    exact = {word.lower() for term in (*names, *verbs) for word in _WORD.findall(term)}
    for first, size in product(range(len(words)), range(1, _LONGEST_SPAN + 1)):
        span = words[first : first + size]
        start, end = span[0].start(), span[-1].end()
        said = text[start:end]
        if len(span) < size or any(map(str.isdigit, said)):
            continue
        # A short word may be a piece of a longer one, as in « on caisse ».
        known = [word[0] for word in span if word[0].lower() in exact]
        if len(known) == size or any(len(word) > _SHORT_WORD for word in known):
            continue
        sound = sound_of(said, language)
        scorer = Levenshtein.normalized_distance
        for _, _, at in process.extract(sound, sounds, scorer=scorer, score_cutoff=0.7, limit=6):
            change, length = distance(sound, sounds[at]), max(len(sound), len(sounds[at]))
            if change <= _MAX_CHANGE * length:
                yield _Replacement(change, length, start, end, " ".join(terms[at]))


def _edited(text: str, edit: list[_Replacement]) -> str:
    for each in reversed(edit):
        text = text[: each.start] + each.words + text[each.end :]
    return text[:1].upper() + text[1:]
