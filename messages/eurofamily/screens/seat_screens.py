"""Choosing a seat's family, its savings goal, and whether it counts out its payments."""

from dataclasses import replace

from engine.bank import MEMBERS, Kind
from engine.protocol import Seat
from messages.context import Speaker
from messages.eurofamily.codes import BankCode, BankContext, BankStep
from messages.eurofamily.memory import box, counts, families, goals, learning, members
from messages.eurofamily.memory.families import FamilyName
from messages.eurofamily.screens import layout, presents, purses
from messages.house_rules import switch
from messages.intents import Intent, OpenStep, Popup, SetNotes
from messages.text.names import MAX_LABEL, shorten
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows

_STEPS = (BankStep.FAMILY, BankStep.COUNTS, BankStep.GOAL, BankStep.NO_GOAL)
_SEATS_NAMED_IN_FULL = 4


def screen(context: BankContext, step: BankCode) -> Panel | None:
    if step.name == BankStep.SEATS:
        return _seats(context)
    if step.by not in context.view.seats:
        return None
    if step.name == BankStep.FAMILY:
        return _seat(context, step.by)
    if step.name != BankStep.GOAL:
        return None
    if step.member and step.member in MEMBERS:
        return _goal_price(context, step.by, step.member)
    return _goals(context, step.by, step.cents)


def family_button(context: BankContext, seat: Seat) -> Button:
    crest = purses.crest_of(context, seat)
    hint = context.tr("euro-hint-family", name=context.labels[seat], family=crest.name)
    label = f"{crest.emblem} {shorten(context.labels[seat], MAX_LABEL)} · {crest.name}"
    return BankCode(BankStep.FAMILY, seat).button(label, hint=hint, picture=crest)


def family_rows(context: BankContext) -> list[Row]:
    """For the first turn. Remembered incomes leave a large table room for its emblems only."""
    buttons = {seat: family_button(context, seat) for seat in context.view.seats}
    if len(buttons) <= _SEATS_NAMED_IN_FULL or not learning.learned(context.notes, Kind.INCOME):
        return in_rows(buttons.values(), 2)
    emblems = {seat: purses.crest_of(context, seat).emblem for seat in buttons}
    return [tuple(replace(button, label=emblems[seat]) for seat, button in buttons.items())]


def _seats(context: BankContext) -> Panel:
    rows = [(family_button(context, seat),) for seat in context.view.seats]
    return Panel.of([context.tr("euro-pick-seat")], [*rows, (layout.back(context),)])


