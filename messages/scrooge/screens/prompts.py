"""What the room is waiting for, as a board, a big screen and a voice each put it."""

from dataclasses import dataclass, replace
from itertools import islice

from engine.protocol import Move
from engine.scrooge import Act, Card, phases, targets
from engine.scrooge.events import Called
from messages.scrooge.wording import Wording

BELLE_SECONDS = 15
LAST_CALL_SECONDS = 30
_NEXT_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Prompt:
    headline: str
    detail: str = ""
    speech: str = ""
    lead_in: str = ""
    """Stands in for the detail where buttons follow, and finish the sentence."""


def progress(wording: Wording) -> str:
    table = wording.table
    if table.over:
        return ""
    if isinstance(table.step, phases.FinalTurn):
        return wording.tr("scrooge-final-round")
    return wording.tr("scrooge-round", round=max(table.round, 1), rounds=len(table.seats))


def who_is_next(wording: Wording) -> str:
    """Nothing, unless the order is public."""
    table = wording.table
    if table.upcoming is None or not isinstance(table.step, phases.Turn | phases.Showing):
        return ""
    names = [wording.name(seat) for seat in islice(table.upcoming, _NEXT_SHOWN)]
    if names:
        more = "…" if len(table.upcoming) > len(names) else ""
        return wording.tr("scrooge-next-up", names=", ".join(names) + more)
    opener = next((seat for seat in table.played if seat in table.seats), None)
    if opener is None or not table.rules.final_round:
        return wording.tr("scrooge-next-end")
    return wording.tr("scrooge-next-final", name=wording.name(opener))


def prompt(wording: Wording) -> Prompt:
    table = wording.table
    name = wording.name(table.waiting_for)
    match table.phase:
        case phases.Turn() as turn:
            return _turn(wording, turn)
        case phases.Showing():
            headline = wording.tr("scrooge-showing", name=name)
            return Prompt(
                headline, wording.tr("scrooge-any-card") if table.rules.cards else "", headline
            )
        case phases.Handover(_, taking):
            return _plain(
                wording, "scrooge-handover", name=name, gift=wording.the_gift(taking.gift)
            )
        case phases.BellePause():
            return _timed(wording, "scrooge-pause", BELLE_SECONDS)
        case phases.LastCall():
            return _timed(wording, "scrooge-last-call", LAST_CALL_SECONDS)
        case phases.FredAsks():
            return _plain(wording, "scrooge-fred-asks", name=name)
        case phases.FredAwaits(_, fred):
            return _plain(wording, "scrooge-fred-awaits", name=name, fred=wording.name(fred))
        case phases.Declared(_, card):
            key = _AIMING.get(card, "scrooge-aim-swap")
            return _plain(wording, key, name=name)
        case phases.FinalTurn(_, opening):
            key = "scrooge-final-opening" if opening else "scrooge-final-turn"
            asked = _plain(wording, key, name=name)
            if table.swaps_left is None:
                return asked
            left = wording.tr("scrooge-swaps-left", count=table.swaps_left)
            return replace(asked, detail=f"{asked.detail} {left}")
        case _:
            return _plain(wording, "scrooge-over")


_AIMING = {
    Card.BOB: "scrooge-aim-place",
    Card.TINY_TIM: "scrooge-aim-frozen",
    Card.MARLEY: "scrooge-aim-steal",
}


def _plain(wording: Wording, key: str, **values: str | int) -> Prompt:
    headline = wording.tr(key, **values)
    return Prompt(headline, wording.tr(f"{key}-detail", **values), headline)


def _timed(wording: Wording, key: str, seconds: int) -> Prompt:
    """The seconds are only promised while the clock runs."""
    tr, headline = wording.tr, wording.tr(key)
    if wording.context.clock_stopped:
        return Prompt(headline, tr(f"{key}-untimed"), headline)
    return Prompt(headline, tr(f"{key}-detail", seconds=seconds), headline)


def _turn(wording: Wording, turn: phases.Turn) -> Prompt:
    table, tr, history = wording.table, wording.tr, wording.context.history
    name = wording.name(turn.seat)
    headline = tr("scrooge-your-move", name=wording.name_in_capitals(turn.seat))
    speech = tr("scrooge-your-move", name=name)
    if turn.just_called:
        number = table.numbers[turn.seat]
        headline = tr("scrooge-called", number=number, name=wording.name_in_capitals(turn.seat))
        if not history.length or Called(turn.seat, number) in history.events:
            speech = tr.vary("scrooge-say-called", table.round, number=number, name=name)
    if table.must_unwrap:
        detail = tr("scrooge-must-unwrap")
        return Prompt(headline, detail, f"{speech} {detail}")
    if not targets(table, Move(Act.STEAL, turn.seat)):
        return Prompt(headline, tr("scrooge-unwrap-only"), speech)
    # Where the next names come between it and the buttons, they would seem to finish it.
    lead_in = tr("scrooge-unwrap-or-steal-from") if table.upcoming is None else ""
    return Prompt(headline, tr("scrooge-unwrap-or-steal"), speech, lead_in)
