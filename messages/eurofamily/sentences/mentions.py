"""The members and the presents that a clause names."""

from collections.abc import Iterable, Mapping
from itertools import dropwhile, takewhile

from engine.bank import MEMBERS
from engine.protocol import Seat
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import box, families, members
from messages.text.names import MAX_LABEL, clean_text, words_of
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.words.lexicon import DETERMINERS, SMALL_WORDS, WordClass
from messages.understanding.words.tokens import Token

_COSTING = "hit"
_VAGUE = (WordClass.GIFT, WordClass.QUALITY, WordClass.LAST, "relative", "member", _COSTING)


def things(context: BankContext) -> Mapping[str, str]:
    """A member's key is their number. A present's has its family in front."""
    if not members.have_names(context.notes):
        return {}
    named = {str(member): members.name(context, member) for member in MEMBERS}
    known = box.known(context.notes)
    for chosen in families.choices(context).values():
        for member in MEMBERS:
            if name := known.present(chosen.family, member).name:
                named[f"{chosen.family}:{member}"] = name
    return named


def member_named(context: BankContext, clause: Clause, seats: Iterable[Seat | None]) -> int | None:
    """By their name, by a word such as "dad", or by their present in one of these families."""
    own = {families.family_of(context, seat) for seat in seats if seat}
    keys = [key.rpartition(":") for key in clause.keys(SlotRole.GIFT)]
    # « Père » is a part of « grand-père », but more likely the member called « papa ».
    found = members.called(context, words_of(clause.written(SlotRole.GIFT)))
    found += [int(member) for family, _, member in keys if not family]
    found += members.called(context, [token.word for token in clause.span.tokens])
    found += [int(member) for family, _, member in keys if family in own]
    return next(iter(found), None)


def member_said(context: BankContext, clause: Clause, seats: Iterable[Seat | None]) -> int | None:
    return member_named(context, clause, seats) or clause.number(SlotRole.NUMBER, SlotRole.ORDINAL)


def present_bought(clause: Clause) -> str:
    """ "Guitar", in "Tom buys a guitar for the son". Nothing for "a nice present"."""
    lexicon, tokens = clause.span.model.lexicon, clause.span.tokens

    def is_in(token: Token, *classes: str) -> bool:
        return not token.unknown and lexicon.is_in(token.word, *classes)

    after_verb = list(dropwhile(lambda token: not is_in(token, "buy", "get"), tokens))[1:]
    if not after_verb or not is_in(after_verb[0], *DETERMINERS):
        return ""
    words = list(takewhile(lambda each: not (each.is_slot or each.after_pause), after_verb[1:]))
    # A small word belongs to the name only between two of its words: "machine à coudre".
    for at, word in enumerate(words):
        following = words[at + 1 : at + 2]
        is_link = following and not is_in(following[0], *SMALL_WORDS, *_VAGUE)
        if is_in(word, _COSTING, WordClass.AND) or (is_in(word, *SMALL_WORDS) and not is_link):
            del words[at:]
            break
    if not words or is_in(words[-1], *_VAGUE) or any(is_in(w, WordClass.GIFT) for w in words):
        return ""
    return clean_text(clause.span.text[words[0].start : words[-1].end], MAX_LABEL)


def present_called(clause: Clause) -> str:
    """The free name of a clause that only names a present, less its article."""
    lexicon = clause.span.model.lexicon
    words = list(
        dropwhile(lambda w: lexicon.is_in(w.word, *DETERMINERS), clause.slots(SlotRole.NAME))
    )
    if all(lexicon.is_in(word.word, *SMALL_WORDS, *_VAGUE) or word.amount for word in words):
        return ""
    return clean_text(clause.span.text[words[0].start : words[-1].end], MAX_LABEL)
