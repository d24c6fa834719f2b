"""The till's only screen, and what its buttons mean."""

from dataclasses import replace

from engine.bank import GIFTS, Entry, Kind
from engine.protocol import Seat
from engine.till import WIN
from messages.context import Speaker
from messages.eurofamily.codes import (
    BankCode,
    BankContext,
    BankStep,
    may_act_for,
    may_take_income,
    play,
    step_of,
)
from messages.eurofamily.screens import layout, presents
from messages.intents import Intent, OpenStep, Popup, SetNotes
from messages.ui.panel import Answer, Line, Panel, Row, in_rows

STILL_OWES = "still_owes"
"""In the notes: the purchase whose question, "any bill left?", has been answered yes."""

_SPENDING = (Kind.BUY, Kind.PAY)


def customer(context: BankContext, speaker: Speaker | None) -> Seat:
    """Whom an amount is for. Only a banker serves other people."""
    view, picked = context.view, step_of(context).by
    if speaker and not speaker.is_mc and speaker.seat in view.seats:
        return speaker.seat
    return picked if picked in view.seats else view.marker


def awaited(context: BankContext, speaker: Speaker | None) -> BankCode:
    """The move that an amount would complete."""
    step, seat = step_of(context), customer(context, speaker)
    return BankCode(step.name if step.name in _SPENDING and step.by == seat else Kind.INCOME, seat)


def fifth_gift(context: BankContext) -> Entry | None:
    """The purchase that has just filled a board, until its question is answered."""
    entry = next(iter(context.history.events), None)
    if not isinstance(entry, Entry) or entry.kind is not Kind.BUY:
        return None
    asking = context.view.gift_count(entry.seat) == GIFTS
    return entry if asking and context.notes.get(STILL_OWES) != entry.number else None


def question(context: BankContext, speaker: Speaker | None) -> str:
    if _asks_about_debts(context, speaker):
        return context.tr("euro-ask-fifth-gift")
    choice = awaited(context, speaker)
    return context.tr(f"euro-ask-{choice.name}", name=context.labels[customer(context, speaker)])


def _asks_about_debts(context: BankContext, speaker: Speaker | None) -> Entry | None:
    purchase = None if step_of(context).name else fifth_gift(context)
    if purchase and may_act_for(speaker, purchase.seat):
        return purchase
    return None


def board(context: BankContext) -> Panel:
    tr, viewer = context.tr, context.viewer
    if purchase := _asks_about_debts(context, viewer):
        answers = (
            BankCode(WIN, purchase.seat).button(
                tr("euro-button-i-win"), primary=True, answer=Answer.NO
            ),
            BankCode(BankStep.STILL_OWES, purchase.seat).button(tr("game-yes"), answer=Answer.YES),
        )
        lines = [*layout.heading(context, purchase.seat), Line(question(context, viewer))]
        return Panel.of(lines, [answers, layout.controls(context)], calls=purchase.seat)

    choice, seat = awaited(context, viewer), customer(context, viewer)
    amounts = layout.amount_rows(context, choice, choice.name)
    prompt, field = layout.ask_amount(context, question(context, viewer), choice, amounts)
    lines = [*layout.heading(context, seat), Line(prompt)]
    if choice.name in _SPENDING:
        is_buying = choice.name == Kind.BUY
        known = in_rows(presents.buy_buttons(context, seat).values(), 1) if is_buying else []
        back = layout.back(context, BankCode(BankStep.SEAT, seat))
        last_row = (back, layout.goal_button(context, seat)) if is_buying else (back,)
        rows = [*known, *amounts, last_row, *_names(context, choice)]
        return Panel.of(lines, rows, field, calls=seat)

    # These name no seat, so a quick hand finds the next player rather than the one just served.
    spend = [BankCode(kind).button(tr(f"euro-button-{kind}")) for kind in _SPENDING]
    rows = [
        (*spend, *layout.controls(context)),
        *_names(context, BankCode(BankStep.SEAT)),
        *_claims(context),
    ]
    affordable = presents.within_reach(context, seat) if seat in _served(context) else ()
    if not may_take_income(context):
        return Panel.of([*lines[:-1], tr("euro-banker-pays")], [affordable, *rows], calls=seat)
    return Panel.of(lines, [affordable, *amounts, *rows], field, calls=seat)


def _served(context: BankContext) -> list[Seat]:
    return [seat for seat in context.view.seats if may_act_for(context.viewer, seat)]


def _names(context: BankContext, choice: BankCode) -> list[Row]:
    buttons = [replace(choice, by=seat).button(context.labels[seat]) for seat in _served(context)]
    return layout.name_rows(buttons) if len(buttons) > 1 else []


def _claims(context: BankContext) -> list[Row]:
    """A Joker can clear the last debt, and the till would never know."""
    tr = context.tr
    return [
        (
            BankCode(BankStep.SEAT, seat).button(f"🎁 {context.labels[seat]}"),
            BankCode(WIN, seat).button(
                tr("euro-button-no-more-debts"),
                hint=tr("euro-does-win", name=context.labels[seat]),
            ),
        )
        for seat in _served(context)
        if context.view.gift_count(seat) == GIFTS
    ]


def tap(context: BankContext, choice: BankCode, speaker: Speaker) -> Intent | None:
    if choice.is_complete(context.view):
        return play(context, choice.as_move(), once=choice.cents is not None)
    if choice.name == BankStep.STILL_OWES:
        purchase = fifth_gift(context)
        if purchase is None or purchase.seat != choice.by:
            return None
        name = context.labels[purchase.seat]
        notes = {**context.notes, STILL_OWES: purchase.number}
        answer = context.tr("euro-still-owes", name=name)
        return SetNotes(notes, answer, mc_only=speaker.seat != purchase.seat)
    if choice.name not in (BankStep.SEAT, *_SPENDING):
        return None
    seat = choice.by or customer(context, speaker)
    if choice.name == Kind.BUY and context.view.gift_count(seat) == GIFTS:
        return Popup(context.tr("euro-refused-all-gifts-bought", name=context.labels[seat]))
    return OpenStep(BankCode(choice.name, seat).code, seat, any_version=True)
