"""Sentences at the Eurofamily till, and for its referee."""

from functools import partial
from typing import Any

from engine.bank import Books, Entry
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.amounts import Amount, write_amount
from messages.hearing.clause import Clause
from messages.hearing.figures import UNITS, amount_in
from messages.hearing.guess import Guess
from messages.hearing.referee import guess_for_referee
from messages.hearing.tags import Banking, Word
from messages.hearing.till import DEBTS, guess_at_till
from messages.hearing.tokens import MAX_CHARACTERS
from messages.hearing.verdict import clauses, read, who_is_up
from messages.intents import Reading
from messages.names import shorten
from messages.script import Scene, Speaker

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


def understand(scene: Scene[Any], text: str, speaker: Speaker) -> Reading:
    """A clear move is returned even if the bank will refuse it, since the refusal says why."""
    last = next(iter(scene.history.events), None)
    last_move = (last.kind.value,) if isinstance(last, Entry) else ()
    return read(scene, text, speaker, Banking, partial(_guess, scene), {}, last_move)


def vocabulary(scene: Scene[Any]) -> str:
    view, words = scene.view, scene.words
    names = [scene.labels[seat] for seat in view.seats or view.balances]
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


def _guess(scene: Scene[Any], clause: Clause) -> Guess | None:
    if reply := _answer(scene, clause):
        return Guess(answer=shorten(reply, _LONGEST_ANSWER))
    if not clause.is_report or clause.has(Banking.HOLDS) or scene.view.over:
        return None
    if isinstance(scene.view, RefereeView):
        return guess_for_referee(scene, clause)
    return guess_at_till(scene, clause)


def _answer(scene: Scene[Books], clause: Clause) -> str:
    view = scene.view
    if not clause.asks(_QUESTIONS, *_AROUND_A_QUESTION):
        return ""
    if clause.has(Word.ASK_TURN):
        return who_is_up(scene, view.marker)
    named = {seat for _, mention in clause.mentions() for seat in mention.seats}
    seats = [seat for seat in view.seats if seat in named or not named]
    if clause.has(Banking.ASK_LEADER):
        seats.sort(key=lambda seat: (-view.gift_count(seat), -view.balances[seat]))
    return " ".join(_standing(scene, seat) for seat in seats)


def _standing(scene: Scene[Books], seat: Seat) -> str:
    view, words = scene.view, scene.words
    amount = write_amount(words, view.balances[seat])
    name, gifts = scene.labels[seat], view.gift_count(seat)
    standing = words("hearing-balance", name=name, amount=amount, gifts=gifts)
    if isinstance(view, RefereeView) and (owes := view.family(seat).owes):
        return f"{standing} {words('hearing-owes', amount=write_amount(words, owes))}"
    return standing
