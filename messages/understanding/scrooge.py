"""Sentences during a game of Scrooge."""

from functools import partial

from engine.scrooge import Table
from engine.scrooge.events import Asked, CardPlayed, Taken, Traded, Unwrapped
from engine.scrooge.phases import FinalTurn, Showing, Turn
from messages.context import RenderContext, Speaker
from messages.intents import Reading
from messages.understanding.clause import Clause
from messages.understanding.guess import Guess
from messages.understanding.scrooge_cards import guess_card
from messages.understanding.scrooge_moves import guess_move
from messages.understanding.scrooge_questions import answer, gift_names
from messages.understanding.scrooge_steal import guess_freds_question
from messages.understanding.tags import Gifting, Word
from messages.understanding.verdict import read

_PROMPT_NAMES = 14
"""Each name costs the recogniser time, so a crowd's are not all given."""
_CALLED: dict[type, tuple[str, ...]] = {
    Taken: (Gifting.STEAL,),
    Unwrapped: (Gifting.UNWRAP, Gifting.OPEN),
    Asked: (Gifting.OFFER,),
    Traded: (Gifting.SWAP,),
    CardPlayed: (Word.CARD,),
}


def understand(context: RenderContext[Table], text: str, speaker: Speaker) -> Reading:
    last_move = _CALLED.get(type(next(iter(context.history.events), None)), ())
    guess_at = partial(_guess, context)
    return read(context, text, speaker, Gifting, guess_at, gift_names(context), last_move)


def vocabulary(context: RenderContext[Table]) -> str:
    """Whoever is up, the latest gifts with their holders, and sentences such as could come now."""
    table, gifts, words = context.view, gift_names(context), context.tr
    up = table.waiting_for
    holders = sorted(
        table.held, key=lambda seat: (table.held[seat].frozen, -table.held[seat].index)
    )
    seats = list(dict.fromkeys([*([up] if up else []), *holders, *table.seats]))[:_PROMPT_NAMES]
    names = [context.labels[seat] for seat in seats]
    if not names:
        return ""
    # The examples are about other people, so that a recogniser that echoes one plays nothing.
    name, other = (names[1:] or names)[0], names[-1]
    prompts: dict[type, str] = {Turn: "turn", Showing: "showing", FinalTurn: "final"}
    prompt = prompts.get(type(table.phase), "answer" if up else "pause")
    examples = words(f"hearing-prompt-{prompt}", name=name, other=other)
    if named := [gifts[seat] for seat in seats if seat in gifts]:
        examples = f"{words('hearing-prompt-gifts', gifts=', '.join(named))} {examples}"
    return words("hearing-prompt", names=words.listing(names), examples=examples)


def _guess(context: RenderContext[Table], clause: Clause) -> Guess | None:
    if reply := answer(context, clause):
        return Guess(answer=reply)
    if question := guess_freds_question(context, clause):
        return question
    if not clause.is_report or context.view.over:
        return None
    return guess_card(context, clause) or guess_move(context, clause)
