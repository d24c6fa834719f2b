"""The templates, and the few helpers that they call. Everything in them is escaped."""

import re
from functools import lru_cache
from itertools import count, takewhile
from typing import Any
from zlib import crc32

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from host.web.plot import lay_out
from messages.translator import Translator, languages, translator_for
from messages.ui.buttons import CommonCode
from messages.ui.tv import TvView

_PAPERS = 8
"""The wrapping papers in base.css."""


def render(template: str, language: str, /, **values: Any) -> Markup:
    return Markup(_templates.get_template(template).render(t=translator_for(language), **values))


def _paper(key: str) -> int:
    """A gift keeps its colour wherever it goes, and numbered neighbours never share one."""
    number = re.search(r"[0-9]{1,6}$", key)
    return (int(number[0]) if number else crc32(key.encode())) % _PAPERS


def _paper_of_line(stage: TvView, label: str, index: int) -> int:
    """A chart's line takes the colour of the gift or the purse that it follows."""
    for tile in stage.tiles:
        if tile.holding and label in (tile.label, tile.holding.text):
            return _paper(tile.holding.key)
    return index % _PAPERS


def _numbered(tr: Translator, key: str) -> list[str]:
    """The messages `key-1`, `key-2`…"""
    return [tr(found) for found in takewhile(tr.has, (f"{key}-{n}" for n in count(1)))]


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
    languages=languages,
    translator_for=translator_for,
    lay_out=lay_out,
    numbered=_numbered,
    paper=_paper,
    paper_of_line=_paper_of_line,
    qr_code=_qr_code,
)
