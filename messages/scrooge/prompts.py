"""What the room is waiting for, as a board, a big screen and a voice each put it."""

from dataclasses import dataclass

from engine.protocol import Move
from engine.scrooge import Act, Card, phases, targets
from engine.scrooge.events import Called
from messages.scrooge.cast import Cast

BELLE_SECONDS = 15
LAST_CALL_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Prompt:
    headline: str
    detail: str = ""
    speech: str = ""
    lead_in: str = ""
    """Stands in for the detail where buttons follow, and finish the sentence."""


def progress(cast: Cast) -> str:
    table = cast.table
    if table.over:
        return ""
    if isinstance(table.step, phases.FinalTurn):
        return cast.words("scrooge-final-round")
    return cast.words("scrooge-round", round=max(table.round, 1), rounds=len(table.seats))


def prompt(cast: Cast) -> Prompt:
    table = cast.table
    name = cast.name(table.waiting_for)
    match table.phase:
        case phases.Turn() as turn:
            return _turn(cast, turn)
        case phases.Showing():
            headline = cast.words("scrooge-showing", name=name)
            return Prompt(
                headline, cast.words("scrooge-any-card") if table.rules.cards else "", headline
            )
        case phases.Handover(_, taking):
            return _plain(cast, "scrooge-handover", name=name, gift=cast.the(taking.gift))
        case phases.BellePause():
            return _plain(cast, "scrooge-pause", seconds=BELLE_SECONDS)
        case phases.LastCall():
            return _plain(cast, "scrooge-last-call", seconds=LAST_CALL_SECONDS)
        case phases.FredAsks():
            return _plain(cast, "scrooge-fred-asks", name=name)
        case phases.FredAwaits(_, fred):
            return _plain(cast, "scrooge-fred-awaits", name=name, fred=cast.name(fred))
        case phases.Declared(_, card):
            key = _AIMING.get(card, "scrooge-aim-swap")
            return _plain(cast, key, name=name)
        case phases.FinalTurn(_, opening):
            return _plain(
                cast, "scrooge-final-opening" if opening else "scrooge-final-turn", name=name
            )
        case _:
            return _plain(cast, "scrooge-over")


_AIMING = {
    Card.BOB: "scrooge-aim-place",
    Card.TINY_TIM: "scrooge-aim-frozen",
    Card.MARLEY: "scrooge-aim-steal",
}


def _plain(cast: Cast, key: str, **values: str | int) -> Prompt:
    headline = cast.words(key, **values)
    return Prompt(headline, cast.words(f"{key}-detail", **values), headline)


def _turn(cast: Cast, turn: phases.Turn) -> Prompt:
    table, words, history = cast.table, cast.words, cast.scene.history
    name = cast.name(turn.seat)
    headline = words("scrooge-your-move", name=cast.loudly(turn.seat))
    speech = words("scrooge-your-move", name=name)
    if turn.just_called:
        number = table.numbers[turn.seat]
        headline = words("scrooge-called", number=number, name=cast.loudly(turn.seat))
        if not history.length or Called(turn.seat, number) in history.events:
            speech = words.vary("scrooge-say-called", table.round, number=number, name=name)
    if not targets(table, Move(Act.STEAL, turn.seat)):
        return Prompt(headline, words("scrooge-unwrap-only"), speech)
    lead_in = words("scrooge-unwrap-or-steal-from")
    return Prompt(headline, words("scrooge-unwrap-or-steal"), speech, lead_in)
