"""Panels as Telegram's HTML and keyboards. Text is cut to size and escaped here, once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import TypeAlias

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from host.party.actions import Tap
from messages.ui.panel import Line, Row, Style

MAX_TEXT = 4096
"""In code points, once the markup is parsed."""
MAX_POPUP = 200
"""Telegram does not say in which unit, so it is counted in the stricter UTF-16."""
MAX_CAPTION = 1024
MAX_BUTTON_DATA = 64
_ROW_LENGTH = 8
_MOST_BUTTONS = 100
_TAGS = {Style.TITLE: "b", Style.ASIDE: "i", Style.FIGURES: "pre"}
_BUTTON_DATA = re.compile(r"([\w-]+):([0-9a-f]{1,8}):(.+)", re.ASCII)

Keys: TypeAlias = list[list[dict[str, str]]]
"""A keyboard as jobs store it: each button has a `text`, and a `callback_data` or a `url`."""


@dataclass(frozen=True, slots=True)
class UserMention:
    label: str
    user: int


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def fit(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, never cut inside a character."""
    if units(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
    )


def paginate(lines: Iterable[Line]) -> list[list[Line]]:
    """As few messages as hold these lines."""
    pages: list[list[Line]] = [[]]
    room = MAX_TEXT
    for line in lines:
        if len(line.text) > room and pages[-1]:
            pages.append([])
            room = MAX_TEXT
        pages[-1].append(line)
        room -= len(line.text) + 1
    return pages


def to_html(lines: Sequence[Line], mention: UserMention | None = None) -> str:
    """One message's text. If it is too long, its longest lines are shortened."""
    called = None
    if mention is not None:
        name = re.compile(rf"(?<!\w){re.escape(mention.label)}(?!\w)", re.IGNORECASE)
        called = _line_that_calls(lines, name)
        if called is None:
            called = Line(f"👉 {mention.label}")
            lines = [called, *lines]

    def write(line: Line) -> str:
        if mention is None or line is not called or not (found := name.search(line.text)):
            return escape(line.text, quote=False)
        before, label, after = (
            escape(part, quote=False)
            for part in (line.text[: found.start()], found[0], line.text[found.end() :])
        )
        return f'{before}<a href="tg://user?id={mention.user}">{label}</a>{after}'

    blocks = []
    for style, run in groupby(_within_limit(lines), key=lambda line: line.style):
        block, tag = "\n".join(map(write, run)), _TAGS.get(style)
        blocks.append(f"<{tag}>{block}</{tag}>" if tag and block.strip() else block)
    return "\n".join(blocks)


def to_keys(rows: Sequence[Row], party_id: str, version: int) -> Keys:
    keys: Keys = []
    # Counted from the bottom, whose buttons are the way out of any screen.
    room = _MOST_BUTTONS
    for row in reversed(rows):
        kept = [
            {"text": button.label, "callback_data": f"{party_id}:{version:x}:{button.code}"}
            for button in row[:room]
        ]
        room -= len(kept)
        keys[:0] = [kept[start : start + _ROW_LENGTH] for start in range(0, len(kept), _ROW_LENGTH)]
    return keys


def read_button(data: str) -> tuple[str, Tap] | None:
    """The party and the tap, or None for data that `to_keys` did not write."""
    match = _BUTTON_DATA.fullmatch(data)
    return (match[1], Tap(match[3], int(match[2], 16))) if match else None


def command_key(label: str, name: str, *words: str) -> dict[str, str]:
    """A button that stands for a command. Its tap says who the person really is."""
    data = " ".join((f"/{name}", *words)).rstrip()
    fits = len(data.encode()) <= MAX_BUTTON_DATA
    return {"text": label, "callback_data": data if fits else f"/{name}"}


def to_keyboard(keys: Keys) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(key["text"], key.get("url"), key.get("callback_data")) for key in row]
        for row in keys
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def _line_that_calls(lines: Sequence[Line], name: re.Pattern[str]) -> Line | None:
    naming = [line for line in lines if line.style is not Style.FIGURES and name.search(line.text)]
    return min(naming, key=lambda line: line.style is not Style.TITLE, default=None)


def _within_limit(lines: Sequence[Line]) -> Sequence[Line]:
    """Every line keeps its beginning, so that a list of people loses nobody."""
    room = MAX_TEXT - (len(lines) - 1)
    if sum(len(line.text) for line in lines) <= room:
        return lines
    shares = {}
    by_length = sorted(range(len(lines)), key=lambda index: len(lines[index].text))
    for served, index in enumerate(by_length):
        shares[index] = min(len(lines[index].text), room // (len(lines) - served))
        room -= shares[index]
    return [
        line
        if len(line.text) == shares[index]
        else Line(line.text[: shares[index] - 1] + "…", line.style)
        for index, line in enumerate(lines)
    ]
