"""The ledger: a statement that fits one message, and the whole of it for a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine.bank import Corrected, Entry, Posting
from engine.protocol import Seat
from engine.timeline import History
from messages.context import Speaker
from messages.eurofamily import narration
from messages.eurofamily.codes import BankContext
from messages.intents import Intent, Popup, SendPanel
from messages.text.amounts import write_amount, write_change
from messages.text.lengths import utf16_length
from messages.text.names import MAX_LABEL, clean_text, fold
from messages.text.spreadsheets import as_text, write_spreadsheet
from messages.ui.panel import Document, Line, Panel, Style

_ROOM = 3200
"""In UTF-16 units. A message holds 4,096, and the party may add a notice."""
_MOST_LINES = 40
_SHORTEST_STATEMENT = 160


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
    tr = context.tr

    def figure(cents: int) -> str:
        return f"{cents // 100}{tr('amount-decimal-mark')}{cents % 100:02}"

    columns = ("number", "player", "entry", "amount", "balance", "recorder")
    rows = (
        (
            record.event.number,
            as_text(context.labels[record.posting.seat]),
            as_text(_what(context, record.event)),
            ("-" if record.posting.change < 0 else "") + figure(abs(record.posting.change)),
            figure(record.posting.balance),
            as_text(record.recorder),
        )
        for record in _ledger_rows(context.history.oldest_first())
    )
    headings = [tr(f"euro-csv-{column}") for column in columns]
    return write_spreadsheet(tr, "eurofamily.csv", [headings, *rows])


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
