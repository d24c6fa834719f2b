"""What people say around a request: "Paul didn't hesitate, he takes the robot. Ruthless."

The model cannot have met every remark, so a sentence that is unclear as a whole is read again
without those that open and close it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from messages.understanding.clauses.mending import marker_at
from messages.understanding.clauses.span import ASIDE, IDLE, UNREAL, Span
from messages.understanding.words.lexicon import SMALL_WORDS, WordClass, WordCue
from messages.understanding.words.tokens import Placeholder, Token

_VAGUE = 0.0
_MAX_SEGMENTS = 6
_SURELY_UNREAL = 0.4
ONLY_POINTING = ("move.pick", "move.amount", "room.names", "name.gift")
"""The intents of a name or a figure alone, which in a longer sentence is part of a clause."""


@dataclass(frozen=True, slots=True)
class Trimmed:
    core: Span
    doubtful: bool
    """A remark may change what the core means."""
    is_polite: bool
    """Nothing but harmless comments were left out."""


def without_remarks(whole: Span) -> Trimmed | None:
    """None if it has no remark, or one that says that nothing happened."""
    starts = _segment_starts(whole)
    if not 1 < len(starts) <= _MAX_SEGMENTS:
        return None
    segments = [whole.part(start, end) for start, end in pairwise((*starts, len(whole.tokens)))]
    first, last = 0, len(segments)
    while first < last - 1 and _may_open(segments[first], segments[first + 1 :]):
        first += 1
    while last > first + 1 and _may_close(segments[last - 1]):
        last -= 1
    before, after = segments[:first], segments[last:]
    remarks = (*before, *after)
    if not remarks or any(has_frame(remark) for remark in remarks):
        return None
    # In "…, no, I do", the "no" is left with nothing after it.
    is_cut_short = bool(after) and last > first + 1 and _is_retraction(segments[last - 1])
    # "…, sorry, the white one"
    is_mended = any(
        apology.has(WordClass.APOLOGY) and following.part(0, 1).has(WordClass.ARTICLE)
        for apology, following in pairwise(after)
    )
    if is_cut_short or is_mended or any(_is_retraction(remark) for remark in after):
        return None
    core = whole.part(starts[first], starts[last] if after else None)
    named = with_antecedents(core, before)
    is_doubtful = any(r.is_asked or (r.has_person and r.intent != ASIDE) for r in after)
    is_doubtful |= any(remark.has(WordClass.FUTURE) for remark in remarks)
    is_doubtful |= any(may_be_another_move(remark, core) for remark in before)
    is_doubtful |= named.intent == "room.undo" and any(remark.has_thing for remark in after)
    is_about_them = named.has_subject or named.intent == "room.undo"
    is_doubtful |= not is_about_them and any(r.has_person for r in before)
    return Trimmed(named, is_doubtful, all(remark.intent == ASIDE for remark in remarks))


def may_be_another_move(remark: Span, move: Span) -> bool:
    """It has a verb and a gift of its own, and does not say that nothing happened."""
    is_real = not remark.has(WordClass.UNREAL) and not has_frame(remark)
    is_real &= not remark.has_cue(WordCue.NEGATION)
    return is_real and bool(remark.features.verbs) and remark.has_thing and move.has_thing


def with_antecedents(clause: Span, remarks: Sequence[Span]) -> Span:
    """After "Tom wants the robot", "he takes it" is "Tom takes the robot"."""
    said = [token for remark in remarks for token in remark.tokens]
    people = [token for token in said if token.word == Placeholder.PERSON]
    if len({token.keys for token in people}) == 1:
        clause = _with_subject(clause, people[0])
    things = [token for token in said if token.word == Placeholder.THING]
    has_own = clause.has_thing
    if len(things) == 1 and not has_own and clause.has("it") and clause.features.verbs:
        clause = _with_object(clause, things[0])
    return with_sum(clause, said)


def with_sum(clause: Span, said: Sequence[Token]) -> Span:
    """After "Tom gets 70, no", "he pays it" is "he pays 70"."""
    sums = [token for token in said if token.amount]
    if len(sums) != 1 or any(token.amount for token in clause.tokens) or not clause.features.verbs:
        return clause
    pronouns = [token for token in clause.tokens[-3:] if clause.is_in(token, "it")]
    if not pronouns or (pronouns[-1] is not clause.tokens[-1] and not _ends_with_its_verb(clause)):
        return clause
    rest = (token for token in clause.tokens if token is not pronouns[-1])
    return clause.with_tokens((*rest, replace(sums[0], after_pause=False)))


def _ends_with_its_verb(clause: Span) -> bool:
    return clause.features.verbs[-1] == len(clause.tokens) - 1


def _with_subject(clause: Span, person: Token) -> Span:
    """In the place of "he", or of the "and" before a verb."""
    tokens, is_in = clause.tokens, clause.model.lexicon.is_in
    verb = next(iter(clause.features.verbs), len(tokens))
    opening = tokens[: max(verb, 1)]
    if any(t.word == Placeholder.PERSON or is_in(t.word, WordClass.ME) for t in opening):
        return clause
    places = [at for at, token in enumerate(opening) if is_in(token.word, WordClass.THEY)]
    if (
        not places
        and clause.features.verbs
        and is_in(tokens[0].word, WordClass.AND, WordClass.LINK)
    ):
        places = [0]
    if not places:
        return clause
    at = places[0]
    subject = replace(person, after_pause=tokens[at].after_pause, before_question_mark=False)
    return clause.with_tokens((*tokens[:at], subject, *tokens[at + 1 :]))


def _with_object(clause: Span, thing: Token) -> Span:
    """The pronoun is beside the verb: "takes it", « le prend »."""
    tokens, is_in = clause.tokens, clause.model.lexicon.is_in
    verb = clause.features.verbs[0]
    labels = clause.features.labels
    end = next((at for at in range(verb, len(tokens)) if labels[at] != labels[verb]), len(tokens))
    places = (at for at in (end, verb - 1, verb - 2) if 0 <= at < len(tokens))
    pronoun = next((at for at in places if is_in(tokens[at].word, "it")), None)
    if pronoun is None or (pronoun == end and not _is_last(clause, pronoun)):
        return clause
    article = replace(tokens[pronoun], word=clause.model.lexicon.phrases[WordClass.ARTICLE][0][0])
    named = (replace(token, after_pause=False) for token in (article, thing))
    rest = (token for at, token in enumerate(tokens) if at >= end and at != pronoun)
    head = (token for at, token in enumerate(tokens[:end]) if at != pronoun)
    return clause.with_tokens((*head, *named, *rest))


def _is_last(clause: Span, at: int) -> bool:
    following = clause.tokens[at + 1 : at + 2]
    is_in = clause.model.lexicon.is_in
    return all(t.after_pause or is_in(t.word, *SMALL_WORDS, "back") for t in following)


def _segment_starts(whole: Span) -> list[int]:
    """At each pause, and before each "so", "but" and "and"."""
    lexicon, tokens = whole.model.lexicon, whole.tokens
    words, starts, at = [token.word for token in tokens], [0], 1
    while at < len(tokens):
        size, classes = next(lexicon.phrases_at(words, at), (1, ()))
        is_link = at > starts[-1] + 1 and not {WordClass.LINK, WordClass.AND}.isdisjoint(classes)
        is_link &= at + size < len(tokens)
        if tokens[at].after_pause or is_link:
            starts.append(at)
        at += size if is_link else 1
    return starts


def _is_remark(segment: Span) -> bool:
    return segment.intent in IDLE or segment.score < _VAGUE


def _may_open(segment: Span, rest: Sequence[Span]) -> bool:
    """A name alone is the subject of what follows, or whoever it is said to."""
    is_in = segment.model.lexicon.is_in
    if all(token.is_slot or is_in(token.word, *SMALL_WORDS) for token in segment.tokens):
        return not any(token.is_slot for token in segment.tokens)
    has_sum = any(token.amount for token in segment.tokens)
    is_repeated = any(token.amount for later in rest for token in later.tokens)
    # A sum and a player may be a move that was not understood.
    is_repeated &= not (segment.family == "move" or segment.has_person)
    # "Nadine has come in, put her in the game" needs its newcomer.
    has_stranger = any(t.unknown and t.capitalised for t in segment.tokens[1:])
    return _is_remark(segment) and not has_stranger and (not has_sum or is_repeated)


def _may_close(segment: Span) -> bool:
    has_slot = any(token.is_slot and token.word != Placeholder.PERSON for token in segment.tokens)
    is_name = segment.intent in ONLY_POINTING and segment.score > _VAGUE
    is_name |= segment.has(WordClass.INDEFINITE) and segment.intent.startswith("name.")
    # "Paul steals and Leo cries" may as well be a condition.
    is_joined = not segment.tokens[0].after_pause and segment.intent != ASIDE
    return _is_remark(segment) and not (has_slot or is_name or is_joined)


def has_frame(remark: Span) -> bool:
    return WordClass.FRAME.upper() in remark.features.labels


def _is_retraction(remark: Span) -> bool:
    marker = marker_at(remark.model.lexicon, remark.tokens, 0)
    is_denial = remark.intent == UNREAL and remark.score > _SURELY_UNREAL
    return is_denial or (marker is not None and (marker.firm or remark.intent != ASIDE))
