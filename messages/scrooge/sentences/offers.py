"""Turn the moves that a clause could mean into a move, a choice or a request for more."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import Move
from engine.scrooge import Table, targets
from engine.scrooge.objections import objection
from messages.context import RenderContext
from messages.intents import Ask, Play, Popup
from messages.scrooge.sentences.mentions import Candidates
from messages.understanding.meaning.chains import MAX_CHOICES


def offer(table: Table, moves: Sequence[Move], *, ask: bool = False) -> Play | Ask | None:
    """A move that public facts forbid is returned alone, so that its refusal says why."""
    allowed = [move for move in moves if objection(table, move) is None]
    if not allowed:
        return Play(moves[0]) if moves else None
    if len(allowed) == 1 and not ask:
        return Play(allowed[0])
    return Ask(tuple(Play(move) for move in allowed[:MAX_CHOICES]))


def offer_aimed(
    context: RenderContext[Table], move: Move, aim: Candidates, *, ask: bool
) -> Play | Ask | Popup | None:
    """With no target said, every possible one is offered."""
    table = context.view
    seats = aim.seats or targets(table, move)
    if len(seats) > MAX_CHOICES:
        return Popup(context.tr("reader-whom"))
    if not seats:
        others = [seat for seat in (*table.held, *table.seats) if seat != move.by]
        return offer(table, [replace(move, target=seat) for seat in others[:1]])
    moves = [replace(move, target=seat) for seat in seats]
    return offer(table, moves, ask=ask or aim.doubtful or not aim.seats)


def if_allowed(table: Table, move: Move, *, ask: bool = False) -> Play | Ask | None:
    """For words such as "next" and "no", which are plain talk at any other time."""
    return None if objection(table, move) else offer(table, [move], ask=ask)
