"""Which screen a person sees, and what the turn's own screen gains for them."""

from dataclasses import replace

from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.eurofamily.codes import BankContext, BankStep, step_of
from messages.eurofamily.screens import (
    box_screens,
    corrections,
    counting,
    layout,
    presents,
    purses,
    recap,
    referee,
    seat_screens,
    till,
)
from messages.ui.buttons import CommonCode
from messages.ui.panel import Line, Panel, Style, in_rows


def board(context: BankContext) -> Panel:
    step = step_of(context)
    panel = (
        corrections.screen(context, step)
        or box_screens.screen(context, step)
        or seat_screens.screen(context, step)
        or _in_play(context)
    )
    if panel.field is None or context.viewer is not None:
        return panel
    # In a group, only replies reach the bot.
    return replace(panel, lines=(*panel.lines, Line(context.tr("euro-how-reply"), Style.ASIDE)))


def _in_play(context: BankContext) -> Panel:
    view, viewer = context.view, context.viewer
    if count := counting.shown_to(context, viewer):
        return counting.screen(context, count)
    if view.over:
        panel = recap.board(context)
    else:
        panel = referee.board(context) if isinstance(view, RefereeView) else till.board(context)
    is_choosing = step_of(context).name not in ("", BankStep.SEAT)
    if viewer is None or viewer.is_mc:
        return panel if is_choosing else _for_a_banker(context, panel)
    if viewer.seat is None or viewer.seat not in view.balances:
        return panel
    return _for_a_child(context, panel, viewer.seat, is_choosing)


def _for_a_banker(context: BankContext, panel: Panel) -> Panel:
    """What comes and goes in play is put above: a chat holds its keyboard by the bottom."""
    lines, rows = list(panel.lines), [*in_rows(counting.skip_buttons(context), 1), *panel.rows]
    if not context.history.length:
        lines.append(Line(context.tr("euro-families-given"), Style.ASIDE))
        rows += seat_screens.family_rows(context)
    if asked := presents.price_question(context):
        line, answers = asked
        if any(button.answer for row in panel.rows for button in row):
            answers = tuple(replace(button, answer=None) for button in answers)
        lines.append(line)
        rows.insert(0, answers)
    return replace(panel, lines=tuple(lines), rows=tuple(rows))


def _for_a_child(context: BankContext, panel: Panel, seat: Seat, is_choosing: bool) -> Panel:
    panel = replace(panel, purse=purses.purse(context, seat))
    if is_choosing or context.view.over or seat not in context.view.seats:
        return panel
    goal = layout.goal_button(context, seat)
    rows = [(goal, *row) if row[-1].code == CommonCode.MENU else row for row in panel.rows]
    if not context.history.length:
        rows.append((seat_screens.family_button(context, seat),))
    return replace(panel, lines=(*layout.own_purse(context, seat), *panel.lines), rows=tuple(rows))
