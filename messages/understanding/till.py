"""Who gets, buys or pays how much. The referee reads these three moves the same way."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.bank import GIFTS, Books, Kind
from engine.protocol import Move, Seat
from engine.till import WIN
from messages.amounts import Amount, Problem, explain
from messages.context import RenderContext
from messages.understanding.clause import Clause, Roles, common_seats
from messages.understanding.figures import UNITS, amount_in, figures_in
from messages.understanding.guess import Guess
from messages.understanding.tags import DETERMINERS, PREPOSITIONS, Banking, Word

_RECEIVING = (Banking.GET, Banking.WIN, Banking.GIVE, Banking.PLUS)
_PAYING = (Banking.PAY, Banking.SPEND, Banking.WITHDRAW, Banking.MINUS)
VERBS = (*_RECEIVING, *_PAYING, Banking.BUY, Word.PLAY)
_EARNINGS = (Banking.INCOME, Banking.CHANCE)
DEBTS = (Banking.BILL, Banking.MISHAP, Banking.PENALTY)
_ALWAYS = (*UNITS, Banking.BANK, Word.PLAY, Word.CARD, Word.QUALITY, Word.LAST)
_EXPLAINED = {
    Kind.INCOME: (*_ALWAYS, *_RECEIVING, *_EARNINGS),
    Kind.BUY: (
        *_ALWAYS,
        Banking.BUY,
        Banking.PAY,
        Banking.SPEND,
        Banking.GET,
        Word.GIFT,
        Banking.HIT,
    ),
    Kind.PAY: (*_ALWAYS, *_PAYING, *DEBTS, Banking.HIT),
}
_FOR_WHOM = (Banking.MEMBER, Banking.RELATIVE)


@dataclass(frozen=True, slots=True)
class Dealing:
    """Something between one seat and the bank, still without its amount."""

    kinds: tuple[Kind, ...]
    seats: tuple[Seat, ...]
    doubts: int


def guess_at_till(context: RenderContext[Books], clause: Clause) -> Guess | None:
    prices = [at for at in figures_in(clause) if not clause.at(at + 1).means(Word.GIFT)]
    if clause.has(Banking.WIN, Banking.DEBT_FREE) and not prices:
        return _win(context.view, clause)
    if (dealing := read_dealing(context.view, clause)) is None:
        return None
    moves = [Move(kind.value, seat) for kind in dealing.kinds for seat in dealing.seats]
    return priced(context, clause, moves, dealing.doubts)


def priced(
    context: RenderContext[Books],
    clause: Clause,
    moves: Collection[Move],
    doubts: int,
    apart_from: Collection[int] = (),
) -> Guess:
    """The moves with the sentence's amount, or else what is wrong with it."""
    amount = amount_in(clause, apart_from=apart_from)
    if not isinstance(amount, Amount):
        problem = isinstance(amount, Problem) and explain(context.tr, amount)
        return Guess(doubts=doubts, answer=problem or context.tr("hearing-how-much"))
    with_amounts = (
        Move(move.name, move.by, move.target, {**move.details, "cents": cents})
        for move in moves
        for cents in amount.readings
    )
    return Guess(tuple(with_amounts), doubts, confirm=amount.doubtful)


def read_dealing(view: Books, clause: Clause) -> Dealing | None:
    figures, verb = figures_in(clause), clause.find(*VERBS)
    if verb is None and not clause.has(*_EARNINGS, *DEBTS, Word.GIFT):
        # "Tom 150" is the board's own question answered, but "Zoe is 8" is not.
        is_statement = any(
            token.means(Word.AUXILIARY) and figures and at < figures[0]
            for at, token in enumerate(clause.tokens)
        )
        if not figures or is_statement or _is_about_something_else(clause, figures):
            return None
    if verb is None and not figures:
        return None
    roles = clause.roles(verb) if verb is not None else _all_others(clause)
    if roles is None:
        return None
    kinds, doubts = _turned_round(clause, roles, verb) or _kinds(clause, verb)
    explained = [tag for kind in kinds for tag in _EXPLAINED[kind]]
    if Kind.INCOME not in kinds:
        explained += _FOR_WHOM
    if clause.has(Banking.BANK) or _turned_round(clause, roles, verb):
        explained += [Banking.PAY, Banking.GIVE, Banking.GET]
    left_over = clause.unexplained(*explained, figures=True)
    if verb is not None and kinds == (Kind.BUY,):
        left_over = [at for at in left_over if at not in _thing_bought(clause, verb)]
    if verb is not None and kinds == (Kind.PAY,) and clause.has(*DEBTS):
        left_over = [at for at in left_over if at not in _what_went_wrong(clause, figures)]
    # With no verb and no name, it may be a remark about a price.
    is_bare = verb is None and not roles.others and not clause.has(*_EARNINGS)
    doubts += is_bare and clause.has(*DETERMINERS, *PREPOSITIONS)
    doubts += clause.has(Word.YOU, Word.YOUR)
    if (whose := _whose(view, clause, roles, kinds, verb)) is None:
        return None
    seats, unsure = whose
    return Dealing(kinds, seats, doubts + unsure + roles.doubts + len(left_over))


