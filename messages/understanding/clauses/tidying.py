"""Take out of a wordy sentence what cannot change its meaning, before the model sees it."""

from dataclasses import replace
from itertools import pairwise, takewhile

from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.mending import marker_at
from messages.understanding.clauses.remarks import has_frame, with_antecedents
from messages.understanding.clauses.span import Span
from messages.understanding.words.lexicon import SMALL_WORDS, WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

_FORMULAS = frozenset({WordClass.FILLER, "please"})
_SHORTEST_FORMULA = 3
_CLEAR = 0.4
_SAID_WITH_NO = ("move.keep",)
_ABOUT_ONE = ("move.", "room.remove", "room.add_mc", "room.play_")
_JOINING = (WordClass.AND, WordClass.LINK)


def tidied(sentence: Span) -> Span:
    for step in (
        _without_formulas,
        _without_preamble,
        _without_interjection,
        _without_parenthesis,
        _without_ages,
        _without_others,
        _without_rival,
        _with_players_reversed,
        _without_denial,
        _with_plain_price,
    ):
        if sentence.features.verbs or step is _without_others:
            sentence = step(sentence)
    return sentence


def _segments(sentence: Span) -> list[tuple[int, int]]:
    """The start and the end of each stretch between two pauses."""
    starts = [at for at, token in enumerate(sentence.tokens) if token.after_pause or not at]
    return list(pairwise((*starts, len(sentence.tokens))))


def _without(sentence: Span, start: int, end: int) -> Span:
    """A pause before the gap, and a question mark in it, are kept."""
    before, gap, after = sentence.tokens[:start], sentence.tokens[start:end], sentence.tokens[end:]
    if after:
        is_apart = bool(before) and (gap[0].after_pause or after[0].after_pause)
        after = (replace(after[0], after_pause=is_apart), *after[1:])
    if before and gap[-1].before_question_mark:
        before = (*before[:-1], replace(before[-1], before_question_mark=True))
    return sentence.with_tokens((*before, *after))


def _without_formulas(sentence: Span) -> Span:
    """The "if" of "if nobody minds" makes no condition."""
    words, at = [token.word for token in sentence.tokens], 0
    while at < len(words):
        size, classes = next(sentence.model.lexicon.phrases_at(words, at), (1, ()))
        is_formula = size >= _SHORTEST_FORMULA and _FORMULAS.issuperset(classes)
        if is_formula and not _may_matter(sentence, at, at + size):
            rest = _without(sentence, at, at + size)
            # "Would you be so kind as to pay Tom?" asks nothing.
            if not at and sentence.part(0, size).has("you") and rest.features.verbs[:1] == [0]:
                plain = (replace(token, before_question_mark=False) for token in rest.tokens)
                rest = rest.with_tokens(tuple(plain))
            return _without_formulas(rest)
        at += size
    return sentence


def _may_matter(sentence: Span, start: int, end: int) -> bool:
    """Words that only look like a formula, or that say who, when or what is asked."""
    formula = sentence.part(start, end)
    is_broken = any(token.after_pause for token in formula.tokens[1:])
    is_in_a_question = start > 0 and sentence.part(end).is_asked
    says_who = formula.part(-1).has(WordClass.ME)
    return is_broken or is_in_a_question or says_who or formula.has(WordClass.FUTURE)


def _without_preamble(sentence: Span) -> Span:
    """ "After ten minutes of dithering, Paul takes the robot"."""
    start, end = _segments(sentence)[0]
    preamble = sentence.part(start, end)
    is_empty = not preamble.features.verbs and not any(token.keys for token in preamble.tokens)
    is_past = preamble.part(0, 1).has_cue(WordCue.AFTER) and preamble.part(1).features.labels
    is_done = sentence.part(end, end + 1).has_person and not has_frame(preamble.part(1))
    return _without(sentence, start, end) if is_past and is_empty and is_done else sentence


def _without_interjection(sentence: Span) -> Span:
    """ "Tom gets 60, no, I can't read without my glasses, 90"."""
    tokens, segments = sentence.tokens, _segments(sentence)
    for (opening, start), (_, end), (_, last) in zip(
        segments[1:], segments[2:], segments[3:], strict=False
    ):
        is_mending = any(
            marker and marker.firm and marker.end >= start
            for at, _ in segments[1:]
            if at <= opening
            for marker in [marker_at(sentence.model.lexicon, tokens, at)]
        )
        is_empty = not any(token.keys or token.amount for token in tokens[start:end])
        is_empty &= not sentence.part(start, start + 1).has(WordClass.THEY)
        is_a_value = all(t.is_slot or sentence.is_in(t, *SMALL_WORDS) for t in tokens[end:last])
        if is_mending and is_empty and is_a_value and any(t.is_slot for t in tokens[end:last]):
            return _without(sentence, start, end)
    return sentence


