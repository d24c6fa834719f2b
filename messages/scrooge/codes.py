"""What our buttons carry, and what a tap on one asks for. No code names a card."""

from enum import StrEnum

from engine.protocol import Move, Seat
from engine.scrooge import Act, Card, Table
from engine.scrooge.phases import FredAsks, Over
from messages.context import Speaker
from messages.intents import Confirm, Intent, OpenStep, Play, Popup, Undo
from messages.scrooge.wording import Wording
from messages.ui.panel import Answer


class ScroogeCode(StrEnum):
    """A code is one of these or a move's name, then its arguments, each after a colon."""

    CARD = "card"
    AIM = "aim"
    LETTERS = "letters"
    """Release 0.1.0 put a crowd's gifts behind these buttons. A tap redraws the board."""
    PLACE = "place"
    CANCEL = "cancel"
    FIX = "fix"
    ABSENT = "absent"
    SOONER = "sooner"
    NAME = "name"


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


def read_tap(wording: Wording, tapped: str, speaker: Speaker) -> Intent | None:
    table = wording.table
    up = table.waiting_for
    match tapped.split(":"):
        case [act] if act in _ANSWERS and up is not None:
            return Play(Move(act, up))
        case [Act.STEAL, target] if up is not None:
            return Play(Move(Act.STEAL, up, target))
        case [ScroogeCode.LETTERS, _]:
            return OpenStep(tapped, up)
        case [ScroogeCode.AIM, target] if table.declared or isinstance(table.phase, FredAsks):
            return Play(aimed_move(table, target))
        case [ScroogeCode.CARD]:
            return _play_a_card(wording, speaker)
        case [ScroogeCode.CARD, seat]:
            return Play(Move(Act.DECLARE, seat))
        case [ScroogeCode.CANCEL] if table.declared:
            return Undo(seat=table.declared.seat)
        case [ScroogeCode.PLACE] if table.declared and table.declared.card is Card.BOB:
            return OpenStep(ScroogeCode.PLACE, up, private=True, secret=True)
        case [ScroogeCode.PLACE, at] if table.declared and (place := whole_number(at)):
            return Play(Move(Act.BOB, up, None, {"place": place}))
        case [ScroogeCode.FIX | ScroogeCode.ABSENT | ScroogeCode.SOONER] | [ScroogeCode.FIX, _]:
            return OpenStep(tapped, private=True, any_version=True)
        case [ScroogeCode.NAME] | [ScroogeCode.NAME, _]:
            return OpenStep(tapped, private=True, any_version=True)
        case [Act.TRADE]:
            # A player trades their own gift, and an MC is asked whose.
            own = () if speaker.is_mc or speaker.seat is None else (speaker.seat,)
            return OpenStep(code(Act.TRADE, *own), speaker.seat) if table.over else None
        case [Act.TRADE, seat] if table.over and seat in table.seats:
            return OpenStep(tapped, seat)
        case [Act.TRADE, seat, target]:
            return Play(Move(Act.TRADE, seat, target))
        case [Act.REVEAL] if table.step == Over(early=True):
            # The ending can be undone, and the cards would still matter then.
            return OpenStep(tapped)
        case parts:
            move = _host_move(parts)
            return Play(move, mc_only=True) if move else None


def _play_a_card(wording: Wording, speaker: Speaker) -> Intent:
    if not wording.table.rules.cards:
        return Popup(wording.tr("scrooge-refused-no-cards"))
    if speaker.is_mc or speaker.seat is None:
        return OpenStep(ScroogeCode.CARD)
    return Confirm(wording.tr("scrooge-confirm-card"), Play(Move(Act.DECLARE, speaker.seat)))


def _host_move(parts: list[str]) -> Move | None:
    match parts:
        case [Act.RESUME | Act.REVEAL | Act.DROP_FINAL as act]:
            return Move(act)
        case [Act.REVEAL, Answer.YES]:
            return Move(Act.REVEAL)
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
