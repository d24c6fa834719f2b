"""Texts and keyboards, read as strictly as Telegram reads them."""

import re
from typing import Any

from tests.support.botapi.model import InlineButton, Json, MalformedError, Rows, utf16_length

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_DATA_BYTES = 64
MAX_ROW = 8
MAX_BUTTONS = 100

_ENTITY_TYPES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)\b|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG = re.compile(r"<(/?)([^\s>]*)([^>]*)(>?)")
_HREF = re.compile(r"""href\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_MENTION = re.compile(r"tg://user\?id=(\d+)")
_BUTTON_URL = re.compile(r"tg://\S+|https?://[^\s/.:]+(\.[^\s/.:]+)+(:\d+)?([/?#]\S*)?")


def read_text(source: str, parse_mode: str | None, limit: int) -> tuple[str, tuple[Json, ...]]:
    if parse_mode and parse_mode.lower() != "html":
        raise MalformedError("unsupported parse_mode")
    text, entities = _parse_html(source) if parse_mode else (source, [])
    text = text.rstrip()
    if len(text) > limit:
        what = "message" if limit == MAX_TEXT else "message caption"
        raise MalformedError(f"{what} is too long")
    return text, tuple(entities)


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED[match[1]]
        return chr(int(match[2]) if match[2] else int(match[3], 16))

    return _REFERENCE.sub(character, text)


def _parse_html(source: str) -> tuple[str, list[Json]]:
    def refusal(problem: str, position: int) -> MalformedError:
        offset = len(source[:position].encode())
        return MalformedError(f"can't parse entities: {problem} at byte offset {offset}")

    text, position = "", 0
    entities: list[Json] = []
    opened: list[tuple[str, str, int]] = []
    for tag in _TAG.finditer(source):
        text += _unescape(source[position : tag.start()])
        position = tag.end()
        name = tag[2].lower()
        if not tag[4]:
            raise refusal("Unclosed start tag", tag.start())
        if not tag[1]:
            if name not in _ENTITY_TYPES or (name == "span" and "tg-spoiler" not in tag[3]):
                raise refusal(f'Unsupported start tag "{name}"', tag.start())
            opened.append((name, tag[3], utf16_length(text)))
        elif not opened or opened[-1][0] != name:
            raise refusal("Unmatched end tag" if opened else "Unexpected end tag", tag.start())
        else:
            _, attributes, start = opened.pop()
            if length := utf16_length(text) - start:
                entities.append({"offset": start, "length": length, **_entity(name, attributes)})
    if opened:
        raise MalformedError(
            "can't parse entities: Can't find end tag corresponding to start tag "
            f'"{opened[-1][0]}"'
        )
    return text + _unescape(source[position:]), entities


def _entity(tag: str, attributes: str) -> Json:
    if tag != "a":
        return {"type": _ENTITY_TYPES[tag]}
    href = _HREF.search(attributes)
    url = _unescape(href[1] or href[2] or "") if href else ""
    if mention := _MENTION.fullmatch(url):
        user = {"id": int(mention[1]), "is_bot": False, "first_name": "Member"}
        return {"type": "text_mention", "user": user}
    return {"type": "text_link", "url": url}


def read_keyboard(markup: Json) -> Rows:
    """Telegram drops surplus buttons in silence. Here they are refused, so that a test sees it."""
    rows = tuple(tuple(map(_read_button, row)) for row in markup.get("inline_keyboard", ()) if row)
    if any(len(row) > MAX_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise MalformedError("reply markup is too long")
    return rows


def _read_button(button: dict[str, Any]) -> InlineButton:
    label, data, url = button.get("text", ""), button.get("callback_data"), button.get("url")
    if not label.strip():
        raise MalformedError("can't parse inline keyboard button: Text must be non-empty")
    if url is not None:
        if not _BUTTON_URL.fullmatch(url):
            raise MalformedError(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    elif data is None:
        raise MalformedError("text buttons are not allowed in the inline keyboard")
    elif not 1 <= len(data.encode()) <= MAX_DATA_BYTES:
        raise MalformedError("BUTTON_DATA_INVALID")
    return InlineButton(label, data, url)
