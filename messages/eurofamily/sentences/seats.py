"""Sentences that move no money: a goal, a family, counting mode, a present's name."""

from collections.abc import Sequence
from dataclasses import replace

from engine.protocol import Seat
from messages.context import Speaker
from messages.eurofamily.codes import BankCode, BankContext, BankStep
from messages.eurofamily.memory import box, counts, families, members
from messages.eurofamily.memory.families import FamilyName
from messages.eurofamily.screens import seat_screens, till
from messages.eurofamily.sentences import mentions
from messages.eurofamily.sentences.moves import amount_said
from messages.intents import Intent, Popup, SetNotes
from messages.text.amounts import Amount, Problem, explain
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.span import Span
from messages.understanding.meaning.doubts import is_hedged
from messages.understanding.words.lexicon import WordClass


def interpret(context: BankContext, clause: Clause) -> Intent | None:
    if is_hedged(clause) or context.view.over:
        return None
    speaker, named = clause.speaker, [s for s in clause.people() if s in context.view.seats]
    seats = named or [till.customer(context, speaker)]
    seat = seats[0]
    match clause.kind:
        case "goal":
            return _goal(context, clause, seat)
        case "no_goal":
            return seat_screens.drop_goal(context, seat, speaker)
        case "family" if clause.has("board"):
            family = clause.value("family")
            number = FamilyName(family).number if family else None
            return seat_screens.tap(context, BankCode(BankStep.FAMILY, seat, entry=number), speaker)
        case "counting" | "no_counting":
            is_on = clause.kind == "counting"
            if clause.has("each"):
                seats = list(context.view.seats)
            elif speaker.is_mc and not named and not is_on:
                chosen = families.choices(context)
                seats = [each for each in context.view.seats if chosen[each].counts] or seats
            return _counting(context, seats, is_on, speaker)
        case "skip_count":
            newest_first = reversed(counts.open_counts(context).values())
            count = next((each for each in newest_first if not named or each.seat in named), None)
            return replace(counts.payment(context, count), mc_only=True) if count else None
    return None


def expectation(span: Span) -> float:
    """ "The son's present is…" is likelier to name it than to be talk."""
    has_member = span.has_thing
    if not (has_member and span.has(WordClass.GIFT)) or any(t.amount for t in span.tokens):
        return 0
    return 0.8 if span.has(WordClass.INDEFINITE) else 0.4


def name_present(context: BankContext, clause: Clause) -> Intent | None:
    """With no member, it is the seat's last purchase. Chatter renames nothing."""
    tr, view, name = context.tr, context.view, mentions.present_called(clause)
    if not name or is_hedged(clause):
        return None
    last = next(filter(None, map(view.journal.get, reversed(view.purchases))), None)
    seat = next(iter(clause.people()), last.seat if last else till.customer(context, None))
    member = mentions.member_said(context, clause, ())
    if member is None:
        bought = box.purchases_by_member(context, seat)
        member = max(bought, key=lambda each: bought[each].number, default=None)
        if member is None or box.presents_of(context, seat)[member].name:
            return None
    if member not in box.presents_of(context, seat):
        return None
    notes = box.with_name(context, families.family_of(context, seat), member, name)
    said = tr("euro-present-name-set", present=name, who=members.name(context, member))
    mc_only = clause.speaker.seat != seat and not clause.speaker.is_mc
    return SetNotes(notes, said, mc_only, tr("reader-undo-name", name=name))


def _goal(context: BankContext, clause: Clause, seat: Seat) -> Intent | None:
    amount, member = amount_said(clause), mentions.member_said(context, clause, [seat])
    if isinstance(amount, Problem):
        return Popup(explain(context.tr, amount))
    cents = amount.readings[0] if isinstance(amount, Amount) else None
    if member and member in box.presents_of(context, seat):
        return seat_screens.set_goal(context, seat, member, cents, clause.speaker)
    return seat_screens.tap(context, BankCode(BankStep.GOAL, seat, cents=cents), clause.speaker)


def _counting(context: BankContext, seats: Sequence[Seat], on: bool, speaker: Speaker) -> SetNotes:
    changes = []
    for seat in seats:
        changes.append(seat_screens.set_counting(context, seat, on, speaker))
        context = replace(context, notes=changes[-1].notes)
    names = context.tr.listing([context.labels[seat] for seat in seats])
    said = context.tr("euro-counting-on" if on else "euro-counting-off", name=names)
    return SetNotes(context.notes, said, any(change.mc_only for change in changes))
