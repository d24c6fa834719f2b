"""A slip mended in the same breath: "Paul steals the robot, no, the tea"."""

from dataclasses import dataclass, replace

from messages.understanding.words.lexicon import SMALL_WORDS, Lexicon, WordClass
from messages.understanding.words.tokens import Placeholder, Token, Tokens

_NAMES = (Placeholder.PERSON, Placeholder.THING)


@dataclass(frozen=True, slots=True)
class Marker:
    """A run of words such as "no wait, sorry"."""

    end: int
    firm: bool
    """False for an apology alone, which may as well be addressed to the victim."""


def marker_at(lexicon: Lexicon, tokens: Tokens, at: int) -> Marker | None:
    words = [token.word for token in tokens]
    end, seen = at, set[str]()
    while end < len(words):
        size, classes = next(lexicon.phrases_at(words, end), (0, ()))
        marking = {
            WordClass.MEND,
            WordClass.APOLOGY,
            WordClass.FILLER,
            WordClass.AUXILIARY,
        }.intersection(classes)
        # "Oh no" is a filler, unless it follows a move.
        if marking and lexicon.is_in(words[end + size - 1], WordClass.MEND):
            marking.add(WordClass.MEND)
        if not marking:
            break
        end, seen = end + size, seen | marking
    if WordClass.MEND in seen or WordClass.APOLOGY in seen:
        return Marker(end, firm=WordClass.MEND in seen)
    return None


def opening_marker(lexicon: Lexicon, tokens: Tokens) -> Marker | None:
    """The one that starts a clause, as in "no, I keep it" and "but no, I keep it"."""
    size, classes = next(lexicon.phrases_at([token.word for token in tokens], 0), (0, ()))
    is_link = WordClass.LINK in classes or WordClass.AND in classes
    later = marker_at(lexicon, tokens, size) if is_link else None
    is_firm = later and later.firm and any(t.after_pause for t in tokens[later.end :][:1])
    return later if is_firm else marker_at(lexicon, tokens, 0)


def mend_slots(lexicon: Lexicon, tokens: Tokens) -> Tokens:
    """Put each corrected name or amount in the place of the one that it corrects."""
    at = 1
    while at < len(tokens):
        marker = marker_at(lexicon, tokens, at) or _denial_at(lexicon, tokens, at)
        if marker and marker.end < len(tokens):
            marker = _denial_at(lexicon, tokens, marker.end) or marker
        # « 12 et non 120 » denies the second.
        is_joined = not any(token.after_pause for token in tokens[at : at + 2])
        if is_joined and lexicon.is_in(tokens[at - 1].word, WordClass.AND):
            marker = None
        before, after = tokens[:at], tokens[marker.end :] if marker else ()
        mended = marker and (
            _mend(lexicon, before, tokens[at : marker.end], after, marker.firm)
            or _mend_to_mine(lexicon, before, after)
            or _mend_noun(lexicon, before, tokens[at : marker.end], after)
        )
        tokens, at = (mended, 1) if mended else (tokens, at + 1)
    return tokens


def _denial_at(lexicon: Lexicon, tokens: Tokens, at: int) -> Marker | None:
    """ "Not Tom", in "Tom gets 60, not Tom, Lily"."""
    if not lexicon.is_in(tokens[at].word, WordClass.NOT):
        return None
    end = at + 1 + _correction_size(lexicon, tokens[at + 1 :])
    denied = tokens[end - 1]
    said = ((token.word, token.keys, token.amount) for token in tokens[:at] if token.is_slot)
    is_marker = (denied.word, denied.keys, denied.amount) in said
    is_followed = any(t.after_pause or t.word == denied.word for t in tokens[end : end + 1])
    return Marker(end, firm=True) if is_marker and is_followed else None


def _mend_to_mine(lexicon: Lexicon, before: Tokens, after: Tokens) -> Tokens | None:
    """ "Paul steals from Leo, sorry, from me"."""
    is_mine = any(lexicon.is_in(token.word, WordClass.MY) for token in after[-1:])
    slots = [at for at, token in enumerate(before) if token.word in _NAMES]
    if not (is_mine and slots[1:] and all(_is_small(lexicon, token) for token in after[:-1])):
        return None
    start = _start_of_object(lexicon, before, slots)
    if start is None:
        return None
    opening = replace(after[0], after_pause=False)
    return (*before[: start - _repeats(lexicon, before[start - 1], opening)], opening, *after[1:])


def _mend_noun(lexicon: Lexicon, before: Tokens, marking: Tokens, after: Tokens) -> Tokens | None:
    """ "Leo unwraps a tent, no wait, a kite"."""
    starts = [at for at, t in enumerate(before) if lexicon.is_in(t.word, WordClass.INDEFINITE)]
    if not starts or len(after) < 2 or not lexicon.is_in(after[0].word, WordClass.INDEFINITE):
        return None
    words = [token.word for token in marking]
    classes = {
        name for at in range(len(words)) for _, c in lexicon.phrases_at(words, at) for name in c
    }
    is_apart = marking[0].after_pause or WordClass.MEND in classes
    start, slip = starts[-1], before[starts[-1] + 1 :]
    if not (is_apart and slip) or any(token.after_pause or token.is_slot for token in slip):
        return None
    opening = replace(after[0], after_pause=before[start].after_pause)
    return (*before[:start], opening, *after[1:])


