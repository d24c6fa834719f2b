"""Signs that a clause which reads as a move is not that move, or not the only one."""

from itertools import permutations

from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.span import Span
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

_FAINT = 0.4
_VERY_FAINT = 0.15
_NEVER_NEGATIVE = ("steal", "unwrap", "income", "buy", "pay")
_NEGATION_REACH = 3
_NEW_CLAUSE = (WordClass.AND, WordClass.LINK, WordClass.THEY)
_NO_DENIAL = (label_of(WordClass.FILLER), label_of(WordClass.MEND))
_WISHED_FOR = (Placeholder.PERSON, Placeholder.NUMBER, Placeholder.MONEY)
_WITH_A_SUM = ("move.income", "move.chance", "move.pay", "move.buy", "move.amount")
_SAID_WITH_NO = ("decline", "keep", "card", "win")


def casts_doubt_on_the_move(clause: Clause) -> bool:
    return (
        has_another_object(clause.span, clause.intent)
        or _is_about_someone_else(clause)
        or _has_no_player_for_subject(clause)
        or clause.span.has_cue(WordCue.ELSEWHERE)
        or _only_handles_it(clause)
        or _may_be_two_moves(clause)
        or _borrows_from_another_sentence(clause)
        or _is_denied(clause)
        or _is_wished_on_another(clause)
        or _only_claims_money(clause)
        or _ends_with_an_afterthought(clause)
        or _has_a_gift_for_a_player(clause)
        or _may_be_advice(clause)
        or _lacks_its_verb(clause)
        or _rests_on_a_vague_word(clause)
    )


def has_another_object(span: Span, intent: str) -> bool:
    """ "Tom gets 2 slices" is not about money, nor "Paul takes a shine to the robot" a steal."""
    tokens, labels = span.tokens, span.features.labels

    def is_a_noun(at: int) -> bool:
        if at >= len(tokens) or tokens[at].after_pause or tokens[at].is_slot:
            return False
        is_new = tokens[at].unknown or not span.model.has_met(intent, tokens[at].word)
        return labels[at] == label_of(WordClass.OBJECT) or (is_new and not labels[at].isupper())

    if intent in _WITH_A_SUM:
        numbers = (at for at, token in enumerate(tokens) if token.word == Placeholder.NUMBER)
        is_a_sum = span.has("plus", "minus") or sum(bool(t.amount) for t in tokens) > 1
        return (
            any(is_a_noun(at + 1) and not tokens[at + 1].capitalised for at in numbers)
            and not is_a_sum
        )
    if intent != "move.steal":
        return False
    verbs = {labels[at] for at in span.features.verbs}

    def is_an_idiom(at: int) -> bool:
        is_a_gift = tokens[at].is_slot or span.is_in(tokens[at], WordClass.GIFT, "steal", "play")
        return span.is_in(tokens[at], "idiom") or (
            not is_a_gift and span.part(at + 1, at + 2).has("to")
        )

    return any(
        labels[at - 1] in verbs
        and labels[at] == label_of(WordClass.INDEFINITE)
        and (is_a_noun(at + 1) or is_an_idiom(at + 1))
        for at in range(1, len(tokens) - 1)
    )


def _is_about_someone_else(clause: Clause) -> bool:
    is_named = clause.slots(SlotRole.PERSON) and not clause.slots(SlotRole.BY)
    return bool(is_named) and not clause.has(WordClass.ME)


def _has_no_player_for_subject(clause: Clause) -> bool:
    """ "Whoever takes the wine", and "Paul's dog stole it", but not "my son Paul steals it"."""
    span = clause.span
    first_slot = next((at for at, token in enumerate(span.tokens) if token.is_slot), 0)
    has_only_a_gift = not span.features.verbs and not span.has_person
    subject = span.part(0, first_slot) if has_only_a_gift else span.before_verb()
    if subject.has_cue(WordCue.ANYONE) and not subject.has_subject:
        return clause.kind in _NEVER_NEGATIVE
    if clause.kind not in ("steal", "unwrap") or subject.has(WordClass.ME, WordClass.THEY):
        return False
    is_named = subject.part(-1).has_person and not subject.part(-2).has(WordClass.PREPOSITION)
    return subject.has_cue(WordCue.RELATIVE) and not is_named


def _only_handles_it(clause: Clause) -> bool:
    """ "Paul takes the robot apart", and "Paul takes Gran by the arm"."""
    span, taken = clause.span, clause.slots(SlotRole.GIFT, SlotRole.TARGET)
    if clause.kind != "steal" or not taken:
        return False
    rest = span.part(span.tokens.index(taken[-1]) + 1)
    return rest.opens_with_cue(WordCue.HANDLING) and not rest.tokens[0].after_pause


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
    if _has_a_move_left_over(clause):
        return True
    is_mine = any(labels[at - 1] == label_of(WordClass.ME) for at in verbs if at)
    return is_mine and len(verbs) > 1 and clause.kind == "steal" and bool(clause.keys(SlotRole.BY))


def _has_a_move_left_over(clause: Clause) -> bool:
    """A steal has one gift and two players, and an unwrap robs nobody."""
    span = clause.span
    people = {token.keys for token in span.tokens if token.word == Placeholder.PERSON}
    if clause.kind == "steal":
        gifts = {token.keys for token in clause.slots(SlotRole.GIFT, SlotRole.WRONG_GIFT)}
        is_crowded = len(gifts) > 1 or len(people) > 2
        return is_crowded and not clause.has("swap", "hand-over", WordClass.NOT)
    is_about_two = len(people) + clause.has(WordClass.ME) > 1
    is_theft = label_of("steal") in span.features.labels and not span.has(WordClass.UNREAL)
    return clause.kind == "unwrap" and is_about_two and is_theft


