"""The words that make the host listen, and why some cannot be used."""

import re
from collections.abc import Callable, Iterable

from messages.text.names import fold
from messages.translator import translator_for

MAX_PHRASE_LENGTH = 40
_MAX_WORDS = 4
_MIN_SYLLABLES, _MIN_LETTERS_IN_TWO_WORDS = 3, 7
"""Anything shorter turns up by chance in other words."""
_WORD = re.compile(r"[^\W_]+")
_SPOKEN = re.compile(r"(?:[a-z]|[ ,.!?'’-])*")


class UnfitPhraseError(Exception):
    """Worded by the message `voice-wake-<reason>`."""

    def __init__(self, reason: str, name: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.name = name

    def explain(self, language: str) -> str:
        return translator_for(language)(
            f"voice-wake-{self.reason}",
            name=self.name,
            words=_MAX_WORDS,
            letters=MAX_PHRASE_LENGTH,
            example=default_wake_phrase(language),
        )


def default_wake_phrase(language: str) -> str:
    return translator_for(language)("voice-wake-phrase")


def check_wake_phrase(
    typed: str, language: str, names: Iterable[str], meaning: Callable[[str], object]
) -> str:
    """The phrase to keep. `names` are the players'. Raises UnfitPhraseError."""
    if len(typed.strip()) > MAX_PHRASE_LENGTH:
        raise UnfitPhraseError("long")
    phrase = " ".join(typed.split()).strip(' ,.!?"«»“”')
    words = _WORD.findall(fold(phrase))
    if words == _WORD.findall(fold(default_wake_phrase(language))):
        return phrase
    if not _SPOKEN.fullmatch(fold(phrase)):
        raise UnfitPhraseError("letters")
    if len(phrase.split()) > _MAX_WORDS:
        raise UnfitPhraseError("long")
    is_two_words = len(words) > 1 and len("".join(words)) >= _MIN_LETTERS_IN_TWO_WORDS
    if not is_two_words and sum(map(_syllables, phrase.split())) < _MIN_SYLLABLES:
        raise UnfitPhraseError("short")
    for name in names:
        if (
            parts := _WORD.findall(fold(name))
        ) and f" {' '.join(parts)} " in f" {' '.join(words)} ":
            raise UnfitPhraseError("player", name)
    if meaning(phrase) is not None:
        raise UnfitPhraseError("in-play")
    return phrase


def _syllables(word: str) -> int:
    """Roughly: groups of vowels, less a mute final e."""
    sounded = re.sub(r"(?<=[^aeiouy])(?<![^aeiouy]l)e$", "", word.lower().strip(",.!?"))
    return max(len(re.findall(r"[aeiouy]+", fold(sounded))), 1)
