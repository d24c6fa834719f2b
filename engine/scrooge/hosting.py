"""What each of the host's moves does: people who come and go, repairs, and ending."""

from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import events
from engine.scrooge.cards import Card
from engine.scrooge.moves import Act
from engine.scrooge.phases import Between, FinalTurn, Handover, Over, Showing, Turn
from engine.scrooge.rounds import open_final_round
from engine.scrooge.state import DraftState
from engine.scrooge.table import Gift


def host(draft: DraftState, move: Move) -> None:
    table = draft.table
    match move.name, move.target:
        case Act.RESUME, _:
            draft.tell(events.Resumed())
            if table.interruption:
                draft.change(interruption=None)
            else:
                open_final_round(draft)
        case Act.JOIN, str(seat):
            _join(draft, seat, move)
        case Act.LEAVE, str(seat):
            _leave(draft, seat)
        case Act.PLAY_LAST | Act.PLAY_NEXT, str(seat):
            last = move.name == Act.PLAY_LAST
            _give_up_turn(draft, seat)
            draft.enqueue(seat, len(draft.queue) if last else 0)
            draft.tell(events.Reordered(seat, last))
        case Act.GIVE, str(seat):
            _give(draft, table.gifts[move.details["gift"] - 1], seat)
        case Act.SET_STEALS | Act.FREEZE | Act.THAW, _:
            _mend(draft, table.gifts[move.details["gift"] - 1], move)
        case Act.DROP_FINAL, _:
            draft.change(rules=replace(table.rules, final_round=False))
            if isinstance(table.step, FinalTurn):
                draft.change(step=Over())
            draft.tell(events.FinalDropped())
        case Act.END, _:
            draft.change(step=Over(early=True), interruption=None)
            draft.tell(events.Stopped())
        case Act.REVEAL, _:
            cards = {seat: draft.cards[seat] for seat in table.seats}
            draft.change(known={**table.known, **cards}, revealed=True)
            draft.tell(events.CardsRevealed(tuple(cards.items())))


def _join(draft: DraftState, seat: Seat, move: Move) -> None:
    table = draft.table
    returning = seat in table.gone
    if not returning:
        card = Card(move.details.get("card", Card.VILLAGER))
        # A record cannot bring in a second Scrooge, nor a card where there are none.
        if not table.rules.cards or card in draft.cards.values():
            card = Card.VILLAGER
        draft.cards = {**draft.cards, seat: card}
        draft.numbers = {**draft.numbers, seat: max(draft.numbers.values()) + 1}
    gone = table.gone - {seat}
    draft.change(seats=tuple(other for other in draft.cards if other not in gone), gone=gone)
    if gift := next((gift for gift in table.gifts if gift.holder == seat), None):
        draft.change_gift(gift.index, in_play=True)
    else:
        draft.enqueue(seat, move.details.get("place", len(table.seats) + 1) - table.round - 1)
    draft.tell(events.Joined(seat, returning))


def _leave(draft: DraftState, seat: Seat) -> None:
    table = draft.table
    gift = table.held.get(seat)
    draft.tell(events.Left(seat, gift.index if gift else None))
    if gift:
        _end_disputes(draft, gift)
        draft.change_gift(gift.index, in_play=False)
    _give_up_turn(draft, seat)
    draft.set_queue(tuple(other for other in draft.queue if other != seat))
    seats = tuple(other for other in table.seats if other != seat)
    draft.change(seats=seats, gone=table.gone | {seat})
    if table.step == FinalTurn(seat, opening=True):
        open_final_round(draft)
    elif table.step == FinalTurn(seat):
        draft.change(step=Over())


def _give_up_turn(draft: DraftState, seat: Seat) -> None:
    table = draft.table
    if isinstance(table.step, Turn | Showing) and table.step.seat == seat:
        draft.change(step=Between(round_ends=not table.just_called(seat)))


def _end_disputes(draft: DraftState, gift: Gift) -> None:
    """Scrooge can no longer undo a taking that this gift was part of."""
    table = draft.table
    if table.in_dispute(gift) and isinstance(table.step, Turn):
        draft.change(step=Turn(table.step.seat))
    if isinstance(table.interruption, Handover):
        taking = table.interruption.taking
        if gift.index in (taking.gift, taking.given):
            draft.change(interruption=None)


def _give(draft: DraftState, gift: Gift, seat: Seat) -> None:
    table = draft.table
    other = table.held.get(seat)
    _end_disputes(draft, gift)
    if other:
        _end_disputes(draft, other)
        draft.exchange(gift.index, other.index)
        # The showing follows the gift, since its cards act on the one just unwrapped.
        if table.being_shown(gift) or table.being_shown(other):
            draft.change(step=Showing(seat if table.being_shown(gift) else gift.holder))
    else:
        draft.change_gift(gift.index, holder=seat)
        draft.note_played(seat)
        draft.change(step=Turn(gift.holder))
    draft.tell(events.Given(seat, gift.holder, gift.index, other.index if other else None))


def _mend(draft: DraftState, gift: Gift, move: Move) -> None:
    steals, frozen = gift.steals, move.name == Act.FREEZE
    if move.name == Act.SET_STEALS:
        steals = move.details["steals"]
        # A count that crosses the limit takes the freeze with it, in either direction.
        was, now = (draft.table.rules.freezes_at(count) for count in (gift.steals, steals))
        frozen = gift.frozen if was == now or gift.marley else now
    _end_disputes(draft, gift)
    draft.change_gift(gift.index, steals=steals, frozen=frozen)
    draft.tell(events.Mended(gift.holder, gift.index, steals, frozen))
