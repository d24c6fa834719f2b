"""What every game's answers share: short lists, and how to use the host."""

from collections.abc import Sequence

from messages.questions import Term
from messages.translator import Translator

MAX_LIST = 600
"""Characters of one list in an answer. The rest is counted."""


def sentences(*parts: str) -> str:
    """Join the parts that are not empty."""
    return " ".join(part for part in parts if part)


def yes_or_no(tr: Translator, is_so: bool | None) -> str:
    return "" if is_so is None else tr("answer-it-is" if is_so else "answer-it-is-not")


def short_list(tr: Translator, items: Sequence[str]) -> str:
    """Ana, Ben and Cleo; or in a crowd, Ana, Ben and 40 more."""
    length = 0
    for count, item in enumerate(items):
        length += len(item) + len(", ")
        if length > MAX_LIST and count < len(items) - 1:
            return tr("answer-and-more", listed=", ".join(items[:count]), count=len(items) - count)
    return tr.listing(items)


def players(tr: Translator, names: Sequence[str]) -> str:
    return tr("answer-players", count=len(names), names=short_list(tr, names))


def explain_term(tr: Translator, game: str, term: str | None, **house_rules: str | int) -> str:
    """The game's own explanation of a term, or else the host's. Empty if neither has one."""
    if term not in tuple(Term):
        return ""
    slug = str(term).replace("_", "-")
    keys = (f"{game}-answer-term-{slug}", f"answer-term-{slug}")
    return next((tr(key, **house_rules) for key in keys if tr.has(key)), "")
