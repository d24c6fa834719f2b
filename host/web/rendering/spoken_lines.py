"""The parts of a frame that are said aloud. They are always in the game's language."""

from typing import Any

from host.party.actions import Reply
from host.party.party import Party
from host.party.room.state import ROOM
from host.party.speech import spoken_reply
from host.party.views import explanation, room
from host.party.views.announcement import announcement
from host.web.rendering.markup import render
from messages.text.aloud import for_the_ear
from messages.translator import translator_for
from messages.ui.tv import TvView


def announced(party: Party, view: TvView) -> dict[str, Any]:
    told = announcement(party, view)
    return {
        "speech": told.speech,
        "language": party.language,
        "line": f"{party.version}:{told.aside}",
        "isAside": bool(told.aside),
        "resumed": told.resumed,
        "answer": answered(party),
    }


def answered(party: Party) -> str:
    """What the room's ear has just replied, for another page to say if the ear has no voice."""
    exchange = room.exchange(party)
    if exchange is None or explanation.current(party):
        return ""
    if room.awaits_mc(party):
        return room.asked_the_mc(party)
    if not exchange.answer and ROOM not in party.state.steps:
        return ""
    return spoken_reply(party, ROOM, Reply(text=exchange.answer), party.language).text


def explained(party: Party) -> dict[str, Any] | None:
    told = explanation.current(party)
    if told is None:
        return None
    tr = translator_for(party.language)
    slides = explanation.slides(party, tr)
    speech = for_the_ear(tr, slides[min(told.step, len(slides) - 1)].text)
    return {"speech": speech, "language": party.language, "line": told.line}


def explanation_frame(party: Party, language: str, *, shown: bool = True) -> dict[str, Any]:
    """The step's drawing, with its words in the page's language, and what to say."""
    told = explanation.current(party) if shown else None
    if told is None:
        return {"explanation": "", "explaining": None}
    tr = translator_for(language)
    slides = explanation.slides(party, tr)
    # A change of house rules may have left fewer steps.
    step = min(told.step, len(slides) - 1)
    title = party.presenter.title(tr)
    html = render("regions/explanation.html", language, title=title, slides=slides, step=step)
    return {"explanation": html, "explaining": explained(party)}
