"""Which slot each token fills, and where a free name such as a new gift's begins and ends."""

from collections.abc import Mapping
from enum import StrEnum

from messages.understanding.clauses.features import UNKNOWN, label_of
from messages.understanding.clauses.span import ASIDE, Span
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder, Token


class SlotRole(StrEnum):
    """The `{slots}` of a template."""

    BY = "by"
    TARGET = "target"
    PERSON = "person"
    WRONG_PERSON = "wrong-person"
    ASKER = "asker"
    """Whoever a question is passed on for: "Gran wants to know…"."""
    GIFT = "gift"
    WRONG_GIFT = "wrong-gift"
    AMOUNT = "amount"
    WRONG_AMOUNT = "wrong-amount"
    NUMBER = "number"
    COUNT = "count"
    ORDINAL = "ordinal"
    NAME = "name"
    """The first word of a free name, such as a new gift's."""
    NEWCOMER = "newcomer"
    NONE = "none"


_ANSWERS = ("move.accept", "move.decline", "move.keep", "move.hand_over")
_AGAINST_SOMEBODY = ("move.steal", "move.mishap", "move.penalty", "move.skip", "move.u_turn")
_FREE = (SlotRole.NAME, SlotRole.NEWCOMER, SlotRole.NONE)
ROLES_OF: Mapping[str, tuple[SlotRole, ...]] = {
    Placeholder.PERSON: (
        SlotRole.BY,
        SlotRole.TARGET,
        SlotRole.PERSON,
        SlotRole.WRONG_PERSON,
        SlotRole.ASKER,
    ),
    Placeholder.THING: (SlotRole.GIFT, SlotRole.WRONG_GIFT),
    Placeholder.NUMBER: (SlotRole.AMOUNT, SlotRole.WRONG_AMOUNT, SlotRole.NUMBER, SlotRole.COUNT),
    Placeholder.MONEY: (SlotRole.AMOUNT, SlotRole.WRONG_AMOUNT),
    Placeholder.ORDINAL: (SlotRole.ORDINAL,),
}


def roles_in(span: Span, intent: str) -> list[SlotRole]:
    """One for each token."""
    roles: list[SlotRole] = []
    free = [r for r in _FREE if r is SlotRole.NONE or span.model.has_met(intent, f"{{{r}}}")]
    for at, token in enumerate(span.tokens):
        possible = [*ROLES_OF.get(token.word, ()), *(free if len(free) > 1 else ())]
        if len(possible) > 1:
            scores = span.role_scores(at, intent)
            possible.sort(key=lambda role: -scores.get(role, -9))
        if _is_numbering(span, at) and possible[0] is SlotRole.AMOUNT:
            possible = [SlotRole.NUMBER]
        if (
            possible[:1] == [SlotRole.AMOUNT]
            and intent.startswith("move.")
            and _counts_something(span, at)
        ):
            possible = [SlotRole.NONE]
        if intent.startswith("move.") and _is_apologised_to(span, intent, at):
            possible = [SlotRole.TARGET]
        # Only one player attacks, so a second name after "to" or "of" is the victim's.
        # A steal's two players are told apart later, by who is up.
        is_second = (
            possible[:1] == [SlotRole.BY] and SlotRole.BY in roles and intent != "move.steal"
        )
        if (
            is_second
            and intent in _AGAINST_SOMEBODY
            and span.is_in(span.tokens[at - 1], "to", "of")
        ):
            possible = [SlotRole.TARGET]
        roles.append(possible[0] if possible else SlotRole.NONE)
    if intent.startswith("name.") and SlotRole.NAME not in roles:
        roles[_likeliest_name_start(span)] = SlotRole.NAME
    if intent == "move.unwrap" and SlotRole.NAME not in roles:
        for at in _objects_shown(span)[:1]:
            roles[at] = SlotRole.NAME
    for at in _name_range(span, roles):
        roles[at] = SlotRole.NAME
    return roles


def _objects_shown(span: Span) -> list[int]:
    """Where "a robot" begins, just after a verb or a pause."""
    tokens, features = span.tokens, span.features
    labels, verbs = features.labels, {features.labels[at] for at in features.verbs}

    def is_a_name(at: int) -> bool:
        has_article = span.is_in(tokens[at], WordClass.INDEFINITE)
        nouns = tokens[at + has_article : at + 3 * has_article + 1]
        is_noun = any(span.is_in(noun, WordClass.OBJECT) for noun in nouns)
        is_noun |= has_article and any(noun.word == Placeholder.THING for noun in nouns)
        is_new = has_article and at + 1 < len(tokens) and labels[at + 1] in (nouns[0].word, UNKNOWN)
        is_noun |= is_new and not nouns[0].is_slot and labels[at - 1] == label_of("unwrap")
        is_noun |= ":" in span.text[tokens[at - 1].end : tokens[at].start]
        is_shown = tokens[at].after_pause or (has_article and labels[at - 1] in leading)
        return is_shown and is_noun

    leading = {*verbs, *map(label_of, (WordClass.AUXILIARY, WordClass.FILLER))}
    return list(filter(is_a_name, range(min(features.verbs, default=0) + 1, len(tokens))))


