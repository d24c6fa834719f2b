"""CSV files that a spreadsheet opens with a double click, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from messages.translator import Translator
from messages.ui.panel import Document

_FORMULA_AFTER_SEPARATOR = re.compile(r"""([,;][\s"]*)(?=[-+=@])""")


def write_spreadsheet(
    tr: Translator, filename: str, rows: Iterable[Sequence[str | int]]
) -> Document:
    """In the dialect that this language's spreadsheets expect, with the mark that says UTF-8.

    Users' text must have been through `as_text`.
    """
    text = io.StringIO()
    csv.writer(text, delimiter=tr("csv-separator")).writerows(rows)
    return Document(filename, "text/csv", text.getvalue().encode("utf-8-sig"))


def as_text(cell: str) -> str:
    """A spreadsheet takes =1+1 for a formula, and 1/2 for a date, unless a quote comes first.

    One set up for another language splits the line at other marks, so those are guarded too.
    """
    cell = _FORMULA_AFTER_SEPARATOR.sub(r"\1'", cell)
    return f"'{cell}" if cell and not cell[0].isalpha() else cell