def _echoes(lexicon: Lexicon, before: Tokens, rest: Tokens) -> bool:
    """It only stands for the verb: "no, Lily does", "non, c'est Lila qui paie"."""
    if not rest or not lexicon.is_in(rest[0].word, WordClass.ECHO):
        return False
    said = {lexicon.classes(token.word)[:1] for token in before} - {()}
    return all(lexicon.classes(token.word)[:1] in said for token in rest[1:])


def _mend(
    lexicon: Lexicon, before: Tokens, marking: Tokens, after: Tokens, firm: bool
) -> Tokens | None:
    is_addressed = len(marking) == 1 and not (after and after[0].after_pause)
    size = _correction_size(lexicon, after)
    said = [token for token in after[:size] if token.is_slot]
    earlier = [at for at, token in enumerate(before) if token.is_slot]
    if not said or not earlier:
        return None
    rest, last = after[size:], earlier[-1]
    first = earlier[0]
    if {token.word for token in (*said, before[first])} == {Placeholder.PERSON} and _echoes(
        lexicon, before, rest
    ):
        mover = replace(said[0], after_pause=before[first].after_pause)
        return (*before[:first], mover, *before[first + 1 :])
    if said[-1].amount and _spells_out(said[-1], rest):
        rest = ()
    if (closing := marker_at(lexicon, rest, 0)) and closing.end == len(rest):
        rest, firm = (), firm or closing.firm
    is_adjacent = all(_is_small(lexicon, token) for token in before[last + 1 :])
    is_direct = is_adjacent and _kind(before[last]) in map(_kind, said)
    is_whole = (
        not rest
        or rest[0].after_pause
        or lexicon.is_in(rest[0].word, WordClass.AND, WordClass.LINK)
    )
    opens_clause = (
        len(earlier) == 1 or before[last].after_pause or _follows_link(lexicon, before, last)
    )
    is_number = _kind(said[0]) == Placeholder.NUMBER
    if not (
        is_whole
        or (is_direct and (opens_clause or is_number or said[0].word != Placeholder.PERSON))
    ):
        return None
    if not firm and not is_number and _names_holder(before, earlier, said):
        return None
    # "Sorry Leo" is said to Leo, but "sorry, it's Leo" corrects a name.
    if not firm and not is_direct and after[0].word == Placeholder.PERSON and is_addressed:
        return None
    # In "Zoe takes the gin, no, it's Paul", a person alone corrects a person.
    is_mover = size == 1 and said[0].word == Placeholder.PERSON != before[last].word
    if (
        not is_mover
        and len(earlier) > 1
        and all(token.word in _NAMES for token in (*said, before[last]))
    ):
        start = _start_of_object(lexicon, before, earlier)
        if start is not None:
            # The whole object is said again: "Leo's robot, no, the tea".
            opening = replace(after[0], after_pause=False)
            kept = before[: start - (start > 0 and _repeats(lexicon, before[start - 1], opening))]
            return (*kept, opening, *after[1:size], *before[last + 1 :], *rest)
    mended = list(before)
    for token in reversed(said):
        at = next((i for i in reversed(earlier) if _kind(before[i]) == _kind(token)), None)
        if at is None:
            return None
        earlier.remove(at)
        mended[at] = replace(token, after_pause=before[at].after_pause)
    return (*mended, *rest)


def _spells_out(amount: Token, rest: Tokens) -> bool:
    """ "50, five zero"."""
    return len(rest) > 1 and "".join(str(token.number) for token in rest) == str(amount.number)


def _correction_size(lexicon: Lexicon, after: Tokens) -> int:
    """How many tokens are only slots and the small words around them."""
    size = 0
    for at, token in enumerate(after):
        if (at and token.after_pause) or not (token.is_slot or _is_small(lexicon, token)):
            break
        if token.is_slot and at and after[at - 1].is_slot and token.word == Placeholder.PERSON:
            break
        is_tail = size and lexicon.is_in(token.word, WordClass.OWNS, WordClass.GIFT)
        size = at + 1 if token.is_slot or is_tail else size
    return size


def _start_of_object(lexicon: Lexicon, before: Tokens, slots: list[int]) -> int | None:
    """Where the last run of names begins, unless it holds the sentence's first name."""
    start = slots[-1]
    for at in reversed(slots[:-1]):
        between = before[at + 1 : start]
        if before[at].word not in _NAMES or not all(_is_small(lexicon, t) for t in between):
            return start
        start = at
    return start if before[start].word == Placeholder.THING else None


def _repeats(lexicon: Lexicon, earlier: Token, opening: Token) -> bool:
    """Whether a small word before the old object goes with it."""
    if lexicon.is_in(earlier.word, WordClass.PREPOSITION):
        return not opening.is_slot
    return lexicon.is_in(earlier.word, WordClass.ARTICLE, WordClass.MY)


def _names_holder(before: Tokens, slots: list[int], said: list[Token]) -> bool:
    """In "steals from Leo, sorry Leo", nothing is corrected."""
    return any(before[at].keys == token.keys for at in slots for token in said)


def _follows_link(lexicon: Lexicon, tokens: Tokens, at: int) -> bool:
    return at > 0 and lexicon.is_in(tokens[at - 1].word, WordClass.AND, WordClass.LINK)


def _is_small(lexicon: Lexicon, token: Token) -> bool:
    return lexicon.is_in(token.word, *SMALL_WORDS, WordClass.GIFT, WordClass.NUMBER_SIGN)


def _kind(token: Token) -> str:
    return token.word if token.word in _NAMES else Placeholder.NUMBER
