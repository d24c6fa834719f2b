"""The referee's boards. Every button is a legal move or a step towards one, known presents aside.

Those show before they can be paid for, and a tap then says what is missing.
"""

from collections.abc import Sequence
from dataclasses import replace

from engine.bank import Kind
from engine.protocol import Move
from messages.context import Speaker
from messages.eurofamily import narration
from messages.eurofamily.codes import (
    BankCode,
    BankContext,
    BankStep,
    is_legal,
    may_take_income,
    play,
    rules_of,
    step_of,
)
from messages.eurofamily.memory import members
from messages.eurofamily.screens import layout, presents, purses
from messages.intents import Intent, OpenStep
from messages.text.amounts import write_amount
from messages.ui.panel import Button, Panel, Row, in_rows

_KINDS_UNDER: dict[str, tuple[Kind, ...]] = {
    Kind.CHANCE: (Kind.CHANCE,),
    Kind.BUY: (Kind.BUY,),
    BankStep.BILLS: (Kind.PAY,),
    BankStep.ATTACK: (Kind.MISHAP, Kind.PENALTY, Kind.SKIP, Kind.U_TURN),
    Kind.JOKER: (Kind.JOKER,),
    Kind.DISCARD: (Kind.DISCARD,),
    Kind.MISHAP: (Kind.MISHAP,),
}
_TURN_ROWS = ((Kind.CHANCE, Kind.BUY, BankStep.BILLS), (BankStep.ATTACK, Kind.JOKER, Kind.DISCARD))
READ_OFF_A_CARD = (Kind.INCOME, Kind.CHANCE, Kind.BUY, Kind.MISHAP)


def choices(
    context: BankContext, step: BankCode, legal: Sequence[Move] | None = None
) -> list[BankCode]:
    """The legal moves under a step, with no amount where it is still to be read off a card."""
    view = context.view
    if legal is None:
        legal = rules_of(view).legal_moves(view, step.by or "")
    candidates = (
        BankCode.of(move) for move in legal if move.name in _KINDS_UNDER.get(step.name, ())
    )
    return [
        replace(choice, cents=None) if choice.name in READ_OFF_A_CARD else choice
        for choice in candidates
        if step.target in (None, choice.target) and step.member in (None, choice.member)
    ]


def current_step(context: BankContext) -> BankCode | None:
    step = step_of(context)
    return step if step.by == context.view.marker and choices(context, step) else None


def question(context: BankContext) -> str:
    name = context.labels[context.view.marker]
    return context.tr.vary("euro-your-turn", context.history.length, name=name)


def board(context: BankContext) -> Panel:
    seat, viewer = context.view.marker, context.viewer
    heading = layout.heading(context, seat)
    if viewer and not viewer.is_mc and viewer.seat != seat:
        return Panel.of([*heading, question(context)], [layout.controls(context)], calls=seat)
    step = current_step(context)
    if step is None:
        return _turn(context)
    values = {"name": context.labels[seat], "target": narration.name_of(context, step.target)}
    back = (layout.back(context),)
    if step.name == Kind.CHANCE or (step.name in READ_OFF_A_CARD and step.member):
        asked = context.tr(
            f"euro-ask-{step.name}-amount", **members.values(context, step.member), **values
        )
        amounts = layout.amount_rows(
            context, step, step.name, lambda priced: is_legal(context.view, priced.as_move())
        )
        prompt, field = layout.ask_amount(context, asked, step, amounts)
        return Panel.of(
            [*heading, prompt], [_known(context, step), *amounts, back], field, calls=seat
        )
    key = "target" if step.name == BankStep.ATTACK and step.target is None else step.name
    prompt = context.tr(f"euro-pick-{key}", **values)
    last_row = (*back, layout.goal_button(context, seat)) if step.name == Kind.BUY else back
    return Panel.of([*heading, prompt], [*_options(context, step), last_row], calls=seat)


def _turn(context: BankContext) -> Panel:
    tr, seat = context.tr, context.view.marker
    lines = layout.heading(context, seat)
    legal = rules_of(context.view).legal_moves(context.view, seat)
    rows = [
        tuple(
            _shortest_way(BankCode(name, seat), found).button(tr(f"euro-button-{name}"))
            for name in names
            if (found := choices(context, BankCode(name, seat), legal))
            and (name != Kind.CHANCE or may_take_income(context))
        )
        for names in _TURN_ROWS
    ]
    rows.append(layout.controls(context))
    affordable = presents.within_reach(context, seat)
    if not may_take_income(context):
        return Panel.of(
            [*lines, question(context), tr("euro-banker-pays")], [affordable, *rows], calls=seat
        )
    income = BankCode(Kind.INCOME, seat)
    amounts = layout.amount_rows(context, income, Kind.INCOME)
    asked = f"{question(context)} {tr('euro-ask-income-amount')}"
    prompt, field = layout.ask_amount(context, asked, income, amounts)
    return Panel.of([*lines, prompt], [affordable, *amounts, *rows], field, calls=seat)


def _shortest_way(step: BankCode, found: list[BankCode]) -> BankCode:
    """Do not ask which opponent, or whose gift, when there is only one."""
    if len({choice.target for choice in found}) == 1:
        step = replace(step, target=found[0].target)
    return found[0] if step.name == Kind.BUY and len(found) == 1 else step


def _options(context: BankContext, step: BankCode) -> list[Row]:
    found = choices(context, step)
    if step.name == BankStep.ATTACK and step.target is None:
        targets = dict.fromkeys(choice.target for choice in found if choice.target)
        return layout.name_rows(
            [replace(step, target=t).button(context.labels[t]) for t in targets]
        )
    on_members = {choice: _known(context, choice) for choice in found if choice.member}
    unknown = [_option(context, choice) for choice, known in on_members.items() if not known]
    in_corner = [_option(context, choice) for choice in found if not choice.member]
    return [
        *((*known, _other_price(context, each)) for each, known in on_members.items() if known),
        *in_rows(unknown, 3 if step.name == Kind.BUY else 2),
        *in_rows(in_corner, 2),
    ]


def _known(context: BankContext, choice: BankCode) -> list[Button]:
    """The box's cards for this member."""
    if choice.name == Kind.MISHAP:
        return presents.mishap_buttons(context, choice)
    buttons = presents.buy_buttons(context, choice.by or "") if choice.name == Kind.BUY else {}
    return [button for member, button in buttons.items() if member == choice.member]


def _other_price(context: BankContext, choice: BankCode) -> Button:
    hint = context.tr("euro-hint-other-price", **members.values(context, choice.member))
    return choice.button(context.tr("euro-button-other-price"), hint=hint)


def _option(context: BankContext, choice: BankCode) -> Button:
    entry, member = narration.as_entry(context, choice.as_move()), choice.member
    label = context.tr(
        f"euro-option-{narration.slug(choice.name)}",
        member=member or 0,
        who=members.title(context, member) if member else "",
        amount=write_amount(context.tr, entry.cents),
    )
    portrait = purses.portraits(context, entry.seat)[member] if member else None
    return choice.button(label, picture=portrait)


def tap(context: BankContext, choice: BankCode, speaker: Speaker) -> Intent | None:
    if choice.is_complete(context.view):
        return play(context, choice.as_move())
    return OpenStep(choice.code, choice.by) if choice.name in _KINDS_UNDER and choice.by else None
