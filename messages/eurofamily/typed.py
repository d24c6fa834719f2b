"""What is typed at the bank: a bare amount, a name and an amount, or else a sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.bank import CORRECT, MEMBERS, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Move, Seat
from messages.amounts import Amount, Problem, explain, read_amount, write_amount
from messages.eurofamily import learning, narration, referee, till
from messages.eurofamily.drafts import BankScene, Draft, Step, is_legal, play, step_of
from messages.hearing import money as hearing
from messages.intents import Ask, Go, Intent, Play, Reading, Say, Undo
from messages.names import fold
from messages.script import Speaker

_MINUS = ("-", "−", "–", "—")
_ASKING_STEPS = (Kind.BUY, Kind.PAY, Kind.CHANCE, Kind.MISHAP, Step.ENTRY)
_ENTRY_NUMBER = re.compile(r"(?:#|n°|no\.?)?\s?([0-9]{1,9})\.?", re.IGNORECASE)
_MEANT_AS_AMOUNT = re.compile(r"[-+−–—€$£.,\s]*[0-9](?:[-+/.,'€$£\s]*[0-9])*\w*[€$£]?")


@dataclass(frozen=True, slots=True)
class _Plain:
    """An amount, with at most a name and a sign."""

    amount: Amount | Problem
    seat: Seat | None = None
    sign: str = ""


def intent(scene: BankScene, text: str, speaker: Speaker, spoken: bool) -> Intent | None:
    step, text = step_of(scene), text.strip()
    if step.name == Step.ENTRIES and (number := _ENTRY_NUMBER.fullmatch(text)):
        if scene.view.correctable(int(number[1])) is None:
            return Say(scene.words("euro-refused-no-such-entry"))
        return Go(Draft(Step.ENTRY, entry=int(number[1])).code, private=True, any_version=True)
    seat = next((s for s in scene.view.seats if fold(scene.labels[s]) == fold(text)), None)
    if seat and step.name == Step.ENTRY and step.entry:
        return play(scene, Draft(CORRECT, target=seat, entry=step.entry).as_move())
    at_till = not isinstance(scene.view, RefereeView) and not scene.view.over
    if seat and at_till and isinstance(read_amount(text), Problem):
        spending = step.name in (Kind.BUY, Kind.PAY)
        return till.tap(scene, Draft(step.name if spending else Step.SEAT, seat), speaker)

    reading = understand(scene, text, speaker)
    if reading.play:
        return play(scene, reading.play)
    if reading.ask:
        plays = tuple(play(scene, move) for move in reading.ask)
        return Ask(plays, _question(scene, plays))
    if reading.undo:
        return Undo()
    if reading.answer:
        return Say(reading.answer)
    asked_this_speaker = step.name in _ASKING_STEPS and (speaker.is_mc or speaker.seat == step.by)
    if asked_this_speaker and not spoken:
        return Say(explain(scene.words, Problem.UNREADABLE))
    return None


def understand(scene: BankScene, text: str, speaker: Speaker) -> Reading:
    plain = _read_plain(scene, text)
    if plain and isinstance(plain.amount, Amount):
        return _settle(
            scene, _moves_for(scene, plain, plain.amount, speaker), plain.amount.doubtful
        )
    if plain and isinstance(plain.amount, Problem):
        return Reading(answer=explain(scene.words, plain.amount))
    heard = hearing.understand(_as_marked(scene, speaker), text, speaker)
    if heard.play is None:
        return heard
    moves, step = [heard.play], step_of(scene)
    # "150 for Tom" is an income, unless the till has just asked what Tom is paying.
    spending = not isinstance(scene.view, RefereeView) and step.name in (Kind.BUY, Kind.PAY)
    if spending and (heard.play.name, heard.play.by) == (Kind.INCOME, step.by):
        moves.insert(0, replace(heard.play, name=step.name))
    return _settle(scene, moves, doubtful=False)


def _as_marked(scene: BankScene, speaker: Speaker) -> BankScene:
    if isinstance(scene.view, RefereeView):
        return scene
    return replace(scene, view=replace(scene.view, marker=till.customer(scene, speaker)))


def _read_plain(scene: BankScene, text: str) -> _Plain | None:
    text = text.strip().rstrip(".! \xa0")
    amount = read_amount(text)
    if amount is not Problem.UNREADABLE:
        return _Plain(amount, sign="+" if text.startswith("+") else "")
    folded = fold(text)
    # Longest first, so that "Alex 2 150" is not 2,150 for Alex.
    for seat in sorted(scene.view.balances, key=lambda seat: -len(scene.labels[seat])):
        name = re.escape(fold(scene.labels[seat]).rstrip("."))
        found = re.fullmatch(rf"{name}\.?(?:\s*:\s*|\s+|(?=[-+−–—]))([-+−–—]?)\s*(.+)", folded)
        if found and _looks_like_amount(found[2]):
            return _Plain(read_amount(found[2]), seat, found[1])
    garbled = _looks_like_amount(folded)
    if readings := hearing.amount_alone(text, scene.words.language):
        return _Plain(Amount(readings, doubtful=garbled or len(readings) > 1))
    return _Plain(Problem.UNREADABLE) if garbled else None


def _looks_like_amount(text: str) -> bool:
    if read_amount(text) is not Problem.UNREADABLE:
        return True
    return bool(_MEANT_AS_AMOUNT.fullmatch(text[:100]))


def _moves_for(scene: BankScene, plain: _Plain, amount: Amount, speaker: Speaker) -> list[Move]:
    step = step_of(scene)
    if step.name == Step.ENTRY and step.entry and speaker.is_mc:
        drafts = [Draft(CORRECT, target=plain.seat, entry=step.entry)]
    elif isinstance(scene.view, RefereeView):
        return [
            draft.as_move()
            for cents in amount.readings
            for draft in _refereed(scene, scene.view, plain, cents, speaker)
        ]
    else:
        awaited = till.awaited(scene, speaker)
        kind = awaited.name
        if plain.sign == "+":
            kind = Kind.INCOME
        elif plain.sign and (kind == Kind.INCOME or plain.seat != awaited.by):
            kind = Kind.PAY
        elif plain.seat not in (None, awaited.by):
            kind = Kind.INCOME
        drafts = [Draft(kind, plain.seat or awaited.by)]
    return [replace(draft, cents=cents).as_move() for cents in amount.readings for draft in drafts]


def _refereed(
    scene: BankScene, view: RefereeView, plain: _Plain, cents: int, speaker: Speaker
) -> list[Draft]:
    seat = plain.seat or (None if speaker.is_mc else speaker.seat) or view.marker
    step = referee.current_step(scene) if seat == view.marker else None
    if step and (plain.sign != "+" or step.name == Kind.CHANCE):
        return _priced(view, referee.choices(scene, step), cents)
    if plain.sign not in _MINUS:
        return [Draft(Kind.INCOME, seat, cents=cents)]
    bills = [Draft(Kind.PAY, seat, member=place) for place in view.family(seat).cards]
    gifts = [Draft(Kind.BUY, seat, member=m) for m in MEMBERS if m not in view.family(seat).gifts]
    return _priced(view, bills, cents) or _priced(view, gifts, cents)


def _priced(view: RefereeView, drafts: Sequence[Draft], cents: int) -> list[Draft]:
    """Those of these moves that this amount could be the amount of."""
    priced = []
    for draft in drafts:
        debt = view.family(draft.by or "").cards.get(draft.member)
        if draft.name in referee.READ_OFF_A_CARD:
            priced.append(replace(draft, cents=cents))
        elif cents == (debt.cents if draft.name == Kind.PAY and debt else draft.cents):
            priced.append(draft)
    return priced


def _settle(scene: BankScene, moves: Sequence[Move], doubtful: bool) -> Reading:
    """Play one clear move, and ask otherwise. A refusal needs no question first."""
    if not moves:
        return Reading(answer=scene.words("euro-amount-fits-nothing"))
    legal = [move for move in moves if is_legal(scene.view, move)]
    if not legal:
        return Reading(play=moves[0])
    unusual = learning.is_unusual(scene, moves[0].details.get("cents", 0))
    if len(moves) == 1 and not doubtful and not unusual:
        return Reading(play=moves[0])
    return Reading(ask=tuple(legal if isinstance(scene.view, RefereeView) else moves))


def _question(scene: BankScene, plays: Sequence[Play]) -> str:
    move = plays[0].move
    amounts = {offer.move.details.get("cents") for offer in plays}
    if None in amounts or (len(plays) > 1 and len(amounts) == 1):
        return ""
    if len(amounts) > 1:
        return scene.words("euro-which-amount")
    entry = scene.view.correctable(move.details["entry"]) if move.name == CORRECT else None
    name = narration.name_of(scene, move.target or move.by or (entry.seat if entry else None))
    amount = write_amount(scene.words, move.details["cents"])
    return scene.words("euro-is-that-right", name=name, amount=amount)
