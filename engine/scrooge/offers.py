"""The moves on offer, from public facts alone. A hidden card may still forbid one of them."""

from collections.abc import Iterator
from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge.moves import AIMED, Act
from engine.scrooge.objections import gift_objection, objection
from engine.scrooge.phases import FROM_ANYONE, FROM_AWAITED
from engine.scrooge.table import Table


def offered(table: Table, seat: Seat | None) -> tuple[Move, ...]:
    """What this seat could play, whichever card it may hold. For None, `resume` in a pause."""
    candidates = _candidates(table, seat) if seat is not None else [Move(Act.RESUME)]
    return tuple(move for move in candidates if objection(table, move) is None)


def targets(table: Table, move: Move) -> tuple[Seat, ...]:
    """The seats at which this move could be aimed, in the order of their gifts' unwrapping."""
    gifts = (gift for gift in table.held.values() if gift.holder != move.by)
    seats = tuple(gift.holder for gift in gifts if gift_objection(table, move, gift) is None)
    # Any other objection would be the same for every target, so one of them answers for all.
    return () if not seats or objection(table, replace(move, target=seats[0])) else seats


def _candidates(table: Table, seat: Seat) -> Iterator[Move]:
    phase = table.interruption or table.step
    own = FROM_AWAITED.get(type(phase), ()) if phase.seat == seat else ()
    for act in (*own, *FROM_ANYONE.get(type(phase), ())):
        if act is Act.BOB:
            yield from (Move(act, seat, None, {"place": at}) for at in table.places_for(seat))
        elif act in AIMED:
            yield from (Move(act, seat, holder) for holder in table.held)
        else:
            yield Move(act, seat)
        if act is Act.STEAL:
            yield from (Move(act, seat, holder, {"marley": True}) for holder in table.held)
