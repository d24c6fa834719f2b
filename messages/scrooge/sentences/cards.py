"""Playing a card. It is always asked about first, and read alike whoever really holds the card."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.protocol import Move, Seat
from engine.scrooge import Act, Card, Table, phases
from engine.scrooge.moves import AIMED
from engine.scrooge.objections import objection
from messages.context import RenderContext
from messages.intents import Ask, Intent, Popup
from messages.scrooge.codes import aimed_move
from messages.scrooge.sentences.mentions import victims
from messages.scrooge.sentences.offers import offer, offer_aimed
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.words.lexicon import WordClass

_BY_EFFECT: Mapping[str, Card] = {
    "block": Card.SCROOGE,
    "freeze": Card.PRESENT,
    "peek": Card.FUTURE,
}


def interpret(
    context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]
) -> Intent | None:
    table, card = context.view, _card_named(clause)
    if table.declared and card in (None, table.declared.card):
        return complete(context, clause, table.declared)
    if card is not None and card.name not in Act.__members__:
        return None
    found = [
        intent
        for seat in _players(table, clause, card)
        if (intent := _play(context, clause, card, seat, earlier))
    ]
    if offered := next((intent for intent in found if isinstance(intent, Ask)), None):
        return offered
    # A card's name alone, at the wrong time, is only a shout.
    is_explicit = clause.keys(SlotRole.BY) or clause.has(WordClass.ME, "play")
    return found[0] if found and is_explicit else None


def complete(
    context: RenderContext[Table], clause: Clause, declared: phases.Declared
) -> Intent | None:
    """The card is already face up, and only waits for its target or its place."""
    table = context.view
    if declared.card is Card.BOB:
        place = _place(table, clause)
        return offer(table, [Move(Act.BOB, declared.seat, None, {"place": place})] if place else [])
    aim = victims(context, clause, declared.seat, ())
    return offer_aimed(context, aimed_move(table), aim, ask=False) if aim.seats else None


def unnamed_swap(
    context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]
) -> Intent | None:
    """Outside the final round and Fred's question, only a card makes a swap."""
    table = context.view
    card = Card.BELLE if isinstance(table.phase, phases.BellePause) else Card.PAST
    for seat in _players(table, clause, None)[:1]:
        card = Card.FEZZIWIG if table.phase == phases.Showing(seat) else card
        if victims(context, clause, seat, earlier).seats:
            found = _play(context, clause, card, seat, earlier)
            return found if isinstance(found, Ask) else None
    return None


def with_marley_in_the_steal(moves: Sequence[Move]) -> list[Move]:
    """ "Paul steals the robot, and plays Marley on it" is one move."""
    merged: list[Move] = []
    for move in moves:
        if move.name == Act.LATE_MARLEY and merged and merged[-1].name == Act.STEAL:
            merged[-1] = replace(merged[-1], details={"marley": True})
        else:
            merged.append(move)
    return merged


def _card_named(clause: Clause) -> Card | None:
    by_effect = (card for effect, card in _BY_EFFECT.items() if clause.has(effect))
    name = clause.value("card") or clause.near_value("card")
    # "Present" is also what a card is played on.
    if name is None or name == Card.PRESENT:
        return next(by_effect, Card(name) if name else None)
    return Card(name)


def _players(table: Table, clause: Clause, card: Card | None) -> list[Seat]:
    """Whoever is named. If nobody is, the speaker, and then those for whom an MC could speak."""
    if named := clause.keys(SlotRole.BY):
        return named
    thief = table.dispute.taker if table.dispute else None
    others = [table.waiting_for, thief] if clause.speaker.is_mc else []
    likely = [clause.speaker.seat, *others]
    if card is Card.MARLEY and not clause.has("steal", "take"):
        likely.insert(0, thief if clause.speaker.is_mc else None)
    elif not clause.has(WordClass.ME, WordClass.MY) and clause.has(WordClass.THEY):
        likely.reverse()
    return [seat for seat in dict.fromkeys(likely) if seat is not None]


def _place(table: Table, clause: Clause) -> int | None:
    place = clause.number(SlotRole.ORDINAL, SlotRole.NUMBER)
    return place or (len(table.seats) if clause.has(WordClass.LAST) else None)


def _play(
    context: RenderContext[Table],
    clause: Clause,
    card: Card | None,
    seat: Seat,
    earlier: Sequence[Move],
) -> Intent | None:
    table = context.view
    if card is None:
        return offer(table, [Move(Act.DECLARE, seat)], ask=True)
    declare = Move(Act.DECLARE, seat, None, {"card": card.value})
    move = Move(Act(card.value), seat)
    if card is Card.BOB:
        place = _place(table, clause)
        placed = replace(move, details={"place": place})
        return offer(table, [placed if place else declare], ask=True)
    if card is Card.MARLEY and objection(table, move):
        if table.dispute and table.dispute.taker == seat:
            return offer(table, [Move(Act.LATE_MARLEY, seat)], ask=True)
        move = Move(Act.STEAL, seat, None, {"marley": True})
    if move.name not in AIMED:
        return offer(table, [move], ask=True)
    aim = victims(context, clause, seat, earlier)
    found = offer_aimed(context, move, aim, ask=card is not Card.FRED)
    return offer(table, [declare], ask=True) if isinstance(found, Popup) else found
