"""Rewrites what mail and chat programs put around names: headers, "Roy, Ana <…>", timestamps."""

import re
from functools import cache

from messages.lists.contacts import EMAIL
from messages.lists.entries import Findings, bare, could_be_a_name, split_couples
from messages.lists.words import any_phrase, is_first_name, plain

_NAME = r"""[^,;<>"\t@]{1,60}+"""
_SURNAME_FIRST = re.compile(
    rf"""(?:^|(?<=[;>])|(?<=>,)|(?<=, )(?=")) ?(?P<quote>"?)(?P<last>{_NAME}),(?P<first>{_NAME})"""
    rf""""? ?(?P<address><{EMAIL.pattern}>)"""
)
_TIME = r"\d{1,2}[:h.]\d\d(?::\d\d)?(?: ?(?i:[ap]\.?m\.?))?"
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{2,4})?"
_MOMENT = rf"(?:{_DATE},? (?:à )?{_TIME}|{_TIME}(?:,? {_DATE})?)"
_MESSAGE = re.compile(rf"(?:\[{_MOMENT}\]|{_MOMENT} [-–]) ?(?:([^:]{{1,40}}):)? ?(.*)")
_CARD_NAME = re.compile(r"(?i:FN)(?:;[^:]*)?:(.+)")
_SENDER_LINE = re.compile(rf"[^,]{{1,40}}, \[{_MOMENT}\]")


def read_mail_headers(lines: list[str], found: Findings) -> list[str]:
    """The same lines, with only their lists left."""
    if any(line.upper() == "BEGIN:VCARD" for line in lines):
        return [card[1] for line in lines if (card := _CARD_NAME.fullmatch(line))]
    lines = [_without_timestamp(_without_header(line), found) for line in lines]
    inverted = [match for line in lines for match in _SURNAME_FIRST.finditer(line)]
    if len(inverted) == 1 and not _is_surname_first(inverted[0]):
        found.doubtful = True
        return lines
    first_names = [plain(match["first"]) for match in inverted]
    namesakes = {name for name in first_names if first_names.count(name) > 1}

    def reordered(match: re.Match[str]) -> str:
        surname = match["last"].strip() if plain(match["first"]) in namesakes else ""
        return f" {match['first'].strip()} {surname} {match['address']}"

    return [_SURNAME_FIRST.sub(reordered, line) for line in lines]


def _is_surname_first(match: re.Match[str]) -> bool:
    """On its own, "Ana, Ben <…>" may just as well be two people."""
    is_marked = bool(match["quote"]) or ";" in match.string
    in_address = plain(match["last"]) in plain(match["address"]).split()
    return is_marked or in_address or not is_first_name(match["last"])


@cache
def _header(key: str) -> re.Pattern[str]:
    return re.compile(rf"{any_phrase(key)} ?: ?")


def _without_header(line: str) -> str:
    if _header("list-mail-other").match(line):
        return ""
    header = _header("list-mail-people").match(line)
    return line[header.end() :] if header else line


def _without_timestamp(line: str, found: Findings) -> str:
    """A copied message holds names, or else it is its sender's way of saying "me too"."""
    if _SENDER_LINE.fullmatch(line):
        return ""
    message = _MESSAGE.fullmatch(line)
    if message is None:
        return line
    sender, said = message[1] or "", message[2]
    if _joining().fullmatch(said.strip(" .!")):
        found.doubtful = True
        return sender
    has_names = any(could_be_a_name(bare(part)) for part in split_couples(said.replace(",", " & ")))
    return said if has_names or ":" in said else ""


@cache
def _joining() -> re.Pattern[str]:
    return re.compile(rf"{any_phrase('list-joining')}|\+1|[👍✋🙋✅].{{0,4}}")