def _without_parenthesis(sentence: Span) -> Span:
    """ "Paul, who has had his eye on the robot, steals it" is "Paul steals the robot"."""
    tokens, segments = sentence.tokens, _segments(sentence)
    for (opening, start), (_, end), (_, last) in zip(
        segments, segments[1:], segments[2:], strict=False
    ):
        aside, rest = sentence.part(start, end), sentence.part(end, last)
        opens_clause = start - opening == 1 or sentence.is_in(
            tokens[start - 2], *_JOINING, WordClass.FILLER
        )
        if tokens[start - 1].word != Placeholder.PERSON or not opens_clause:
            continue
        # "Paul, come on, take it" is advice, and "Paul, if he dares, takes it" a condition.
        is_described = sentence.is_in(tokens[start], WordClass.WHO) or (
            sentence.is_in(tokens[start], WordClass.PREPOSITION, WordClass.NOT)
            and not (has_frame(aside) or aside.has("you"))
        )
        lead = rest.tokens[: next(iter(rest.features.verbs), 0)]
        is_resumed = bool(rest.features.verbs) and not any(token.is_slot for token in lead)
        is_resumed &= not any(rest.is_in(token, WordClass.ME, *_JOINING) for token in lead)
        if is_described and is_resumed and not aside.has_person:
            verb, *others = with_antecedents(rest, [aside]).tokens
            resumed = (replace(verb, after_pause=False), *others)
            return sentence.with_tokens((*tokens[:start], *resumed, *tokens[last:]))
    return sentence


def _without_denial(sentence: Span) -> Span:
    """ "Paul is not unwrapping, he is stealing", and "Tom wanted 500 but gets 50"."""
    tokens = sentence.tokens
    turns = (
        at
        for at in range(2, len(tokens) - 1)
        if tokens[at].after_pause or sentence.part(at, at + 1).has_cue(WordCue.BUT)
    )
    for at in turns:
        denied, meant = sentence.part(0, at), sentence.part(at)
        if not _is_set_against(denied, meant):
            continue
        first, *rest = with_antecedents(meant, [denied]).tokens
        plain = sentence.with_tokens((replace(first, after_pause=False), *rest))
        is_real = not has_frame(plain) and label_of(WordClass.UNREAL) not in plain.features.labels
        if is_real and plain.family == "move" and plain.score > _CLEAR and plain.has_subject:
            return plain
    return sentence


def _is_set_against(denied: Span, meant: Span) -> bool:
    labels = denied.features.labels
    if labels[0] == label_of("instead-of"):
        return True
    # "Paul wants the robot, but Leo plays Scrooge" is two moves.
    if denied.has_person and meant.part(0, 2).has_person:
        return False
    # "Tom did not pay 20, he paid 30" corrects an earlier move.
    kinds = [{token.word for token in part.tokens if token.is_slot} for part in (denied, meant)]
    is_a_repair = bool(kinds[0] & kinds[1] - {Placeholder.PERSON}) and not denied.has("desire.verb")
    is_unreal = label_of(WordClass.UNREAL) in labels
    if meant.part(0, 1).has_cue(WordCue.BUT):
        is_a_repair &= denied.has_cue(WordCue.NEGATION)
        is_told = is_unreal or has_frame(denied)
        return (
            is_told
            and not is_a_repair
            and not has_frame(denied.part(0, 1))
            and not _has_a_move(denied)
        )
    is_denied = is_unreal or bool(denied.features.verbs)
    is_denied &= denied.part(1).has_cue(WordCue.NEGATION) and not has_frame(denied)
    is_resumed = meant.part(0, 1).has(WordClass.THEY, WordClass.ME)
    return is_denied and is_resumed and not is_a_repair and not _has_a_move(denied)


def _has_a_move(span: Span) -> bool:
    """A refusal is said with a negation, and one stretch may be a move though another is not."""
    parts = [span.part(*segment) for segment in _segments(span)]
    is_an_answer = span.intent in _SAID_WITH_NO and span.score > _CLEAR
    return is_an_answer or (len(parts) > 1 and any(p.family == "move" for p in parts[:-1]))


