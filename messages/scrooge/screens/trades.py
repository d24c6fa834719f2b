"""Friendly trades after the end: the recap's button, and the choice of the two people."""

from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import Act
from engine.scrooge.objections import objection
from messages.scrooge.codes import code
from messages.scrooge.screens.board import back_row, gift_rows, name_rows
from messages.scrooge.wording import Wording
from messages.ui.panel import Button, Line, Panel, Row, Style


def with_trade_button(wording: Wording, recap: Panel) -> Panel:
    table = wording.table
    if not table.held or len(table.seats) < 2:
        return recap
    trade = Button(wording.tr("scrooge-button-trade"), Act.TRADE.value)
    return replace(recap, rows=((trade,), *recap.rows))


def trade_screen(wording: Wording) -> Panel | None:
    table, tr = wording.table, wording.tr
    step, _, first = wording.context.step.partition(":")
    if step != Act.TRADE:
        return None
    if first:
        title = tr("scrooge-trade-with", name=wording.name(first))
        seats = [seat for seat in table.seats if not objection(table, Move(step, first, seat))]
    else:
        title, seats = tr("scrooge-trade-who"), list(table.seats)
    lines: list[Line | str] = [Line(title, Style.TITLE), tr("scrooge-trade-detail")]
    return Panel.of(lines, [*_choices(wording, seats), back_row(wording)])


def _choices(wording: Wording, seats: list[Seat]) -> list[Row]:
    """Whoever has only a wrapped gift, in a game that was stopped early, comes last."""
    held, step = wording.table.held, wording.context.step
    gifts = {code(step, seat): held[seat] for seat in wording.alphabetical(seats) if seat in held}
    others = [seat for seat in seats if seat not in held]
    return [*gift_rows(wording, gifts), *name_rows(wording, others, step)]
