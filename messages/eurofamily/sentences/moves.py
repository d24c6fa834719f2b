"""A clause's moves, at the till and for the referee."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from engine.bank import MEMBERS, PENALTIES, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Move, Seat
from engine.till import WIN
from messages.eurofamily import answers
from messages.eurofamily.codes import BankCode, BankContext, BankStep, is_legal, play, step_of
from messages.eurofamily.memory import box
from messages.eurofamily.screens import referee, till
from messages.eurofamily.sentences import figures, mentions
from messages.eurofamily.sentences.offers import offer
from messages.intents import Ask, Intent, Play, Popup, Refusal
from messages.questions import Question, Term, Topic
from messages.text.amounts import Amount, Problem, explain
from messages.text.names import fold
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.words.lexicon import WordClass

_ATTACKS = (Kind.MISHAP, Kind.PENALTY, Kind.SKIP, Kind.U_TURN)
_OWN_MONEY = (Kind.INCOME, Kind.CHANCE, Kind.BUY, Kind.PAY)
_PASS, _BARE = "pass", "amount"
_CLEAR = 0.5


def interpret(context: BankContext, clause: Clause, earlier: Sequence[Move]) -> Intent | None:
    kind = Kind.PAY if clause.kind == Kind.INCOME and clause.has("minus") else clause.kind
    if kind == "loan":
        question = Question(Topic.RULE, term=Term.LOAN)
        rule = answers.answer(context, question, clause.speaker)
        return Refusal(rule, rule)
    amount = None if kind == WIN else amount_said(clause)
    if isinstance(amount, Problem):
        return Popup(explain(context.tr, amount))
    seats = _movers(context, clause, earlier)
    if kind == _BARE and amount is None:
        # "Tom discards, and so does Zoe."
        is_echo = earlier and clause.keys(SlotRole.BY) and not clause.span.sums
        return offer(context, [replace(earlier[-1], by=seats[0])]) if is_echo else None
    if kind == _BARE and not earlier and len(seats) == 1:
        sign = "+" if clause.has("plus") else "-" if clause.has("minus") else ""
        is_named = clause.keys(SlotRole.BY) or clause.has(WordClass.ME)
        bare = figures.BareAmount(amount, seats[0] if is_named else None, sign) if amount else None
        found = figures.interpret(context, bare, clause.speaker) if bare else None
        # "It costs 100" is no income, whatever the screen expects.
        if clause.has("hit") and isinstance(found, Play) and found.move.name == Kind.INCOME:
            return offer(context, [replace(found.move, name=Kind.BUY)], ask=True)
        return _asking(found) if _is_doubtful(clause) else found
    if kind == _BARE:
        # "Tom gets 200, and Zoe 100."
        kind = earlier[-1].name if earlier and earlier[-1].name in _OWN_MONEY else Kind.INCOME
        kind = Kind.PAY if clause.has("minus") else Kind.INCOME if clause.has("plus") else kind
    read = _refereed if isinstance(context.view, RefereeView) else _at_till
    first = read(context, clause, kind, seats[0], amount)
    if kind == Kind.BUY:
        first = _naming(context, first, mentions.present_bought(clause))
    if len(seats) > 1 and isinstance(first, Play | Ask):
        # A second sum may be one player's own.
        if isinstance(first, Ask) or len(clause.span.sums) > 1:
            return Popup(context.tr("reader-one-at-a-time"))
        first = replace(first, then=tuple(replace(first.move, by=seat) for seat in seats[1:]))
    # "Just paid 120" may be about the speaker, or about whoever is being served.
    is_unsaid = clause.has(WordClass.VERB) and not (clause.keys(SlotRole.BY) or earlier)
    is_unsaid &= read is _at_till and not clause.has(WordClass.THEY, "each")
    is_unsaid &= clause.speaker.seat not in (None, seats[0]) and not step_of(context).by
    if is_unsaid and isinstance(first, Play) and clause.speaker.seat in context.view.seats:
        own = replace(first, move=replace(first.move, by=clause.speaker.seat))
        return Ask((first, own) if is_legal(context.view, own.move) else (first,))
    # « Achat mémé 260 » may name the member or the player.
    labels = {fold(label) for label in context.labels.values()}
    is_unsaid |= fold(clause.written(SlotRole.GIFT)) in labels and not clause.keys(SlotRole.BY)
    return _asking(first) if is_unsaid or _is_doubtful(clause) else first


def amount_said(clause: Clause) -> Amount | Problem | None:
    """Two sums are added up, and asked about."""
    amounts = [token.amount for token in clause.slots(SlotRole.AMOUNT) if token.amount]
    readable = [amount for amount in amounts if isinstance(amount, Amount)]
    if len(readable) < len(amounts) or len(amounts) < 2:
        return next((each for each in amounts if each not in readable), next(iter(amounts), None))
    each = [amount.readings[0] for amount in readable]
    if clause.intent == "fix.amount":
        return Amount(tuple(dict.fromkeys(each)), doubtful=True)
    return Amount(tuple(dict.fromkeys((sum(each), *each))), doubtful=True)


def _naming(context: BankContext, intent: Intent | None, name: str) -> Intent | None:
    """A purchase names its present, unless the box has a name for it already."""
    if name and isinstance(intent, Ask):
        return replace(intent, plays=tuple(_named(context, each, name) for each in intent.plays))
    return _named(context, intent, name) if name and isinstance(intent, Play) else intent


def _named(context: BankContext, purchase: Play, name: str) -> Play:
    present = box.presents_of(context, purchase.move.by or "").get(
        purchase.move.details.get("member", 0)
    )
    if present and present.name:
        return purchase
    return replace(
        purchase, notes=box.naming_purchase(context.notes, context.history.length + 1, name)
    )


def _known_prices(context: BankContext, kind: str, seat: Seat, member: int | None) -> list[int]:
    """What the box says of a card whose amount was left unsaid."""
    if member and kind == Kind.MISHAP:
        return box.known(context.notes).mishaps_on(member)
    present = box.presents_of(context, seat).get(member or 0) if kind == Kind.BUY else None
    return [present.cents] if present and present.cents else []


def _is_doubtful(clause: Clause) -> bool:
    """Money never goes to a guessed name."""
    # "I've got three jokers" plays none.
    if clause.kind == Kind.JOKER and clause.has("holds") and not clause.span.features.verbs:
        return True
    if named := clause.slots(SlotRole.BY):
        # "Tom, you owe me 5" is said to Tom.
        is_addressed = clause.span.tokens[0] in named and clause.span.part(1, 2).has("you")
        is_addressed &= clause.kind in _OWN_MONEY and clause.has(WordClass.MY)
        return is_addressed or any(len(token.keys) > 1 for token in named)
    lexicon, words = clause.span.model.lexicon, clause.span.tokens
    has_name = any(t.capitalised and not t.is_slot and t.word not in lexicon.words for t in words)
    has_other = clause.kind in _OWN_MONEY and bool(clause.slots(SlotRole.TARGET, SlotRole.PERSON))
    is_placed = clause.has(WordClass.ME) or clause.keys(SlotRole.TARGET)
    is_familiar = clause.kind not in (Kind.INCOME, Kind.BUY, Kind.PAY, _BARE)
    is_familiar &= not any(token.unknown for token in clause.unexplained)
    is_clear = (is_placed or is_familiar) and clause.score > _CLEAR and not has_name
    is_unexplained = (bool(clause.unexplained) and not is_clear) or (
        (has_name or has_other) and not clause.has(WordClass.ME, "each")
    )
    return is_unexplained or (
        clause.kind in _OWN_MONEY
        and clause.has("you")
        and not clause.has(WordClass.ME, WordClass.MY)
    )


def _asking(intent: Intent | None) -> Intent | None:
    return Ask((intent,)) if isinstance(intent, Play) else intent


def _movers(context: BankContext, clause: Clause, earlier: Sequence[Move]) -> list[Seat]:
    view, speaker = context.view, clause.speaker
    shared = (SlotRole.PERSON, SlotRole.TARGET) if clause.has("each") else ()
    named = [min(token.keys) for token in clause.slots(SlotRole.BY, *shared)]
    if named:
        with_me = clause.has(WordClass.ME) and clause.has("each", WordClass.AND) and speaker.seat
        mine = [with_me] if with_me and clause.kind in _OWN_MONEY and clause.has("each") else []
        return list(dict.fromkeys([*named, *mine]))
    if clause.has("each") and clause.kind in (*_OWN_MONEY, _BARE):
        first = view.seats.index(view.marker)
        return list(view.seats[first:] + view.seats[:first])
    is_mine = clause.has(WordClass.ME, "we") or (
        clause.has(WordClass.MY) and clause.kind not in _ATTACKS
    )
    if speaker.seat and (is_mine or not speaker.is_mc):
        return [speaker.seat]
    if isinstance(view, RefereeView):
        return [view.marker]
    return [earlier[-1].by if earlier and earlier[-1].by else till.customer(context, speaker)]


def _at_till(
    context: BankContext, clause: Clause, kind: str, seat: Seat, amount: Amount | None
) -> Intent | None:
    view = context.view
    if kind == WIN:
        return offer(context, [Move(WIN, seat)])
    ask = kind in _ATTACKS
    if ask:
        seat = next(iter(clause.keys(SlotRole.TARGET)), seat)
    if kind in (_PASS, Kind.DISCARD, Kind.JOKER, Kind.SKIP):
        # Nothing is booked, and the marker moves on.
        following = view.neighbour(seat, view.direction)
        is_own = len(clause.people()) == 1 and not clause.has("play", "card-word")
        is_pass = kind != Kind.SKIP or is_own or seat == till.customer(context, None)
        moves_on = is_pass and not view.over
        return (
            till.tap(context, BankCode(BankStep.SEAT, following), clause.speaker)
            if moves_on
            else None
        )
    if kind == Kind.U_TURN:
        return Popup(context.tr("reader-till-follows-money"))
    name = {Kind.CHANCE: Kind.INCOME, Kind.MISHAP: Kind.PAY, Kind.PENALTY: Kind.PAY}.get(
        Kind(kind), kind
    )
    # At the till, "her third gift" is only a count.
    member = mentions.member_named(context, clause, [seat]) if name == Kind.BUY else None
    if amount is None and (prices := _known_prices(context, name, seat, member)):
        amount = Amount(tuple(prices))
    if amount is None:
        if name == Kind.INCOME or ask or view.over:
            return Popup(context.tr("reader-how-much"))
        return till.tap(context, BankCode(name, seat), clause.speaker)
    moves = [BankCode(name, seat, None, member, cents).as_move() for cents in amount.readings]
    step = step_of(context)
    # "150 for Tom" is an income, unless the till has just asked what Tom is paying.
    if name == Kind.INCOME and step.name in (Kind.BUY, Kind.PAY) and step.by == seat:
        moves.insert(0, replace(moves[0], name=step.name))
    # "Tom pays 40 for his gift" is as likely a purchase as a bill.
    is_debt = clause.has("bill", Kind.MISHAP, Kind.PENALTY)
    if kind == Kind.PAY and clause.has(WordClass.GIFT) and not is_debt:
        moves.insert(0, replace(moves[0], name=Kind.BUY))
    return offer(context, moves, ask=ask or amount.doubtful)


def _refereed(
    context: BankContext, clause: Clause, kind: str, seat: Seat, amount: Amount | None
) -> Intent | None:
    view = context.view
    assert isinstance(view, RefereeView)
    if kind == WIN:
        return None
    targets: Sequence[Seat | None] = clause.keys(SlotRole.TARGET)
    ask = bool(amount and amount.doubtful)
    if kind == _PASS:
        kind, ask = (Kind.DISCARD, True) if seat == view.marker else (Kind.SKIP, False)
    if kind in _ATTACKS and not targets and seat != view.marker:
        seat, targets = view.marker, [seat]
    if kind in _ATTACKS and not targets:
        is_me = clause.has(WordClass.MY) and clause.speaker.seat not in (None, seat)
        others = [other for other in view.seats if other != seat]
        targets, ask = ([clause.speaker.seat], ask) if is_me else (others, ask or len(others) > 1)
    member = mentions.member_said(context, clause, targets if kind in _ATTACKS else [seat])
    members: Sequence[int | None] = [member] if member else MEMBERS
    if kind == Kind.PAY:
        members, ask = _debts(view, clause, seat, member, amount)
    elif kind not in (Kind.BUY, Kind.MISHAP, Kind.JOKER):
        members = [None]
    sums: Sequence[int | None] = [None]
    if kind == Kind.PENALTY:
        sums = amount.readings if amount else PENALTIES
    elif kind in referee.READ_OFF_A_CARD:
        sums = amount.readings if amount else _known_prices(context, kind, seat, member)
    if not sums:
        whom = targets[0] if kind == Kind.MISHAP and len(targets) == 1 else None
        step = BankCode(kind, seat, whom, member)
        if member and (whom or kind == Kind.BUY) and referee.choices(context, step):
            return referee.tap(context, step, clause.speaker)
        return Popup(context.tr("reader-how-much"))
    drafts = product(targets if kind in _ATTACKS else [None], members, sums)
    return offer(context, [BankCode(kind, seat, *draft).as_move() for draft in drafts], ask=ask)


def _debts(
    view: RefereeView, clause: Clause, seat: Seat, member: int | None, amount: Amount | None
) -> tuple[list[int | None], bool]:
    """The debts that a payment could be for, and whether its amount is that of none of them."""
    cards = view.family(seat).cards
    places = [place for place, card in cards.items() if card.cents]
    if member:
        places = [member]
    elif clause.has(Kind.PENALTY) and clause.has(Kind.MISHAP):
        return places or [None], True
    elif clause.has(Kind.PENALTY):
        places = [None]
    elif clause.has(Kind.MISHAP):
        places = [place for place in places if place] or [MEMBERS[0]]
    priced = [p for p in places if amount and p in cards and cards[p].cents in amount.readings]
    return priced or places or [None], bool(amount) and not priced


def fifth_gift_answer(context: BankContext, clause: Clause) -> Intent | None:
    """The till has asked "any bill left?"."""
    purchase = None if isinstance(context.view, RefereeView) else till.fifth_gift(context)
    if purchase is None or not (clause.speaker.is_mc or clause.speaker.seat == purchase.seat):
        return None
    if clause.intent != "reply.no":
        return till.tap(context, BankCode(BankStep.STILL_OWES, purchase.seat), clause.speaker)
    win = Move(WIN, purchase.seat)
    return play(context, win) if is_legal(context.view, win) else None
