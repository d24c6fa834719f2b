"""Find the spans of a sentence that each ask for something, and set its remarks aside."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from messages.understanding.clauses.causes import as_a_cause, with_plain_causes
from messages.understanding.clauses.cutting import cut, on_its_own, without_doubled_subjects
from messages.understanding.clauses.mending import mend_slots
from messages.understanding.clauses.model import SentenceModel
from messages.understanding.clauses.neighbours import implied_steal, leaning_to_moves
from messages.understanding.clauses.remarks import (
    ONLY_POINTING,
    has_frame,
    may_be_another_move,
    with_antecedents,
    without_remarks,
)
from messages.understanding.clauses.restating import (
    has_second_thoughts,
    is_specific,
    may_say_it_better,
    may_take_back,
    opens_with_no,
    sort_out,
    starts_mending,
    subject_of,
)
from messages.understanding.clauses.span import ASIDE, IDLE, UNREAL, Span
from messages.understanding.clauses.tidying import tidied
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.slots import SlotFinder
from messages.understanding.words.tokens import Placeholder, Token, Tokens

_TOKENS_PARSED = 72
"""In all the variants of one sentence, so that a long one has fewer."""
_CERTAIN = 1.2
_PER_LOST_MOVE = 1.1
_CLEAR = 0.9
_CLEAR_CORE = 0.2
_CLEAR_WITH_NO_NAME = 0.6
_SURELY_UNREAL = 1.0
_SAID_ANY_TIME = ("reply.", "name.", "move.pick", "move.amount", "room.names", "room.hold")
"""Intents whose words are so common that, amid talk, they are talk too."""
_FIRST_CHOICES = ("move.steal", "move.unwrap", "move.income", "move.buy", "move.pay")
_SHORT_ANSWERS = ("move.decline", "move.hand_over")
_SAID_TO_ANYBODY = ("room.start", "room.resume", "room.again", "move.")


@dataclass(frozen=True, slots=True)
class Parse:
    whole: Span
    spans: tuple[Span, ...]
    doubtful: bool = False
    """What was said around them may take the spans back."""
    cause: Span | None = None
    """It came first, and may have been played: "Leo unwraps because Paul took his robot"."""

    @property
    def score(self) -> float:
        return min(span.score for span in self.spans)

    @property
    def is_idle(self) -> bool:
        return self.spans[0].intent in IDLE


def parse(
    model: SentenceModel, text: str, people: Mapping[str, str], things: Mapping[str, str]
) -> Parse:
    text = unicodedata.normalize("NFC", text)
    variants = SlotFinder(model, people, things).variants(text)
    if _opens_as_a_question(Span(model, text, variants[0].tokens)):
        variants = [replace(each, tokens=_with_question_mark(each.tokens)) for each in variants]
    sentence = Span(model, text, variants[0].tokens)
    parses: list[tuple[float, Parse]] = []
    for variant in variants[: max(_TOKENS_PARSED // len(sentence.tokens), 1)]:
        if any(merit >= _CERTAIN - variant.cost for merit, _ in parses):
            break
        plain = tidied(sentence.with_tokens(variant.tokens))
        mended = sentence.with_tokens(mend_slots(model.lexicon, plain.tokens))
        parsed = _parse_span(without_doubled_subjects(mended))
        if not parses or not _ignores_its_first_word(parsed):
            parses.append((_merit(parsed) - variant.cost, parsed))
    best = max(parses, key=lambda each: each[0])[1]
    # "Tom's 80, actually it's 18" corrects an earlier move, and not the sentence itself.
    is_weak = best.score < 0 or (best.is_idle and best.whole.tokens != sentence.tokens)
    if is_weak and sentence.family == "fix" and sentence.score > 0:
        return Parse(sentence, (sentence,))
    return best


def _opens_as_a_question(sentence: Span) -> bool:
    """A recogniser may leave the question mark off "did Paul take the robot"."""
    is_unbroken = not any(token.after_pause for token in sentence.tokens)
    words = [token.word for token in sentence.tokens]
    opening = words[: words.index(Placeholder.PERSON)] if sentence.has_person else []
    return is_unbroken and tuple(opening) in sentence.model.lexicon.cues[WordCue.ASKING]


def _with_question_mark(tokens: Tokens) -> Tokens:
    return (*tokens[:-1], replace(tokens[-1], before_question_mark=True))


def _ignores_its_first_word(parsed: Parse) -> bool:
    """ "Delete" is no stranger's name in "Delete the 60 that Tom paid"."""
    first, lexicon = parsed.whole.tokens[0], parsed.whole.model.lexicon
    is_hidden = first.unknown and lexicon.is_in(
        first.word, "undo", WordClass.ECHO, WordClass.UNREAL
    )
    return is_hidden and first.word not in lexicon.given_names and parsed.spans[0].family == "move"


