"""Finds e-mail addresses, links and phone numbers, which are never part of a name."""

import re
from functools import cache

from messages.lists.words import any_phrase, is_chat

_PART = r"""[^\s<>()\[\],;:"|@＠]"""
EMAIL = re.compile(
    rf"(?<!{_PART})({_PART}++)"
    rf"(?:[@＠]{_PART}++|(?: ?[@＠] ?| ?[(\[](?i:at)[)\]] ?)(?={_PART}{{1,63}}\.\w){_PART}++)"
)
_LINK = r"(?i:\b(?:https?://|www\.|t\.me/|wa\.me/))[^\s,;<>]*+"
_PHONE = r"\(?\+?\(?\d(?:[ .()/\-‐‑–]{0,3}\d){6,}+"
_MIN_GUESS = 3


@cache
def _contact() -> re.Pattern[str]:
    """With its label and brackets: "tel: 06…", "<ana@…>"."""
    label = rf"(?:\b{any_phrase('list-contact-labels')}\.? ?:? ?)?"
    return re.compile(rf"(?:[<(\[] ?)?{label}(?:{EMAIL.pattern}|{_LINK}|{_PHONE})(?: ?[>)\]])?")


def has_contact(text: str) -> bool:
    return bool(_contact().search(text))


def without_contacts(text: str) -> str:
    """What is left once one is taken out may join up into another, which goes too."""
    text = _contact().sub(" ", text)
    return "" if has_contact(" ".join(text.split())) else text


def name_in_address(text: str) -> str:
    """Ana, from ana.roy@example.org. Empty if the address does not open with a likely name."""
    address = EMAIL.search(text)
    first = re.split(r"[._+\d]", address[1])[0] if address else ""
    is_likely = len(first) >= _MIN_GUESS and first.replace("-", "").isalpha() and not is_chat(first)
    return first.title() if is_likely else ""
