"""What each of a player's moves does, once it has been allowed."""

from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import events
from engine.scrooge.cards import Card
from engine.scrooge.moves import CARD_SWAPS, Act, card_of
from engine.scrooge.phases import (
    BellePause,
    Between,
    FinalTurn,
    FredAwaits,
    Handover,
    Over,
    Showing,
    Taking,
    Turn,
)
from engine.scrooge.state import StateBuilder
from engine.scrooge.table import Gift

_ENDS_SHOWING = (Act.DONE, Act.MARLEY, Act.PRESENT, Act.FEZZIWIG)


def apply_player_move(builder: StateBuilder, move: Move, seat: Seat) -> None:
    _spend_card(builder, move, seat)
    table = builder.table
    match move.name, move.target, table.phase:
        case Act.UNWRAP, _, _:
            _unwrap(builder, seat)
        case Act.TRADE, str(target), _:
            _trade(builder, seat, target)
        case Act.DONE, _, _:
            builder.emit(events.Shown(seat, table.held[seat].index))
        case Act.STEAL, str(victim), FinalTurn():
            _take(builder, seat, victim, in_chain=True)
            builder.change(step=FinalTurn(victim))
        case Act.STEAL | Act.TINY_TIM, str(victim), _:
            _steal(builder, move, seat, victim)
        case name, str(victim), _ if name in CARD_SWAPS:
            taking = _take(builder, seat, victim, in_chain=False)
            builder.change(interruption=None if table.scrooge_played else Handover(victim, taking))
        case Act.HAND_OVER, _, Handover(taking=taking):
            builder.change(interruption=None)
            builder.emit(events.HandedOver(seat, taking.gift))
        case Act.SCROOGE, _, Handover(taking=taking) | Turn(dispute=Taking() as taking):
            _block(builder, seat, taking)
        case Act.MARLEY, _, _:
            builder.change_gift(table.held[seat].index, marley=True, frozen=False)
        case Act.LATE_MARLEY, _, _:
            _add_marley(builder)
        case Act.PRESENT, _, _:
            builder.change_gift(table.held[seat].index, frozen=True)
        case Act.BOB, _, _:
            _move_bob(builder, seat, move.details["place"])
        case Act.FRED, str(target), _:
            builder.change(step=FredAwaits(target, seat))
            builder.emit(events.Asked(seat, target))
        case Act.ACCEPT | Act.DECLINE, _, FredAwaits(fred=fred):
            _answer_fred(builder, seat, fred, accepted=move.name == Act.ACCEPT)
        case Act.KEEP, _, _:
            builder.change(step=Over())
            builder.emit(events.Kept(seat, table.held[seat].index))
    if move.name in _ENDS_SHOWING:
        builder.change(step=Between(round_ends=True))


def _spend_card(builder: StateBuilder, move: Move, seat: Seat) -> None:
    card = card_of(move)
    if card is None or card is Card.FRED:
        return
    builder.reveal_card(seat)
    builder.change(spent=builder.table.spent | {card})
    holder = move.target if move.name == Act.STEAL and move.target is not None else seat
    gift = builder.table.held[holder].index if card in (Card.MARLEY, Card.PRESENT) else None
    builder.emit(events.CardPlayed(seat, card, gift))


def _unwrap(builder: StateBuilder, seat: Seat) -> None:
    gift = Gift(len(builder.table.gifts), seat)
    builder.note_played(seat)
    builder.change(gifts=(*builder.table.gifts, gift), step=Showing(seat))
    builder.emit(events.Unwrapped(seat, gift.index))
    if not builder.table.has_showing:
        builder.change(step=Between(round_ends=True))


def _trade(builder: StateBuilder, seat: Seat, other: Seat) -> None:
    held = builder.table.held
    if other not in held:
        seat, other = other, seat
    gift, given = held[other].index, held[seat].index if seat in held else None
    builder.change_gift(gift, holder=seat)
    if given is not None:
        builder.change_gift(given, holder=other)
    builder.emit(events.FriendlyTrade(seat, other, gift, given))


def _steal(builder: StateBuilder, move: Move, thief: Seat, victim: Seat) -> None:
    with_marley = card_of(move) is Card.MARLEY
    if with_marley:
        builder.change_gift(builder.table.held[victim].index, marley=True)
    taking = replace(_take(builder, thief, victim, in_chain=True), with_marley=with_marley)
    builder.note_played(thief)
    builder.change(step=Turn(victim, dispute=None if move.name == Act.TINY_TIM else taking))


def _take(builder: StateBuilder, seat: Seat, victim: Seat, *, in_chain: bool) -> Taking:
    """Count one steal of the victim's gift, and leave them the taker's, if there is one."""
    table = builder.table
    gift, own = table.held[victim], table.held.get(seat)
    steals = gift.steals + 1
    froze = not gift.frozen and not gift.marley and table.rules.freezes_at(steals)
    safe = table.rules.safe_for_round or isinstance(table.step, FinalTurn)
    builder.change_gift(
        gift.index, holder=seat, steals=steals, safe=safe, frozen=gift.frozen or froze
    )
    given = own.index if own else None
    if given is not None:
        builder.change_gift(given, holder=victim)
    if in_chain:
        builder.change(chain=(*table.chain, seat))
    link = len(builder.table.chain) if in_chain else 0
    builder.emit(events.Taken(seat, victim, gift.index, given, steals, froze, link))
    return Taking(seat, gift.index, given)


def _block(builder: StateBuilder, seat: Seat, taking: Taking) -> None:
    steals = builder.table.gifts[taking.gift].steals - 1
    builder.change_gift(taking.gift, holder=seat, steals=steals, frozen=False, safe=True)
    if taking.given is None:
        builder.change(step=Turn(taking.taker), chain=builder.table.chain[:-1])
    else:
        builder.change_gift(taking.given, holder=taking.taker)
    if taking.with_marley:
        builder.change_gift(taking.gift, marley=False)
        builder.change(spent=builder.table.spent - {Card.MARLEY})
    builder.change(interruption=BellePause())
    builder.emit(events.Blocked(seat, taking.taker, taking.gift, taking.given))


def _add_marley(builder: StateBuilder) -> None:
    turn = builder.table.step
    assert isinstance(turn, Turn) and turn.dispute is not None
    builder.change_gift(turn.dispute.gift, marley=True, frozen=False)
    builder.change(step=replace(turn, dispute=replace(turn.dispute, with_marley=True)))


def _move_bob(builder: StateBuilder, seat: Seat, place: int) -> None:
    first_open = builder.table.places_for(seat).start
    if builder.table.just_called(seat):
        builder.change(step=Between(round_ends=False))
    builder.enqueue(seat, place - first_open)


def _answer_fred(builder: StateBuilder, seat: Seat, fred: Seat, *, accepted: bool) -> None:
    if accepted:
        gift, given = builder.table.held[seat].index, builder.table.held[fred].index
        builder.exchange(gift, given)
        builder.emit(events.Traded(fred, seat, gift, given))
    else:
        builder.emit(events.Declined(seat, fred))
    builder.change(step=Between(round_ends=False))
