"""Sentences at the Eurofamily till, and for its referee."""

from functools import partial
from typing import Any

from engine.bank import Books, Entry
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.amounts import Amount, write_amount
from messages.context import RenderContext, Speaker
from messages.intents import Reading
from messages.names import shorten
from messages.understanding.clause import Clause
from messages.understanding.figures import UNITS, amount_in
from messages.understanding.guess import Guess
from messages.understanding.referee import guess_for_referee
from messages.understanding.tags import Banking, Word
from messages.understanding.till import DEBTS, guess_at_till
from messages.understanding.tokens import MAX_CHARACTERS
from messages.understanding.verdict import clauses, read, who_is_up

_QUESTIONS = (Word.ASK_TURN, Banking.ASK_BALANCE, Banking.ASK_LEADER)
_AROUND_A_QUESTION = (
    *(Word.GIFT, Word.PLAY, Word.MOVE, Word.QUESTION, Word.OPENER),
    *(
        Banking.ABOUT_MONEY,
        Banking.EUROS,
        Banking.HOLDS,
        Banking.BANK,
        *DEBTS,
        Banking.BUY,
        Banking.GAME,
    ),
)
_BESIDE_AN_AMOUNT = (*UNITS, Word.FILLER, Word.ASIDE, Word.INDEFINITE)
_LONGEST_ANSWER = 200


def understand(context: RenderContext[Any], text: str, speaker: Speaker) -> Reading:
    """A clear move is returned even if the bank will refuse it, since the refusal says why."""
    last = next(iter(context.history.events), None)
    last_move = (last.kind.value,) if isinstance(last, Entry) else ()
    return read(context, text, speaker, Banking, partial(_guess, context), {}, last_move)


def vocabulary(context: RenderContext[Any]) -> str:
    view, words = context.view, context.tr
    names = [context.labels[seat] for seat in view.seats or view.balances]
    prompt = "referee" if isinstance(view, RefereeView) else "till"
    examples = words(f"hearing-prompt-{prompt}", name=names[0], other=names[-1])
    return words("hearing-prompt", names=words.listing(names), examples=examples)


def amount_alone(text: str, language: str) -> tuple[int, ...]:
    """The readings, in cents, of a sentence that is an amount and nothing else."""
    if len(text) > MAX_CHARACTERS:
        return ()
    for clause in clauses(language, Banking, text, Speaker(None, is_mc=False), {}, {}):
        amount = amount_in(clause)
        is_alone = all(t.figure or t.means(*_BESIDE_AN_AMOUNT) for t in clause.tokens)
        if (
            is_alone
            and clause.is_report
            and not clause.has(Banking.HOLDS)
            and isinstance(amount, Amount)
        ):
            return amount.readings
    return ()


def _guess(context: RenderContext[Any], clause: Clause) -> Guess | None:
    if reply := _answer(context, clause):
        return Guess(answer=shorten(reply, _LONGEST_ANSWER))
    if not clause.is_report or clause.has(Banking.HOLDS) or context.view.over:
        return None
    if isinstance(context.view, RefereeView):
        return guess_for_referee(context, clause)
    return guess_at_till(context, clause)


def _answer(context: RenderContext[Books], clause: Clause) -> str:
    view = context.view
    if not clause.asks(_QUESTIONS, *_AROUND_A_QUESTION):
        return ""
    if clause.has(Word.ASK_TURN):
        return who_is_up(context, view.marker)
    named = {seat for _, mention in clause.mentions() for seat in mention.seats}
    seats = [seat for seat in view.seats if seat in named or not named]
    if clause.has(Banking.ASK_LEADER):
        seats.sort(key=lambda seat: (-view.gift_count(seat), -view.balances[seat]))
    return " ".join(_standing(context, seat) for seat in seats)


def _standing(context: RenderContext[Books], seat: Seat) -> str:
    view, words = context.view, context.tr
    amount = write_amount(words, view.balances[seat])
    name, gifts = context.labels[seat], view.gift_count(seat)
    standing = words("hearing-balance", name=name, amount=amount, gifts=gifts)
    if isinstance(view, RefereeView) and (owes := view.family(seat).owes):
        return f"{standing} {words('hearing-owes', amount=write_amount(words, owes))}"
    return standing
