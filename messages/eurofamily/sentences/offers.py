"""Turn the moves that a clause could mean into a move or a choice."""

from collections.abc import Sequence

from engine.protocol import Move
from messages.eurofamily import narration
from messages.eurofamily.codes import BankContext, is_legal, play
from messages.eurofamily.memory import learning
from messages.intents import Ask, Play, Popup
from messages.understanding.meaning.chains import MAX_CHOICES


def offer(context: BankContext, moves: Sequence[Move], *, ask: bool = False) -> Play | Ask | Popup:
    """Play one clear move, and ask otherwise. A refusal needs no question first."""
    if not moves:
        return Popup(context.tr("euro-amount-fits-nothing"))
    legal = [move for move in moves if is_legal(context.view, move)]
    if not legal:
        return play(context, moves[0])
    amounts = {move.details.get("cents") for move in moves}
    is_unusual = learning.is_unusual(context, legal[0].details.get("cents", 0))
    if len(legal) == 1 and len(amounts) == 1 and not ask and not is_unusual:
        return play(context, legal[0])
    plays = tuple(play(context, move) for move in legal[:MAX_CHOICES])
    if len(plays) == 1:
        return Ask(plays, narration.question_about(context, plays[0].move))
    return Ask(plays, context.tr("euro-which-amount") if len(amounts) > 1 else "")
