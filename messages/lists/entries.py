"""One entry of a list: what is trimmed from it, and whether it is a name."""

import re
from dataclasses import dataclass, field
from functools import cache

from messages.lists.contacts import without_contacts
from messages.lists.words import any_phrase, is_chat, phrases, plain, single_words

TICKS = "✓✔✅☐☑🗸👍👌🙋✋🆗⭐🌟"
_CROSSES = "❌✖✗✘❎🚫👎"
_EMOJI_TAILS = "\ufe0f\u200d♀♂🏻🏼🏽🏾🏿"
_EDGES = f' \t,;:|"“”«»–—{TICKS}'
_REMARK = re.compile(r"(?<![^\s,;])[(\[][^()\[\]]*+[)\]]|[(\[][^()\[\]\d]{3,}+[)\]](?![^\s,;])")
_UNCLOSED_REMARK = re.compile(r" \((?!.*\))[^,;\t(]*+")
_TICKS = re.compile(f"[{TICKS}][{_EMOJI_TAILS}]*+")
_PLUS_ONE = re.compile(r"(?<=\S) (?:\+ ?\d|[xX×] ?\d)$|(?<=[^\W\d_]{2})\+\d$")
_ENDS_WITH_INITIAL = re.compile(r"(?:^|[\s.])\w\.$")
_PLACEHOLDER = re.compile(r"[\d\s.,:;!?…_*#=+~`/\\|()\[\]<>'\-–—]*")
_SUM = re.compile(r"[=+-]\d+[-+*/]\d+")
_MAX_WORDS = 5


@dataclass(frozen=True, slots=True)
class ListedName:
    name: str
    surname: str = ""


@dataclass(slots=True)
class Findings:
    """What has been read so far."""

    expects_spaces: bool = False
    entries: list[ListedName] = field(default_factory=list)
    chat: int = 0
    """How many entries were left out as chat."""
    doubtful: bool = False


def without_remarks(text: str) -> str:
    """Brackets may hold one more pair, and the last may never have been closed."""
    return _UNCLOSED_REMARK.sub("", _REMARK.sub(" ", _REMARK.sub(" ", text)))


def trim(text: str) -> str:
    """Without the ticks, quotes and punctuation around it."""
    text = " ".join(_TICKS.sub(" ", text).split()).strip(_EDGES).removesuffix(" -")
    text = _age().sub("", _PLUS_ONE.sub("", text)).removeprefix("- ")
    if not _ENDS_WITH_INITIAL.search(text):
        text = text.rstrip(".!… ")
    is_quoted = len(text) > 2 and text[0] in "'‘" and text[-1] in "'’"
    return (text[1:-1] if is_quoted else text).strip(_EDGES)


def bare(text: str) -> str:
    """What may be a name. Empty for a number, an address or an empty place in a list."""
    text = trim(without_remarks(without_contacts(text)))
    is_blank = _PLACEHOLDER.fullmatch(text) and not _SUM.fullmatch(text)
    return "" if is_blank or text.casefold() in ("n/a", "#n/a", "null", "tbd", "tbc") else text


def could_be_a_name(text: str) -> bool:
    """For text that is already `bare`."""
    words = [word for word in text.split() if plain(word) not in single_words("list-particles")]
    return bool(text) and len(words) <= _MAX_WORDS and not is_chat(text)


def declines(text: str) -> bool:
    """Whether it marks somebody as not coming."""
    said = f" {plain(text)} "
    return any(cross in text for cross in _CROSSES) or any(
        f" {phrase} " in said for phrase in phrases("list-declined")
    )


def split_couples(text: str) -> list[str]:
    """At "and", "&" or "+", but not in "Zoé & co". Mr and Mrs Roy each get the surname."""
    parts = _conjunction().split(text)
    if len(parts) == 2 and plain(parts[0]) in single_words("list-spouse-titles"):
        title, _, surname = parts[1].strip().partition(" ")
        if plain(title) in single_words("list-spouse-titles"):
            return [f"{parts[0].strip()} {surname}", parts[1]]
    return parts


@cache
def _age() -> re.Pattern[str]:
    return re.compile(rf"(?:^| )\d{{1,3}} ?{any_phrase('list-ages')}$")


@cache
def _conjunction() -> re.Pattern[str]:
    company = rf"(?!{any_phrase('list-company')}\b)"
    return re.compile(
        rf"(?:^| ){any_phrase('list-conjunctions')} {company}"
        rf"|(?: [&+] |(?<=[^\W\d_]{{2}})[&+](?=[^\W\d_]{{2}}(?!\w{{0,4}};))){company}(?!\d)"
    )
