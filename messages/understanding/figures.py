"""The amount in a sentence: "12,50", "douze euros cinquante", "twelve fifty"."""

from collections.abc import Collection

from messages.amounts import Amount, Problem, read_amount
from messages.understanding.clause import Clause
from messages.understanding.tags import Banking, Word

UNITS = (Banking.EUROS, Banking.CENTS, Banking.POINT, Banking.THOUSANDS)


def figures_in(clause: Clause) -> list[int]:
    """Where the numbers are. "Un" and "one" count only beside a unit or another number."""
    return [
        at
        for at, token in enumerate(clause.tokens)
        if token.figure
        and not token.ordinal
        and (
            not token.means(Word.ARTICLE, Word.INDEFINITE)
            or clause.at(at + 1).means(*UNITS)
            or clause.at(at + 1).figure
            or clause.at(at - 1).means(Banking.MEMBER, Word.GIFT, Banking.EUROS)
        )
    ]


def amount_in(clause: Clause, *, apart_from: Collection[int] = ()) -> Amount | Problem | None:
    places = [at for at in figures_in(clause) if at not in apart_from]
    if not places:
        thousands = clause.find(Banking.THOUSANDS)
        is_one = thousands is not None and clause.at(thousands - 1).means(Word.INDEFINITE)
        return read_amount("1000") if is_one else None
    spellings, doubtful = _spellings(clause, places)
    amounts = [read_amount(spelling) for spelling in spellings]
    readable = [amount for amount in amounts if isinstance(amount, Amount)]
    if not readable:
        return amounts[0]
    readings = tuple(dict.fromkeys(cents for amount in readable for cents in amount.readings))
    doubtful |= any(amount.doubtful for amount in readable)
    doubtful |= not all(clause.tokens[at].sure for at in places)
    # "Two cards" and "2 gifts" are counts.
    doubtful |= any(
        clause.at(at + 1).means(Word.CARD, Word.GIFT)
        and not clause.at(at + 1).after_pause
        and not clause.at(at - 1).means(Banking.EUROS)
        for at in places
    )
    return Amount(readings, doubtful)


def _spellings(clause: Clause, places: list[int]) -> tuple[list[str], bool]:
    figures = [clause.tokens[at].figure for at in places]
    in_cents = clause.at(places[-1] + 1).means(Banking.CENTS)
    if clause.has(Banking.THOUSANDS):
        is_round = figures[0].isdigit() and clause.at(places[0] + 1).means(Banking.THOUSANDS)
        return ([f"{figures[0]}000"], len(places) > 1) if is_round else (figures, True)
    if len(places) == 1:
        return [f"{figures[0]} centimes" if in_cents else figures[0]], False
    between = clause.tokens[places[0] + 1 : places[-1]]
    joined = all(token.means(*UNITS, Word.FILLER) for token in between)
    if len(places) > 2 or not joined or not "".join(figures).isdigit() or len(figures[1]) > 2:
        return figures, True
    whole, rest = figures
    if any(token.means(Banking.POINT) for token in between):
        return [f"{whole}.{rest}"], False
    decimal = f"{whole}.{rest:0>2}"
    if in_cents:
        return [decimal], False
    if any(token.means(Banking.EUROS) for token in between):
        return [f"{whole}€{rest}"], False
    if len(whole) == 1:
        # "One fifty" is as often 150 as 1.50.
        return [f"{whole}{rest:0>2}", decimal], True
    if whole.endswith("00"):
        return [str(int(whole) + int(rest)), decimal], True
    in_words = not clause.tokens[places[0]].text.isdigit()
    is_price = in_words and len(rest) == 2 and not between
    return ([decimal], False) if is_price else ([decimal, whole, rest], True)