def _thing_bought(clause: Clause, verb: int) -> range:
    """Where a purchase is named: "buys a bike", "gets a bike for 90", "spends 90 on a bike"."""
    articles = (Word.INDEFINITE, Word.ARTICLE)
    thing = clause.naming_a_thing(verb, articles, Word.QUALITY)
    if clause.at(verb).means(Banking.BUY):
        return thing
    if clause.at(verb).means(Banking.GET):
        is_priced = clause.at(thing.stop).means(Word.TO) and clause.at(thing.stop + 1).figure
        is_named = any(clause.at(at).unknown for at in thing)
        return thing if is_priced and is_named and not clause.has(*_EARNINGS, *DEBTS) else range(0)
    on = next((at for at in range(verb, len(clause.tokens)) if clause.at(at).means(Word.TO)), None)
    if on is None or not clause.at(verb).means(Banking.SPEND) or clause.has(*DEBTS):
        return range(0)
    # "Spent 30 on the turkey" is about dinner.
    return clause.naming_a_thing(on, (Word.INDEFINITE,), Word.QUALITY)


def _what_went_wrong(clause: Clause, figures: list[int]) -> range:
    """A debt may be named as on its card: "pays 25 for the broken window mishap"."""
    after = range(figures[-1] + 1, len(clause.tokens)) if figures else ()
    reason = next((at for at in after if clause.at(at).means(Word.TO)), None)
    if reason is None:
        return range(0)
    return clause.naming_a_thing(reason, tuple(DETERMINERS), Word.QUALITY, *DEBTS)


def _is_about_something_else(clause: Clause, figures: list[int]) -> bool:
    """A strange word can only be the verb, between a name and the amount."""
    strange = clause.unexplained(*UNITS, figures=True)
    named = [at for at, _ in clause.mentions()]
    return bool(strange) and not (
        len(strange) == 1 and named and named[0] < strange[0] < figures[0]
    )


def _all_others(clause: Clause) -> Roles:
    return Roles(None, tuple(mention for _, mention in clause.mentions()), 0)


def _bank_acts(clause: Clause, verb: int | None) -> bool:
    bank = clause.find(Banking.BANK)
    return bank is not None and verb is not None and bank < verb


def _turned_round(
    clause: Clause, roles: Roles, verb: int | None
) -> tuple[tuple[Kind, ...], int] | None:
    """Said to the banker, "pay Tom 50" and "take 50 from Tom" go against their verbs."""
    if verb is None or roles.subject or _bank_acts(clause, verb):
        return None
    after = [at for at, _ in clause.mentions() if at > verb and clause.is_person(at)]
    if after and clause.at(verb).means(Banking.PAY):
        return ((Kind.PAY,), 1) if clause.has(*DEBTS) else ((Kind.INCOME, Kind.PAY), 1)
    if after and clause.at(verb).means(Banking.GET):
        is_from = clause.follows(after[0], Word.OF)
        return ((Kind.PAY,), 0) if is_from else ((Kind.INCOME, Kind.PAY), 1)
    return None


