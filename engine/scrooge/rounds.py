"""What happens by itself after a move: rounds end, Fred asks, numbers are called, the game ends."""

from dataclasses import replace

from engine.protocol import Seat
from engine.scrooge.cards import Card
from engine.scrooge.events import Called, CardPlayed, FinalOpened, Stuck
from engine.scrooge.phases import Between, FinalTurn, FredAsks, FredAwaits, LastCall, Over, Turn
from engine.scrooge.state import DraftState
from engine.scrooge.table import Table


def settle(draft: DraftState) -> None:
    """Go on to the next step that really waits for somebody."""
    if not draft.table.seats:
        draft.change(step=Over(), interruption=None)
    if draft.table.interruption:
        return
    match draft.table.step:
        case Between(round_ends=True):
            _end_round(draft)
        case Between():
            _call_next(draft)
        # A departure or a repair may have left Fred's question without an object.
        case FredAsks(seat=fred):
            _let_fred_ask(draft, fred)
        case FredAwaits(seat, fred) if not {seat, fred} <= _unfrozen(draft.table):
            _let_fred_ask(draft, fred)
    _end_if_stuck(draft)


def open_final_round(draft: DraftState) -> None:
    _clear_round(draft)
    table = draft.table
    opener = next((seat for seat in table.played if seat in table.seats), None)
    if opener is None or not table.rules.final_round:
        draft.change(step=Over())
    else:
        draft.change(step=FinalTurn(opener, opening=True))
        draft.tell(FinalOpened(opener))


def _clear_round(draft: DraftState) -> None:
    gifts = tuple(replace(gift, safe=False) if gift.safe else gift for gift in draft.table.gifts)
    draft.change(gifts=gifts, chain=())


def _end_round(draft: DraftState) -> None:
    _clear_round(draft)
    fred = next((seat for seat, card in draft.cards.items() if card is Card.FRED), None)
    _let_fred_ask(draft, fred)


def _unfrozen(table: Table) -> set[Seat]:
    return {holder for holder, gift in table.held.items() if not gift.frozen}


def _let_fred_ask(draft: DraftState, fred: Seat | None) -> None:
    if fred is None or not {fred} < _unfrozen(draft.table):
        _call_next(draft)
        return
    draft.change(step=FredAsks(fred))
    if fred not in draft.table.known:
        draft.show_card(fred)
        draft.tell(CardPlayed(fred, Card.FRED))


def _call_next(draft: DraftState) -> None:
    if draft.queue:
        seat = draft.queue[0]
        draft.set_queue(draft.queue[1:])
        numbers = {**draft.table.numbers, seat: draft.numbers[seat]}
        draft.change(step=Turn(seat, just_called=True), numbers=numbers)
        draft.tell(Called(seat, numbers[seat]))
    elif draft.table.rules.cards:
        draft.change(step=LastCall())
    else:
        open_final_round(draft)


def _end_if_stuck(draft: DraftState) -> None:
    table = draft.table
    if not isinstance(table.step, FinalTurn):
        return
    own = table.held[table.step.seat]
    others = (gift for gift in table.held.values() if gift is not own)
    if own.frozen or all(gift.frozen or gift.safe for gift in others):
        draft.change(step=Over())
        draft.tell(Stuck(own.holder, own.frozen))
