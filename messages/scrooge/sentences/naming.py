"""Giving a gift its name."""

from typing import Any

from engine.protocol import Seat
from engine.scrooge import Gift, Table
from messages.context import RenderContext
from messages.intents import SetNotes
from messages.scrooge.notes import (
    GIFT_NAMES,
    MAX_GIFT_NAME,
    all_gift_names,
    gift_name,
    with_gift_name,
)
from messages.scrooge.sentences.mentions import gifts_named
from messages.scrooge.wording import Wording, gift_just_unwrapped
from messages.text.names import clean_text
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.span import Span
from messages.understanding.words.lexicon import SMALL_WORDS, WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

_ANY_GIFT = (
    *SMALL_WORDS,
    WordClass.GIFT,
    "quality",
    "wrapped",
    "aside",
    "wait.noun",
    "abstract.noun",
)


_CLEARLY_A_NAME = 0.6


def name_said(clause: Clause) -> str:
    """Nothing for "a big present", which names no gift in particular."""
    lexicon, words = clause.span.model.lexicon, clause.slots(SlotRole.NAME)
    # "Yo-yo" is more than its two fillers.
    if "-" not in clause.written(SlotRole.NAME) and all(
        word.word in (Placeholder.PERSON, Placeholder.NUMBER, Placeholder.ORDINAL)
        or lexicon.is_in(word.word, *_ANY_GIFT)
        for word in words
    ):
        return ""
    return clean_text(clause.written(SlotRole.NAME), MAX_GIFT_NAME)


def is_odd(clause: Clause) -> bool:
    """ "Paul opens the shutters" may be about something that is no gift."""
    is_a_gift = clause.has("unwrap") or clause.span.features.labels.count(
        label_of(WordClass.OBJECT)
    )
    return bool(name_said(clause)) and not _has_article(clause) and not is_a_gift


def _has_article(clause: Clause) -> bool:
    first = clause.slots(SlotRole.NAME)[0]
    return clause.span.model.lexicon.is_in(first.word, WordClass.INDEFINITE)


def expectation(context: RenderContext[Table], span: Span) -> float:
    """While a new gift has no name, "a something" is most likely its name."""
    latest, is_in = _latest(context.view), span.model.lexicon.is_in
    # "Un instant" asks the host to wait.
    if latest is None or (span.intent.startswith("room.") and span.score > 0):
        return 0
    first, *rest = span.tokens
    labelled = (context.view.held.get(seat) for seat in first.keys if rest and rest[0].after_pause)
    if any(gift and not gift_name(context.notes, gift.index) for gift in labelled):
        return 0.7
    is_shown = _is_new(context, latest)
    if gift_name(context.notes, latest.index):
        opening = span.part(0, 2)
        return 0.6 * (is_shown and opening.has(WordClass.MEND, WordClass.APOLOGY))
    has_article = any(is_in(token.word, WordClass.INDEFINITE) for token in span.tokens[:3])
    has_noun = span.has(WordClass.OBJECT) and not span.has_subject and not span.is_asked
    return (0.55 + 0.5 * has_article + 0.4 * has_noun) if is_shown else 0.4 * has_article


def interpret(context: RenderContext[Table], clause: Clause) -> SetNotes | None:
    table, name = context.view, name_said(clause)
    if not name or clause.is_asked or _is_not_there(clause):
        return None
    # In "ay, my nails", the first word is no name.
    is_cut_short = clause.slots(SlotRole.NAME)[-1] != clause.span.tokens[-1]
    if is_cut_short and not clause.span.has(WordClass.INDEFINITE, WordClass.OBJECT):
        return None
    holders = clause.keys(SlotRole.PERSON, SlotRole.BY, SlotRole.TARGET)
    meant = gifts_named(table, clause) or [table.held[s] for s in holders if s in table.held]
    if meant or holders:
        gift = meant[0] if len(meant) == 1 else None
    elif table.over:
        # "Show the album" is not the last gift's name.
        return None
    else:
        gift = table.held.get(clause.speaker.seat or "") if clause.has("mine") else _latest(table)
    if gift is None:
        return None
    is_correction = clause.has(WordClass.MEND, "naming")
    is_correction |= clause.has(WordClass.APOLOGY) and _is_new(context, gift)
    is_labelled = bool(meant) and clause.slots(SlotRole.NAME)[0].after_pause
    is_better = _is_new(context, gift) and clause.score > _CLEARLY_A_NAME and _has_article(clause)
    if gift_name(context.notes, gift.index) and not (is_correction or is_labelled or is_better):
        return None
    return rename(context, gift, name)


def _is_not_there(clause: Clause) -> bool:
    """ "I was hoping for a drone", and "it's not a blanket"."""
    tokens = clause.span.tokens
    start = tokens.index(clause.slots(SlotRole.NAME)[0])
    opening = max((at for at in range(start + 1) if tokens[at].after_pause), default=0)
    before = clause.span.part(opening, start)
    return before.part(-2).has(WordClass.NOT) or before.has_cue(WordCue.HOPING)


def rename(context: RenderContext[Table], gift: Gift, name: str) -> SetNotes:
    tr, holder = context.tr, context.labels[gift.holder]
    return SetNotes(
        with_gift_name(context.notes, context.view, gift.index, name),
        tr("reader-named", holder=holder, name=name),
        undo_label=tr("reader-undo-name", name=name),
    )


def notes_with_new_gift(context: RenderContext[Table], name: str) -> dict[str, Any]:
    return {GIFT_NAMES: [*all_gift_names(context.notes, context.view), name]}


def _latest(table: Table) -> Gift | None:
    return table.gifts[-1] if table.gifts and table.gifts[-1].in_play else None


def _is_new(context: RenderContext[Table], gift: Gift) -> bool:
    return context.view.being_shown(gift) or gift_just_unwrapped(Wording(context)) == gift


def just_unwrapped_by(context: RenderContext[Table], seat: Seat) -> Gift | None:
    gift = context.view.held.get(seat)
    return gift if gift and _is_new(context, gift) else None
