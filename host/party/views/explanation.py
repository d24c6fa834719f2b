"""The game explained: step by step for the room, or whole in one message."""

from collections.abc import Sequence

from host import clock
from host.party.party import Party
from host.party.state import Explaining
from messages.explanation import Briefing, Slide
from messages.translator import Translator
from messages.ui.panel import Line, Panel, Style


def current(party: Party) -> Explaining | None:
    """A move ends it, and so does the lack of any page to take it further."""
    told = party.state.explaining
    return told if told and told.version == party.version and clock.now() < told.until else None


def slides(party: Party, tr: Translator) -> Sequence[Slide]:
    presenter = party.presenter
    briefing = Briefing(
        tr.for_game(party.game),
        presenter.name,
        presenter.title(tr),
        party.rules,
        party.state.options,
        len(party.seats),
        party.view,
    )
    return presenter.explainer.slides(briefing)


def in_writing(party: Party, tr: Translator) -> Panel:
    title = Line(tr("explain-title", title=party.presenter.title(tr)), Style.TITLE)
    steps = (f"{number}. {slide.text}" for number, slide in enumerate(slides(party, tr), 1))
    return Panel.of([title, *steps])