def _is_apologised_to(span: Span, intent: str, at: int) -> bool:
    """Ben does nothing in "sorry Ben, it's a no", nor in "sorry Ben I'm playing Scrooge"."""
    tokens = span.tokens
    if tokens[at].word != Placeholder.PERSON or not 0 < at < len(tokens) - 1:
        return False
    is_turned_to = tokens[at + 1].after_pause and intent in _ANSWERS
    is_turned_to |= span.is_in(tokens[at + 1], WordClass.ME)
    is_turned_to |= intent in _AGAINST_SOMEBODY and span.part(at).has("you")
    return is_turned_to and span.part(at - 1, at).has_cue(WordCue.SYMPATHY)


def _counts_something(span: Span, at: int) -> bool:
    """The 2 of "Tom pays 25 for 2 broken windows", where another number is the sum."""
    tokens, labels = span.tokens, span.features.labels

    def has_a_noun(place: int) -> bool:
        after = tokens[place + 1 : place + 2]
        if tokens[place].word != Placeholder.NUMBER or not after or after[0].after_pause:
            return False
        is_plain = not after[0].is_slot and not labels[place + 1].isupper()
        return is_plain or span.is_in(after[0], WordClass.GIFT, WordClass.OBJECT)

    sums = [place for place, token in enumerate(tokens) if token.amount and not has_a_noun(place)]
    return has_a_noun(at) and bool(sums)


def _is_numbering(span: Span, at: int) -> bool:
    """ "Gift 2" does not cost 2 euros, nor "a PlayStation 5 for 250" 5."""
    token = span.tokens[at]
    is_small = token.word == Placeholder.NUMBER and token.number in range(1, 10)
    is_joined = at > 0 and not token.after_pause
    if not (is_small and is_joined):
        return False
    before, is_priced = span.tokens[at - 1], any(later.amount for later in span.tokens[at + 1 :])
    is_a_model = is_priced and before.capitalised and not before.is_slot and at > 1
    return is_a_model or span.is_in(before, WordClass.NUMBER_SIGN)


def _likeliest_name_start(span: Span) -> int:
    tokens = span.tokens
    if tokens[0].is_slot and tokens[1:] and tokens[1].after_pause:
        return 1
    starts = (at for at, token in enumerate(tokens) if span.is_in(token, WordClass.INDEFINITE))
    return next(starts, 0)


def _name_range(span: Span, roles: list[SlotRole]) -> range:
    """A free name runs to the next pause, less any fillers at its end."""
    if SlotRole.NAME not in roles:
        return range(0)
    tokens, marked = span.tokens, roles.index(SlotRole.NAME)
    start, labels = _name_start(span, marked), span.features.labels
    stops = (
        at
        for at in range(marked + 1, len(tokens))
        if tokens[at].after_pause
        or roles[at] in (SlotRole.BY, SlotRole.TARGET)
        or (labels[at] == "WRAPPED" and span.is_in(tokens[at], WordClass.PREPOSITION))
    )
    end = min(next(stops, len(tokens)), _passive_start(span, marked))
    while end > start + 2 and _is_trailing(span, tokens[end - 2], tokens[end - 1]):
        end -= 1
    roles[end:] = [SlotRole.NONE if role is SlotRole.NAME else role for role in roles[end:]]
    return range(start, end)


def _passive_start(span: Span, name: int) -> int:
    """Where "has been unwrapped by Paul" begins, or else the span's end."""
    tokens, verbs = span.tokens, span.features.verbs
    if not verbs or verbs[0] <= name or not span.part(verbs[0] + 2, verbs[0] + 3).has_person:
        return len(tokens)
    at, helping = verbs[0], (WordClass.AUXILIARY, WordClass.ECHO, WordClass.FILLER)
    while at > name + 1 and (
        span.features.labels[at - 1] in map(label_of, helping)
        or span.part(at - 1, at).has_cue(WordCue.PASSIVE)
    ):
        at -= 1
    return at


def _name_start(span: Span, marked: int) -> int:
    """ "Ticket to Ride" begins with its first capital, and "a funny hat" with its article."""
    tokens, verbs, start = span.tokens, span.features.verbs, marked
    if span.is_in(tokens[marked], WordClass.INDEFINITE):
        return marked
    for at in range(marked - 1, max(marked - 4, verbs[0] if verbs else 0), -1):
        token = tokens[at]
        is_apart = tokens[at + 1].after_pause or span.is_in(token, WordClass.GIFT, WordClass.AND)
        if is_apart or token.is_slot or span.is_in(token, WordClass.ME, WordClass.AUXILIARY):
            break
        if span.is_in(token, WordClass.INDEFINITE):
            return at
        start = at if token.capitalised else start
    return start


def _is_trailing(span: Span, before: Token, token: Token) -> bool:
    is_attached = span.text[before.end : token.start] in ("-", "") or token.capitalised
    is_attached |= span.is_in(before, WordClass.PREPOSITION) or span.is_in(token, WordClass.OBJECT)
    # "A chia pet" may end with a word that is elsewhere a filler.
    is_attached |= not before.sure
    return not is_attached and span.is_in(token, WordClass.FILLER, WordClass.AND, ASIDE, "please")
