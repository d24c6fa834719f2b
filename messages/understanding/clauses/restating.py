"""A clause that repeats, replaces or takes back the one before it."""

from collections.abc import Sequence
from dataclasses import replace

from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.mending import Marker, marker_at, opening_marker
from messages.understanding.clauses.remarks import has_frame, with_sum
from messages.understanding.clauses.span import ASIDE, Span
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

_MAY_BE_A_NAME = -0.7
_ANOTHER_MOVE = 0.3


def opens_with_no(span: Span) -> bool:
    marker = marker_at(span.model.lexicon, span.tokens, 0)
    return marker is not None and marker.firm


def starts_mending(span: Span) -> bool:
    """A "no" that was not followed by the same move said better. Alone, it is an answer."""
    marker = marker_at(span.model.lexicon, span.tokens, 0)
    is_talk = span.family != "move" and (span.family != "reply" or len(span.tokens) > 3)
    is_marked = marker is not None and (marker.firm or span.family != "reply")
    return is_marked and is_talk and not _may_name_a_gift(span, marker)


def has_second_thoughts(span: Span) -> bool:
    """ "…, well, so I thought, she steals" may replace the move before it."""
    before = span.before_verb()
    is_marked = span.tokens[0].after_pause and span.is_in(span.tokens[0], WordClass.APOLOGY)
    is_a_thought = before.has(WordClass.ME) and before.has(WordClass.THEY)
    return is_marked and (is_a_thought or label_of(WordClass.UNREAL) in before.features.labels)


def may_say_it_better(whole: Span, first: Span, second: Span) -> bool:
    """ "Tom gets 50, sorry, it's a bill, he pays 50" is not two moves."""
    if not _has_the_same_sum(first, second):
        return False
    start = next(token.start for token in first.tokens if token.amount)
    end = second.tokens[-1].start
    rest = whole.with_tokens(tuple(token for token in whole.tokens if start < token.start <= end))
    return rest.has(WordClass.APOLOGY) and not rest.has_cue(WordCue.TOO)


def _has_the_same_sum(one: Span, other: Span) -> bool:
    return bool(one.sums) and one.sums == other.sums


