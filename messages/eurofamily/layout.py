"""What every board is made of: the balances, the last sum, and amounts in their places."""

from collections.abc import Callable
from dataclasses import replace

from engine.bank import GIFTS, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.amounts import write_amount, write_figure
from messages.eurofamily import learning, narration
from messages.eurofamily.codes import BankCode, BankContext, BankStep
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Row, Style, in_rows

AMOUNTS_PER_ROW = 4
SYMBOLS = {
    Kind.INCOME: "💶",
    Kind.CHANCE: "🍀",
    Kind.BUY: "🎁",
    Kind.PAY: "🧾",
    Kind.MISHAP: "⚡",
    Kind.PENALTY: "🟥",
    Kind.SKIP: "⏭",
    Kind.U_TURN: "🔄",
    Kind.JOKER: "🃏",
}
_NO_GIFT = "▫"


def balances(context: BankContext, marked: Seat | None) -> list[Line]:
    view = context.view
    names = {
        seat: context.labels[seat].upper() if seat == marked else context.labels[seat]
        for seat in view.balances
    }
    amounts = {seat: write_amount(context.tr, cents) for seat, cents in view.balances.items()}
    name_width, amount_width = (max(map(len, texts.values())) for texts in (names, amounts))
    lines = []
    for seat, name in names.items():
        figures = f"{name:<{name_width}}  {amounts[seat]:>{amount_width}}  {_gifts(context, seat)}"
        text = f"{'▶' if seat == marked else ' '} {figures}  {_symbol(context, seat)}"
        lines.append(Line(text.rstrip(), Style.FIGURES))
    # On a line of its own with the name, a debt cannot wrap towards the next player.
    return lines + [
        Line(f"{context.labels[seat]} {owes}", Style.ASIDE)
        for seat in view.balances
        if (owes := _owes(context, seat))
    ]


def heading(context: BankContext, marked: Seat | None) -> list[Line]:
    """The balances, then what has just happened."""
    news = narration.news(context, context.history.events)
    return balances(context, marked) + [Line(text, Style.NEWS) for text in news]


def _gifts(context: BankContext, seat: Seat) -> str:
    view = context.view
    if not isinstance(view, RefereeView):
        return (SYMBOLS[Kind.BUY] * view.gift_count(seat)).ljust(GIFTS, _NO_GIFT)
    family = view.family(seat)
    shown: dict[int | None, str] = {}
    for kind, members in (
        (Kind.BUY, family.gifts),
        (Kind.MISHAP, family.cards),
        (Kind.JOKER, family.jokers),
    ):
        shown.update(dict.fromkeys(members, SYMBOLS[kind]))
    return "".join(shown.get(member + 1, _NO_GIFT) for member in range(GIFTS))


def badge(context: BankContext, seat: Seat) -> str:
    """What there is to add to a seat's money and gifts."""
    return f"{_symbol(context, seat)} {_owes(context, seat)}".strip()


def _symbol(context: BankContext, seat: Seat) -> str:
    view = context.view
    if seat == view.winner:
        return "🏆"
    if seat not in view.seats:
        return "💤"
    corner = view.family(seat).corner if isinstance(view, RefereeView) else None
    return SYMBOLS[corner.kind] if corner else ""


def _owes(context: BankContext, seat: Seat) -> str:
    view = context.view
    cents = view.family(seat).owes if isinstance(view, RefereeView) else 0
    return context.tr("euro-owes", amount=write_amount(context.tr, cents)) if cents else ""


def amount_rows(
    context: BankContext,
    choice: BankCode,
    kind: str,
    allowed: Callable[[BankCode], bool] = lambda _: True,
) -> list[Row]:
    """A button for each known amount. A gap holds the place of one that is not on offer."""
    gap = BankCode(BankStep.GAP).button("·", hint=context.tr("euro-gap"))
    buttons = []
    for cents in learning.on_offer(context.notes, kind):
        priced = replace(choice, cents=cents)
        offered = cents is not None and allowed(priced)
        buttons.append(priced.button(amount_label(context, kind, cents or 0)) if offered else gap)
    while buttons and buttons[-1] is gap:
        buttons.pop()
    return in_rows(buttons, AMOUNTS_PER_ROW)


def amount_label(context: BankContext, kind: str, cents: int) -> str:
    if kind in (Kind.INCOME, Kind.CHANCE):
        return "+" + write_figure(context.tr, cents)
    return write_amount(context.tr, cents)


def name_rows(buttons: list[Button]) -> list[Row]:
    return in_rows(buttons, 3 if len(buttons) > 4 else 4)


def controls(context: BankContext) -> Row:
    return button(context.tr, CommonCode.UNDO), button(context.tr, CommonCode.MENU)


def back(context: BankContext, to: BankCode | None = None) -> Button:
    plain = button(context.tr, CommonCode.BACK)
    return plain if to is None else to.button(plain.label)


def ask_amount(
    context: BankContext, question: str, awaited: BankCode, rows: list[Row]
) -> tuple[str, Field]:
    """The prompt, which says how to answer, and the field for the amount that `awaited` lacks."""
    how = "tap-or-type" if rows else "type"
    prompt = f"{question} {context.tr(f'euro-how-{how}')}"
    return prompt, Field(Keyboard.AMOUNT, question, key=awaited.code)
