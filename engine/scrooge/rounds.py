"""What happens by itself after a move: rounds end, Fred asks, numbers are called, the game ends."""

from dataclasses import replace

from engine.protocol import Seat
from engine.scrooge.cards import Card
from engine.scrooge.events import Called, CardPlayed, FinalOpened, OutOfSwaps, Stuck
from engine.scrooge.phases import Between, FinalTurn, FredAsks, FredAwaits, LastCall, Over, Turn
from engine.scrooge.state import StateBuilder
from engine.scrooge.table import Table


def advance(builder: StateBuilder) -> None:
    """Go on to the next step that really waits for somebody."""
    if not builder.table.seats:
        builder.change(step=Over(), interruption=None)
    if builder.table.interruption:
        return
    match builder.table.step:
        case Between(round_ends=True):
            _end_round(builder)
        case Between():
            _call_next(builder)
        # A departure or a repair may have left Fred's question without an object.
        case FredAsks(seat=fred):
            _let_fred_ask(builder, fred)
        case FredAwaits(seat, fred) if not {seat, fred} <= _unfrozen(builder.table):
            _let_fred_ask(builder, fred)
    _end_if_stuck(builder)


def open_final_round(builder: StateBuilder) -> None:
    _clear_round(builder)
    table = builder.table
    opener = next((seat for seat in table.played if seat in table.seats), None)
    if opener is None or not table.rules.final_round:
        builder.change(step=Over())
    else:
        builder.change(step=FinalTurn(opener, opening=True))
        builder.emit(FinalOpened(opener))


def _clear_round(builder: StateBuilder) -> None:
    gifts = tuple(replace(gift, safe=False) if gift.safe else gift for gift in builder.table.gifts)
    builder.change(gifts=gifts, chain=())


def _end_round(builder: StateBuilder) -> None:
    _clear_round(builder)
    fred = next((seat for seat, card in builder.cards.items() if card is Card.FRED), None)
    _let_fred_ask(builder, fred)


def _unfrozen(table: Table) -> set[Seat]:
    return {holder for holder, gift in table.held.items() if not gift.frozen}


def _let_fred_ask(builder: StateBuilder, fred: Seat | None) -> None:
    if fred is None or not {fred} < _unfrozen(builder.table):
        _call_next(builder)
        return
    builder.change(step=FredAsks(fred))
    if fred not in builder.table.known:
        builder.reveal_card(fred)
        builder.emit(CardPlayed(fred, Card.FRED))


def _call_next(builder: StateBuilder) -> None:
    if builder.queue:
        seat = builder.queue[0]
        builder.set_queue(builder.queue[1:])
        numbers = {**builder.table.numbers, seat: builder.numbers[seat]}
        builder.change(step=Turn(seat, just_called=True), numbers=numbers)
        builder.emit(Called(seat, numbers[seat]))
    elif builder.table.rules.cards:
        builder.change(step=LastCall())
    else:
        open_final_round(builder)


def _end_if_stuck(builder: StateBuilder) -> None:
    table = builder.table
    if not isinstance(table.step, FinalTurn):
        return
    own = table.held[table.step.seat]
    others = (gift for gift in table.held.values() if gift is not own)
    if table.swaps_left == 0:
        builder.change(step=Over())
        builder.emit(OutOfSwaps(len(table.chain)))
    elif own.frozen or all(gift.frozen or gift.safe for gift in others):
        builder.change(step=Over())
        builder.emit(Stuck(own.holder, own.frozen))