def sort_out(pieces: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """Those that ask for something, less any that are repeated or said again better; the rest."""
    acting: list[Span] = []
    remarks: list[Span] = []
    for at, piece in enumerate(pieces):
        marker = opening_marker(piece.model.lexicon, piece.tokens)
        following = pieces[at + 1 : at + 2]
        is_only_no = marker and marker.firm and marker.end == len(piece.tokens)
        is_continued = following and (
            (is_only_no and acting and _as_a_choice(following[0]).family == acting[-1].family)
            or (marker and marker.end == len(piece.tokens) and opens_with_no(following[0]))
        )
        if acting and is_continued:
            # "…, no, she gives it to Penny"
            joined = piece.with_tokens((*piece.tokens, *following[0].tokens))
            return sort_out([*pieces[:at], joined, *pieces[at + 2 :]])
        if acting and marker and marker.end < len(piece.tokens):
            restated = _with_subject(_as_a_choice(piece.part(marker.end)), acting[-1])
            restated = with_sum(restated, acting[-1].tokens)
            if _replaces(restated, acting[-1], piece, marker):
                acting[-1] = restated
                continue
        if acting and acting[-1].family == "move" and _may_name_a_gift(piece, marker):
            acting.append(piece)
            continue
        is_retraction = acting and is_only_no and len(piece.tokens) > 1
        is_vague = piece.family not in ("move", "name") and piece.score < 0 and len(pieces) > 1
        if not piece.is_acting or is_vague or is_retraction:
            remarks.append(piece)
        elif not acting or acting[-1].intent != piece.intent or is_specific(piece):
            is_fuller = acting and acting[-1].intent == piece.intent and not is_specific(acting[-1])
            # "I discard, Tom discards" is two moves.
            is_fuller = is_fuller and not (acting[-1].has(WordClass.ME) and subject_of(piece))
            acting[len(acting) - bool(is_fuller) :] = [piece]
    return acting, remarks


def _as_a_choice(restated: Span) -> Span:
    """After "no", "he wants the tea" is "he takes the tea"."""
    taking = restated.model.lexicon.phrases.get("take")
    if not (taking and restated.has_thing) or restated.features.verbs:
        return restated
    return restated.with_tokens(
        tuple(
            replace(token, word=taking[0][0]) if restated.is_in(token, "desire.verb") else token
            for token in restated.tokens
        )
    )


def _replaces(restated: Span, first: Span, piece: Span, marker: Marker) -> bool:
    """After a mere "sorry", only if it is still about the same player."""
    if not restated.is_acting or restated.family != first.family:
        return False
    if first.intent == "move.offer" and restated.intent in ("move.decline", "move.keep"):
        return False
    if marker.firm:
        # "No wait, another zero, 500" is too little to make it another kind of move.
        is_told = restated.features.verbs or restated.score > _ANOTHER_MOVE
        return restated.intent == first.intent or bool(is_told)
    if _has_the_same_sum(restated, first) and subject_of(restated) in (None, subject_of(first)):
        return True
    is_same = subject_of(restated) == subject_of(first) and subject_of(first) is not None
    is_set_off = piece.tokens[marker.end].after_pause and restated.family == "move"
    return is_same and is_set_off and restated.intent not in ("move.next", "move.card")


def subject_of(span: Span) -> frozenset[str] | None:
    """The seats of an opening name. For "I", none."""
    is_in = span.model.lexicon.is_in
    subjects = (
        token.keys
        for token in span.tokens[:3]
        if token.word == Placeholder.PERSON or is_in(token.word, WordClass.ME)
    )
    return next(subjects, None)


def _may_name_a_gift(piece: Span, marker: Marker | None) -> bool:
    """ "It's a robot" after a move. Only the game can tell, once that move is rehearsed."""
    is_in = piece.model.lexicon.is_in
    has_article = any(is_in(token.word, WordClass.INDEFINITE) for token in piece.tokens[:4])
    names = (score for intent, score in piece.ranked if intent.startswith("name."))
    is_introduced = has_article or (marker is not None and marker.firm)
    return is_introduced and not piece.is_acting and next(names, -1) > _MAY_BE_A_NAME


def is_specific(span: Span) -> bool:
    """It names somebody or something, and so is more than a repetition."""
    has_name = any(token.is_slot or token.unknown for token in span.tokens)
    return has_name or span.has(WordClass.THEY, WordClass.MY)


def may_take_back(remark: Span, has_object: bool) -> bool:
    """It starts with "no" or "sorry", brings up another gift or amount, or is "my guess"."""
    marker = marker_at(remark.model.lexicon, remark.tokens, 0)
    has_slot = any(token.is_slot and token.word != Placeholder.PERSON for token in remark.tokens)
    has_slot |= remark.has_person and remark.intent != ASIDE
    # "No thanks, I like my tea" has nothing that the tea could replace.
    has_slot &= has_object or remark.is_asked or has_frame(remark)
    is_guess = remark.has(WordClass.FRAME) and remark.has(WordClass.MY)
    return has_slot or is_guess or (marker is not None and (marker.firm or remark.intent != ASIDE))


def _with_subject(restated: Span, first: Span) -> Span:
    """In "Tom pays 20, no, gets 20", it is still Tom."""
    subject = next((token for token in first.tokens[:2] if token.word == Placeholder.PERSON), None)
    if subject is None or any(token.word == Placeholder.PERSON for token in restated.tokens[:2]):
        return restated
    opening = replace(restated.tokens[0], after_pause=False)
    is_in = restated.model.lexicon.is_in
    has_sum = any(token.amount for token in restated.tokens) and not restated.has_person
    if is_in(opening.word, WordClass.ME) or not (restated.features.verbs or has_sum):
        return restated
    head = () if is_in(opening.word, WordClass.THEY) else (opening,)
    return restated.with_tokens((subject, *head, *restated.tokens[1:]))
