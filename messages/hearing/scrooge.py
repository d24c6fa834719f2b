"""Sentences during a game of Scrooge."""

from functools import partial

from engine.scrooge import Table
from engine.scrooge.phases import FinalTurn, Showing, Turn
from messages.hearing.clause import Clause
from messages.hearing.scrooge_cards import guess_card
from messages.hearing.scrooge_moves import guess_move
from messages.hearing.scrooge_questions import answer, gift_names
from messages.hearing.tags import Gifting
from messages.hearing.verdict import Guess, read
from messages.intents import Reading
from messages.script import Scene, Speaker

_PROMPT_NAMES = 16
"""Each name costs the recogniser time, so a crowd's are not all given."""


def understand(scene: Scene[Table], text: str, speaker: Speaker) -> Reading:
    return read(scene, text, speaker, Gifting, partial(_guess, scene), gift_names(scene))


def vocabulary(scene: Scene[Table]) -> str:
    """Whoever is up, the latest gifts that could be named with their holders, and some verbs."""
    table, gifts = scene.view, gift_names(scene)
    up = table.waiting_for
    holders = sorted(reversed(list(table.held)), key=lambda seat: table.held[seat].frozen)
    seats = list(dict.fromkeys([*([up] if up else []), *holders, *table.seats]))[:_PROMPT_NAMES]
    names = [scene.labels[seat] for seat in seats] + [gifts[s] for s in seats if s in gifts]
    prompts: dict[type, str] = {Turn: "turn", Showing: "showing", FinalTurn: "final"}
    prompt = prompts.get(type(table.phase), "answer" if up else "pause")
    name = scene.labels[up] if up else ""
    return scene.words(f"hearing-prompt-{prompt}", names=", ".join(names), name=name)


def _guess(scene: Scene[Table], clause: Clause) -> Guess | None:
    if reply := answer(scene, clause):
        return Guess(answer=reply)
    if not clause.is_report or scene.view.over:
        return None
    return guess_card(scene, clause) or guess_move(scene, clause)
