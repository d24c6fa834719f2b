"""What each of the host's moves does: people who come and go, repairs, and ending."""

from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import events
from engine.scrooge.cards import Card
from engine.scrooge.moves import Act
from engine.scrooge.phases import Between, FinalTurn, Handover, Over, Showing, Turn
from engine.scrooge.rounds import open_final_round
from engine.scrooge.state import StateBuilder
from engine.scrooge.table import Gift


def apply_host_move(builder: StateBuilder, move: Move) -> None:
    table = builder.table
    match move.name, move.target:
        case Act.RESUME, _:
            builder.emit(events.Resumed())
            if table.interruption:
                builder.change(interruption=None)
            else:
                open_final_round(builder)
        case Act.JOIN, str(seat):
            _join(builder, seat, move)
        case Act.LEAVE, str(seat):
            _leave(builder, seat)
        case Act.PLAY_LAST | Act.PLAY_NEXT, str(seat):
            last = move.name == Act.PLAY_LAST
            _give_up_turn(builder, seat)
            builder.enqueue(seat, len(builder.queue) if last else 0)
            builder.emit(events.Reordered(seat, last))
        case Act.GIVE, str(seat):
            _give(builder, table.gifts[move.details["gift"] - 1], seat)
        case Act.SET_STEALS | Act.FREEZE | Act.THAW, _:
            _repair(builder, table.gifts[move.details["gift"] - 1], move)
        case Act.DROP_FINAL, _:
            builder.change(rules=replace(table.rules, final_round=False))
            if isinstance(table.step, FinalTurn):
                builder.change(step=Over())
            builder.emit(events.FinalDropped())
        case Act.END, _:
            builder.change(step=Over(early=True), interruption=None)
            builder.emit(events.Stopped())
        case Act.REVEAL, _:
            cards = {seat: builder.cards[seat] for seat in table.seats}
            builder.change(known={**table.known, **cards}, revealed=True)
            builder.emit(events.CardsRevealed(tuple(cards.items())))


def _join(builder: StateBuilder, seat: Seat, move: Move) -> None:
    table = builder.table
    returning = seat in table.gone
    if not returning:
        card = Card(move.details.get("card", Card.VILLAGER))
        # A record cannot bring in a second Scrooge, nor a card where there are none.
        if not table.rules.cards or card in builder.cards.values():
            card = Card.VILLAGER
        builder.cards = {**builder.cards, seat: card}
        builder.numbers = {**builder.numbers, seat: max(builder.numbers.values()) + 1}
    gone = table.gone - {seat}
    builder.change(seats=tuple(other for other in builder.cards if other not in gone), gone=gone)
    if gift := next((gift for gift in table.gifts if gift.holder == seat), None):
        builder.change_gift(gift.index, in_play=True)
    else:
        builder.enqueue(seat, move.details.get("place", len(table.seats) + 1) - table.round - 1)
    builder.emit(events.PlayerJoined(seat, returning))


def _leave(builder: StateBuilder, seat: Seat) -> None:
    table = builder.table
    gift = table.held.get(seat)
    builder.emit(events.PlayerLeft(seat, gift.index if gift else None))
    if gift:
        _end_disputes(builder, gift)
        builder.change_gift(gift.index, in_play=False)
    _give_up_turn(builder, seat)
    builder.set_queue(tuple(other for other in builder.queue if other != seat))
    seats = tuple(other for other in table.seats if other != seat)
    builder.change(seats=seats, gone=table.gone | {seat})
    if table.step == FinalTurn(seat, opening=True):
        open_final_round(builder)
    elif table.step == FinalTurn(seat):
        builder.change(step=Over())


def _give_up_turn(builder: StateBuilder, seat: Seat) -> None:
    table = builder.table
    if isinstance(table.step, Turn | Showing) and table.step.seat == seat:
        builder.change(step=Between(round_ends=not table.just_called(seat)))


def _end_disputes(builder: StateBuilder, gift: Gift) -> None:
    """Scrooge can no longer undo a taking that this gift was part of."""
    table = builder.table
    if table.in_dispute(gift) and isinstance(table.step, Turn):
        builder.change(step=Turn(table.step.seat))
    if isinstance(table.interruption, Handover):
        taking = table.interruption.taking
        if gift.index in (taking.gift, taking.given):
            builder.change(interruption=None)


def _give(builder: StateBuilder, gift: Gift, seat: Seat) -> None:
    table = builder.table
    other = table.held.get(seat)
    _end_disputes(builder, gift)
    if other:
        _end_disputes(builder, other)
        builder.exchange(gift.index, other.index)
        # The showing follows the gift, since its cards act on the one just unwrapped.
        if table.being_shown(gift) or table.being_shown(other):
            builder.change(step=Showing(seat if table.being_shown(gift) else gift.holder))
    else:
        builder.change_gift(gift.index, holder=seat)
        builder.note_played(seat)
        builder.change(step=Turn(gift.holder))
    builder.emit(events.Given(seat, gift.holder, gift.index, other.index if other else None))


def _repair(builder: StateBuilder, gift: Gift, move: Move) -> None:
    steals, frozen = gift.steals, move.name == Act.FREEZE
    if move.name == Act.SET_STEALS:
        steals = move.details["steals"]
        # A count that crosses the limit takes the freeze with it, in either direction.
        was, now = (builder.table.rules.freezes_at(count) for count in (gift.steals, steals))
        frozen = gift.frozen if was == now or gift.marley else now
    _end_disputes(builder, gift)
    builder.change_gift(gift.index, steals=steals, frozen=frozen)
    builder.emit(events.Repaired(gift.holder, gift.index, steals, frozen))
