"""Cut a sentence into the spans that each ask for something, and set its remarks aside."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from messages.understanding.clause import ASIDE, IDLE, UNREAL, Span
from messages.understanding.lexicon import WordClass
from messages.understanding.mending import Marker, marker_at, mend_slots
from messages.understanding.model import SentenceModel
from messages.understanding.slots import SlotFinder
from messages.understanding.tokens import Placeholder, Token, Tokens

CUT = "cut"
_WEAK = -0.35
"""A span that scores less is a remark, when it is one of several."""
_NO_CUT = -0.75
_TOKENS_PARSED = 72
"""In all the variants of one sentence, so that a long one has fewer."""
_MAX_CUTS = 9
_MAX_CUTS_SPANNED = 4
_BETWEEN_VERBS = 0.5
_MAY_BE_A_NAME = -0.7
_CLEARLY_ONE_MOVE = 0.7
_PIECE_COST = 0.9
_CUT_WEIGHT = 0.9


@dataclass(frozen=True, slots=True)
class Parse:
    whole: Span
    spans: tuple[Span, ...]
    doubtful: bool = False
    """What was said around them may take the spans back."""

    @property
    def score(self) -> float:
        return min(span.score for span in self.spans)


def parse(
    model: SentenceModel, text: str, people: Mapping[str, str], things: Mapping[str, str]
) -> Parse:
    text = unicodedata.normalize("NFC", text)
    variants = SlotFinder(model, people, things).variants(text)
    affordable = max(_TOKENS_PARSED // len(variants[0].tokens), 1)
    parses = [
        (_parse_tokens(model, text, mend_slots(model.lexicon, variant.tokens)), variant.cost)
        for variant in variants[:affordable]
    ]
    best = max(parses, key=lambda each: _merit(each[0]) - each[1])[0]
    # "Tom's 80, actually it's 18" corrects an earlier move, and not the sentence itself.
    as_said = Span(model, text, variants[0].tokens)
    if best.score < 0 and _family(as_said) == "fix" and as_said.score > 0:
        return Parse(as_said, (as_said,))
    return best


def _merit(parsed: Parse) -> float:
    """Any string of unknown words is clearly chat, which must not count in its favour."""
    ceiling = {UNREAL: 0.8, ASIDE: 0.2}.get(parsed.spans[0].intent, 0.2)
    is_idle = parsed.spans[0].intent in IDLE
    return min(parsed.score, ceiling if is_idle else 1.2) - 0.3 * parsed.doubtful


def _parse_tokens(model: SentenceModel, text: str, tokens: Tokens) -> Parse:
    whole = Span(model, text, tokens)
    pieces = _cut(whole)
    acting, remarks = _sort_out(pieces)
    if len(pieces) < 2 or not acting:
        return Parse(whole, (whole,))
    if not any(piece.intent.startswith(("move.", "set.", "name.")) for piece in acting):
        # "We are short of time, skip Tom" asks for one thing.
        best = max(acting, key=lambda span: span.score - span.intent.startswith("reply."))
        edge = 0.5 if whole.intent in IDLE else -0.3 if whole.intent == best.intent else 0
        is_unreal = any(piece.intent == UNREAL or _has(piece, WordClass.FRAME) for piece in remarks)
        if whole.score > best.score + edge or (is_unreal and whole.intent in IDLE):
            return Parse(whole, (whole,))
        later = pieces[pieces.index(best) + 1 :]
        is_taken_back = best.intent != "room.undo" and any(map(_opens_with_no, later))
        # In "yes please, Claire, a small sherry", the yes may not be for the host.
        is_aside = best.intent.startswith(("reply.", "room.resume")) and any(
            piece.intent != ASIDE and _is_specific(piece) for piece in pieces if piece is not best
        )
        return Parse(whole, (_with_person(best, whole),), is_unreal or is_taken_back or is_aside)
    while (
        _family(acting[0]) in ("room", "ask") and acting[1:] and acting[0].score < acting[1].score
    ):
        remarks.append(acting.pop(0))
    if _family(acting[-1]) == "ask" and not any(map(_has_subject, acting[:-1])):
        # In "for a gift at 400, how much does Zoe lack?", nobody buys.
        return Parse(whole, (max(whole, acting[-1], key=lambda span: _family(span) == "ask"),))
    is_unreal = any(piece.intent == UNREAL and piece.score > 0 for piece in remarks)
    is_talk = any(piece.intent != ASIDE for piece in remarks)
    others = [
        piece for piece in (*remarks, *acting) if _family(piece) not in ("move", "name", "set")
    ]
    has_extras = any(piece.intent != ASIDE for piece in others)
    if whole.intent in IDLE and (is_unreal or (has_extras and whole.score > 0)):
        return Parse(whole, (whole,))
    takes_back = any(_takes_back(piece) for piece in remarks if piece is not pieces[0])
    takes_back |= any(_starts_mending(piece) for piece in acting[1:] if _family(piece) != "name")
    # In "Tom is in luck, he gets 300", the move must not go to whoever is up.
    takes_back |= pieces[0] in remarks and _has_person(pieces[0]) and not _has_subject(acting[0])
    is_unclear = is_talk and any(piece.intent not in IDLE for piece in remarks)
    is_unclear |= whole.intent in IDLE and (is_talk or (has_extras and whole.score > -0.4))
    return Parse(whole, tuple(acting), takes_back or is_unreal or is_unclear)


def _opens_with_no(span: Span) -> bool:
    marker = marker_at(span.model.lexicon, span.tokens, 0)
    return marker is not None and marker.firm


def _starts_mending(span: Span) -> bool:
    """A "no" that was not followed by the same move said better. Alone, it is an answer."""
    marker = marker_at(span.model.lexicon, span.tokens, 0)
    is_talk = _family(span) != "move" and (_family(span) != "reply" or len(span.tokens) > 3)
    return marker is not None and marker.firm and is_talk and not _may_name_a_gift(span, marker)


def _sort_out(pieces: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """Those that ask for something, less any that are repeated or said again better; the rest."""
    acting: list[Span] = []
    remarks: list[Span] = []
    for piece in pieces:
        marker = marker_at(piece.model.lexicon, piece.tokens, 0)
        if acting and marker and marker.firm:
            restated = replace(piece, tokens=piece.tokens[marker.end :])
            if _is_acting(restated) and _family(restated) == _family(acting[-1]):
                acting[-1] = _with_subject(restated, acting[-1])
                continue
        if acting and _family(acting[-1]) == "move" and _may_name_a_gift(piece, marker):
            acting.append(piece)
            continue
        is_retraction = acting and marker and marker.firm and marker.end == len(piece.tokens) > 1
        is_vague = _family(piece) not in ("move", "name") and piece.score < 0 and len(pieces) > 1
        if not _is_acting(piece) or is_vague or is_retraction:
            remarks.append(piece)
        elif not acting or acting[-1].intent != piece.intent or _is_specific(piece):
            is_fuller = (
                acting and acting[-1].intent == piece.intent and not _is_specific(acting[-1])
            )
            acting[len(acting) - bool(is_fuller) :] = [piece]
    return acting, remarks


def _may_name_a_gift(piece: Span, marker: Marker | None) -> bool:
    """ "It's a robot" after a move. Only the game can tell, once that move is rehearsed."""
    is_in = piece.model.lexicon.is_in
    has_article = any(is_in(token.word, WordClass.INDEFINITE) for token in piece.tokens[:4])
    names = (score for intent, score in piece.ranked if intent.startswith("name."))
    is_introduced = has_article or (marker is not None and marker.firm)
    return is_introduced and not _is_acting(piece) and next(names, -1) > _MAY_BE_A_NAME


def _family(span: Span) -> str:
    return span.intent.partition(".")[0]


def _has_person(span: Span) -> bool:
    return any(token.word == Placeholder.PERSON for token in span.tokens)


def _has(span: Span, *classes: str) -> bool:
    return any(span.model.lexicon.is_in(token.word, *classes) for token in span.tokens)


def _has_subject(span: Span) -> bool:
    return _has_person(span) or _has(span, WordClass.ME)


def _is_acting(span: Span) -> bool:
    return bool(span.tokens) and span.intent not in IDLE and span.score > _WEAK


def _is_specific(span: Span) -> bool:
    """It names somebody or something, and so is more than a repetition."""
    has_name = any(token.is_slot or token.unknown for token in span.tokens)
    return has_name or _has(span, WordClass.THEY, WordClass.MY)


def _takes_back(remark: Span) -> bool:
    """It starts with "no" or "sorry", brings up another gift or amount, or is "my guess"."""
    marker = marker_at(remark.model.lexicon, remark.tokens, 0)
    has_slot = any(token.is_slot and token.word != Placeholder.PERSON for token in remark.tokens)
    has_slot |= _has_person(remark) and remark.intent != ASIDE
    is_guess = _has(remark, WordClass.FRAME) and _has(remark, WordClass.MY)
    return has_slot or is_guess or (marker is not None and (marker.firm or remark.intent != ASIDE))


def _cut_scores(whole: Span) -> dict[int, float]:
    """For each token, how likely it is to start a clause."""
    tokens, lexicon, classifier = whole.tokens, whole.model.lexicon, whole.model.weights.cuts
    scores = {at: classifier.scores(whole.features.of_gap(at))[CUT] for at in range(1, len(tokens))}
    for first, second in pairwise(whole.features.verbs):
        if second - first > 1:
            scores[max(range(first + 2, second + 1), key=scores.__getitem__)] += _BETWEEN_VERBS
            # "…Leo who takes…"
            is_relative = lexicon.is_in(tokens[second - 1].word, WordClass.THEY)
            if is_relative and tokens[second - 2].word == Placeholder.PERSON:
                scores[second - 1] = max(scores[second - 1], 1)
    is_one_move = _family(whole) == "move" and whole.score > _CLEARLY_ONE_MOVE
    for at in scores:
        marker = marker_at(lexicon, tokens, at) if tokens[at].after_pause else None
        if marker and marker.firm and at > 1 and not marker_at(lexicon, tokens, at - 1):
            scores[at] = max(scores[at], 1)
        # "The robot Leo opened" describes the robot.
        follows_gift = tokens[at - 1].word == Placeholder.THING and not tokens[at].after_pause
        if is_one_move and follows_gift and tokens[at].word == Placeholder.PERSON:
            scores[at] = _NO_CUT
    return scores


def _cut(whole: Span) -> list[Span]:
    """The split that has the likeliest cuts and the clearest pieces."""
    tokens, scores = whole.tokens, _cut_scores(whole)
    likely = sorted((at for at in scores if scores[at] > _NO_CUT), key=lambda at: -scores[at])
    best: dict[int, tuple[float, list[Span]]] = {0: (0, [])}
    for end in (*sorted(likely[:_MAX_CUTS]), len(tokens)):
        ways = []
        for start in [*best][-_MAX_CUTS_SPANNED:] if end < len(tokens) else best:
            piece = (
                whole if end - start == len(tokens) else replace(whole, tokens=tokens[start:end])
            )
            clarity = min(piece.score, 0.6 if piece.intent in IDLE else 1)
            gain = clarity - _PIECE_COST + _CUT_WEIGHT * min(scores.get(start, 0), 1)
            ways.append((best[start][0] + gain, [*best[start][1], piece]))
        best[end] = max(ways, key=lambda way: way[0])
    return best[len(tokens)][1]


def _with_subject(restated: Span, first: Span) -> Span:
    """In "Tom pays 20, no, gets 20", it is still Tom."""
    subject = next((token for token in first.tokens[:2] if token.word == Placeholder.PERSON), None)
    if subject is None or any(token.word == Placeholder.PERSON for token in restated.tokens[:2]):
        return restated
    opening = replace(restated.tokens[0], after_pause=False)
    is_pronoun = restated.model.lexicon.is_in(opening.word, WordClass.THEY)
    return replace(
        restated, tokens=(subject, *(() if is_pronoun else (opening,)), *restated.tokens[1:])
    )


def _with_person(piece: Span, whole: Span) -> Span:
    """In "Tom is on a call, do him later", the request is about Tom."""

    def is_somebody(token: Token) -> bool:
        return token.word == Placeholder.PERSON or (token.unknown and token.capitalised)

    person = next(filter(is_somebody, whole.tokens), None)
    is_in = piece.model.lexicon.is_in
    at = next((at for at, t in enumerate(piece.tokens) if is_in(t.word, WordClass.HIM)), None)
    if person is None or at is None or any(map(is_somebody, piece.tokens)):
        return piece
    named = replace(piece, tokens=(*piece.tokens[:at], person, *piece.tokens[at + 1 :]))
    prefixed = replace(piece, tokens=(person, *piece.tokens))
    return max(named, prefixed, key=lambda span: dict(span.ranked)[piece.intent])
