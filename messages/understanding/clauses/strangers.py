"""The names in a clause that are not this game's: a newcomer's, a gift's or a card's."""

from itertools import takewhile

from messages.questions import Term
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.words.lexicon import WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

_AN_OBJECT = label_of(WordClass.OBJECT)


def newcomers(clause: Clause) -> str:
    """Whoever capitalises one name capitalises them all."""
    span = clause.span
    tokens = clause.slots(SlotRole.NEWCOMER)
    capitalised = [token for token in tokens if token.capitalised]
    later = [token for token in span.tokens[1:] if token.capitalised and token.unknown]
    if (capitalised[1:] or later) and capitalised[:1] == [span.tokens[0]]:
        # A sentence's first word has a capital anyway, so it is a name only in a list.
        second = span.tokens[1]
        is_listed = second.capitalised or second.after_pause or span.is_in(second, WordClass.AND)
        is_listed |= (
            bool(later) and not span.part(0, 2).has(WordClass.FILLER) and not capitalised[1:]
        )
        capitalised = capitalised if is_listed else capitalised[1:] or later[:1]
    lexicon = span.model.lexicon
    strangers = [
        token
        for token in span.tokens
        if token.capitalised and (token.unknown or "kin." in "".join(lexicon.classes(token.word)))
    ]
    # "Dot" is also a word, and "Mummy" a member of a family.
    things = (token for token in span.tokens if token.word == Placeholder.THING)
    odd = [token for token in (*clause.unexplained, *things) if token.capitalised]
    respelt = [token for token in span.tokens if not token.sure and not token.is_slot]
    respelt = respelt[:1] if clause.intent == "room.add" else []
    tokens = capitalised or strangers[-1:] or tokens or odd[:1] or respelt
    if not tokens:
        return ""
    # "Ben" in "Tonton Ben" is also a word.
    after = span.tokens[span.tokens.index(tokens[-1]) + 1 :]
    rest = takewhile(lambda token: token.capitalised or span.is_in(token, WordClass.AND), after)
    names = [t for t in rest if t.capitalised and t.end > t.start + 1 and not t.is_slot]
    before = span.tokens[: span.tokens.index(tokens[0])][-1:]
    # "Cousin Al" is a name, and "my cousin Al" is Al.
    titled = [t for t in span.tokens if t.capitalised and (t.word,) in lexicon.cues[WordCue.TITLE]]
    titles = [t for t in before if t in (*strangers, *titled) and not tokens[0].after_pause]
    return span.text[[*titles, *tokens][0].start : [tokens[-1], *names][-1].end]


def unknown_thing(clause: Clause) -> str:
    """ "Teapot", in "who has the teapot?", when nothing in the game has that name."""
    span = clause.span
    strange = [*clause.unexplained, *clause.slots(SlotRole.NAME)]
    tokens, labels = span.tokens, span.features.labels
    if clause.intent.startswith("move."):
        # A move's examples have the names of other games' gifts.
        strange += (
            token
            for token, label in zip(tokens, labels, strict=True)
            if not token.is_slot and (label == _AN_OBJECT or not label.isupper())
        )
    for at, token in enumerate(tokens):
        rest = takewhile(lambda t: t in strange and not t.after_pause, tokens[at + 1 :])
        if span.is_in(token, WordClass.ARTICLE) and (words := list(rest)):
            return span.text[words[0].start : words[-1].end]
    return ""


def unknown_card(clause: Clause) -> str:
    """ "Rudolph", in "what does Rudolph do?" and in "what is the rudolph card?"."""
    span = clause.span
    if clause.value("card") or clause.value("term") not in (None, Term.CARDS):
        return ""
    for at, token in enumerate(span.tokens):
        is_new = token.unknown or span.is_in(token, WordClass.OBJECT)
        is_beside_card = span.part(max(at - 1, 0), at + 2).has("card-word")
        is_odd = is_new or token.capitalised or token in clause.unexplained
        is_a_card = (
            is_beside_card
            and is_odd
            and not (token.is_slot or span.is_in(token, "card-word", WordClass.ME, WordClass.MY))
        )
        if at and (is_a_card or (is_new and token.capitalised and not span.has_person)):
            rest = takewhile(lambda each: each.capitalised, span.tokens[at + 1 :])
            return span.text[token.start : [token, *rest][-1].end]
    return ""
