"""What our buttons carry, and what a tap on one asks for. No code names a card."""

from enum import StrEnum

from engine.protocol import Move, Seat
from engine.scrooge import Act, Card, Table
from engine.scrooge.phases import FredAsks
from messages.intents import Confirm, Go, Intent, Play, Say, Undo
from messages.script import Speaker
from messages.scrooge.cast import Cast


class Code(StrEnum):
    """A code is one of these or a move's name, then its arguments, each after a colon."""

    CARD = "card"
    AIM = "aim"
    LETTERS = "letters"
    PLACE = "place"
    CANCEL = "cancel"
    FIX = "fix"
    ABSENT = "absent"
    SOONER = "sooner"


_ANSWERS = (Act.UNWRAP, Act.DONE, Act.KEEP, Act.HAND_OVER, Act.ACCEPT, Act.DECLINE)


def code(*parts: str | int) -> str:
    return ":".join(map(str, parts))


def whole_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 3 else None


def aimed_move(table: Table, target: Seat | None = None) -> Move:
    """The move that a choice of target completes: Fred's question, or a declared card."""
    if table.declared is None:
        return Move(Act.FRED, table.waiting_for, target)
    if table.declared.card is Card.MARLEY:
        return Move(Act.STEAL, table.declared.seat, target, {"marley": True})
    return Move(table.declared.card.value, table.declared.seat, target)


def read_tap(cast: Cast, tapped: str, speaker: Speaker) -> Intent | None:
    table = cast.table
    up = table.waiting_for
    match tapped.split(":"):
        case [act] if act in _ANSWERS and up is not None:
            return Play(Move(act, up))
        case [Act.STEAL, target] if up is not None:
            return Play(Move(Act.STEAL, up, target))
        case [Code.LETTERS, _]:
            return Go(tapped, up)
        case [Code.AIM, target] if table.declared or isinstance(table.phase, FredAsks):
            return Play(aimed_move(table, target))
        case [Code.CARD]:
            return _play_a_card(cast, speaker)
        case [Code.CARD, seat]:
            return Play(Move(Act.DECLARE, seat))
        case [Code.CANCEL] if table.declared:
            return Undo()
        case [Code.PLACE] if table.declared and table.declared.card is Card.BOB:
            return Go(Code.PLACE, up, private=True, secret=True)
        case [Code.PLACE, at] if table.declared and (place := whole_number(at)):
            return Play(Move(Act.BOB, up, None, {"place": place}))
        case [Code.FIX | Code.ABSENT | Code.SOONER] | [Code.FIX, _]:
            return Go(tapped, private=True, any_version=True)
        case parts:
            move = _host_move(parts)
            return Play(move, mc_only=True) if move else None


def _play_a_card(cast: Cast, speaker: Speaker) -> Intent:
    if not cast.table.rules.cards:
        return Say(cast.words("scrooge-refused-no-cards"))
    if speaker.is_mc or speaker.seat is None:
        return Go(Code.CARD)
    return Confirm(cast.words("scrooge-confirm-card"), Play(Move(Act.DECLARE, speaker.seat)))


def _host_move(parts: list[str]) -> Move | None:
    match parts:
        case [Act.RESUME | Act.REVEAL | Act.DROP_FINAL as act]:
            return Move(act)
        case [Act.PLAY_LAST | Act.PLAY_NEXT as act, seat]:
            return Move(act, None, seat)
        case [Act.FREEZE | Act.THAW as act, gift] if number := whole_number(gift):
            return Move(act, details={"gift": number})
        case [Act.GIVE, gift, seat] if number := whole_number(gift):
            return Move(Act.GIVE, None, seat, {"gift": number})
        case [Act.SET_STEALS, gift, count] if number := whole_number(gift):
            steals = whole_number(count)
            details = {"gift": number, "steals": steals}
            return None if steals is None else Move(Act.SET_STEALS, details=details)
        case _:
            return None
