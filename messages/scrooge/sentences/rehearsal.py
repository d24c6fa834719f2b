"""Play a move on a made-up deal that agrees with all that the room knows."""

from dataclasses import replace

from engine.protocol import Move, Refused, Seat
from engine.scrooge import SCROOGE, WHITE_ELEPHANT, Act, Card, Table, phases
from engine.scrooge.moves import card_of
from engine.scrooge.objections import objection
from engine.scrooge.state import State
from engine.timeline import History
from messages.context import RenderContext
from messages.conversation import Rehearsal

_PAUSES = (phases.Showing, phases.BellePause, phases.LastCall)


def rehearse(
    context: RenderContext[Table], move: Move, upcoming: Seat | None
) -> Rehearsal[Table] | Refused:
    table, pause = context.view, context.tr("reader-stopped-for-cards")
    if refused := objection(table, move):
        return refused
    if move.name in (Act.DECLARE, Act.BOB, Act.REVEAL):
        return Rehearsal(context, pause=pause)
    game = SCROOGE if table.has_showing else WHITE_ELEPHANT
    applied = game.apply(_made_up(table, move, upcoming), move)
    if isinstance(applied, Refused):
        return applied
    after = applied.state.table
    history = History(context.history.length + 1, applied.events, None, context.history)
    is_called = len(after.uncalled) < len(table.uncalled)
    is_paused = isinstance(after.phase, _PAUSES)
    return Rehearsal(
        replace(context, view=after, history=history, step="", has_question=False),
        guessed=is_called and len(table.uncalled) > 1 and table.upcoming is None,
        pause=pause if is_paused and after.rules.cards else "",
        implied=Move(Act.DONE, after.waiting_for) if is_paused and not after.rules.cards else None,
    )


def _made_up(table: Table, move: Move, upcoming: Seat | None) -> State:
    """Whoever plays a card holds it, and whoever is said to play next is next."""
    cards = {seat: table.known.get(seat, Card.VILLAGER) for seat in (*table.seats, *table.gone)}
    if move.by is not None and (card := card_of(move)):
        cards[move.by] = card
    elif move.by is not None and cards[move.by] in (Card.MARTHA, Card.GENTLEMAN):
        cards[move.by] = Card.VILLAGER
    queue = tuple(sorted(table.uncalled, key=lambda seat: (seat != upcoming, seat)))
    numbers = dict.fromkeys(cards, 0) | {**table.numbers, **(table.upcoming or {})}
    return State(table, queue if table.upcoming is None else tuple(table.upcoming), cards, numbers)
