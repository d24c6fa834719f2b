"""Every refusal that public facts decide. They are checked first, so they tell no secret."""

from engine.protocol import Move, Refused, Seat
from engine.scrooge.moves import (
    AIMED,
    ANY_TIME,
    CARD_SWAPS,
    HOST_MOVES,
    REPAIRS,
    Act,
    ScroogeReason,
    card_of,
)
from engine.scrooge.phases import (
    FROM_ANYONE,
    FROM_AWAITED,
    BellePause,
    FinalTurn,
    LastCall,
    Turn,
)
from engine.scrooge.table import MAX_PLAYERS, Gift, Table

_STEALS = frozenset({Act.STEAL, Act.TINY_TIM})


def objection(table: Table, move: Move) -> Refused | None:
    if move.name == Act.REVEAL and move.by is None:
        may_reveal = table.over and table.rules.cards and not table.revealed
        return None if may_reveal else Refused(ScroogeReason.NOT_NOW)
    if move.name == Act.TRADE:
        return _trade_objection(table, move)
    if table.over:
        return Refused(ScroogeReason.OVER)
    if move.name in HOST_MOVES:
        return _host_objection(table, move)
    if move.by is None or move.by not in table.seats:
        return Refused(ScroogeReason.NOT_PLAYING, {"seat": move.by})
    return (
        _card_objection(table, move, move.by)
        or _timing_objection(table, move, move.by)
        or _target_objection(table, move, move.by)
    )


def _trade_objection(table: Table, move: Move) -> Refused | None:
    if not table.over:
        return Refused(ScroogeReason.NOT_OVER)
    for seat in (move.by, move.target):
        if seat not in table.seats:
            return Refused(ScroogeReason.NOT_PLAYING, {"seat": seat})
    if move.by == move.target:
        return Refused(ScroogeReason.OWN_GIFT)
    # In a game that was stopped early, one of the two gifts may still be wrapped.
    if move.by not in table.held and move.target not in table.held:
        return Refused(ScroogeReason.NO_GIFT, {"seat": move.target})
    return None


def _card_objection(table: Table, move: Move, seat: Seat) -> Refused | None:
    card = card_of(move)
    if card is None and move.name != Act.DECLARE:
        return None
    if not table.rules.cards:
        return Refused(ScroogeReason.NO_CARDS)
    if isinstance(table.step, FinalTurn):
        return Refused(ScroogeReason.NO_CARDS_IN_FINAL)
    own = table.known.get(seat)
    if own in table.spent or card in table.spent:
        return Refused(ScroogeReason.CARD_SPENT)
    if card is not None and card != own and (own is not None or card in table.known.values()):
        return Refused(ScroogeReason.CARD_NOT_HELD)
    return None


def _timing_objection(table: Table, move: Move, seat: Seat) -> Refused | None:
    if (declared := table.declared) and (
        move.name == Act.DECLARE or (seat, card_of(move)) != (declared.seat, declared.card)
    ):
        return Refused(ScroogeReason.NOT_NOW)
    phase = table.interruption or table.step
    if move.name in FROM_AWAITED.get(type(phase), ()):
        if seat != phase.seat:
            return Refused(ScroogeReason.NOT_YOUR_TURN)
    elif move.name not in FROM_ANYONE.get(type(phase), ()):
        return Refused(ScroogeReason.NOT_NOW)
    if move.name == Act.STEAL and table.must_unwrap:
        return Refused(ScroogeReason.MUST_UNWRAP)
    match move.name:
        case Act.SCROOGE:
            timely = table.interruption is not None or table.dispute is not None
        case Act.LATE_MARLEY:
            timely = table.dispute is not None and table.dispute.taker == seat
        case Act.BOB:
            timely = seat not in table.played
        case _:
            timely = True
    return None if timely else Refused(ScroogeReason.NOT_NOW)


