"""What is typed at the bank: a bare amount, a name and an amount, or else a sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.bank import CORRECT, MEMBERS, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Move, Seat
from messages.amounts import Amount, Problem, explain, read_amount, write_amount
from messages.context import Speaker
from messages.eurofamily import learning, narration, referee, till
from messages.eurofamily.codes import BankCode, BankContext, BankStep, is_legal, play, step_of
from messages.intents import Ask, Intent, OpenStep, Play, Popup, Reading, Undo
from messages.names import fold
from messages.understanding import money as hearing

_MINUS = ("-", "−", "–", "—")
_ASKING_STEPS = (Kind.BUY, Kind.PAY, Kind.CHANCE, Kind.MISHAP, BankStep.ENTRY)
_ENTRY_NUMBER = re.compile(r"(?:#|n°|no\.?)?\s?([0-9]{1,9})\.?", re.IGNORECASE)
_MEANT_AS_AMOUNT = re.compile(r"[-+−–—€$£.,\s]*[0-9](?:[-+/.,'€$£\s]*[0-9])*\w*[€$£]?")


@dataclass(frozen=True, slots=True)
class _Plain:
    """An amount, with at most a name and a sign."""

    amount: Amount | Problem
    seat: Seat | None = None
    sign: str = ""


def intent(context: BankContext, text: str, speaker: Speaker, spoken: bool) -> Intent | None:
    step, text = step_of(context), text.strip()
    if step.name == BankStep.ENTRIES and (number := _ENTRY_NUMBER.fullmatch(text)):
        if context.view.correctable(int(number[1])) is None:
            return Popup(context.tr("euro-refused-no-such-entry"))
        return OpenStep(
            BankCode(BankStep.ENTRY, entry=int(number[1])).code, private=True, any_version=True
        )
    seat = next((s for s in context.view.seats if fold(context.labels[s]) == fold(text)), None)
    if seat and step.name == BankStep.ENTRY and step.entry:
        return play(context, BankCode(CORRECT, target=seat, entry=step.entry).as_move())
    at_till = not isinstance(context.view, RefereeView) and not context.view.over
    if seat and at_till and isinstance(read_amount(text), Problem):
        spending = step.name in (Kind.BUY, Kind.PAY)
        return till.tap(context, BankCode(step.name if spending else BankStep.SEAT, seat), speaker)

    reading = understand(context, text, speaker)
    if reading.play:
        return play(context, reading.play)
    if reading.ask:
        plays = tuple(play(context, move) for move in reading.ask)
        return Ask(plays, _question(context, plays))
    if reading.undo:
        return Undo()
    if reading.answer:
        return Popup(reading.answer)
    asked_this_speaker = step.name in _ASKING_STEPS and (speaker.is_mc or speaker.seat == step.by)
    if asked_this_speaker and not spoken:
        return Popup(explain(context.tr, Problem.UNREADABLE))
    return None


def understand(context: BankContext, text: str, speaker: Speaker) -> Reading:
    plain = _read_plain(context, text)
    if plain and isinstance(plain.amount, Amount):
        return _settle(
            context, _moves_for(context, plain, plain.amount, speaker), plain.amount.doubtful
        )
    if plain and isinstance(plain.amount, Problem):
        return Reading(answer=explain(context.tr, plain.amount))
    heard = hearing.understand(_as_marked(context, speaker), text, speaker)
    if heard.play is None:
        return heard
    moves, step = [heard.play], step_of(context)
    # "150 for Tom" is an income, unless the till has just asked what Tom is paying.
    spending = not isinstance(context.view, RefereeView) and step.name in (Kind.BUY, Kind.PAY)
    if spending and (heard.play.name, heard.play.by) == (Kind.INCOME, step.by):
        moves.insert(0, replace(heard.play, name=step.name))
    return _settle(context, moves, doubtful=False)


def _as_marked(context: BankContext, speaker: Speaker) -> BankContext:
    if isinstance(context.view, RefereeView):
        return context
    return replace(context, view=replace(context.view, marker=till.customer(context, speaker)))


def _read_plain(context: BankContext, text: str) -> _Plain | None:
    text = text.strip().rstrip(".! \xa0")
    amount = read_amount(text)
    if amount is not Problem.UNREADABLE:
        return _Plain(amount, sign="+" if text.startswith("+") else "")
    folded = fold(text)
    # Longest first, so that "Alex 2 150" is not 2,150 for Alex.
    for seat in sorted(context.view.balances, key=lambda seat: -len(context.labels[seat])):
        name = re.escape(fold(context.labels[seat]).rstrip("."))
        found = re.fullmatch(rf"{name}\.?(?:\s*:\s*|\s+|(?=[-+−–—]))([-+−–—]?)\s*(.+)", folded)
        if found and _looks_like_amount(found[2]):
            return _Plain(read_amount(found[2]), seat, found[1])
    garbled = _looks_like_amount(folded)
    if readings := hearing.amount_alone(text, context.tr.language):
        return _Plain(Amount(readings, doubtful=garbled or len(readings) > 1))
    return _Plain(Problem.UNREADABLE) if garbled else None


def _looks_like_amount(text: str) -> bool:
    if read_amount(text) is not Problem.UNREADABLE:
        return True
    return bool(_MEANT_AS_AMOUNT.fullmatch(text[:100]))


def _moves_for(context: BankContext, plain: _Plain, amount: Amount, speaker: Speaker) -> list[Move]:
    step = step_of(context)
    if step.name == BankStep.ENTRY and step.entry and speaker.is_mc:
        drafts = [BankCode(CORRECT, target=plain.seat, entry=step.entry)]
    elif isinstance(context.view, RefereeView):
        return [
            draft.as_move()
            for cents in amount.readings
            for draft in _refereed(context, context.view, plain, cents, speaker)
        ]
    else:
        awaited = till.awaited(context, speaker)
        kind = awaited.name
        if plain.sign == "+":
            kind = Kind.INCOME
        elif plain.sign and (kind == Kind.INCOME or plain.seat != awaited.by):
            kind = Kind.PAY
        elif plain.seat not in (None, awaited.by):
            kind = Kind.INCOME
        drafts = [BankCode(kind, plain.seat or awaited.by)]
    return [replace(draft, cents=cents).as_move() for cents in amount.readings for draft in drafts]


def _refereed(
    context: BankContext, view: RefereeView, plain: _Plain, cents: int, speaker: Speaker
) -> list[BankCode]:
    seat = plain.seat or (None if speaker.is_mc else speaker.seat) or view.marker
    step = referee.current_step(context) if seat == view.marker else None
    if step and (plain.sign != "+" or step.name == Kind.CHANCE):
        return _priced(view, referee.choices(context, step), cents)
    if plain.sign not in _MINUS:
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


def _settle(context: BankContext, moves: Sequence[Move], doubtful: bool) -> Reading:
    """Play one clear move, and ask otherwise. A refusal needs no question first."""
    if not moves:
        return Reading(answer=context.tr("euro-amount-fits-nothing"))
    legal = [move for move in moves if is_legal(context.view, move)]
    if not legal:
        return Reading(play=moves[0])
    unusual = learning.is_unusual(context, moves[0].details.get("cents", 0))
    if len(moves) == 1 and not doubtful and not unusual:
        return Reading(play=moves[0])
    return Reading(ask=tuple(legal if isinstance(context.view, RefereeView) else moves))


def _question(context: BankContext, plays: Sequence[Play]) -> str:
    move = plays[0].move
    amounts = {offer.move.details.get("cents") for offer in plays}
    if None in amounts or (len(plays) > 1 and len(amounts) == 1):
        return ""
    if len(amounts) > 1:
        return context.tr("euro-which-amount")
    entry = context.view.correctable(move.details["entry"]) if move.name == CORRECT else None
    name = narration.name_of(context, move.target or move.by or (entry.seat if entry else None))
    amount = write_amount(context.tr, move.details["cents"])
    return context.tr("euro-is-that-right", name=name, amount=amount)
