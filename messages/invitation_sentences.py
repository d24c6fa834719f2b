"""Reads a question about an invitation's detail, or an MC's new value for one, in any language."""

import re

from messages.invitation import DETAILS
from messages.set_phrases import is_set_phrase
from messages.translator import languages, translator_for


def detail_asked(text: str) -> str | None:
    """ "What's the budget?" gives `budget`."""
    return next((each for each in DETAILS if is_set_phrase(f"invitation-asks-{each}", text)), None)


def detail_given(text: str) -> tuple[str, str] | None:
    """ "The budget is $20" gives `budget` and "$20"."""
    if "?" in text:
        return None
    said = re.sub(r"[^\S\n]+", " ", text.replace("’", "'")).strip()
    for detail in DETAILS:
        for language in languages():
            opening = translator_for(language)(f"invitation-gives-{detail}")
            found = re.match(opening, said, re.VERBOSE | re.IGNORECASE)
            if found and (value := said[found.end() :].strip()):
                return detail, value
    return None
