"""Signs that a clause should be asked about, however well it scores."""

from itertools import pairwise

from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.features import QUESTION_MARK, label_of
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.meaning.move_doubts import casts_doubt_on_the_move
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder, Token

_BEYOND_A_REMARK = 0.8
"""From this score, a "not" in another part of the clause is about something else."""
_ABOUT_NOBODY = ("room.export", "room.again", "room.start", "room.same_names")
_PUT_OFF = ("room.pause", "room.end")
_YEARS = range(1900, 2100)


def is_hedged(clause: Clause) -> bool:
    """It has a near name, or an "if", a "not" or a question mark that the intent never has."""
    has_met = clause.span.model.has_met
    return (
        _has_a_near_name(clause)
        or _rests_on_a_respelling(clause)
        or _names_a_time(clause)
        or any(_casts_doubt(clause, token) for token in clause.unexplained)
        or (clause.intent.startswith("move.") and casts_doubt_on_the_move(clause))
        or _is_about_a_player(clause)
        or _may_name_a_thing(clause)
        or _is_a_forecast(clause)
        or _may_name_a_place(clause)
        or (clause.intent in _PUT_OFF and clause.span.has_cue(WordCue.LATER))
        or (clause.span.has_thing and not has_met(clause.intent, Placeholder.THING))
        or (clause.is_asked and not has_met(clause.intent, QUESTION_MARK))
    )


def _has_a_near_name(clause: Clause) -> bool:
    names = [token for token in clause.span.tokens if token.is_slot]
    if clause.intent == "room.rename" and any(token.sure for token in names):
        return False
    # The right gift confirms a near name for its holder, but not for whoever takes it.
    is_confirmed = all(token.sure for token in clause.slots(SlotRole.BY, SlotRole.GIFT))
    is_confirmed &= bool(clause.slots(SlotRole.GIFT))
    return not is_confirmed and not all(token.sure for token in names)


def _rests_on_a_respelling(clause: Clause) -> bool:
    """« Bilan annuel » is not « annule »."""
    tokens = clause.span.tokens
    is_respelt = not all(token.sure for token in tokens)
    return is_respelt and len(clause.unexplained) > 1 and not any(t.is_slot for t in tokens)


def _names_a_time(clause: Clause) -> bool:
    """ "Paul opened a bakery last spring" names no gift."""
    name, labels = clause.slots(SlotRole.NAME), clause.span.features.labels
    named = (
        label for token, label in zip(clause.span.tokens, labels, strict=True) if token in name
    )
    has_year = clause.kind == "steal" and any(t.number in _YEARS for t in clause.span.tokens)
    return has_year or sum(label == label_of(WordClass.FRAME) for label in named) > 1


def _casts_doubt(clause: Clause, token: Token) -> bool:
    is_in, tokens = clause.span.model.lexicon.is_in, clause.span.tokens
    if token.unknown or not is_in(token.word, WordClass.UNREAL, WordClass.FRAME):
        return False
    if clause.score < _BEYOND_A_REMARK or is_in(token.word, WordClass.FRAME):
        return True
    at = tokens.index(token)
    numbers = (place for place, each in enumerate(tokens) if each.is_slot and not each.keys)
    labels = clause.span.features.labels
    undoing = [place for place, label in enumerate(labels) if label == label_of("undo")]
    telling = undoing or [*clause.span.features.verbs, *numbers]
    return not telling or any(
        not any(each.after_pause for each in tokens[min(at, place) + 1 : max(at, place) + 1])
        for place in telling
    )


def _is_about_a_player(clause: Clause) -> bool:
    """ "Rosa wrapped hers in a spreadsheet" asks for no export."""
    span = clause.span
    is_subject = span.part(0, 1).has_person and not any(t.after_pause for t in span.tokens)
    return is_subject and clause.intent in _ABOUT_NOBODY


def _may_name_a_thing(clause: Clause) -> bool:
    """ "It's a 'take a break' mug" asks for no pause."""
    labels = clause.span.features.labels
    thing = (label_of(WordClass.INDEFINITE), label_of(WordClass.OBJECT))
    return (
        clause.intent.startswith("room.")
        and clause.score < _BEYOND_A_REMARK
        and thing in pairwise(labels[:4])
    )


def _may_name_a_place(clause: Clause) -> bool:
    """ "Paul is back from Madrid" seats nobody."""
    span, newcomers = clause.span, clause.slots(SlotRole.NEWCOMER)
    if clause.intent != "room.add" or not newcomers:
        return False
    before = span.part(0, span.tokens.index(newcomers[0]))
    return before.has_person and before.part(-1).has_cue(WordCue.ORIGIN)


def _is_a_forecast(clause: Clause) -> bool:
    """ "Dinner will be ready soon" asks for nothing yet."""
    is_faint = clause.intent.startswith("room.") and clause.score < _BEYOND_A_REMARK
    return is_faint and clause.has(WordClass.FUTURE) and not clause.span.has_subject
