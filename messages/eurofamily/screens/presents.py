"""Known presents and mishaps as buttons, and the question that a different price raises."""

from dataclasses import replace

from engine.bank import Kind
from engine.protocol import Seat
from messages.eurofamily.codes import BankCode, BankContext, BankStep, is_for_a_banker
from messages.eurofamily.memory import box, goals, members
from messages.eurofamily.screens import purses
from messages.intents import Intent, SetNotes
from messages.text.amounts import write_amount
from messages.text.names import shorten
from messages.ui.panel import Answer, Button, Line, Row, Style

_ON_THE_TURN = 4
_NAMED_ON_THE_TURN = 2
_NAME_ON_BUTTON = 20


def present_label(context: BankContext, member: int, present: box.Present) -> str:
    """👦 Son · guitar · €120"""
    price = write_amount(context.tr, present.cents) if present.cents else ""
    parts = (members.label(context, member), shorten(present.name, _NAME_ON_BUTTON), price)
    return " · ".join(filter(None, parts))


def buy_buttons(context: BankContext, seat: Seat) -> dict[int, Button]:
    """One for each known present that this seat has yet to buy."""
    for_sale = box.for_sale(context, seat)
    portraits = purses.portraits(context, seat) if for_sale else {}
    return {
        member: BankCode(Kind.BUY, seat, member=member, cents=present.cents).button(
            present_label(context, member, present), picture=portraits[member]
        )
        for member, present in for_sale.items()
    }


def within_reach(context: BankContext, seat: Seat) -> Row:
    """The turn's screen spares one row at most, for known presents that the seat can pay for.

    A banker's question about a price has that row first. The presents are still under Buy.
    """
    if is_for_a_banker(context) and box.surprise(context):
        return ()
    balance, for_sale = context.view.balances[seat], box.for_sale(context, seat)
    prices = {m: each.cents for m, each in for_sale.items() if each.cents and each.cents <= balance}
    if not prices:
        return ()
    goal, buttons = goals.goal_of(context, seat), buy_buttons(context, seat)
    shown = sorted(prices, key=lambda m: not (goal and goal.member == m))[:_ON_THE_TURN]

    def short(member: int) -> Button:
        name = for_sale[member].name or members.title(context, member)
        named = f" {shorten(name, _NAME_ON_BUTTON)} ·" if len(shown) <= _NAMED_ON_THE_TURN else ""
        label = (
            f"{members.emoji(context, member)}{named} {write_amount(context.tr, prices[member])}"
        )
        return replace(buttons[member], label=label, hint=buttons[member].label)

    return tuple(map(short, sorted(shown)))


def mishap_buttons(context: BankContext, choice: BankCode) -> list[Button]:
    """One for each known mishap on this member."""
    assert choice.member is not None
    who = members.title(context, choice.member)
    return [
        replace(choice, cents=cents).button(f"⚡ {who} · {write_amount(context.tr, cents)}")
        for cents in box.known(context.notes).mishaps_on(choice.member)
    ]


def price_question(context: BankContext) -> tuple[Line, Row] | None:
    """It holds nothing up, and the next move takes it away."""
    if (surprise := box.surprise(context)) is None:
        return None
    tr, (card, prices) = context.tr, surprise
    new, old = write_amount(tr, card.cents), tr.listing([write_amount(tr, each) for each in prices])
    kind, who = "present" if card.family else "mishap", members.name(context, card.member)
    yes = BankCode(BankStep.REMEMBER, cents=card.cents, entry=card.number)
    row = (
        yes.button(tr("euro-button-remember", new=new), answer=Answer.YES),
        replace(yes, cents=None).button(tr("euro-button-keep", old=old), answer=Answer.NO),
    )
    return Line(tr(f"euro-ask-new-{kind}-price", who=who, old=old, new=new), Style.NEWS), row


def tap(context: BankContext, choice: BankCode) -> Intent | None:
    surprise = box.surprise(context) if choice.name == BankStep.REMEMBER else None
    if surprise is None or surprise[0].number != choice.entry:
        return None
    notes = box.answered(context.notes, surprise[0], remember=choice.cents is not None)
    return SetNotes(notes, context.tr("euro-noted"), mc_only=True)
