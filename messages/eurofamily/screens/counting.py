"""The screen on which a child picks notes and coins, then works out the change."""

from dataclasses import replace

from engine.protocol import Seat
from messages.context import Speaker
from messages.eurofamily import cash
from messages.eurofamily.codes import BankCode, BankContext, BankStep, may_act_for
from messages.eurofamily.memory import counts
from messages.eurofamily.memory.counts import Count
from messages.eurofamily.narration import AmountWriter
from messages.eurofamily.screens import layout, purses
from messages.intents import Intent, Popup, SetNotes
from messages.text.amounts import write_amount
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows
from messages.ui.purse import Payment

_STEPS = (BankStep.PICK, BankStep.CHANGE, BankStep.SKIP_COUNT, BankStep.STOP_COUNT)
_PIECES_PER_ROW = 4


def shown_to(context: BankContext, viewer: Speaker | None) -> Count | None:
    """A child who counts on their own phone does not take the board from the others."""
    open_counts = counts.open_counts(context)
    if viewer and viewer.seat in open_counts:
        return open_counts[viewer.seat]
    on_board = (count for count in reversed(open_counts.values()) if count.on_board)
    return next((count for count in on_board if may_act_for(viewer, count.seat)), None)


def screen(context: BankContext, count: Count) -> Panel:
    tr, asked = context.tr, question(context, count)
    lines = [Line(asked, Style.TITLE)]
    if count.handed:
        handed = tr("euro-count-handed", cash=cash.written(tr, count.handed))
        lines.append(Line(handed, drawn=True))
    if count.is_wrong:
        lines.append(Line(hint(context, count), Style.NEWS))
    rows = _change_rows(context, count) if count.asks_change else _picking_rows(context, count)
    skip = _code(BankStep.SKIP_COUNT, count).button(tr("euro-button-skip-count"))
    again = [_code(BankStep.PICK, count).button(tr("euro-button-pick-again"))]
    back = layout.back(context, _code(BankStep.STOP_COUNT, count))
    rows.append((back, *(again if count.handed else []), skip))
    key = _code(BankStep.CHANGE, count, count.handed).code
    field = Field(Keyboard.AMOUNT, tr("euro-count-field"), key) if count.asks_change else None
    return replace(Panel.of(lines, rows, field, count.seat), payment=picture(context, count))


def question(context: BankContext, count: Count, write: AmountWriter = write_amount) -> str:
    tr, name = context.tr, context.labels[count.seat]
    key = "euro-count-ask-change" if count.asks_change else "euro-count-ask-pick"
    return tr(key, name=name, price=write(tr, count.price), handed=write(tr, count.handed))


def hint(context: BankContext, count: Count, write: AmountWriter = write_amount) -> str:
    """It never gives the answer away."""
    tr, guess = context.tr, count.change or 0
    values = {"price": write(tr, count.price), "handed": write(tr, count.handed)}
    if not count.asks_change:
        return tr("euro-count-not-enough", **values)
    total = count.price + guess
    key = "euro-count-too-much" if total > count.handed else "euro-count-too-little"
    return tr(key, guess=write(tr, guess), total=write(tr, total), **values)


def picture(context: BankContext, count: Count) -> Payment:
    member = count.move(context).details.get("member")
    return Payment(
        context.labels[count.seat],
        purses.crest_of(context, count.seat),
        write_amount(context.tr, count.price),
        purses.portraits(context, count.seat)[member] if member else None,
        cash.drawn(context.tr, count.handed),
        count.asks_change,
        count.is_wrong,
        question(context, count),
    )


def skip_buttons(context: BankContext) -> list[Button]:
    """For a banker's board, while children count on their own phones."""
    return [
        _code(BankStep.SKIP_COUNT, count).button(
            context.tr(
                "euro-button-skip-count-of",
                name=context.labels[seat],
                price=write_amount(context.tr, count.price),
            )
        )
        for seat, count in counts.open_counts(context).items()
    ]


def tap(context: BankContext, choice: BankCode, speaker: Speaker) -> Intent | None:
    count = counts.open_counts(context).get(choice.by or "") if choice.name in _STEPS else None
    if count is None or choice.entry != count.price:
        return None
    if choice.name == BankStep.SKIP_COUNT:
        return replace(counts.payment(context, count), mc_only=True)
    if choice.name == BankStep.STOP_COUNT:
        notes, said = counts.without(context.notes, count.seat), context.tr("euro-count-stopped")
        return SetNotes(notes, said, mc_only=speaker.seat != count.seat)
    if choice.name == BankStep.PICK:
        picked = counts.picking(context, count, choice.cents or 0)
        return _go_on(context, picked, speaker) if picked else None
    if choice.cents and not count.asks_change:
        return None
    return _go_on(context, replace(count, change=choice.cents or 0), speaker)


def read_amount(context: BankContext, count: Count, cents: int, speaker: Speaker) -> Intent:
    """An amount typed or said: the money handed over, or else the change."""
    if count.asks_change:
        return _go_on(context, replace(count, change=cents), speaker)
    if picked := counts.picking(context, count, cents):
        return _go_on(context, replace(picked, change=0), speaker)
    return Popup(_cannot_pick(context, count.seat, cents))


def _cannot_pick(context: BankContext, seat: Seat, cents: int) -> str:
    tr = context.tr
    held = cash.written(tr, context.view.balances[seat])
    return tr("euro-count-cannot-pick", amount=write_amount(tr, cents), cash=held)


def _go_on(context: BankContext, count: Count, speaker: Speaker) -> Intent:
    if count.is_right:
        return counts.payment(context, count)
    notes = counts.with_count(context.notes, count)
    return SetNotes(notes, mc_only=speaker.seat != count.seat)


def _picking_rows(context: BankContext, count: Count) -> list[Row]:
    """Each button holds the new total, so that a double tap picks one piece."""
    tr = context.tr
    pieces = [
        _code(BankStep.PICK, count, count.handed + pile.cents).button(
            cash.label(pile), hint=pile.description, picture=(pile,)
        )
        for pile in cash.drawn(tr, context.view.balances[count.seat] - count.handed)
    ]
    pay = _code(BankStep.CHANGE, count).button(tr("euro-button-hand-over"), primary=True)
    return [*in_rows(pieces, _PIECES_PER_ROW), (pay,)]


def _change_rows(context: BankContext, count: Count) -> list[Row]:
    choices = [
        _code(BankStep.CHANGE, count, cents).button(
            write_amount(context.tr, cents), picture=cash.drawn(context.tr, cents)
        )
        for cents in count.possible_changes()
    ]
    return in_rows(choices, 2)


def _code(step: BankStep, count: Count, cents: int | None = None) -> BankCode:
    """The price ties a button to its count."""
    return BankCode(step, count.seat, cents=cents, entry=count.price)
