"""The words that tell a name from chat, pooled from every language's `lists.ftl`."""

import re
from functools import cache

from messages.text.names import fold, words_of
from messages.translator import languages, translator_for

_DATE_OR_PRICE = re.compile(
    r"[€$£%]\s?\d|\d\s?[€$£%]|\b(?:19|20)\d\d\b|\d[/:h]\d| [+-]\d\d"
    r"|\b\d{1,2}\s?(?:h|am|pm|st|nd|rd|th|er)\b"
)
_LAUGHTER = re.compile(r"a?(?:h+[aeio]+){2,}h*|(?:a+h+){2,}a*|(?:lo+)+l|mdr+|ptdr+")
_DRAWN_OUT = re.compile(r"(\w)\1{2,}")


@cache
def phrases(key: str) -> frozenset[str]:
    """A message's comma-separated entries in every language, as `plain` spells them."""
    listed = ",".join(translator_for(language)(key) for language in languages())
    return frozenset(filter(None, map(plain, re.split(r"[,\n]", listed))))


@cache
def single_words(key: str) -> frozenset[str]:
    """The same, for a message whose entries are parted by spaces."""
    return frozenset(word for phrase in phrases(key) for word in phrase.split())


@cache
def any_phrase(key: str) -> str:
    """A pattern for a message's entries, with or without their accents."""
    listed = ",".join(translator_for(language)(key) for language in languages())
    entries = {entry.strip() for entry in re.split(r"[,\n]", listed)} - {""}
    spellings = sorted(entries | set(map(fold, entries)), key=lambda entry: (-len(entry), entry))
    return "(?i:{})".format("|".join(re.escape(one).replace("'", "['’]") for one in spellings))


def plain(text: str) -> str:
    """Lower-case words with no accents or punctuation."""
    return " ".join(words_of(text))


def is_first_name(text: str) -> bool:
    """Whether it opens with a common first name, or with what a family calls somebody."""
    first = plain(text).partition(" ")[0]
    return first in single_words("list-first-names") or first in single_words("list-relatives")


def is_title(text: str) -> bool:
    words = () if _is_numbered_seat(text) else plain(text).split()
    return any(word in single_words("list-title-words") for word in words)


def _is_numbered_seat(text: str) -> bool:
    """Guest 12, Team B."""
    kind, _, label = plain(text).partition(" ")
    is_label = len(label) == 1 or (label.isdigit() and len(label) <= 3)
    return is_label and kind in single_words("list-seat-words")


def is_chat(text: str) -> bool:
    """Whether it holds a question, a date, a price, or a word that is in nobody's name."""
    if "?" in text or _DATE_OR_PRICE.search(fold(text)):
        return True
    if _is_numbered_seat(text):
        return False
    if plain(text) in phrases("list-chat-phrases"):
        return True
    # A word is taken whole, so that Jean-Bon and O'Day are not chat, but "c'est" is.
    tokens = [words for token in text.split() if (words := plain(token).split())]
    chatty = [" ".join(words) for words in tokens if _is_chat_token(words)]
    # Do Yun and Tu Anh are names, but "do it" and "oh Tom" are not.
    if len(chatty) == 1 and chatty[0] in single_words("list-name-syllables") and len(tokens) > 1:
        others = (" ".join(words) for words in tokens if words != chatty)
        return any(is_first_name(word) or word in single_words("list-particles") for word in others)
    return bool(chatty) or _is_only_filler(text)


def _is_chat_token(words: list[str]) -> bool:
    if "".join(words) in single_words("list-chat-words") and len(words) > 1:
        return not is_first_name("".join(words)) or words[-1] in ("ll", "d")
    if is_first_name(words[0]) or (len(words) > 1 and is_first_name(words[-1])):
        return False
    spelt_out = [word for word in words if len(word) > 1]
    return bool(spelt_out) and words[0] != "o" and all(map(_is_chat_word, spelt_out))


def _is_chat_word(word: str) -> bool:
    spellings = {word, _DRAWN_OUT.sub(r"\1", word), _DRAWN_OUT.sub(r"\1\1", word)}
    known = (single_words("list-chat-words"), single_words("list-title-words"))
    return any(spellings & words for words in known) or bool(_LAUGHTER.fullmatch(word))


def _is_only_filler(text: str) -> bool:
    """Particles may be part of a name, but are not one."""
    words = plain(text).split()
    return len(words) > 1 and all(word in single_words("list-particles") for word in words)