def _target_objection(table: Table, move: Move, seat: Seat) -> Refused | None:
    if move.name == Act.BOB:
        in_range = move.details["place"] in table.places_for(seat)
        return None if in_range else Refused(ScroogeReason.BAD_PLACE)
    if move.name not in AIMED:
        return None
    if move.target == seat:
        return Refused(ScroogeReason.OWN_GIFT)
    if move.target is None or move.target not in table.seats:
        return Refused(ScroogeReason.NOT_PLAYING, {"seat": move.target})
    for holder in (move.target, seat) if move.name in CARD_SWAPS else (move.target,):
        gift = table.held.get(holder)
        if reason := gift_objection(table, move, gift) if gift else ScroogeReason.NO_GIFT:
            return Refused(reason, {"seat": holder})
    return None


def gift_objection(table: Table, move: Move, gift: Gift) -> ScroogeReason | None:
    if move.name == Act.TINY_TIM:
        if not gift.frozen:
            return ScroogeReason.NOT_FROZEN
    elif gift.frozen:
        return ScroogeReason.FROZEN
    if move.name in _STEALS:
        if gift.safe:
            return ScroogeReason.SAFE
        return ScroogeReason.JUST_LOST if table.in_dispute(gift) else None
    if table.in_dispute(gift):
        return ScroogeReason.IN_DISPUTE
    if table.being_shown(gift) and (move.name, move.by) != (Act.FEZZIWIG, gift.holder):
        return ScroogeReason.BEING_SHOWN
    return None


def _host_objection(table: Table, move: Move) -> Refused | None:
    if move.by is not None:
        return Refused(ScroogeReason.NOT_NOW)
    if move.name not in ANY_TIME:
        paused = isinstance(table.phase, BellePause | LastCall)
        return None if paused else Refused(ScroogeReason.NOT_NOW)
    if move.name == Act.JOIN:
        reason = _joining_objection(table, move)
    elif move.name in (Act.LEAVE, Act.PLAY_LAST, Act.PLAY_NEXT, Act.GIVE) and (
        move.target not in table.seats
    ):
        reason = ScroogeReason.NOT_PLAYING
    elif move.name in REPAIRS:
        reason = _repair_objection(table, move)
    else:
        reason = _order_objection(table, move)
    return Refused(reason, {"seat": move.target}) if reason else None


def _joining_objection(table: Table, move: Move) -> ScroogeReason | None:
    if move.target in table.seats:
        return ScroogeReason.ALREADY_PLAYING
    if len(table.seats) >= MAX_PLAYERS:
        return ScroogeReason.FULL
    if any(gift.holder == move.target for gift in table.gifts):
        return None
    if isinstance(table.step, LastCall | FinalTurn):
        return ScroogeReason.TOO_LATE
    last = len(table.seats) + 1
    return (
        None if table.round < move.details.get("place", last) <= last else ScroogeReason.BAD_PLACE
    )


def _order_objection(table: Table, move: Move) -> ScroogeReason | None:
    if move.name == Act.DROP_FINAL:
        return None if table.rules.final_round else ScroogeReason.NO_CHANGE
    if move.name == Act.PLAY_LAST and _is_up(table, move.target):
        return None if table.uncalled else ScroogeReason.NOBODY_ELSE
    if move.name in (Act.PLAY_LAST, Act.PLAY_NEXT) and move.target not in table.uncalled:
        return ScroogeReason.ALREADY_CALLED
    return None


def _repair_objection(table: Table, move: Move) -> ScroogeReason | None:
    index = move.details["gift"] - 1
    if not 0 <= index < len(table.gifts) or not table.gifts[index].in_play:
        return ScroogeReason.NO_SUCH_GIFT
    gift = table.gifts[index]
    match move.name:
        case Act.GIVE:
            if move.target not in table.held and not _is_up(table, move.target):
                return ScroogeReason.NO_GIFT
            unchanged = move.target == gift.holder
        case Act.SET_STEALS:
            unchanged = move.details["steals"] == gift.steals
        case _:
            unchanged = gift.frozen == (move.name == Act.FREEZE)
    return ScroogeReason.NO_CHANGE if unchanged else None


def _is_up(table: Table, seat: Seat | None) -> bool:
    return isinstance(table.step, Turn) and table.step.seat == seat
