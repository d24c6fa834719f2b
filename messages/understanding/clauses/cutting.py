"""Cut a sentence into clauses."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.mending import marker_at
from messages.understanding.clauses.span import IDLE, Span
from messages.understanding.words.lexicon import SMALL_WORDS, WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

CUT = "cut"
_NO_CUT = -0.75
_MAX_CUTS = 9
_MAX_CUTS_SPANNED = 4
_BETWEEN_VERBS = 0.5
_CLEARLY_ONE_MOVE = 0.7
_PIECE_COST = 0.9
_CUT_WEIGHT = 0.9
_CLEAR = 0.8
_TWO_SUBJECTS = 0.5
_JOINING = frozenset({WordClass.LINK, WordClass.AND, WordClass.JOINT, WordClass.BECAUSE})
_WHOLE_MOVES = ("move.steal", "move.unwrap", "move.income", "move.buy", "move.pay")
"""Those that need no second clause, as a card needs its target."""
_NAMES = frozenset({Placeholder.PERSON, Placeholder.THING})


def cut(whole: Span) -> list[Span]:
    """The split that has the likeliest cuts and the clearest pieces."""
    if _is_one_question(whole):
        return [whole]
    tokens, scores = whole.tokens, _cut_scores(whole)
    likely = sorted((at for at in scores if scores[at] > _NO_CUT), key=lambda at: -scores[at])
    best: dict[int, tuple[float, list[Span]]] = {0: (0, [])}
    for end in (*sorted(likely[:_MAX_CUTS]), len(tokens)):
        ways = []
        for start in [*best][-_MAX_CUTS_SPANNED:] if end < len(tokens) else best:
            piece = whole.part(start, end)
            if piece is not whole:
                follows_name = start > 0 and tokens[start - 1].word == Placeholder.PERSON
                piece = _with_verb(on_its_own(piece, follows_name=follows_name), whole, start)
            gain = _clarity(piece, start) - _PIECE_COST + _CUT_WEIGHT * min(scores.get(start, 0), 1)
            ways.append((best[start][0] + gain, [*best[start][1], piece]))
        best[end] = max(ways, key=lambda way: way[0])
    return best[len(tokens)][1]


def _is_one_question(whole: Span) -> bool:
    """ "Does a trade count as a steal?" has no trade in it."""
    is_unbroken = not any(token.after_pause for token in whole.tokens)
    is_unbroken &= not whole.has(WordClass.AND, WordClass.LINK)
    return is_unbroken and whole.tokens[-1].before_question_mark


def without_doubled_subjects(whole: Span) -> Span:
    """ "…and Leo he unwraps" is "…and Leo unwraps"."""
    tokens, is_in, verbs = whole.tokens, whole.model.lexicon.is_in, whole.features.verbs
    doubled = {
        at
        for at in range(2, len(tokens))
        if is_in(tokens[at].word, WordClass.THEY)
        and not is_in(tokens[at].word, WordClass.WHO)
        and not tokens[at].after_pause
        and tokens[at - 1].word == Placeholder.PERSON
        and (tokens[at - 1].after_pause or is_in(tokens[at - 2].word, *_JOINING))
        and any(verb > at for verb in verbs)
    }
    return whole.with_tokens(tuple(token for at, token in enumerate(tokens) if at not in doubled))


def on_its_own(piece: Span, *, follows_name: bool = False) -> Span:
    """ "Which means Leo unwraps" is "Leo unwraps", and "who then steals" is "he then steals"."""
    if piece.is_asked or (piece.family == "move" and piece.score > _CLEAR):
        return piece
    lexicon, words = piece.model.lexicon, [token.word for token in piece.tokens]
    start = 0
    while start < len(words):
        size, classes = next(lexicon.phrases_at(words, start), (0, ()))
        if _JOINING.isdisjoint(classes):
            break
        start += size
    if start == len(words):
        return piece
    first, *rest = piece.tokens[start:]
    if lexicon.is_in(first.word, WordClass.WHO):
        first = replace(first, word=lexicon.phrases[WordClass.HE][0][0])
    elif not start:
        return piece
    plain = piece.with_tokens((first, *rest))
    # Just after a name, "who has taken the tea" is no question.
    is_rival = piece.is_acting and not (follows_name and piece.family == "ask")
    is_better = plain.family == "move" and plain.score > (piece.score if is_rival else 0)
    return plain if is_better else piece


def _with_verb(piece: Span, whole: Span, start: int) -> Span:
    """In "Paul takes the robot, and Leo the tea", Leo takes the tea."""
    verbs, labels = [at for at in whole.features.verbs if at < start], whole.features.labels
    names = [at for at, token in enumerate(piece.tokens) if token.is_slot]
    if not (verbs and _is_a_pair(piece) and piece.tokens[names[0]].word == Placeholder.PERSON):
        return piece
    if any(token.amount for token in piece.tokens):
        return piece
    same = takewhile(lambda at: labels[at] == labels[verbs[-1]], range(verbs[-1], start))
    verb = [replace(whole.tokens[at], after_pause=False) for at in same]
    rest = [replace(token, after_pause=False) for token in piece.tokens[names[0] + 1 :]]
    rest = rest[rest[0].word == verb[-1].word :]
    filled = piece.with_tokens((piece.tokens[names[0]], *verb, *rest))
    return filled if filled.family == "move" and filled.score > 0 else piece


def _is_a_pair(span: Span) -> bool:
    """Only a player and one more slot, with small words: "the tea to Leo", "200 to Tom"."""
    is_in = span.model.lexicon.is_in
    names = [token.word for token in span.tokens if token.is_slot]
    if len(names) != 2 or Placeholder.PERSON not in names or Placeholder.ORDINAL in names:
        return False
    first = next(at for at, token in enumerate(span.tokens) if token.is_slot)
    if is_in(span.tokens[first + 1].word, WordClass.OWNS, WordClass.AND):
        return False
    # « Le robot de Léo » is one gift.
    if names[0] == Placeholder.THING and span.part(first).has("of"):
        return False
    return all(t.is_slot or is_in(t.word, *SMALL_WORDS, *_JOINING) for t in span.tokens)


def _pair_starts(whole: Span) -> Iterator[int]:
    """Where a pair of names follows a clause that has its own two."""
    tokens, is_in = whole.tokens, whole.model.lexicon.is_in
    breaks = [at for at, t in enumerate(tokens) if t.after_pause or is_in(t.word, WordClass.AND)]
    for start, end in pairwise((*breaks, len(tokens))):
        said = [token.word for token in tokens[:start] if token.is_slot]
        pair = whole.part(start, end)
        has_sum = any(token.amount for token in pair.tokens)
        is_parallel = any(t.amount for t in tokens[:start]) if has_sum else set(said) <= _NAMES
        if len(said) > 1 and Placeholder.PERSON in said and is_parallel and _is_a_pair(pair):
            yield from (at for at in (start, end) if at < len(tokens))


def _payment_starts(whole: Span) -> Iterator[int]:
    """Each later sum of "200 for Tom 150 for Lily 90 for me", as a recogniser writes it."""
    tokens = whole.tokens
    sums = [at for at, token in enumerate(tokens) if token.amount]
    for at in sums[1:]:
        before, link, payee = (whole.part(place, place + 1) for place in (at - 1, at + 1, at + 2))
        is_joined = before.has(WordClass.AND)
        is_apart = is_joined or before.has_subject or at - 1 in sums or tokens[at].after_pause
        if is_apart and link.has("to") and payee.has_subject:
            yield at - is_joined


def _players_sentences(whole: Span) -> Iterator[int]:
    """Each new sentence that opens with a name and its verb."""
    for at in whole.sentence_starts:
        if whole.tokens[at].word == Placeholder.PERSON and at + 1 in whole.features.verbs:
            yield at


def _joints_of_moves(whole: Span) -> Iterator[int]:
    """Each "and" or "so" that has a whole move before it, and another after it."""
    tokens = whole.tokens
    joints = [
        at
        for at in range(1, len(tokens) - 1)
        if whole.is_in(tokens[at], WordClass.AND, WordClass.LINK)
    ]
    for start, at, end in zip((0, *joints), joints, (*joints[1:], len(tokens)), strict=False):
        first, second = whole.part(start, at), on_its_own(whole.part(at, end))
        names = sum(token.is_slot or whole.is_in(token, WordClass.ME) for token in first.tokens)
        if names < 2 or first.intent not in _WHOLE_MOVES or first.score < _CLEARLY_ONE_MOVE:
            continue
        is_another = second.intent != first.intent or any(t.is_slot for t in second.tokens)
        if is_another and second.intent in _WHOLE_MOVES and second.score > 0:
            yield at


def _starts_with_another_player(whole: Span, at: int) -> bool:
    """ "Tom discards, Zoe too", and "Paul robs Leo, Leo has the tea off Zoe"."""
    tokens = whole.tokens
    has_verb = any(verb < at for verb in whole.features.verbs)
    if not (has_verb and tokens[at].after_pause and tokens[at].word == Placeholder.PERSON):
        return False
    if whole.part(at + 1, at + 2).has_cue(WordCue.TOO):
        return True
    rest = takewhile(lambda token: not token.after_pause, tokens[at + 1 :])
    return tokens[at - 1].word == Placeholder.PERSON and sum(t.is_slot for t in rest) > 1


def _inseparable(whole: Span) -> Iterator[int]:
    """The gaps of "Zoe and Lily pay", "add Ana and Ben", "wins 40" and "with Marley, Paul…"."""
    tokens, verb = whole.tokens, next(iter(whole.features.verbs), 0)
    for at in range(1, len(tokens) - 1):
        pair = tokens[at - 1], tokens[at + 1]
        are_players = at < verb and all(token.word == Placeholder.PERSON for token in pair)
        are_players &= not whole.part(0, at).has(WordClass.PREPOSITION)
        are_strangers = pair[0].unknown and all(t.capitalised and not t.is_slot for t in pair)
        if whole.is_in(tokens[at], WordClass.AND) and (are_players or are_strangers):
            yield from (at, at + 1)
    labels = whole.features.labels
    for at in (verb + 1 for verb in whole.features.verbs if verb + 1 < len(tokens)):
        is_asked = labels[at - 1] == label_of("offer") and tokens[at].word == Placeholder.PERSON
        if (is_asked or tokens[at].amount) and not tokens[at].after_pause:
            yield at
    if whole.intent == "move.card" and labels[0] in map(label_of, ("with", "play")):
        subjects = (at for at, token in enumerate(tokens) if token.word == Placeholder.PERSON)
        yield from (at for at in islice(subjects, 1) if tokens[at].after_pause)


def _apologies(whole: Span) -> Iterator[tuple[int, int]]:
    """Each "sorry, I mean," between two verbs. It belongs with the second."""
    tokens, verbs, at = whole.tokens, whole.features.verbs, 2
    while verbs and at < verbs[-1]:
        is_open = tokens[at].after_pause and at > verbs[0]
        marker = marker_at(whole.model.lexicon, tokens, at) if is_open else None
        if marker and marker.end <= verbs[-1] and (marker.firm or tokens[marker.end].after_pause):
            yield at, marker.end
        at = marker.end if marker else at + 1


def _clarity(piece: Span, start: int) -> float:
    marker = marker_at(piece.model.lexicon, piece.tokens, 0) if start else None
    if marker and marker.end < len(piece.tokens) and piece.features.verbs:
        restated = piece.part(marker.end)
        piece = restated if restated.family == "move" and restated.score > 0 else piece
    is_two = any(_own_subject(piece, *verbs) for verbs in pairwise(piece.features.verbs))
    is_two &= piece.family == "move" and piece.features.verbs[-1:] < [len(piece.tokens) - 1]
    return min(piece.score, 0.6 if piece.intent in IDLE else 1) - _TWO_SUBJECTS * is_two


def _own_subject(whole: Span, earlier: int, verb: int) -> int | None:
    """Where the name or the "I" stands that comes just before this verb."""
    tokens, is_in = whole.tokens, whole.model.lexicon.is_in
    at = verb - 1
    while (
        at > earlier + 1 and is_in(tokens[at - 1].word, WordClass.ME) and not tokens[at].after_pause
    ):
        at -= 1
    is_subject = tokens[at].word == Placeholder.PERSON or is_in(tokens[at].word, WordClass.ME)
    is_joined = is_in(tokens[at - 1].word, *_JOINING, WordClass.PREPOSITION)
    is_first_verb = whole.features.labels[at] == whole.features.labels[earlier]
    return at if at > earlier and is_subject and not (is_joined or is_first_verb) else None


def _cut_scores(whole: Span) -> dict[int, float]:
    """For each token, how likely it is to start a clause."""
    tokens, lexicon, classifier = whole.tokens, whole.model.lexicon, whole.model.weights.cuts
    scores = {at: classifier.scores(whole.features.of_gap(at))[CUT] for at in range(1, len(tokens))}
    verbs = whole.features.verbs
    for first, second in pairwise(verbs):
        if second - first > 1:
            scores[max(range(first + 2, second + 1), key=scores.__getitem__)] += _BETWEEN_VERBS
        if subject := _own_subject(whole, first, second):
            is_apart = tokens[subject].after_pause
            scores[subject] = max(scores[subject], 1 if is_apart else _BETWEEN_VERBS)
        # "…Leo who takes…"
        for at in range(first + 1, second):
            is_subject = lexicon.is_in(tokens[at].word, WordClass.WHO) or (
                at == second - 1 and lexicon.is_in(tokens[at].word, WordClass.THEY)
            )
            if is_subject and tokens[at - 1].word == Placeholder.PERSON:
                scores[at] = max(scores[at], 1 if at == second - 1 else 0.3)
    for at in scores:
        is_between_verbs = bool(verbs) and verbs[0] < at < verbs[-1]
        may_mend = tokens[at].after_pause or is_between_verbs
        marker = marker_at(lexicon, tokens, at) if may_mend else None
        if marker and marker.firm and at > 1 and not marker_at(lexicon, tokens, at - 1):
            scores[at] = max(scores[at], 1 if tokens[at].after_pause else 0.3)
        # "Zoe too, and Tom gets 50" gives Zoe nothing.
        is_joined = tokens[at].after_pause and lexicon.is_in(tokens[at].word, WordClass.AND)
        if is_joined and whole.part(at, at + 2).has_person and not tokens[at - 1].is_slot:
            scores[at] = max(scores[at], 1)
        if _starts_with_another_player(whole, at):
            scores[at] = 1
        # "The robot Leo opened" describes the robot.
        follows_gift = tokens[at - 1].word == Placeholder.THING and not tokens[at].after_pause
        is_owner = follows_gift and tokens[at].word == Placeholder.PERSON
        is_owner &= not any(token.word == Placeholder.THING for token in tokens[at:])
        is_owner &= whole.intent != "move.card"
        if is_owner and whole.family == "move" and whole.score > _CLEARLY_ONE_MOVE:
            scores[at] = _NO_CUT
    joints = () if whole.intent == "move.card" else _joints_of_moves(whole)
    starts = (*_pair_starts(whole), *_payment_starts(whole), *_players_sentences(whole), *joints)
    scores.update(dict.fromkeys(starts, 1))
    scores.update(dict.fromkeys(_inseparable(whole), _NO_CUT))
    for start, end in _apologies(whole):
        scores.update(dict.fromkeys(range(start + 1, end + 1), _NO_CUT) | {start: 1})
    return scores
