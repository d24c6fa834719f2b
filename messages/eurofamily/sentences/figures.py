"""An amount with no verb, which the screen gives its meaning: "150", "Tom 150", "Tom −20"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.bank import CORRECT, MEMBERS, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Move, Seat
from messages.context import Speaker
from messages.eurofamily.codes import BankCode, BankContext, BankStep, play, step_of
from messages.eurofamily.screens import counting, referee, seat_screens, till
from messages.eurofamily.sentences.offers import offer
from messages.intents import Intent, OpenStep, Popup
from messages.text.amounts import Amount, Problem, explain, read_amount
from messages.text.names import fold

_MINUS = ("-", "−", "–", "—")
_ENTRY_NUMBER = re.compile(r"(?:#|n°|no\.?)?\s?([0-9]{1,9})\.?", re.IGNORECASE)
_SPELT_OUT = re.compile(r"[0-9](?: [0-9])+")
_MEANT_AS_AMOUNT = re.compile(r"[-+−–—€$£.,\s]*[0-9](?:[-+/.,'€$£\s]*[0-9])*\w*[€$£]?")


@dataclass(frozen=True, slots=True)
class BareAmount:
    amount: Amount | Problem
    seat: Seat | None = None
    sign: str = ""


def read_field(context: BankContext, text: str, speaker: Speaker) -> Intent | None:
    step, text = step_of(context), text.strip()
    if step.name == BankStep.ENTRIES and (number := _ENTRY_NUMBER.fullmatch(text)):
        if context.view.correctable(int(number[1])) is None:
            return Popup(context.tr("euro-refused-no-such-entry"))
        code = BankCode(BankStep.ENTRY, entry=int(number[1])).code
        return OpenStep(code, private=True, any_version=True)
    seat = next((s for s in context.view.seats if fold(context.labels[s]) == fold(text)), None)
    if seat and step.name == BankStep.ENTRY and step.entry:
        return play(context, BankCode(CORRECT, target=seat, entry=step.entry).as_move())
    at_till = not isinstance(context.view, RefereeView) and not context.view.over
    if seat and at_till and isinstance(read_amount(text), Problem):
        spending = step.name in (Kind.BUY, Kind.PAY)
        return till.tap(context, BankCode(step.name if spending else BankStep.SEAT, seat), speaker)
    bare = _read_bare(context, text)
    return interpret(context, bare, speaker) if bare else None


def interpret(context: BankContext, bare: BareAmount, speaker: Speaker) -> Intent:
    if isinstance(bare.amount, Problem):
        return Popup(explain(context.tr, bare.amount))
    if answer := _to_a_question(context, bare.seat, bare.amount.readings[0], speaker):
        return answer
    moves = _moves_for(context, bare, bare.amount, speaker)
    return offer(context, moves, ask=bare.amount.doubtful)


def _to_a_question(
    context: BankContext, named: Seat | None, cents: int, speaker: Speaker
) -> Intent | None:
    """An amount that is no entry: a goal's price, or part of a count."""
    step = step_of(context)
    if step.name == BankStep.GOAL and step.by and named in (None, step.by):
        if step.member and step.member in MEMBERS:
            return seat_screens.set_goal(context, step.by, step.member, cents, speaker)
        return Popup(context.tr("euro-pick-goal", name=context.labels[step.by]))
    count = None if step.name == BankStep.ENTRY else counting.shown_to(context, context.viewer)
    if count and named in (None, count.seat):
        return counting.read_amount(context, count, cents, speaker)
    return None


def _read_bare(context: BankContext, text: str) -> BareAmount | None:
    text = text.rstrip(".! \xa0").strip("$£")
    amount = read_amount(text)
    if amount is not Problem.UNREADABLE:
        return BareAmount(amount, sign="+" if text.startswith("+") else "")
    if _SPELT_OUT.fullmatch(text) and isinstance(joined := read_amount(text[::2]), Amount):
        return BareAmount(replace(joined, doubtful=True))
    folded = fold(text)
    # Longest first, so that "Alex 2 150" is not 2,150 for Alex.
    for seat in sorted(context.view.balances, key=lambda seat: -len(context.labels[seat])):
        name = re.escape(fold(context.labels[seat]).rstrip("."))
        found = re.fullmatch(rf"{name}\.?(?:\s*:\s*|\s+|(?=[-+−–—]))([-+−–—]?)\s*(.+)", folded)
        if found and _looks_like_amount(found[2]):
            return BareAmount(read_amount(found[2]), seat, found[1])
    return BareAmount(Problem.UNREADABLE) if _looks_like_amount(folded) else None


def _looks_like_amount(text: str) -> bool:
    if read_amount(text) is not Problem.UNREADABLE:
        return True
    return bool(_MEANT_AS_AMOUNT.fullmatch(text[:100]))


def _moves_for(
    context: BankContext, bare: BareAmount, amount: Amount, speaker: Speaker
) -> list[Move]:
    step = step_of(context)
    if step.name == BankStep.ENTRY and step.entry and speaker.is_mc:
        drafts = [BankCode(CORRECT, target=bare.seat, entry=step.entry)]
    elif isinstance(context.view, RefereeView):
        return [
            draft.as_move()
            for cents in amount.readings
            for draft in _refereed(context, context.view, bare, cents, speaker)
        ]
    else:
        awaited = till.awaited(context, speaker)
        kind = awaited.name
        if bare.sign == "+":
            kind = Kind.INCOME
        elif bare.sign and (kind == Kind.INCOME or bare.seat != awaited.by):
            kind = Kind.PAY
        elif bare.seat not in (None, awaited.by):
            kind = Kind.INCOME
        drafts = [BankCode(kind, bare.seat or awaited.by)]
    return [replace(draft, cents=cents).as_move() for cents in amount.readings for draft in drafts]


def _refereed(
    context: BankContext, view: RefereeView, bare: BareAmount, cents: int, speaker: Speaker
) -> list[BankCode]:
    seat = bare.seat or (None if speaker.is_mc else speaker.seat) or view.marker
    step = referee.current_step(context) if seat == view.marker else None
    if step and (bare.sign != "+" or step.name == Kind.CHANCE):
        return _priced(view, referee.choices(context, step), cents)
    if bare.sign not in _MINUS:
        return [BankCode(Kind.INCOME, seat, cents=cents)]
    bills = [BankCode(Kind.PAY, seat, member=place) for place in view.family(seat).cards]
    gifts = [
        BankCode(Kind.BUY, seat, member=m) for m in MEMBERS if m not in view.family(seat).gifts
    ]
    return _priced(view, bills, cents) or _priced(view, gifts, cents)


def _priced(view: RefereeView, drafts: Sequence[BankCode], cents: int) -> list[BankCode]:
    """Those of these moves that this amount could be the amount of."""
    priced = []
    for draft in drafts:
        debt = view.family(draft.by or "").cards.get(draft.member)
        if draft.name in referee.READ_OFF_A_CARD:
            priced.append(replace(draft, cents=cents))
        elif cents == (debt.cents if draft.name == Kind.PAY and debt else draft.cents):
            priced.append(draft)
    return priced