def _seat(context: BankContext, seat: Seat) -> Panel:
    tr, chosen = context.tr, families.choices(context)[seat]
    buttons = []
    for family in FamilyName:
        holder, label = families.holder(context, family), families.label(tr, family)
        if holder:
            name = shorten(context.labels[holder], MAX_LABEL // 2)
            label = f"✓ {label}" if holder == seat else f"{label} ⇄ {name}"
        choice = BankCode(BankStep.FAMILY, seat, entry=family.number)
        buttons.append(choice.button(label, picture=families.crest(tr, family)))
    toggle = BankCode(BankStep.COUNTS, seat, entry=int(not chosen.counts))
    counting = switch(tr("euro-switch-counting"), chosen.counts, toggle.code)
    return Panel.of(
        [
            Line(tr("euro-pick-family", name=context.labels[seat]), Style.TITLE),
            Line(tr("euro-counting-is"), Style.ASIDE),
        ],
        [
            *in_rows(buttons, 2),
            (counting,),
            (layout.back(context), layout.goal_button(context, seat)),
        ],
    )


def _goals(context: BankContext, seat: Seat, cents: int | None) -> Panel:
    """`cents` is a price that was said with no member."""
    tr, portraits = context.tr, purses.portraits(context, seat)
    buttons = [
        BankCode(BankStep.GOAL, seat, member=member, cents=cents).button(
            presents.present_label(context, member, present), picture=portraits[member]
        )
        for member, present in box.presents_of(context, seat).items()
        if not portraits[member].has_present
    ]
    drop = BankCode(BankStep.NO_GOAL, seat).button(tr("euro-button-no-goal"))
    last_row = [layout.back(context), *([drop] if goals.goal_of(context, seat) else [])]
    per_row = 1 if any(portrait.present for portrait in portraits.values()) else 2
    key = "euro-pick-goal" if buttons else "euro-refused-all-gifts-bought"
    return Panel.of([tr(key, name=context.labels[seat])], [*in_rows(buttons, per_row), last_row])


def _goal_price(context: BankContext, seat: Seat, member: int) -> Panel:
    asked = context.tr("euro-ask-goal-price", who=members.name(context, member))
    field = Field(Keyboard.AMOUNT, asked, BankCode(BankStep.GOAL, seat, member=member).code)
    back = layout.back(context, BankCode(BankStep.GOAL, seat))
    return Panel.of([f"{asked} {context.tr('euro-how-type')}"], [(back,)], field)


def tap(context: BankContext, choice: BankCode, speaker: Speaker) -> Intent | None:
    if choice.name == BankStep.SEATS:
        return OpenStep(choice.code, private=True, any_version=True)
    seat = choice.by
    if choice.name not in _STEPS or seat is None or seat not in context.view.seats:
        return None
    if choice.name == BankStep.COUNTS:
        return set_counting(context, seat, bool(choice.entry), speaker)
    if choice.name == BankStep.NO_GOAL:
        return drop_goal(context, seat, speaker)
    if choice.name == BankStep.GOAL and choice.member and choice.member in MEMBERS:
        return set_goal(context, seat, choice.member, choice.cents, speaker)
    if choice.name == BankStep.FAMILY and choice.entry in families.BY_NUMBER:
        return set_family(context, seat, families.BY_NUMBER[choice.entry], speaker)
    return OpenStep(BankCode(choice.name, seat, cents=choice.cents).code, seat, any_version=True)


def set_family(context: BankContext, seat: Seat, family: FamilyName, speaker: Speaker) -> SetNotes:
    """Only an MC takes a family from somebody else."""
    tr, is_free = context.tr, families.holder(context, family) in (None, seat)
    notes = box.relearned(replace(context, notes=families.with_family(context, seat, family)))
    said = tr("euro-family-set", name=context.labels[seat], family=families.label(tr, family))
    return SetNotes(notes, said, mc_only=speaker.seat != seat or not is_free)


def set_counting(context: BankContext, seat: Seat, on: bool, speaker: Speaker) -> SetNotes:
    """A child may ask to count, and only an MC lets them off."""
    notes = families.with_counting(context, seat, on)
    said = context.tr("euro-counting-on" if on else "euro-counting-off", name=context.labels[seat])
    mc_only = speaker.seat != seat or not on
    return SetNotes(notes if on else counts.without(notes, seat), said, mc_only)


def set_goal(
    context: BankContext, seat: Seat, member: int, cents: int | None, speaker: Speaker
) -> Intent:
    """With no price given or known, it asks for the one on the card."""
    if member in box.purchases_by_member(context, seat):
        values = members.values(context, member)
        return Popup(context.tr("euro-refused-has-gift", name=context.labels[seat], **values))
    after = replace(context, notes=goals.with_goal(context, seat, member, cents))
    if goal := goals.goal_of(after, seat):
        known = box.presents_of(context, seat)[member].cents
        mc_only = speaker.seat != seat or known not in (None, goal.price)
        return SetNotes(after.notes, goals.progress(after, goal), mc_only)
    if context.view.over:
        return Popup(context.tr("euro-refused-game-over"))
    return OpenStep(BankCode(BankStep.GOAL, seat, member=member).code, seat, any_version=True)


def drop_goal(context: BankContext, seat: Seat, speaker: Speaker) -> SetNotes:
    notes = goals.without_goal(context.notes, seat)
    return SetNotes(notes, context.tr("euro-noted"), mc_only=speaker.seat != seat)
