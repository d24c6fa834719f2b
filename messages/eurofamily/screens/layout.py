"""What every board is made of: the balances, the last sum, and amounts in their places."""

from collections.abc import Callable
from dataclasses import replace

from engine.bank import Kind
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.context import Speaker
from messages.eurofamily import narration
from messages.eurofamily.codes import BankCode, BankContext, BankStep, is_for_a_banker
from messages.eurofamily.memory import families, goals, learning
from messages.eurofamily.screens import purses
from messages.eurofamily.screens.symbols import GOAL
from messages.text.amounts import write_amount, write_figure
from messages.text.names import MAX_LABEL, shorten
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Row, Style, in_rows

AMOUNTS_PER_ROW = 4
_SHOWN_AS_FIGURES = (Kind.INCOME, Kind.CHANCE)


def balances(context: BankContext, marked: Seat | None) -> list[Line]:
    view, chosen = context.view, families.choices(context)
    names = {seat: shorten(context.labels[seat], MAX_LABEL) for seat in view.balances}
    if marked:
        names[marked] = names[marked].upper()
    amounts = {seat: write_amount(context.tr, cents) for seat, cents in view.balances.items()}
    name_width, amount_width = (max(map(len, texts.values())) for texts in (names, amounts))
    lines = []
    for seat, name in names.items():
        gifts, emblem = "".join(purses.marks(context, seat)), families.emblem(chosen[seat].family)
        figures = f"{name:<{name_width}}  {amounts[seat]:>{amount_width}}  {gifts} {emblem}"
        text = f"{'▶' if seat == marked else ' '} {figures} {purses.standing(context, seat)}"
        lines.append(Line(text.rstrip(), Style.FIGURES))
    # On a line of its own with the name, a debt cannot wrap towards the next player.
    return lines + [
        Line(
            context.tr("euro-seat-owes", name=context.labels[seat], amount=owed),
            Style.ASIDE,
            drawn=context.viewer == Speaker(seat, is_mc=False),
        )
        for seat in view.balances
        if (owed := _owed(context, seat))
    ]


def heading(context: BankContext, marked: Seat | None) -> list[Line]:
    """The balances, what has just happened, and how far the marked seat is from its goal."""
    reached = goals.just_reached(context)
    news = narration.news(context, context.history.events)
    news += [f"{GOAL} {goals.progress(context, goal)}" for goal in reached]
    lines = balances(context, marked) + [Line(text, Style.NEWS) for text in news]
    goal = goals.goal_of(context, marked) if marked and is_for_a_banker(context) else None
    if goal and goal not in reached:
        lines.append(Line(f"{GOAL} {goals.progress(context, goal)}", Style.ASIDE))
    return lines


def own_purse(context: BankContext, seat: Seat) -> list[Line]:
    """What a page draws, for a chat."""
    lines, goal = purses.in_emoji(context, seat), goals.goal_of(context, seat)
    if goal and goal not in goals.just_reached(context):
        lines.append(Line(f"{GOAL} {goals.progress(context, goal)}", drawn=True))
    return lines


def badge(context: BankContext, seat: Seat) -> str:
    """What there is to add to a seat's money and gifts."""
    owed = _owed(context, seat)
    return (
        f"{purses.standing(context, seat)} {owed and context.tr('euro-owes', amount=owed)}".strip()
    )


def _owed(context: BankContext, seat: Seat) -> str:
    view = context.view
    cents = view.family(seat).owes if isinstance(view, RefereeView) else 0
    return write_amount(context.tr, cents) if cents else ""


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
    is_figure = kind in _SHOWN_AS_FIGURES
    return in_rows([replace(each, is_figure=is_figure) for each in buttons], AMOUNTS_PER_ROW)


def amount_label(context: BankContext, kind: str, cents: int) -> str:
    if kind in _SHOWN_AS_FIGURES:
        return "+" + write_figure(context.tr, cents)
    return write_amount(context.tr, cents)


def name_rows(buttons: list[Button]) -> list[Row]:
    return in_rows(buttons, 3 if len(buttons) > 4 else 4)


def controls(context: BankContext) -> Row:
    return button(context.tr, CommonCode.UNDO), button(context.tr, CommonCode.MENU)


def goal_button(context: BankContext, seat: Seat) -> Button:
    return BankCode(BankStep.GOAL, seat).button(context.tr("euro-button-goal"))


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