def _merit(parsed: Parse) -> float:
    """Any string of unknown words is clearly chat, which must not count in its favour."""
    ceiling = 0.8 if parsed.spans[0].intent == UNREAL else 0.2
    merit = min(parsed.score, ceiling if parsed.is_idle else _CERTAIN) - 0.3 * parsed.doubtful
    # A reading must not gain by taking one of the moves for a remark.
    kept = {token.start for span in (*parsed.spans, parsed.cause) if span for token in span.tokens}
    whole = parsed.whole
    subjects = (whole.tokens[at - 1] for at in whole.features.verbs if at)
    is_partial = any(t.word == Placeholder.PERSON and t.start not in kept for t in subjects)
    return merit - _PER_LOST_MOVE * is_partial


def _parse_span(whole: Span) -> Parse:
    parsed = _from_pieces(whole, cut(whole))
    if not (parsed.is_idle or parsed.doubtful) and parsed.score > _CLEAR:
        return parsed
    core = core_of(whole)
    if core is None or parsed.is_idle or parsed.score < 0:
        return core or parsed
    is_same = [span.intent for span in core.spans] == [span.intent for span in parsed.spans]
    return max(parsed, core, key=_merit) if is_same else parsed


def core_of(whole: Span) -> Parse | None:
    """The sentence without the remarks around it, if what is left still asks for something."""
    trimmed = without_remarks(whole)
    if trimmed is None or (whole.intent == UNREAL and whole.score > _SURELY_UNREAL):
        return None
    core = on_its_own(trimmed.core)
    inner = _from_pieces(core, cut(core))
    if inner.is_idle or not _stands_alone(inner, trimmed.is_polite):
        return None
    if inner.spans[0].family == "move" and _is_a_reflection(whole, inner.spans):
        return None
    if inner.spans[0].family == "room" and _is_more_likely_talk(whole, inner.score):
        return None
    spans = inner.spans if len(inner.spans) > 1 else (_with_person(inner.spans[0], whole),)
    return Parse(whole, spans, inner.doubtful or trimmed.doubtful, inner.cause)


def _stands_alone(core: Parse, is_polite: bool) -> bool:
    """Whether it is a request to the host even amid talk."""
    first = core.spans[0]
    if first.family == "ask":
        return first.score > 0
    if first.intent.startswith(_SAID_ANY_TIME):
        return is_polite and core.score > _CLEAR_WITH_NO_NAME and first.family == "name"
    if first.has_subject or any(token.is_slot for token in first.tokens):
        return core.score > _CLEAR_CORE
    is_for_anybody = first.intent.startswith(_SAID_TO_ANYBODY) and not first.has(WordClass.THEY)
    return core.score > _CLEAR_WITH_NO_NAME and (is_polite or not is_for_anybody)


