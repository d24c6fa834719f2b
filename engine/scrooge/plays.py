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
from engine.scrooge.state import DraftState
from engine.scrooge.table import Gift

_ENDS_SHOWING = (Act.DONE, Act.MARLEY, Act.PRESENT, Act.FEZZIWIG)


def play(draft: DraftState, move: Move, seat: Seat) -> None:
    _spend_card(draft, move, seat)
    table = draft.table
    match move.name, move.target, table.phase:
        case Act.UNWRAP, _, _:
            _unwrap(draft, seat)
        case Act.DONE, _, _:
            draft.tell(events.Shown(seat, table.held[seat].index))
        case Act.STEAL, str(victim), FinalTurn():
            _take(draft, seat, victim, in_chain=True)
            draft.change(step=FinalTurn(victim))
        case Act.STEAL | Act.TINY_TIM, str(victim), _:
            _steal(draft, move, seat, victim)
        case name, str(victim), _ if name in CARD_SWAPS:
            taking = _take(draft, seat, victim, in_chain=False)
            draft.change(interruption=None if table.scrooge_played else Handover(victim, taking))
        case Act.HAND_OVER, _, Handover(taking=taking):
            draft.change(interruption=None)
            draft.tell(events.HandedOver(seat, taking.gift))
        case Act.SCROOGE, _, Handover(taking=taking) | Turn(dispute=Taking() as taking):
            _block(draft, seat, taking)
        case Act.MARLEY, _, _:
            draft.change_gift(table.held[seat].index, marley=True, frozen=False)
        case Act.LATE_MARLEY, _, _:
            _add_marley(draft)
        case Act.PRESENT, _, _:
            draft.change_gift(table.held[seat].index, frozen=True)
        case Act.BOB, _, _:
            _move_bob(draft, seat, move.details["place"])
        case Act.FRED, str(target), _:
            draft.change(step=FredAwaits(target, seat))
            draft.tell(events.Asked(seat, target))
        case Act.ACCEPT | Act.DECLINE, _, FredAwaits(fred=fred):
            _answer_fred(draft, seat, fred, accepted=move.name == Act.ACCEPT)
        case Act.KEEP, _, _:
            draft.change(step=Over())
            draft.tell(events.Kept(seat, table.held[seat].index))
    if move.name in _ENDS_SHOWING:
        draft.change(step=Between(round_ends=True))


def _spend_card(draft: DraftState, move: Move, seat: Seat) -> None:
    card = card_of(move)
    if card is None or card is Card.FRED:
        return
    draft.show_card(seat)
    draft.change(spent=draft.table.spent | {card})
    holder = move.target if move.name == Act.STEAL and move.target is not None else seat
    gift = draft.table.held[holder].index if card in (Card.MARLEY, Card.PRESENT) else None
    draft.tell(events.CardPlayed(seat, card, gift))


def _unwrap(draft: DraftState, seat: Seat) -> None:
    gift = Gift(len(draft.table.gifts), seat)
    draft.note_played(seat)
    draft.change(gifts=(*draft.table.gifts, gift), step=Showing(seat))
    draft.tell(events.Unwrapped(seat, gift.index))


def _steal(draft: DraftState, move: Move, thief: Seat, victim: Seat) -> None:
    with_marley = card_of(move) is Card.MARLEY
    if with_marley:
        draft.change_gift(draft.table.held[victim].index, marley=True)
    taking = replace(_take(draft, thief, victim, in_chain=True), with_marley=with_marley)
    draft.note_played(thief)
    draft.change(step=Turn(victim, dispute=None if move.name == Act.TINY_TIM else taking))


def _take(draft: DraftState, seat: Seat, victim: Seat, *, in_chain: bool) -> Taking:
    """Count one steal of the victim's gift, and leave them the taker's, if there is one."""
    table = draft.table
    gift, own = table.held[victim], table.held.get(seat)
    steals = gift.steals + 1
    froze = not gift.frozen and not gift.marley and table.rules.freezes_at(steals)
    draft.change_gift(
        gift.index, holder=seat, steals=steals, safe=True, frozen=gift.frozen or froze
    )
    given = own.index if own else None
    if given is not None:
        draft.change_gift(given, holder=victim)
    if in_chain:
        draft.change(chain=(*table.chain, seat))
    link = len(draft.table.chain) if in_chain else 0
    draft.tell(events.Taken(seat, victim, gift.index, given, steals, froze, link))
    return Taking(seat, gift.index, given)


def _block(draft: DraftState, seat: Seat, taking: Taking) -> None:
    steals = draft.table.gifts[taking.gift].steals - 1
    draft.change_gift(taking.gift, holder=seat, steals=steals, frozen=False, safe=True)
    if taking.given is None:
        draft.change(step=Turn(taking.taker), chain=draft.table.chain[:-1])
    else:
        draft.change_gift(taking.given, holder=taking.taker)
    if taking.with_marley:
        draft.change_gift(taking.gift, marley=False)
        draft.change(spent=draft.table.spent - {Card.MARLEY})
    draft.change(interruption=BellePause())
    draft.tell(events.Blocked(seat, taking.taker, taking.gift, taking.given))


def _add_marley(draft: DraftState) -> None:
    turn = draft.table.step
    assert isinstance(turn, Turn) and turn.dispute is not None
    draft.change_gift(turn.dispute.gift, marley=True, frozen=False)
    draft.change(step=replace(turn, dispute=replace(turn.dispute, with_marley=True)))


def _move_bob(draft: DraftState, seat: Seat, place: int) -> None:
    first_open = draft.table.places_for(seat).start
    if draft.table.just_called(seat):
        draft.change(step=Between(round_ends=False))
    draft.enqueue(seat, place - first_open)


def _answer_fred(draft: DraftState, seat: Seat, fred: Seat, *, accepted: bool) -> None:
    if accepted:
        gift, given = draft.table.held[seat].index, draft.table.held[fred].index
        draft.exchange(gift, given)
        draft.tell(events.Traded(fred, seat, gift, given))
    else:
        draft.tell(events.Declined(seat, fred))
    draft.change(step=Between(round_ends=False))
