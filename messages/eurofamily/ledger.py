"""The ledger: a statement that fits one message, and the whole of it for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine.bank import Corrected, Entry, Posting
from engine.protocol import Seat
from engine.timeline import History
from messages.amounts import write_amount, write_change
from messages.eurofamily import narration
from messages.eurofamily.drafts import BankScene
from messages.panel import Document, Line, Style

_ROOM = 3200
"""In UTF-16 units. A message holds 4,096, and the party may add a notice."""
_MOST_LINES = 40
_SHORTEST_STATEMENT = 160
_FORMULA_AFTER_SEPARATOR = re.compile(r"""([,;][\s"]*)(?=[-+=@])""")


@dataclass(frozen=True, slots=True)
class _Record:
    event: Entry | Corrected
    posting: Posting
    recorder: str


def _records(moves: Iterable[History]) -> Iterator[_Record]:
    for move in moves:
        event = move.events[0]
        if isinstance(event, Corrected) or (isinstance(event, Entry) and event.cents):
            for posting in narration.postings_of(event):
                yield _Record(event, posting, move.recorder or "")


def _what(scene: BankScene, event: Entry | Corrected) -> str:
    if isinstance(event, Entry):
        return scene.words(f"euro-what-{event.kind}", **narration.entry_values(scene, event))
    if event.now is None:
        return scene.words("euro-what-cancellation", number=event.was.number)
    now = narration.describe(scene, event.now)
    return scene.words("euro-what-correction", number=event.was.number, now=now)


def statement(scene: BankScene, seats: Sequence[Seat]) -> list[Line]:
    """Each seat's latest entries, as many as there is room for."""
    seats = seats[: _ROOM // _SHORTEST_STATEMENT]
    lines = []
    cut = False
    for seat in seats:
        balance = write_amount(scene.words, scene.view.balances[seat])
        title = scene.words("euro-statement-title", name=scene.labels[seat], balance=balance)
        room = _ROOM // len(seats) - _units(title)
        texts: list[str] = []
        for record in _records(scene.history.newest_first()):
            if record.posting.seat != seat:
                continue
            text = _statement_line(scene, record)
            room -= _units(text)
            if room < 0 or len(texts) >= _MOST_LINES // len(seats):
                cut = True
                texts.append("…")
                break
            texts.append(text)
        lines.append(Line(title, Style.TITLE))
        lines += [Line(text) for text in texts[::-1] or [scene.words("euro-statement-empty")]]
    if cut:
        key = "euro-statement-cut" if len(seats) == 1 else "euro-statements-cut"
        lines.append(Line(scene.words(key), Style.ASIDE))
    return lines


def _units(line: str) -> int:
    return len(line.encode("utf-16-le")) // 2 + 1


def _statement_line(scene: BankScene, record: _Record) -> str:
    words, posting = scene.words, record.posting
    parts = [f"{record.event.number}. {_what(scene, record.event)}"]
    if posting.change:
        parts.append(
            f"{write_change(words, posting.change)} → {write_amount(words, posting.balance)}"
        )
    if record.recorder:
        parts.append(words("euro-recorded-by", name=record.recorder))
    return " · ".join(parts)


def spreadsheet(scene: BankScene) -> Document:
    """In the dialect that this language's spreadsheets expect, with the mark that says UTF-8."""
    words = scene.words

    def figure(cents: int) -> str:
        return f"{cents // 100}{words('amount-decimal-mark')}{cents % 100:02}"

    text = io.StringIO()
    writer = csv.writer(text, delimiter=words("euro-csv-separator"))
    columns = ("number", "player", "entry", "amount", "balance", "recorder")
    writer.writerow(words(f"euro-csv-{column}") for column in columns)
    for record in _records(scene.history.oldest_first()):
        posting = record.posting
        writer.writerow(
            (
                record.event.number,
                _as_text(scene.labels[posting.seat]),
                _as_text(_what(scene, record.event)),
                ("-" if posting.change < 0 else "") + figure(abs(posting.change)),
                figure(posting.balance),
                _as_text(record.recorder),
            )
        )
    return Document("eurofamily.csv", "text/csv", text.getvalue().encode("utf-8-sig"))


def _as_text(cell: str) -> str:
    """A spreadsheet takes =1+1 for a formula, and 1/2 for a date, unless a quote comes first.

    One set up for another language splits the line at other marks, so those are guarded too.
    """
    cell = _FORMULA_AFTER_SEPARATOR.sub(r"\1'", cell)
    return f"'{cell}" if cell and not cell[0].isalpha() else cell
