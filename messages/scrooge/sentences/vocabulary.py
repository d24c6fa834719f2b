"""The text that primes a speech recogniser."""

from collections.abc import Mapping

from engine.scrooge import Table
from engine.scrooge.phases import FinalTurn, Showing, Turn
from messages.context import RenderContext
from messages.scrooge.notes import gift_name

_MAX_NAMES = 14
"""Each name costs the recogniser time, so a crowd's are not all given."""
_PROMPTS: Mapping[type, str] = {Turn: "turn", Showing: "showing", FinalTurn: "final"}


def vocabulary(context: RenderContext[Table]) -> str:
    """Whoever is up, the latest gifts with their holders, and sentences such as could come now."""
    table, tr = context.view, context.tr
    up, held = table.waiting_for, table.held
    holders = sorted(held, key=lambda seat: (held[seat].frozen, -held[seat].index))
    seats = list(dict.fromkeys([*([up] if up else []), *holders, *table.seats]))[:_MAX_NAMES]
    names = [context.labels[seat] for seat in seats]
    if not names:
        return ""
    # No example is a move of whoever is up, so that a recogniser that echoes one plays nothing.
    name, other = (names[1:] or names)[0], names[-1]
    prompt = _PROMPTS.get(type(table.phase), "answer" if up else "pause")
    examples = tr(f"reader-prompt-{prompt}", up=names[0], name=name, other=other)
    gifts = (gift_name(context.notes, held[seat].index) for seat in seats if seat in held)
    if named := ", ".join(filter(None, gifts)):
        examples = f"{tr('reader-prompt-gifts', gifts=named)} {examples}"
    return tr("reader-prompt", names=tr.listing(names), examples=examples)
