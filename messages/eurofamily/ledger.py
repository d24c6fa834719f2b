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
from messages.context import Speaker
from messages.eurofamily import narration
from messages.eurofamily.codes import BankContext
from messages.intents import Intent, Popup, SendPanel
from messages.lengths import utf16_length
from messages.names import MAX_LABEL, clean_text, fold
from messages.ui.panel import Document, Line, Panel, Style

_ROOM = 3200
"""In UTF-16 units. A message holds 4,096, and the party may add a notice."""
_MOST_LINES = 40
_SHORTEST_STATEMENT = 160
_FORMULA_AFTER_SEPARATOR = re.compile(r"""([,;][\s"]*)(?=[-+=@])""")


@dataclass(frozen=True, slots=True)
class _LedgerRow:
    event: Entry | Corrected
    posting: Posting
    recorder: str


def _ledger_rows(moves: Iterable[History]) -> Iterator[_LedgerRow]:
    for move in moves:
        event = move.events[0]
        if isinstance(event, Corrected) or (isinstance(event, Entry) and event.cents):
            for posting in narration.postings_of(event):
                yield _LedgerRow(event, posting, move.recorder or "")


def _what(context: BankContext, event: Entry | Corrected) -> str:
    if isinstance(event, Entry):
        return context.tr(f"euro-what-{event.kind}", **narration.entry_values(context, event))
    if event.now is None:
        return context.tr("euro-what-cancellation", number=event.was.number)
    now = narration.describe(context, event.now)
    return context.tr("euro-what-correction", number=event.was.number, now=now)


def statement(context: BankContext, seats: Sequence[Seat]) -> list[Line]:
    """Each seat's latest entries, as many as there is room for."""
    seats = seats[: _ROOM // _SHORTEST_STATEMENT]
    lines = []
    cut = False
    for seat in seats:
        balance = write_amount(context.tr, context.view.balances[seat])
        title = context.tr("euro-statement-title", name=context.labels[seat], balance=balance)
        room = _ROOM // len(seats) - utf16_length(title) - 1
        texts: list[str] = []
        for record in _ledger_rows(context.history.newest_first()):
            if record.posting.seat != seat:
                continue
            text = _statement_line(context, record)
            room -= utf16_length(text) + 1
            if room < 0 or len(texts) >= _MOST_LINES // len(seats):
                cut = True
                texts.append("…")
                break
            texts.append(text)
        lines.append(Line(title, Style.TITLE))
        lines += [Line(text) for text in texts[::-1] or [context.tr("euro-statement-empty")]]
    if cut:
        key = "euro-statement-cut" if len(seats) == 1 else "euro-statements-cut"
        lines.append(Line(context.tr(key), Style.ASIDE))
    return lines


def _statement_line(context: BankContext, record: _LedgerRow) -> str:
    tr, posting = context.tr, record.posting
    parts = [f"{record.event.number}. {_what(context, record.event)}"]
    if posting.change:
        parts.append(f"{write_change(tr, posting.change)} → {write_amount(tr, posting.balance)}")
    if record.recorder:
        parts.append(tr("euro-recorded-by", name=record.recorder))
    return " · ".join(parts)


def spreadsheet(context: BankContext) -> Document:
    """In the dialect that this language's spreadsheets expect, with the mark that says UTF-8."""
    tr = context.tr

    def figure(cents: int) -> str:
        return f"{cents // 100}{tr('amount-decimal-mark')}{cents % 100:02}"

    text = io.StringIO()
    writer = csv.writer(text, delimiter=tr("euro-csv-separator"))
    columns = ("number", "player", "entry", "amount", "balance", "recorder")
    writer.writerow(tr(f"euro-csv-{column}") for column in columns)
    for record in _ledger_rows(context.history.oldest_first()):
        posting = record.posting
        writer.writerow(
            (
                record.event.number,
                _as_text(context.labels[posting.seat]),
                _as_text(_what(context, record.event)),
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


def ledger_command(context: BankContext, text: str, speaker: Speaker) -> Intent:
    seats = list(context.view.balances)
    if wanted := fold(text.strip()):
        names = {seat: fold(context.labels[seat]) for seat in seats}
        seats = [seat for seat in seats if names[seat] == wanted] or [
            seat for seat in seats if names[seat].startswith(wanted)
        ]
    elif speaker.seat in seats and not speaker.is_mc:
        seats = [speaker.seat]
    if not seats:
        return Popup(context.tr("euro-refused-not-playing", name=clean_text(text, MAX_LABEL)))
    return SendPanel(Panel.of(statement(context, seats)))
