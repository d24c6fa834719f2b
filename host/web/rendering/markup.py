"""The templates, and the few helpers that they call. Everything in them is escaped."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby
from typing import Any
from zlib import crc32

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from host.party.codes import PartyCode
from host.party.sharing import limited_reach
from host.web.rendering.plot import lay_out
from host.web.rendering.ribbons import ribbons
from messages.translator import languages, translator_for
from messages.ui.buttons import CommonCode
from messages.ui.panel import Line, Row, Style
from messages.ui.purse import Crest, Picture, Portrait
from messages.ui.tv import TvView

_PAPERS = 8
"""How many colours base.css has, as `.paper-0` and so on."""
_PORTRAIT_EMOJI = re.compile("^[👦-👶🧑-🧓🎁] ")
_SHORT_FIGURE = len("+999")


def render(template: str, language: str, /, words_of: str = "", **values: Any) -> Markup:
    """`words_of` is the game whose own wordings are used."""
    tr = translator_for(language).for_game(words_of)
    return Markup(_templates.get_template(template).render(t=tr, words_of=words_of, **values))


def _paper(key: str) -> int:
    """A holding keeps its colour wherever it goes, and numbered neighbours never share one."""
    number = re.search(r"[0-9]{1,6}$", key)
    return (int(number[0]) if number else crc32(key.encode())) % _PAPERS


def _colour_of_line(view: TvView, label: str, index: int) -> str:
    """A chart's line takes the colour class of the purse or the holding that it follows."""
    for tile in view.tiles:
        if tile.purse and label == tile.label:
            return f"crest-{tile.purse.crest.key}"
        if tile.holding and label in (tile.label, tile.holding.text):
            return f"paper-{_paper(tile.holding.key)}"
    return f"paper-{index % _PAPERS}"


def _runs_of_style(lines: Iterable[Line]) -> list[tuple[Style, list[Line]]]:
    runs = groupby((line for line in lines if line.text), key=lambda line: line.style)
    return [(style, list(run)) for style, run in runs]


def _styled_rows(rows: Iterable[Row]) -> Iterator[tuple[str, Row]]:
    """Each row with its class. A page fits more figures abreast than a chat, so they are joined."""
    for are_figures, run in groupby(rows, lambda row: all(button.is_figure for button in row)):
        if are_figures:
            joined = tuple(chain(*run))
            is_long = any(len(button.label) > _SHORT_FIGURE for button in joined)
            yield "amounts long" if is_long else "amounts", joined
            continue
        for row in run:
            is_portrait = len(row) == 1 and isinstance(row[0].picture, Portrait)
            yield "narrow" if len(row) > 2 else "half" if is_portrait else "", row


def _cells(figures: str) -> list[str]:
    """A fixed-width line's columns, which a page lays out as a table so that each can wrap."""
    return re.split(" {2,}", figures.strip())


def _label_beside(picture: Picture, label: str) -> str:
    """A label's emoji stands for the picture in a chat. A page has the picture itself."""
    if isinstance(picture, Crest):
        return re.sub(f"{picture.emblem} ?", "", label)
    return _PORTRAIT_EMOJI.sub("", label)


@lru_cache(maxsize=256)
def _qr_code(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, dark="#10261f", light="#fff"))


_templates = Environment(
    loader=PackageLoader("host.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    CommonCode=CommonCode,
    PartyCode=PartyCode,
    cells=_cells,
    runs_of_style=_runs_of_style,
    styled_rows=_styled_rows,
    languages=languages,
    translator_for=translator_for,
    label_beside=_label_beside,
    lay_out=lay_out,
    limited_reach=limited_reach,
    paper=_paper,
    colour_of_line=_colour_of_line,
    qr_code=_qr_code,
    ribbons=ribbons,
)
