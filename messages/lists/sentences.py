"""Players who are listed in a sentence: "ok, so there's me, Gran and Leo"."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby

from messages.lists import NameList, read_name
from messages.lists.entries import Findings
from messages.lists.spaces import split_at_spaces
from messages.lists.words import is_chat, is_first_name, phrases, plain, single_words

_TOKEN = re.compile(r"[,;:!]|\.+(?= |$)|(?:[^\s,;:!.]|\.(?=\w))+")
_ONLY_WORDS = re.compile(r"(?:[^\W_]|[ ,;:!.'’-])+")


class _Part(Enum):
    NAME = auto()
    SPEAKER = auto()
    PHRASING = auto()
    """A word that shows this to be a sentence."""
    GAP = auto()
    """Punctuation, or a word that a plain list may have too."""


def read_sentence_of_names(text: str, speaker: str) -> NameList:
    """Empty unless it lists two people or more, and says nothing else.

    `speaker` is the name that "me" stands for, if one is known.
    """
    tokens = _TOKEN.findall(text) if _ONLY_WORDS.fullmatch(text) else []
    parts = list(_parts(tokens))
    if _Part.PHRASING not in parts and _Part.SPEAKER not in parts:
        return NameList()
    found, names = Findings(expects_spaces=True), []
    for part, run in groupby(zip(parts, tokens, strict=True), key=lambda pair: pair[0]):
        if part is _Part.NAME:
            before = len(found.entries)
            split_at_spaces(" ".join(token for _, token in run), found)
            names += [read_name(entry.name) for entry in found.entries[before:]]
        elif part is _Part.SPEAKER:
            names.append(speaker)
    known = sum(is_first_name(entry.name) for entry in found.entries)
    if found.chat or len(names) < 2 or not known:
        return NameList()
    # "Ana and Ben against Cléo and Dev" may be two teams.
    has_sides = len(names) > 2 and any(plain(each) in phrases("list-against") for each in tokens)
    doubtful = found.doubtful or has_sides or not all(names) or 2 * known < len(found.entries)
    return NameList(tuple(dict.fromkeys(filter(None, names))), doubtful)


def _parts(tokens: Sequence[str]) -> Iterator[_Part]:
    words = ["", *map(plain, tokens), "", ""]
    part = _Part.GAP
    for at in range(len(tokens)):
        part = _part(words[at : at + 4], follows_a_name=part is _Part.NAME)
        yield part


def _part(nearby: Sequence[str], *, follows_a_name: bool) -> _Part:
    before, word, after, next_but_one = nearby
    is_in_a_name = len(word) == 1 or word.isdigit() or word in single_words("list-particles")
    if not word or word in phrases("list-conjunctions"):
        return _Part.GAP
    if follows_a_name and is_in_a_name and not _is_phrasing(after):
        return _Part.NAME
    if word in phrases("list-speaker"):
        return _Part.SPEAKER
    if word in phrases("list-against") or _is_kin(before, word, after):
        return _Part.PHRASING
    if _is_kin(word, after, next_but_one):
        return _Part.GAP
    # "Ana and Will", but "Ana will play".
    if is_first_name(word) and f"{word} {after}" not in phrases("list-name-as-verb"):
        return _Part.NAME
    # "Do Yun" is a name, and "so Ana" is not.
    opens_a_name = after and not (_is_phrasing(after) or is_first_name(after))
    if opens_a_name and word in single_words("list-name-syllables"):
        return _Part.NAME
    if _is_phrasing(word) or word.isdigit():
        return _Part.PHRASING if is_chat(word) else _Part.GAP
    return _Part.NAME


def _is_phrasing(word: str) -> bool:
    return bool(word) and set(word.split()) <= single_words("list-sentence-words")


def _is_kin(before: str, word: str, after: str) -> bool:
    """As in "my son Leo". With no name after them, such words are the name."""
    owners, kin = single_words("list-possessives"), single_words("list-kin")
    return before in owners and word in kin and is_first_name(after)