def _from_pieces(whole: Span, pieces: Sequence[Span]) -> Parse:
    if implied := implied_steal(pieces):
        start = next(
            at for at, t in enumerate(whole.tokens) if t.start > pieces[0].tokens[-1].start
        )
        rest = _from_pieces(whole.part(start) if pieces[2:] else pieces[1], pieces[1:])
        if rest.spans[0].family == "move":
            # With no subject, the second move may be the first player's or the victim's.
            is_unsaid = not (pieces[1].has_subject or pieces[1].has(WordClass.THEY))
            return replace(rest, whole=whole, cause=implied, doubtful=rest.doubtful or is_unsaid)
    pieces = leaning_to_moves(with_plain_causes(whole, pieces))
    acting, remarks = sort_out(pieces)
    if len(pieces) < 2 or not acting:
        return Parse(whole, (whole,))
    # In "unfreeze the tea, we all agreed", nobody accepts a trade.
    faint = [p for p in acting if p.family == "move" and p.score < _CLEAR_CORE and not p.has_person]
    if any(
        piece.family in ("fix", "room") and piece.score > _CLEAR_WITH_NO_NAME for piece in acting
    ):
        acting, remarks = [piece for piece in acting if piece not in faint], [*remarks, *faint]
    if any(piece.family in ("move", "set", "name") for piece in acting):
        return _moves(whole, pieces, acting, remarks)
    # "We are short of time, skip Tom" asks for one thing.
    best = max(acting, key=lambda span: span.score - (span.family == "reply"))
    edge = 0.5 if whole.intent in IDLE else -0.3 if whole.intent == best.intent else 0
    is_unreal = any(piece.intent == UNREAL or piece.has(WordClass.FRAME) for piece in remarks)
    if best.intent == "room.undo" and best is pieces[-1]:
        # "Paul hadn't chosen yet" is the reason for the undo.
        is_unreal = any(has_frame(remark.part(0, 1)) for remark in remarks)
    if whole.score > best.score + edge or (is_unreal and whole.intent in IDLE):
        return Parse(whole, (whole,))
    later = [piece for piece in pieces if piece.tokens[0].start > best.tokens[-1].start]
    is_taken_back = best.intent != "room.undo" and any(map(opens_with_no, later))
    # "That's a mistake, Leo has the tea" may call for a repair.
    is_taken_back |= best.intent == "room.undo" and any(
        token.word == Placeholder.THING and not piece.features.verbs
        for piece in later
        for token in piece.tokens
    )
    # In "yes please, Claire, a small sherry", the yes may not be for the host.
    is_aside = best.intent.startswith(("reply.", "room.resume")) and any(
        piece.intent != ASIDE and is_specific(piece) for piece in pieces if piece is not best
    )
    if _is_more_likely_talk(whole, best.score):
        return Parse(whole, (whole,))
    return Parse(whole, (_with_person(best, whole),), is_unreal or is_taken_back or is_aside)


def _moves(whole: Span, pieces: Sequence[Span], acting: list[Span], remarks: list[Span]) -> Parse:
    while acting[0].family in ("room", "ask") and acting[1:] and acting[0].score < acting[1].score:
        remarks.append(acting.pop(0))
    if whole.family == "room" and whole.score > _CLEAR_CORE and acting[-1].intent == whole.intent:
        return Parse(whole, (whole,))
    is_an_answer = whole.family == "move" and whole.score > _CLEAR_WITH_NO_NAME
    if is_an_answer and acting[-1].family == "ask" and not whole.is_asked:
        return Parse(whole, (whole,))
    is_a_question = whole.intent == acting[-1].intent == "ask.allowed"
    is_a_question |= not any(piece.has_subject for piece in acting[:-1])
    if acting[-1].family == "ask" and is_a_question:
        # In "for a gift at 400, how much does Zoe lack?", nobody buys.
        return Parse(whole, (max(whole, acting[-1], key=lambda span: span.family == "ask"),))
    is_unreal = any(piece.intent == UNREAL and piece.score > 0 for piece in remarks)
    is_talk = any(piece.intent != ASIDE for piece in remarks)
    others = [piece for piece in (*remarks, *acting) if piece.family not in ("move", "name", "set")]
    has_extras = any(piece.intent != ASIDE for piece in others)
    is_unreal |= any(
        has_frame(r) and not r.tokens[0].after_pause for r in remarks if r != pieces[0]
    )
    if whole.intent in IDLE and (is_unreal or (has_extras and whole.score > 0)):
        return Parse(whole, (whole,))
    is_pointing = is_talk and all(piece.intent in ONLY_POINTING for piece in acting)
    is_pointing &= acting[0].family == "move" and not acting[0].has_subject
    if is_pointing or _is_a_reflection(whole, acting) or _is_one_move(whole, pieces, acting[0]):
        return Parse(whole, (whole,))
    has_object = any(piece.intent not in _SHORT_ANSWERS for piece in acting)
    # "Leo is furious" is about whoever moves next.
    movers = {subject_of(piece) for piece in acting[1:]} - {None}
    about_movers = [r for r in remarks if subject_of(r) in movers and not opens_with_no(r)]
    about_movers = [r for r in about_movers if sum(token.is_slot for token in r.tokens) == 1]
    others = [piece for piece in remarks if piece is not pieces[0] and piece not in about_movers]
    takes_back = any(may_take_back(piece, has_object) for piece in others)
    takes_back |= any(starts_mending(piece) for piece in acting[1:] if piece.family != "name")
    # A "no" that replaced nothing, an "if" before a move, or "is that allowed?" after one.
    takes_back |= any(opens_with_no(p) and p.intent in _FIRST_CHOICES for p in acting[1:])
    takes_back |= any(
        piece.part(-1).has(WordClass.FRAME) for piece in pieces[:-1] if piece.family == "reply"
    )
    takes_back |= acting[-1].intent == "ask.allowed"
    takes_back |= any(has_second_thoughts(piece) for piece in acting[1:])
    takes_back |= any(may_say_it_better(whole, *pair) for pair in pairwise(acting))
    if pieces[0] in remarks:
        takes_back |= may_be_another_move(pieces[0], acting[0])
        named = with_antecedents(acting[0], pieces[:1])
        acting[0] = named if named.family == acting[0].family else acting[0]
        # In "Tom is in luck, 300 more", the move must not go to whoever is up.
        takes_back |= pieces[0].has_person and not acting[0].has_subject
        # A player and a sum may be a move that was not understood.
        takes_back |= pieces[0].has_person and not pieces[0].sums <= acting[0].sums
    is_unclear = is_talk and any(piece.intent not in IDLE for piece in remarks)
    is_unclear &= whole.intent != acting[0].intent or whole.score < _CLEAR_WITH_NO_NAME
    is_unclear |= whole.intent in IDLE and (is_talk or (has_extras and whole.score > -0.4))
    if cause := as_a_cause(whole, *acting[:2]) if acting[1:] else None:
        del acting[1]
    return Parse(whole, tuple(acting), takes_back or is_unreal or is_unclear, cause)


