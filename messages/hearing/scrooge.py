"""Sentences during a game of Scrooge."""

from functools import partial

from engine.scrooge import Table
from engine.scrooge.events import Asked, CardPlayed, Taken, Traded, Unwrapped
from engine.scrooge.phases import FinalTurn, Showing, Turn
from messages.hearing.clause import Clause
from messages.hearing.guess import Guess
from messages.hearing.scrooge_cards import guess_card
from messages.hearing.scrooge_moves import guess_move
from messages.hearing.scrooge_questions import answer, gift_names
from messages.hearing.scrooge_steal import guess_freds_question
from messages.hearing.tags import Gifting, Word
from messages.hearing.verdict import read
from messages.intents import Reading
from messages.script import Scene, Speaker

_PROMPT_NAMES = 14
"""Each name costs the recogniser time, so a crowd's are not all given."""
_CALLED: dict[type, tuple[str, ...]] = {
    Taken: (Gifting.STEAL,),
    Unwrapped: (Gifting.UNWRAP, Gifting.OPEN),
    Asked: (Gifting.OFFER,),
    Traded: (Gifting.SWAP,),
    CardPlayed: (Word.CARD,),
}


def understand(scene: Scene[Table], text: str, speaker: Speaker) -> Reading:
    last_move = _CALLED.get(type(next(iter(scene.history.events), None)), ())
    guess_at = partial(_guess, scene)
    return read(scene, text, speaker, Gifting, guess_at, gift_names(scene), last_move)


def vocabulary(scene: Scene[Table]) -> str:
    """Whoever is up, the latest gifts with their holders, and sentences such as could come now."""
    table, gifts, words = scene.view, gift_names(scene), scene.words
    up = table.waiting_for
    holders = sorted(
        table.held, key=lambda seat: (table.held[seat].frozen, -table.held[seat].index)
    )
    seats = list(dict.fromkeys([*([up] if up else []), *holders, *table.seats]))[:_PROMPT_NAMES]
    names = [scene.labels[seat] for seat in seats]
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


def _guess(scene: Scene[Table], clause: Clause) -> Guess | None:
    if reply := answer(scene, clause):
        return Guess(answer=reply)
    if question := guess_freds_question(scene, clause):
        return question
    if not clause.is_report or scene.view.over:
        return None
    return guess_card(scene, clause) or guess_move(scene, clause)
