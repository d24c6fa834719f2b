"""Whom and which gift a clause speaks of."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.protocol import Move, Seat
from engine.scrooge import Gift, Table, events
from messages.context import RenderContext
from messages.scrooge.notes import MAX_GIFT_NAME, gift_name
from messages.text.names import clean_text
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.strangers import unknown_thing
from messages.understanding.words.lexicon import WordClass, WordCue


@dataclass(frozen=True, slots=True)
class Candidates:
    seats: Sequence[Seat]
    doubtful: bool = False


def mover(table: Table, clause: Clause, earlier: Sequence[Move]) -> Candidates:
    """Who makes a move that is normally for the player who is up."""
    up, speaker = table.waiting_for, clause.speaker
    named, holders = clause.keys(SlotRole.BY), [gift.holder for gift in gifts_named(table, clause)]
    # The gift's holder is robbed and whoever is up takes it, whichever the wording suggests.
    if holders and up not in holders and clause.kind == "steal":
        if not named and up and clause.keys(SlotRole.TARGET)[:1] == [up] and speaker.seat != up:
            return Candidates([up])
        if named == holders and up and speaker.seat == up and clause.has("you"):
            return Candidates([up])
    if named:
        return Candidates([up] if up in named and up else named[:1])
    if clause.has(WordClass.ME) and not (earlier and clause.has(WordClass.THEY)):
        if speaker.seat == up or not speaker.is_mc or up is None:
            return Candidates([speaker.seat] if speaker.seat else [])
        # The MC's phone may be in another player's hands, but "I'm going to" is then a threat.
        return Candidates([] if speaker.seat and clause.has("wish") else [up], doubtful=True)
    # In "Paul steals the robot and opens it", it is still Paul.
    changes_hands = bool(earlier) and earlier[-1].by not in (None, up) and clause.has("it")
    # Whoever is up may open with any word, but "Santa takes the robot" is not about them.
    is_subject = clause.span.features.verbs[:1] == [1] and not clause.span.tokens[1].after_pause
    first = clause.span.tokens[0]
    is_stranger = (
        first in clause.unexplained if is_subject else first.unknown and speaker.seat != up
    )
    # With no subject, "take the robot" may be advice to whoever is up.
    is_advice = not earlier and speaker.seat != up and clause.has(WordClass.VERB)
    is_advice &= not clause.has("robbed")
    is_vague = (changes_hands or is_advice) and not clause.has(WordClass.THEY)
    is_to_victim = speaker.seat == up and clause.span.has_cue(WordCue.SYMPATHY)
    is_vague |= clause.has("you") and not is_to_victim
    return Candidates([up] if up else [], is_stranger or is_vague)


def gifts_named(table: Table, clause: Clause) -> list[Gift]:
    """By name, or by the number that the TV shows."""
    indexes = [int(key) for key in clause.keys(SlotRole.GIFT)]
    # "Who opened the robot in the first place?" is not about gift 1.
    roles = (SlotRole.NUMBER,) if indexes else (SlotRole.NUMBER, SlotRole.ORDINAL)
    if clause.kind != "card" and (number := clause.number(*roles)):
        indexes.append(number - 1)
    return [gift for gift in table.held.values() if gift.index in indexes]


def no_such_gift(context: RenderContext[Table], clause: Clause) -> str:
    """Empty unless the clause points to a gift only by a name that none has."""
    is_known = gifts_named(context.view, clause) or clause.keys(SlotRole.TARGET, SlotRole.PERSON)
    name = "" if is_known else clean_text(unknown_thing(clause), MAX_GIFT_NAME)
    return context.tr("reader-no-such-gift", name=name) if name else ""


def victims(
    context: RenderContext[Table], clause: Clause, taker: Seat, earlier: Sequence[Move]
) -> Candidates:
    """Empty if the clause does not say."""
    table = context.view
    named = clause.keys(SlotRole.TARGET)
    if not named and len(clause.slots(SlotRole.BY)) == 2 and clause.kind == "steal":
        named = [seat for seat in clause.keys(SlotRole.BY) if seat != taker]
    holders = [gift.holder for gift in gifts_named(table, clause)]
    if others := [seat for seat in holders if seat != taker]:
        holders, named = others, [seat for seat in named if seat != taker]
    elif named:
        holders = []  # "I swap my robot with Gran."
    if named and holders:
        agreed = [seat for seat in named if seat in holders]
        return Candidates(agreed or [*holders, *named], doubtful=not agreed)
    if named:
        # "Paul takes Leo's advice" is no steal, unless nobody has said what Leo's gift is.
        gifts = (table.held[seat] for seat in named if seat in table.held)
        has_name = any(gift_name(context.notes, gift.index) for gift in gifts)
        is_another = clause.slots(SlotRole.NAME) or clause.has("idiom")
        return Candidates(named, doubtful=has_name and bool(is_another))
    if holders or clause.slots(SlotRole.NAME):
        return Candidates(holders)
    speaker = clause.speaker.seat
    has_other_subject = clause.keys(SlotRole.BY) or clause.has(WordClass.THEY)
    if speaker and speaker != taker and has_other_subject and clause.is_about_the_speaker:
        return Candidates([speaker], doubtful=_is_the_gift_of_another(clause))
    if clause.has("back") and (lost := last_lost(context, taker)):
        return Candidates([lost.holder])
    if (earlier or clause.has("back")) and clause.has("it") and (last := _last_handled(context)):
        return Candidates([last.holder])
    return Candidates([])


def _is_the_gift_of_another(clause: Clause) -> bool:
    """ "The gift of my…" goes on to name its holder, however that word was heard."""
    span = clause.span
    return any(
        span.is_in(gift, WordClass.GIFT)
        and span.is_in(link, WordClass.PREPOSITION)
        and span.is_in(owner, WordClass.MY)
        for gift, link, owner in zip(span.tokens, span.tokens[1:], span.tokens[2:-1], strict=False)
    )


def last_lost(context: RenderContext[Table], seat: Seat | None) -> Gift | None:
    for entry in context.history.newest_first():
        for event in entry.events:
            if isinstance(event, events.Taken) and event.former == seat:
                return context.view.gifts[event.gift]
    return None


def _last_handled(context: RenderContext[Table]) -> Gift | None:
    for entry in context.history.newest_first():
        for event in entry.events:
            if isinstance(event, events.Taken | events.Unwrapped):
                return context.view.gifts[event.gift]
    return None
