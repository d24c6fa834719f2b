"""Contexts for the presenter, and panels as text."""

from messages.context import RenderContext, Speaker
from messages.scrooge import ScroogePresenter
from messages.translator import translator_for

PRESENTER = ScroogePresenter()
MC = Speaker(None, is_mc=True)
NAMES = "Inès Léo Mamie Paul Claire Hugo Zoé Tom Lila Émile Noé Ana Yann".split()  # noqa: SIM905


def label(seat):
    if seat[1:].isdigit():
        number = int(seat[1:]) - 1
        return NAMES[number] if number < len(NAMES) else f"Guest {number}"
    return seat.title()


def context(timeline, language="en", *, labels=label, gifts=(), notes=None, **screen):
    table = timeline.public_view()
    named = {seat: labels(seat) for seat in (*table.seats, *sorted(table.gone))}
    notes = notes or {"gift_names": list(gifts)}
    return RenderContext(translator_for(language), table, named, timeline.history, notes, **screen)


def buttons(panel):
    return [button for row in panel.rows for button in row]


def labels(panel):
    return [button.label for button in buttons(panel)]


def code_of(panel, text):
    return next(button.code for button in buttons(panel) if text in button.label)


def as_text(panel):
    rows = (" ".join(f"[{button.label}]" for button in row) for row in panel.rows)
    return "\n".join((panel.text, *rows))


def plain(text):
    return text.replace("\u00a0", " ")


def utf16(text):
    return len(text.encode("utf-16-le")) // 2