def _without_others(sentence: Span) -> Span:
    """ "Let Tom go next, not Zoe". A repair needs both names, and keeps them."""
    tokens = sentence.tokens
    for start, end in _segments(sentence):
        other = sentence.part(start, end)
        names = [at for at, token in enumerate(other.tokens) if token.keys]
        is_named = len(names) == 1 and all(
            token.keys or other.is_in(token, *SMALL_WORDS, WordClass.NOT, WordClass.LINK)
            for token in other.tokens
        )
        if not (is_named and other.part(0, names[0]).has(WordClass.NOT)):
            continue
        said = other.tokens[names[0]].keys
        is_a_slip = any(token.keys == said for token in (*tokens[:start], *tokens[end:]))
        rest = _without(sentence, start, end)
        is_clearer = rest.score > (sentence.score if sentence.family == "fix" else _CLEAR)
        if not is_a_slip and is_clearer and rest.intent.startswith(_ABOUT_ONE):
            return rest
    return sentence


def _without_rival(sentence: Span) -> Span:
    """ "Paul plays Past, not on Leo but on Zoe"."""
    tokens = sentence.tokens
    for start in range(sentence.features.verbs[0] + 1, len(tokens)):
        if not sentence.is_in(tokens[start], WordClass.NOT):
            continue
        rival = [
            *takewhile(lambda t: t.keys or sentence.is_in(t, *SMALL_WORDS), tokens[start + 1 :])
        ]
        end = start + 1 + len(rival)
        is_opposed = sentence.part(end, end + 1).has_cue(WordCue.BUT) and tokens[end + 1 :]
        if is_opposed and any(token.keys for token in rival):
            meant = replace(tokens[end + 1], after_pause=False)
            rest = sentence.with_tokens((*tokens[:start], meant, *tokens[end + 2 :]))
            return rest if rest.family == "move" and rest.score > _CLEAR else sentence
    return sentence


def _with_players_reversed(sentence: Span) -> Span:
    """ "Leo steals from Paul, sorry, the other way round"."""
    segments = _segments(sentence)
    if len(segments) < 2 or not sentence.part(segments[-1][0]).has_cue(WordCue.REVERSED):
        return sentence
    said = list(sentence.part(*segments[0]).tokens)
    places = [at for at, token in enumerate(said) if token.word == Placeholder.PERSON]
    if len(places) != 2 or any(token.is_slot for token in sentence.tokens[len(said) :]):
        return sentence
    first, second = places
    said[first], said[second] = said[second], said[first]
    return sentence.with_tokens(tuple(said))


def _without_ages(sentence: Span) -> Span:
    """ "Lily, 8 years old, gets 300"."""
    for start, end in _segments(sentence)[1:-1]:
        aside, person = sentence.part(start, end), sentence.part(start - 1, start)
        is_bare = len(aside.tokens) == 1 and end in sentence.features.verbs
        # « Salaire de Lily, 120 » gives her salary.
        is_bare &= not sentence.part(max(start - 2, 0), start - 1).has(WordClass.PREPOSITION)
        is_age = aside.tokens[0].word == Placeholder.NUMBER and (
            is_bare or aside.has_cue(WordCue.AGE)
        )
        if is_age and person.has_person:
            verb, *rest = sentence.tokens[end:]
            joined = (*sentence.tokens[:start], replace(verb, after_pause=False), *rest)
            return _without_ages(sentence.with_tokens(joined))
    return sentence


def _with_plain_price(sentence: Span) -> Span:
    """ "Tom buys the kite, which comes to 80" is "Tom buys the kite for 80"."""
    tokens, lexicon = sentence.tokens, sentence.model.lexicon
    sums = [at for at, token in enumerate(tokens) if token.amount]
    if not sums:
        return sentence
    words = [token.word for token in tokens]
    for start in range(sentence.features.verbs[0] + 1, sums[0]):
        if tuple(words[start : sums[0]]) in lexicon.cues[WordCue.COSTING]:
            word = lexicon.cues[WordCue.PRICE][0][0]
            link = replace(tokens[start], word=word, after_pause=False, unknown=False)
            return sentence.with_tokens((*tokens[:start], link, *tokens[sums[0] :]))
    return sentence
