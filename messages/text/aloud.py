"""Rewrites text made for a screen, so that a synthetic voice reads it as a person would."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from messages.text.amounts import say_amount
from messages.translator import Translator

_FIGURE = r"([0-9]{1,12}(?:[,\xa0][0-9]{3}(?![0-9])){0,4})(?:[.,]([0-9]{1,2})(?![0-9]))?"
_AMOUNT = re.compile(rf"€{_FIGURE}|{_FIGURE}\s?€")
_FRACTION = re.compile(r"\b([0-9]+)/([0-9]+)\b")
_ASIDE = re.compile(r"\(([^()]*)\)")
_CAPITALS = re.compile(r"\b[^\W\d_a-z]{2,}\b")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_PUNCTUATION = ".,;:!?"
_INSIDE_WORDS = "'’-%"
_PAUSES = str.maketrans({"·": ",", "—": ",", "–": ",", ";": ".", "(": ",", ")": ","})
_LONGEST_ACRONYM = 3


def for_the_ear(tr: Translator, text: str, names: Iterable[str] = ()) -> str:
    """Words and plain punctuation only. `names` are the players', which a board may capitalise."""
    return _rewritten(tr, text, tuple(names))


def first_sentences(text: str, limit: int) -> str:
    """As many whole sentences as fit, and always the first."""
    kept, *others = _SENTENCE_END.split(text)
    for sentence in others:
        if len(kept) + 1 + len(sentence) > limit:
            break
        kept = f"{kept} {sentence}"
    return kept


# Every open page of a party asks for the same announcement.
@lru_cache(maxsize=256)
def _rewritten(tr: Translator, text: str, names: tuple[str, ...]) -> str:
    lines = (_line(tr, line, names) for line in text.splitlines())
    return " ".join(filter(None, lines))


def _line(tr: Translator, text: str, names: tuple[str, ...]) -> str:
    text = _AMOUNT.sub(lambda found: _amount(tr, found), unicodedata.normalize("NFC", text))
    text = " ".join(text.replace("\ufe0f", "").split())
    text = _ASIDE.sub(
        lambda found: f" {tr('aloud-held-by', name=found[1])}" if found[1] in names else found[0],
        text,
    )
    text = _FRACTION.sub(lambda found: tr("aloud-out-of", part=found[1], whole=found[2]), text)
    text = _replacer(tr)(text)
    text = _CAPITALS.sub(lambda found: _as_a_word(found[0], names), text)
    text = re.sub(r"…(?! *[a-zà-ÿ,])", ".", text).replace("…", ",").translate(_PAUSES)
    return _tidied("".join(letter if _is_readable(letter) else " " for letter in text))


def _amount(tr: Translator, found: re.Match[str]) -> str:
    euros, cents = found[1] or found[3], found[2] or found[4] or ""
    return say_amount(tr, int(re.sub("[^0-9]", "", euros)) * 100 + int(cents.ljust(2, "0")))


@cache
def _replacer(tr: Translator) -> Callable[[str], str]:
    entries = (line.partition(" -> ") for line in tr("aloud-replacements").splitlines())
    rules = [(re.compile(pattern), said) for pattern, _, said in entries]

    def replace(text: str) -> str:
        for pattern, said in rules:
            text = pattern.sub(f" {said} ", text)
        return text

    return replace


def _as_a_word(capitals: str, names: tuple[str, ...]) -> str:
    """A voice spells out PAUL, as it should DVD."""
    if not capitals.isupper():
        return capitals
    has_vowel = re.search("[AEIOUY]", unicodedata.normalize("NFD", capitals))
    is_name = any(capitals in re.findall(r"\w+", name.upper()) for name in names)
    is_word = has_vowel and (is_name or len(capitals) > _LONGEST_ACRONYM)
    return capitals.title() if is_word else capitals


def _is_readable(letter: str) -> bool:
    category = unicodedata.category(letter)
    return (
        category[0] == "L"
        or category in ("Nd", "Mn", "Mc")
        or letter in _PUNCTUATION + _INSIDE_WORDS
    )


def _tidied(text: str) -> str:
    """Mends the punctuation around what was taken out, and makes whole sentences."""
    text = re.sub(r"(?<!\w)['’%-]+(?!\w)", " ", text)
    text = re.sub(r" +([.,])", r"\1", " ".join(text.split()))
    text = re.sub(r"[,:](?: ?,)* ?([.,:!?])", r"\1", text)
    text = re.sub(r"([.!?])(?: ?[.,:!?])+", r"\1", text)
    text = re.sub(r",(?=[^\W\d])", ", ", text).lstrip(f"{_PUNCTUATION} ").rstrip(",: ")
    if text and text[-1] not in _PUNCTUATION:
        text += "."
    return " ".join(part[:1].upper() + part[1:] for part in _SENTENCE_END.split(text))