def _borrows_from_another_sentence(clause: Clause) -> bool:
    """In "Money doesn't grow on trees, Lily. Tom pays 15", Lily pays nothing."""
    span = clause.span
    for at in span.sentence_starts:
        for move, talk in permutations((span.part(0, at), span.part(at))):
            is_whole = move.family == "move" and move.score > _FAINT and move.has_subject
            names_some = label_of("each") in talk.features.labels or talk.has_person
            if is_whole and (names_some or talk.has_thing) and talk.family != "move":
                return True
    return False


def _is_denied(clause: Clause) -> bool:
    """A "not" stands just before its last verb, or before the gift or the victim that it names."""
    span = clause.span
    if clause.kind not in _NEVER_NEGATIVE:
        return False
    named, labels = clause.slots(SlotRole.TARGET, SlotRole.GIFT), span.features.labels
    places = [at for at, token in enumerate(span.tokens) if token in named]
    for place in (*span.features.verbs[-1:], *places):
        for at in reversed(range(max(place - _NEGATION_REACH, 0), place)):
            if span.tokens[at + 1].after_pause or span.is_in(span.tokens[at], *_NEW_CLAUSE):
                break
            is_ruled_out = labels[at] == label_of("instead-of")
            is_ruled_out |= labels[at] == label_of(WordClass.MEND) and at + 1 == place
            is_negation = (
                span.part(at, at + 1).has_cue(WordCue.NEGATION) and labels[at] not in _NO_DENIAL
            )
            if is_negation or (is_ruled_out and place in places):
                return True
    return False


def _is_wished_on_another(clause: Clause) -> bool:
    """ "Zoe wants Paul to take the robot", and "Pia needs 2 more"."""
    span, unreal = clause.span, label_of(WordClass.UNREAL)
    labels = span.features.labels[: next(iter(span.features.verbs), None)]
    return label_of(WordClass.AND) not in labels and any(
        (before, label) == (Placeholder.PERSON, unreal) and after in _WISHED_FOR
        for before, label, after in zip(labels, labels[1:], labels[2:], strict=False)
    )


def _only_claims_money(clause: Clause) -> bool:
    """ "Zoe would like 1,000", and "you owe me 20". What the bank owes is an income."""
    if clause.intent not in _WITH_A_SUM or clause.has("bank"):
        return False
    span = clause.span
    # "Land me 50" is how "lend me 50" may be heard.
    if span.features.labels[:2] == [label_of("get"), label_of(WordClass.ME)]:
        return True
    has_a_deed = clause.kind == "buy" or clause.has("get", "pay", "spend", "give")
    return not has_a_deed and (span.has_cue(WordCue.WISHING) or span.has_cue(WordCue.OWING))


def _ends_with_an_afterthought(clause: Clause) -> bool:
    """ "The red wine, sorry, the white", and a name that is only called: "…, Frank"."""
    span = clause.span
    pauses = [at for at, token in enumerate(span.tokens) if token.after_pause]
    if clause.kind != "steal" or not pauses:
        return False
    last = span.part(pauses[-1])
    is_called = not span.features.verbs and last.features.labels == [Placeholder.PERSON]
    is_apology = span.is_in(span.tokens[pauses[-1] - 1], WordClass.APOLOGY) and len(pauses) > 1
    is_described = last.part(0, 1).has(WordClass.ARTICLE) and not last.features.verbs
    return (is_called and span.has(WordClass.ME)) or (is_apology and is_described)


def _has_a_gift_for_a_player(clause: Clause) -> bool:
    """« Le cadeau de livre » is how « le cadeau de Léo » may be misheard."""
    span = clause.span
    return any(
        span.features.labels[at - 2] == label_of(WordClass.GIFT)
        and span.is_in(span.tokens[at - 1], WordClass.PREPOSITION)
        for at, token in enumerate(span.tokens)
        if at > 1 and token.word == Placeholder.THING and clause.kind == "steal"
    )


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
    verbs = {features.labels[at] for at in features.verbs}
    if clause.kind == "steal" and verbs == {label_of("done")}:
        # "Paul had a good look at the robot."
        return True
    is_faint = clause.kind == "steal" and clause.score < _FAINT and not verbs
    return is_faint and any(
        label_of(name) in features.labels for name in (WordClass.UNREAL, WordClass.THEY, "idiom")
    )


def _rests_on_a_vague_word(clause: Clause) -> bool:
    """ "Gets" alone makes no steal and no purchase, and « une montre » is no verb."""
    labels, verbs = clause.span.features.labels, clause.span.features.verbs
    if clause.score >= (_VERY_FAINT if clause.kind == "steal" else _FAINT):
        return False
    if clause.kind == "steal":
        return not clause.has(
            "steal", "robbed", "back", WordClass.GIFT, WordClass.OWNS, "of"
        ) and not clause.slots(SlotRole.GIFT)
    if clause.kind == "buy":
        return clause.has("get") and not clause.has("buy", "spend", "to")
    return clause.kind == "next" and any(
        labels[at - 1] == label_of(WordClass.INDEFINITE) for at in verbs if at
    )
