"""Reads a question about an invitation's detail, or an MC's new value for one, in any language."""

import re
from functools import cache

from messages.invitation import DETAILS
from messages.phrases.set_phrases import is_set_phrase
from messages.text.names import visible_lines
from messages.translator import languages, translator_for


def detail_asked(text: str) -> str | None:
    """ "What's the budget?" gives `budget`."""
    return next((each for each in DETAILS if is_set_phrase(f"invitation-asks-{each}", text)), None)


def details_given(text: str) -> dict[str, str]:
    """ "The budget is $20" gives `budget`. A pasted invitation may give several, under a title."""
    said = "\n".join(visible_lines(text.replace("’", "'").replace("\t", " ")))
    openings = list(_openings().finditer(said))
    is_titled = openings and re.search(r"\w", said[: openings[0].start()])
    if not openings or said.endswith("?") or (is_titled and len(openings) == 1):
        return {}
    ends = [*(each.start() for each in openings[1:]), len(said)]
    values = (
        said[each.end() : end].strip(" \n,;") for each, end in zip(openings, ends, strict=True)
    )
    return {
        str(each.lastgroup): value for each, value in zip(openings, values, strict=True) if value
    }


@cache
def _openings() -> re.Pattern[str]:
    """A detail's name, at the start of a line or after a comma, behind any emoji or bullet."""
    translators = [translator_for(language) for language in languages()]
    either = "|".join(
        f"(?P<{detail}>{'|'.join(tr(f'invitation-gives-{detail}') for tr in translators)})"
        for detail in DETAILS
    )
    return re.compile(rf"(?:^|[,;.]\ )[^\w\n]{{0,4}}(?:{either})", re.VERBOSE | re.I | re.M)
