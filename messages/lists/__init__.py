"""Reads names as people type or paste them. Letter case never changes the reading."""

import re
from dataclasses import dataclass

from messages.lists.contacts import without_contacts
from messages.lists.entries import Findings, ListedName, trim
from messages.lists.lines import read_lines, without_marker
from messages.lists.mail import read_mail_headers
from messages.lists.tables import read_table
from messages.lists.words import is_first_name
from messages.text.names import MAX_LABEL, clean_text, name_key, visible_lines


@dataclass(frozen=True, slots=True)
class NameList:
    names: tuple[str, ...] = ()
    """Empty for chat."""
    doubtful: bool = False
    """Show what was read, and ask before seating anybody."""


def read_list(text: str, *, spaces: bool = False) -> NameList:
    """The people in a list, with no address or phone number.

    `spaces` says that the screen asked for names parted by spaces. It changes when the reading
    is doubtful, and never the names.
    """
    found = Findings(expects_spaces=spaces)
    lines = read_mail_headers(visible_lines(text), found)
    if not read_table(lines, found):
        read_lines(lines, found)
    if not found.entries or _is_chat(found):
        return NameList()
    return NameList(_labels(found.entries), found.doubtful or found.chat > 0)


def read_name(text: str) -> str:
    """One person's name as they typed it, with no address or phone number. It may be empty."""
    line = " ".join(visible_lines(text))
    bare = without_contacts(line)
    return clean_text(bare if bare == line else without_contacts(trim(bare)), MAX_LABEL)


def read_entries(text: str) -> list[str]:
    """Each line or comma's words, without numbering or contacts. None is judged to be chat."""
    parts = (part for line in visible_lines(text) for part in re.split("[,;]", line))
    return list(filter(None, (read_name(without_marker(part.strip())) for part in parts)))


def _is_chat(found: Findings) -> bool:
    """A name or two may well be part of a remark: "thanks, Ana"."""
    names = [entry.name for entry in found.entries]
    if len(names) == 1 and not any(character.isalpha() for character in names[0]):
        return True
    return len(names) <= found.chat and sum(map(is_first_name, names)) < 2


def _labels(entries: list[ListedName]) -> tuple[str, ...]:
    """A surname that came apart from its first name is only shown to tell namesakes apart."""
    surnames: dict[str, set[str]] = {}
    for entry in entries:
        surnames.setdefault(name_key(entry.name), set()).add(name_key(entry.surname))
    labels = (
        f"{entry.name} {entry.surname}" if len(surnames[name_key(entry.name)]) > 1 else entry.name
        for entry in entries
    )
    return tuple(filter(None, map(read_name, labels)))
