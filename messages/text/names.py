"""Cleans, compares and shortens names and other short texts that people type."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

MAX_LABEL = 24

# Letters and symbols that draw nothing, which Unicode does not class as control characters.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\ufffc\U0001d159")
# These hold emoji and Persian words together, and are kept only inside a word.
_JOINERS = "\u200c\u200d"
_MAX_STACKED_MARKS = 3
# Longer than any message. Normalising a run of combining marks takes quadratic time.
_MAX_LINE = 4096
_PUNCTUATION = re.compile(r"[\s.'’‘ʼ`´\-‐‑–—]")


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


def words_of(text: str) -> list[str]:
    """Its words and figures, folded, without symbols."""
    return re.findall(r"[^\W_]+", fold(text))


def name_key(name: str) -> str:
    """Equal for names that sound alike when read out: O'Neil and O’Neil, Jean-Luc and Jean Luc."""
    return _PUNCTUATION.sub("", fold(name)) or fold(name)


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
