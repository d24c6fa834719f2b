"""The end of the game, with praise only, and the game retold."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from engine.bank import Books, Entry, Kind
from engine.protocol import Seat
from messages.eurofamily import ledger, narration
from messages.eurofamily.codes import BankContext
from messages.eurofamily.screens import layout, purses
from messages.presenter_parts import Recap
from messages.text.amounts import write_amount
from messages.ui.buttons import CommonCode
from messages.ui.panel import Button, Document, Line, Panel, Style
from messages.ui.tv import Chart, Series

_GRID_LINES = 5


def _entries(context: BankContext) -> Iterator[Entry]:
    """As corrected: a typo earns no honour, and makes no peak in the picture."""
    journal = context.view.journal
    return filter(None, map(journal.get, range(1, journal.length + 1)))


def verdict(context: BankContext) -> str:
    winner = context.view.winner
    if winner is None:
        return context.tr("euro-told-ended")
    return context.tr("euro-told-won", name=context.labels[winner])


def honours(context: BankContext) -> list[str]:
    scores = {key: Counter[Seat]() for key in ("generous", "windfall", "reliable")}
    for entry in _entries(context):
        if entry.change > 0:
            scores["windfall"][entry.seat] = max(scores["windfall"][entry.seat], entry.cents)
        elif entry.change < 0:
            scores["generous" if entry.kind is Kind.BUY else "reliable"][entry.seat] += entry.cents
    scores["saver"] = +Counter(context.view.balances)
    lines = []
    for key, by_seat in scores.items():
        if best := max(by_seat.values(), default=0):
            names = context.tr.listing([context.labels[s] for s in by_seat if by_seat[s] == best])
            amount = write_amount(context.tr, best)
            lines.append(context.tr(f"euro-honour-{key}", names=names, amount=amount))
    return lines


def board(context: BankContext) -> Panel:
    sums = [text for event in context.history.events for text in narration.sums(context, event)]
    rematch = Button(context.tr("euro-button-rematch"), CommonCode.AGAIN.value, primary=True)
    in_lobby = Button(context.tr("euro-button-rematch-settings"), f"{CommonCode.AGAIN}:lobby")
    return Panel.of(
        [
            Line(verdict(context), Style.TITLE),
            *layout.balances(context, None),
            *(Line(text, Style.NEWS) for text in sums),
            *honours(context),
        ],
        [(rematch, in_lobby), layout.controls(context)],
    )


class BankRecap(Recap[Books]):
    def chart(self, context: BankContext) -> Chart | None:
        points = {seat: [(0, 0)] for seat in context.view.balances}
        running = Counter[Seat]()
        for entry in _entries(context):
            if entry.change:
                line = points[entry.seat]
                running[entry.seat] += entry.change
                if line[-1][0] < entry.number - 1:
                    line.append((entry.number - 1, line[-1][1]))
                # After a correction, money may seem to have been spent before it came in.
                line.append((entry.number, max(running[entry.seat], 0)))
        peak = max(cents for line in points.values() for _, cents in line)
        if not peak:
            return None
        end = context.history.length
        series = tuple(
            Series(
                context.labels[seat], (*line, *([(end, line[-1][1])] if line[-1][0] < end else []))
            )
            for seat, line in points.items()
        )
        round_steps = (first * 10**power for power in count(2) for first in (1, 2, 5))
        step = next(step for step in round_steps if step * _GRID_LINES >= peak)
        grid = tuple((y, write_amount(context.tr, y)) for y in range(0, peak + step, step))
        flows = tuple(purses.money_flows(context).values())
        return Chart(context.tr("euro-chart-title"), series, grid, flows=flows)

    def story(self, context: BankContext) -> list[str]:
        lines = []
        for move in context.history.oldest_first():
            told = [narration.event_sentence(context, event) for event in move.events]
            sums = [f"({text})" for text in narration.sums(context, move.events[0])]
            lines.append(" ".join([f"{move.length}.", told[0], *sums, *told[1:]]))
        view = context.view
        lines += ["", *(line.text for line in layout.balances(context, view.waiting_for))]
        return lines + (honours(context) if view.over else [])

    def documents(self, context: BankContext) -> list[Document]:
        return [ledger.spreadsheet(context)]
