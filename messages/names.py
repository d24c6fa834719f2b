"""Cleans, compares and shortens names and other short texts that people type."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache

from messages.translator import languages, translator_for

MAX_LABEL = 24

# Letters and symbols that draw nothing, which Unicode does not class as control characters.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\ufffc\U0001d159")
# These hold emoji and Persian words together, and are kept only inside a word.
_JOINERS = "\u200c\u200d"
_MAX_STACKED_MARKS = 3
# Longer than any message. Normalising a run of combining marks takes quadratic time.
_MAX_LINE = 4096
_PUNCTUATION = re.compile(r"[\s.'’‘ʼ`´\-‐‑–—]")

_SEPARATORS = re.compile(r"[,;\n\r\t|•·◦▪、，]|\s[-–—/]\s|(?<=\w\w)/(?=\w\w)")
_NUMBERING = re.compile(
    r"(?:^|(?<=\s))(?:\d{1,2}\s?[.)°:]|(?<![^\n])\d{1,2} [-–]|\(\d{1,2}\)|#\d{1,2})(?=\s|[^\W\d])"
)
_BULLET = re.compile(
    r"^(?:[-–—*+>→✓✔✅☐☑\ufe0f]+\s*|\[[ xX]?\]\s*|\d{1,2}(?:\s*[-–]\s*|\s+))(?=\D)"
)
_MAX_WORDS_IN_A_NAME = 3
_HEADING = re.compile(r"\A[^\n,;:\d]{1,40}:(?=\s)")


def clean_text(text: str, limit: int) -> str:
    """One visible line of at most `limit` characters, or nothing."""
    return shorten(_visible(text), limit)


def visible_lines(text: str) -> list[str]:
    """Each line as it looks, with its tabs kept and its other blanks made single spaces."""
    return ["\t".join(map(_visible, line.split("\t"))) for line in text.splitlines()]


def _visible(text: str) -> str:
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text[:_MAX_LINE]):
        kind = unicodedata.category(character)
        marks = marks + 1 if kind.startswith("M") else 0
        stacked = marks > _MAX_STACKED_MARKS
        if character.isspace() or character in _BLANKS:
            kept.append(" ")
        elif character in _JOINERS or (kind not in ("Cc", "Cf", "Cs", "Co") and not stacked):
            kept.append(character)
    words = (word.strip(_JOINERS) for word in "".join(kept).split())
    return " ".join(word for word in words if _is_visible(word))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip(" " + _JOINERS) + "…"


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower case with no accents, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def name_key(name: str) -> str:
    """Equal for names that sound alike when read out: O'Neil and O’Neil, Jean-Luc and Jean Luc."""
    return _PUNCTUATION.sub("", fold(name)) or fold(name)


def split_names(text: str, *, spaces: bool = False) -> list[str]:
    """Read a list. With `spaces`, one that has no other separator is split into words.

    So is one with more capitalised words than a name could have.
    """
    numbered = _NUMBERING.sub("\n", _HEADING.sub("", text.strip()))
    items = [item.strip() for item in _SEPARATORS.split(numbered) if item.strip()]
    names = [name for item in items for name in _conjunctions().split(_BULLET.sub("", item))]
    words = items[0].split() if len(items) == 1 else []
    is_too_long_for_one = sum(word[0].isupper() for word in words) > _MAX_WORDS_IN_A_NAME
    if words and (spaces or (is_too_long_for_one and len(names) == 1)):
        names = [word for name in names for word in _split_words(name)]
    cleaned = (clean_text(_without_full_stop(name.strip()), MAX_LABEL) for name in names)
    return [name for name in cleaned if name]


def unique_label(name: str, taken: Collection[str], surname: str = "") -> str:
    """Alex, or else Alex M., Alex Martin, Alex 2…"""
    keys = {name_key(label) for label in taken}
    endings = [""]
    if surname:
        endings += [f" {surname[0].upper()}.", f" {shorten(surname, MAX_LABEL // 2)}"]
    endings += [f" {number}" for number in range(2, len(taken) + 2)]
    labels = (shorten(name, MAX_LABEL - len(ending)) + ending for ending in endings)
    return next(label for label in labels if name_key(label) not in keys)


def _is_visible(word: str) -> bool:
    return any(unicodedata.category(character)[0] not in "MC" for character in word)


@cache
def _conjunctions() -> re.Pattern[str]:
    """Every language's "and". An ampersand only parts names before a capital: not "Zoé & co"."""
    said = {word for tag in languages() for word in translator_for(tag)("conjunctions").split(", ")}
    either = "|".join(re.escape(word) for word in sorted(said, key=len, reverse=True))
    return re.compile(rf"(?:^|\s)(?i:{either})\s|\s[&+]\s(?=[A-ZÀ-Þ])")


def _split_words(name: str) -> list[str]:
    """An initial or a number stays with the name before it: Alex M., Alex 2."""
    words: list[str] = []
    for word in name.split():
        if words and (len(word.rstrip(".")) == 1 or word.isdigit()):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


def _without_full_stop(name: str) -> str:
    return name if re.search(r"(?:^|[\s.])\w\.$", name) else name.rstrip(".!… \xa0")
