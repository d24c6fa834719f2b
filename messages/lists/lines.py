"""Lists that are typed, numbered or bulleted, with their titles and remarks."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from messages.lists.contacts import EMAIL, has_contact, name_in_address, without_contacts
from messages.lists.entries import (
    TICKS,
    Findings,
    ListedName,
    bare,
    could_be_a_name,
    declines,
    split_couples,
    without_remarks,
)
from messages.lists.spaces import split_at_spaces
from messages.lists.words import any_phrase, is_first_name, is_title, plain

_NUMBER = r"(?:\d{1,3} ?[.)°:/\]]+|\(\d{1,3}\)|#\d{1,3}\.?|(?i:n[°o]\.?) ?\d{1,3}[.:]?)"
_MARKER = re.compile(
    rf"(?:(?:{_NUMBER}(?![\d])|(?:\d\ufe0f?\u20e3)+|🔟|[①-⑳]|\d{{1,3}} ?[-–—](?!\d)|[a-zA-Z]\) "
    rf"|[-–—•·◦▪▫‣⁃●○■□►▶➤→{TICKS}]\ufe0f?(?!\d)|[*+>]+ |~|\*(?!.*\*)|\[[ xX]?\]) ?-? *)++"
)
_BARE_NUMBER = re.compile(r"\d{1,2}\s+(?=\D)")
_NEXT_NUMBER = re.compile(r" (?=(?:\d{1,2} ?[.)°]|\(\d{1,2}\)|#\d{1,2}) ?[^\W\d])")
_SEPARATOR = re.compile(r"[,;\t|•·◦▪、，；،]| [-–—/] |(?<=\w\w)/(?=\w\w)|(?<=\w[>]) (?=[\"\w])")
_ASIDE = re.compile(r" ?:(?: |$)| [-–—] | ?(?:->|=>|→) ?| = ")
_STRUCK_OUT = re.compile(r"~*[^~]+~+")
_EMPHASIS = re.compile(r"([*_]{1,2})([^*_]+)\1")


def without_marker(line: str) -> str:
    """Without its number, bullet or tick."""
    marker = _MARKER.match(line)
    return line[marker.end() :] if marker else line


def has_aside(text: str) -> bool:
    return bool(_ASIDE.search(without_marker(text)))


def read_lines(lines: Sequence[str], found: Findings) -> None:
    lines = _without_lone_title(_without_doubts(lines, found), found)
    lines = [part.strip() for line in lines for part in _numbered_parts(line) if part.strip()]
    items = [_item(line, in_column=len(lines) > 1) for line in lines]
    marked = [at for at, (is_marked, _) in enumerate(items) if is_marked]
    # Whatever comes before the first number or bullet is a title, unless it is plainly a name.
    first = marked[0] if len(marked) > 1 else 0
    remarks: list[tuple[int, int]] = []
    for at, (is_marked, text) in enumerate(items):
        if at < first and not (is_first_name(text) and could_be_a_name(bare(text))):
            continue
        line = Findings(found.expects_spaces)
        _read_line(text, line, is_alone=len(lines) == 1, is_marked=is_marked)
        if line.entries or not line.chat:
            found.entries += line.entries or _guess_from_addresses(text, found)
            found.chat += line.chat
            found.doubtful |= line.doubtful or (at < first and bool(line.entries))
        elif is_marked or not (is_title(text) or " " in text or text.endswith((":", "!"))):
            found.chat += line.chat
        else:
            remarks.append((len(found.entries), line.chat))
    # A sentence above or below a list is a greeting or a signature. Inside it, it may hide a name.
    count = len(found.entries)
    found.chat += sum(chat for before, chat in remarks if 0 < before < count or count < 2)


def _without_doubts(lines: Sequence[str], found: Findings) -> Sequence[str]:
    """In a column, "~Ana~" has been struck out, and "Ben ?" may be coming."""
    if len(lines) < 2:
        return lines
    kept = (line for line in lines if not _STRUCK_OUT.fullmatch(without_marker(line)))
    firm = [line.rstrip(" ?") if _is_a_maybe(without_marker(line)) else line for line in kept]
    found.doubtful |= firm != list(lines)
    return firm


def _is_a_maybe(text: str) -> bool:
    return text.endswith("?") and is_first_name(text) and _is_one_word(text.rstrip(" ?"))


def _without_lone_title(lines: Sequence[str], found: Findings) -> Sequence[str]:
    """A first line that stands apart from the rest, and does not look like one of them."""
    head, gap, rest = "\n".join(lines).strip().partition("\n\n")
    body = rest.strip().split("\n")
    if not gap or "\n" in head or len(body) < 2 or not all(body):
        return lines
    if is_first_name(head) or _MARKER.match(head) or _SEPARATOR.search(head) or has_contact(head):
        return lines
    found.doubtful |= _is_one_word(head) and could_be_a_name(head)
    return body


def _numbered_parts(line: str) -> list[str]:
    """1. Ana 2. Ben"""
    parts = _NEXT_NUMBER.split(line)
    return parts if len(parts) > 2 or _MARKER.match(line) else [line]


def _item(line: str, *, in_column: bool) -> tuple[bool, str]:
    """Whether a line has a number or a bullet, and the rest of it."""
    text = without_marker(line)
    if in_column:
        number = _BARE_NUMBER.match(text)
        text = text[number.end() :] if number else _without_emoji_bullet(text)
    is_marked = text != line and not (is_title(text) and not _MARKER.match(line))
    emphasis = _EMPHASIS.fullmatch(text) if in_column else None
    return is_marked, emphasis[2] if emphasis else text


def _without_emoji_bullet(text: str) -> str:
    first, _, rest = text.partition(" ")
    is_emoji = first and unicodedata.category(first[0]) == "So" and not plain(first)
    return rest if is_emoji and plain(rest) and not declines(first) else text


def _read_line(text: str, found: Findings, *, is_alone: bool, is_marked: bool) -> None:
    if not is_alone and declines(text) and len(_SEPARATOR.findall(without_remarks(text))) < 2:
        found.doubtful = True
        return
    text = _without_aside(without_remarks(text), found, is_alone=is_alone)
    parts = _SEPARATOR.split(_framing().sub("", text))
    names = [name for part in parts for name in split_couples(without_marker(part.strip()))]
    may_be_spaced = is_alone and len(parts) == 1 and not is_marked and not has_contact(text)
    for written in names:
        if not (name := bare(written)):
            # Among "Ana <…>", a bare address is one more person.
            if "<" in text and EMAIL.search(written):
                found.entries += _guess_from_addresses(written, found)
                found.doubtful = True
        elif declines(name):
            found.doubtful = True
        elif may_be_spaced:
            split_at_spaces(name, found)
        elif could_be_a_name(name) or (is_marked and len(names) == 1 and _is_one_word(name)):
            found.entries.append(ListedName(name))
            found.doubtful |= not is_alone and not is_marked and not plain(name)
        elif is_first_name(name) and _is_one_word(name.partition(" ")[2]):
            # Doris Day, or else "Ana arrives".
            found.entries.append(ListedName(name))
            found.doubtful = True
        elif not (is_marked and found.entries):
            found.chat += 1


def _is_one_word(name: str) -> bool:
    return name.isalpha() and not is_title(name)


@cache
def _framing() -> re.Pattern[str]:
    """The words around "we are Ana and Ben", or "Ana and Ben are playing"."""
    before, after = any_phrase("list-lead-ins"), any_phrase("list-endings")
    return re.compile(rf"^ ?{before} | {after}[ .!]{{0,4}}$")


def _without_aside(text: str, found: Findings, *, is_alone: bool) -> str:
    """Drop the title of "Guests: Ana, Ben", or the remark of "Ana - brings dessert"."""
    mark = _ASIDE.search(text)
    if mark is None:
        return text
    before, after = bare(text[: mark.start()]), text[mark.end() :]
    parts = [bare(name) for part in _SEPARATOR.split(after) for name in split_couples(part)]
    following = [name for name in parts if could_be_a_name(name)]
    is_colon, is_list = ":" in mark[0], bool(_SEPARATOR.search(text[: mark.start()]))
    if not could_be_a_name(before) and not is_list:
        return after if is_colon or following else text
    if is_colon and not after.strip() and not is_first_name(before):
        return ""
    if is_colon and len(following) > 1 and not is_list:
        return after
    if (is_alone and following) or any(map(is_first_name, following)):
        found.doubtful |= is_colon or not is_alone
        return f"{text[: mark.start()]},{after}"
    if is_alone and not has_contact(after) and bare(after):
        return f"{text[: mark.start()]},{after}"
    return text[: mark.start()]


def _guess_from_addresses(text: str, found: Findings) -> list[ListedName]:
    """The names in a line of bare addresses, unless they belong to the name above."""
    if plain(without_contacts(text)):
        return []
    above = plain(found.entries[-1].name).split() if found.entries else []
    addresses = [address[0] for address in EMAIL.finditer(text)]
    others = [one for one in addresses if not any(word in plain(one) for word in above if word[1:])]
    guesses = [ListedName(name) for name in map(name_in_address, others) if name]
    found.doubtful |= bool(guesses)
    return guesses