def _is_more_likely_talk(whole: Span, score: float) -> bool:
    """ "I give up, this knot is impossible" names nobody who leaves."""
    return whole.intent in IDLE and whole.score > score and not whole.has_person


def _is_a_reflection(whole: Span, moves: Sequence[Span]) -> bool:
    """In "paying 100 euros, that hurts", nobody pays."""
    has_mover = any(move.has_subject or move.has(WordClass.THEY) for move in moves)
    slots = [token for token in whole.tokens if token.is_slot]
    is_talk = whole.intent in IDLE and whole.score > 0
    return is_talk and not has_mover and bool(slots) and all(token.amount for token in slots)


def _is_one_move(whole: Span, pieces: Sequence[Span], first: Span) -> bool:
    """What follows only gives its price, or says it again: "Tom buys a kite, it is 80"."""
    later = [piece for piece in pieces if piece.tokens[0].start > first.tokens[-1].start]
    if whole.intent != first.intent or any(piece.has_person for piece in later):
        return False
    if later and all(piece.family == "name" for piece in later) and whole.intent == "move.unwrap":
        return whole.score > _CERTAIN and not any(map(opens_with_no, later))
    if any(
        piece.is_acting and piece.intent not in (first.intent, "move.amount") for piece in later
    ):
        return False
    slots = [token for piece in later for token in piece.tokens if token.is_slot]
    if not slots:
        return whole.score > max(piece.score for piece in pieces) + _CLEAR
    is_priced = len(slots) == 1 and slots[0].amount is not None
    return is_priced and whole.score > 0 and not any(token.amount for token in first.tokens)


def _with_person(piece: Span, whole: Span) -> Span:
    """In "Tom is on a call, do him later", the request is about Tom."""

    def is_somebody(token: Token) -> bool:
        return token.word == Placeholder.PERSON or (token.unknown and token.capitalised)

    person = next(filter(is_somebody, whole.tokens), None)
    is_in = piece.model.lexicon.is_in
    at = next((at for at, t in enumerate(piece.tokens) if is_in(t.word, WordClass.HIM)), None)
    if person is None or at is None or any(map(is_somebody, piece.tokens)):
        return piece
    if piece.family not in ("room", "ask"):
        return piece
    named = piece.with_tokens((*piece.tokens[:at], person, *piece.tokens[at + 1 :]))
    prefixed = piece.with_tokens((person, *piece.tokens))
    return max(named, prefixed, key=lambda span: dict(span.ranked)[piece.intent])
