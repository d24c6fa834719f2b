"""Signs that a clause should be asked about, however well it scores."""

from messages.understanding.clause import Clause
from messages.understanding.features import QUESTION_MARK, label_of
from messages.understanding.lexicon import WordClass
from messages.understanding.roles import SlotRole
from messages.understanding.tokens import Placeholder, Token

_FAINT = 0.4
_BEYOND_A_REMARK = 0.8
"""From this score, a "not" in another part of the clause is about something else."""
_SAID_WITH_NO = ("decline", "keep", "card", "win")


def is_hedged(clause: Clause) -> bool:
    """It has a near name, or an "if", a "not" or a question mark that the intent never has."""
    has_met, tokens = clause.span.model.has_met, clause.span.tokens
    has_thing = any(token.word == Placeholder.THING for token in tokens)
    move_doubts = (_is_about_someone_else, _may_be_two_moves, _may_be_advice, _lacks_its_verb)
    return (
        _has_a_near_name(clause)
        or _rests_on_a_respelling(clause)
        or _names_a_time(clause)
        or any(_casts_doubt(clause, token) for token in clause.unexplained)
        or (clause.intent.startswith("move.") and any(doubt(clause) for doubt in move_doubts))
        or (has_thing and not has_met(clause.intent, Placeholder.THING))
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
    return sum(label == label_of(WordClass.FRAME) for label in named) > 1


def _casts_doubt(clause: Clause, token: Token) -> bool:
    is_in, tokens = clause.span.model.lexicon.is_in, clause.span.tokens
    if token.unknown or not is_in(token.word, WordClass.UNREAL, WordClass.FRAME):
        return False
    if clause.score < _BEYOND_A_REMARK or is_in(token.word, WordClass.FRAME):
        return True
    at = tokens.index(token)
    numbers = (place for place, each in enumerate(tokens) if each.is_slot and not each.keys)
    telling = [*clause.span.features.verbs, *numbers]
    return not telling or any(
        not any(each.after_pause for each in tokens[min(at, place) + 1 : max(at, place) + 1])
        for place in telling
    )


def _is_about_someone_else(clause: Clause) -> bool:
    is_named = clause.slots(SlotRole.PERSON) and not clause.slots(SlotRole.BY)
    return bool(is_named) and not clause.has(WordClass.ME)


def _may_be_two_moves(clause: Clause) -> bool:
    """It has a "no, I mean" that mended nothing, or a name and an "I" with a verb each."""
    tokens, labels, verbs = (
        clause.span.tokens,
        clause.span.features.labels,
        clause.span.features.verbs,
    )
    first = next((at for at, token in enumerate(tokens) if token.is_slot), len(tokens))
    if label_of(WordClass.MEND) in labels[first:-1] and clause.kind not in _SAID_WITH_NO:
        return True
    is_mine = any(labels[at - 1] == label_of(WordClass.ME) for at in verbs if at)
    return is_mine and len(verbs) > 1 and clause.kind == "steal" and bool(clause.keys(SlotRole.BY))


def _may_be_advice(clause: Clause) -> bool:
    """ "Paul, open the big one!"."""
    span = clause.span
    if span.features.verbs[:1] != [1] or clause.kind not in ("steal", "unwrap"):
        return False
    name, verb = span.tokens[:2]
    return name in clause.slots(SlotRole.BY) and span.text[name.end : verb.start].strip() == ","


def _lacks_its_verb(clause: Clause) -> bool:
    """ "Gran has had too much wine" has a player and a gift, and no move between them."""
    features = clause.span.features
    is_faint = clause.kind == "steal" and clause.score < _FAINT and not features.verbs
    return is_faint and label_of(WordClass.UNREAL) in features.labels