def _kinds(clause: Clause, verb: int | None) -> tuple[tuple[Kind, ...], int]:
    if _bank_acts(clause, verb):
        return ((Kind.INCOME,), 0) if clause.has(Banking.PAY, Banking.GIVE) else ((Kind.PAY,), 1)
    if clause.has(Banking.BUY):
        # In "I get 500, I buy everything", the amount is no price.
        earns_first = verb is not None and not clause.at(verb).means(
            Banking.BUY, *_PAYING, Word.PLAY
        )
        return ((Kind.BUY, Kind.PAY) if clause.has(*DEBTS) else (Kind.BUY,)), int(earns_first)
    if verb is not None and len(_thing_bought(clause, verb)) > 1:
        return (Kind.BUY,), 0
    if clause.has(Word.GIFT):
        if clause.has(*DEBTS):
            return (Kind.PAY,), int(not clause.has(*_PAYING))
        # "Gets a gift for 60" has a price, but "a gift of 60" could be a windfall.
        has_price = clause.has(Word.TO, Banking.HIT) and not clause.has(
            Word.OF, Banking.GIVE, Banking.WIN
        )
        return (Kind.BUY,), int(clause.has(*_RECEIVING) and not has_price)
    if clause.has(Banking.SPEND) and not clause.has(*DEBTS):
        return (Kind.BUY, Kind.PAY), 0
    if clause.has(*_PAYING):
        return (Kind.PAY,), 0
    if clause.has(*DEBTS):
        # A mishap is paid when its victim chooses, which need not be now.
        return (Kind.PAY,), 1
    bank = clause.find(Banking.BANK)
    if clause.has(Banking.GIVE) and bank is not None and not clause.at(bank - 2).means(Word.OF):
        return (Kind.PAY,), 0
    if verb is None and clause.unknown:
        return (Kind.INCOME, Kind.BUY, Kind.PAY), 0
    return (Kind.INCOME,), 0


def _whose(
    view: Books, clause: Clause, roles: Roles, kinds: tuple[Kind, ...], verb: int | None
) -> tuple[tuple[Seat, ...], int] | None:
    subject, speaker = roles.subject, clause.speaker
    others = [other for other in roles.others if not subject or other.seats != subject.seats]
    gives = clause.has(Banking.GIVE, Banking.WITHDRAW) and not clause.has(Banking.BANK)
    if subject and others:
        # Money never goes from one player to another, but the banker says "I give Tom 50".
        if not (subject.is_me and gives):
            return None
        named, doubts = common_seats(others)
        doubts += clause.has(Banking.GIVE) and speaker.seat is not None
    elif subject:
        named, doubts = common_seats([subject])
        doubts += gives
    else:
        named, doubts = common_seats(others)
        # "Give me 150" may be a child's wish, but nobody begs to be charged.
        is_asking = gives and clause.has(Banking.GIVE) and any(other.is_me for other in others)
        doubts += is_asking
    if named:
        return tuple(seat for seat in view.seats if seat in named), doubts
    if not speaker.is_mc:
        return ((speaker.seat,), doubts) if speaker.seat else None
    everybody = (view.marker, *(seat for seat in view.seats if seat != view.marker))
    # A recogniser may have lost the name, or made a strange word of it.
    is_nameless = verb is not None and view.waiting_for is None and not clause.has(Word.THEY)
    if clause.unknown or is_nameless:
        return everybody, doubts
    # "Income 1000" from a banker who plays may be their own.
    if view.waiting_for is None and clause.has(*_EARNINGS) and speaker.seat and not subject:
        return tuple(dict.fromkeys((view.marker, speaker.seat))), doubts
    return everybody[:1], doubts + (subject is not None)


def _win(view: Books, clause: Clause) -> Guess | None:
    verb = clause.find(Banking.WIN, Banking.DEBT_FREE)
    if verb is None or (roles := clause.roles(verb)) is None:
        return None
    named, doubts = common_seats([roles.subject] if roles.subject else roles.others)
    left_over = clause.unexplained(
        Banking.WIN, Banking.DEBT_FREE, Banking.GAME, Word.NO, Word.GIFT, figures=True
    )
    doubts += clause.has(Word.GIFT) and not figures_in(clause)
    doubts += len(left_over) + roles.doubts + (not named) + bool(roles.subject and roles.others)
    seats = (seat for seat in view.seats if seat in named or not named)
    return Guess(tuple(Move(WIN, s) for s in seats if view.gift_count(s) >= GIFTS), doubts)
