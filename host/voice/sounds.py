"""How alike two spellings sound."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from messages.text.names import words_of
from messages.translator import translator_for

# Sounds that noise turns into one another. X is "sh", and capital vowels are nasal.
_BLURRED = str.maketrans("bdgvzjmeiouyAIO", "ptkfsXnaaaaaaaa")


@lru_cache(maxsize=4096)
def sound_of(text: str, language: str) -> str:
    """About one letter for each sound, with no gaps between the words."""
    sounds = []
    for word in words_of(re.sub("[éÉ]", "ai", text).replace("ç", "s")):
        for pattern, sound in _rules(language):
            word = pattern.sub(sound, word)
        sounds.append(word)
    return re.sub(r"(\D)\1+", r"\1", "".join(sounds))


def distance(one: str, other: str) -> float:
    """Between two results of `sound_of`: an edit counts 1, or half that between near sounds."""
    blurred = Levenshtein.distance(one.translate(_BLURRED), other.translate(_BLURRED))
    return (Levenshtein.distance(one, other) + blurred) / 2


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return 1 - distance(one, other) / max(len(one), len(other), 1)


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (
        rule.strip().split(">") for rule in translator_for(language)("voice-sounds").split(",")
    )
    return [(re.compile(pattern), sound) for pattern, sound in rules]
