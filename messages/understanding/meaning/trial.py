"""The only place where a reading meets the real deal, which decides who is called next."""

from typing import Any

from engine.protocol import Refused
from engine.timeline import Timeline
from messages.context import RenderContext
from messages.conversation import Conversation
from messages.intents import Play


def is_refused_by_the_order(
    conversation: Conversation[Any], context: RenderContext[Any], timeline: Timeline, play: Play
) -> bool:
    """Whether a chain that public facts allow is refused in words that could name who is next.

    A move that a hidden card forbids does not count, since the room is to be shown the attempt.
    """
    if not play.then:
        return False
    moves = (play.move, *play.then)
    _, refused = timeline.play_all(moves)
    if refused is None or refused.hidden:
        return False
    for move, following in zip(moves, (*play.then, None), strict=True):
        rehearsed = conversation.rehearse(context, move, following.by if following else None)
        if isinstance(rehearsed, Refused):
            return False
        context = rehearsed.context
    return True
