"""A move said among remarks: "Paul isn't stealing, he unwraps", "undo that, wrong person".

Each run of clauses is read alone. It stands if nothing in the others could take it back.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from engine.protocol import Move
from messages.understanding.clause import Clause
from messages.understanding.figures import UNITS
from messages.understanding.guess import Guess
from messages.understanding.tags import ORDERS, PREPOSITIONS, SMALL_TALK, Word
from messages.understanding.tokens import Token, Tokens

_MAX_CLAUSES = 6
_MAX_REMARK_TOKENS = 12
_MAX_AFTERTHOUGHT = 2
_RIVAL_DOUBTS = 2
"""A reading of other clauses with no more doubts than this could be what was meant."""


@dataclass(frozen=True, slots=True)
class _Run:
    before: list[Tokens]
    own: Tokens
    after: list[Tokens]
    core: Clause
    """Its own words, behind any subject that an earlier clause lends them."""

    @property
    def remarks(self) -> list[Tokens]:
        return [*self.before, *self.after]

    def remarks_have(self, *tags: str) -> bool:
        return any(token.means(*tags) for remark in self.remarks for token in remark)


def among_remarks(sentence: Clause, guess_at: Callable[[Clause], Guess | None]) -> Iterator[Guess]:
    guessed = [(run, guess) for run in _runs(sentence) if (guess := guess_at(run.core))]
    rivals = [guess.moves for _, guess in guessed if guess.moves and guess.doubts <= _RIVAL_DOUBTS]
    for run, guess in guessed:
        # Without a remark, the sentence has already been read as it stands.
        has_remark = any(_is_telling(token) for remark in run.remarks for token in remark)
        if not has_remark or guess.doubts or run.remarks_have(Word.FRAME):
            continue
        if not guess.moves:
            # A question may be asked in passing. Why a move is impossible is not worth saying.
            is_taken_back = any(
                remark[-1].means(Word.NO) or remark[0].means(Word.HEDGE) for remark in run.after
            )
            if (guess.undo and not is_taken_back) or run.core.is_question:
                yield guess
        elif not _could_be_an_order(run.core):
            has_rival = any(guess.moves[0] not in moves for moves in rivals)
            yield replace(guess, doubts=int(has_rival or _is_undermined(run, guess.moves[0])))


def _runs(sentence: Clause) -> Iterator[_Run]:
    tokens = sentence.tokens
    starts = (at for at, token in enumerate(tokens) if token.after_pause or token.means(Word.LINK))
    cuts = sorted({0, *starts, len(tokens)})
    clauses = [tokens[start:end] for start, end in pairwise(cuts)]
    if not 1 < len(clauses) <= _MAX_CLAUSES:
        return
    for first, last in combinations(range(len(cuts)), 2):
        before, own = clauses[:first], tokens[cuts[first] : cuts[last]]
        # "Yes" and "no" open all sorts of remarks.
        if any(map(_is_telling, own)):
            core = replace(sentence, tokens=(*_carried_subject(before, own), *own))
            yield _Run(before, own, clauses[last:], core)


def _is_telling(token: Token) -> bool:
    return not token.tags or bool(token.tags - SMALL_TALK)


def _opening(tokens: Tokens) -> Token:
    return next(filter(_is_telling, tokens), Token(""))


def _carried_subject(before: list[Tokens], core: Tokens) -> Tokens:
    """In "Tom is in luck, he gets 50", the name that an earlier clause began with."""
    if not _opening(core).means(Word.THEY, Word.AUXILIARY, *ORDERS):
        return ()
    subjects = [_opening(clause) for clause in before]
    is_told = _opening(core).means(Word.THEY)
    return tuple(t for t in subjects if t.people or (t.means(Word.ME) and not is_told))[-1:]


def _could_be_an_order(core: Clause) -> bool:
    """With a remark beside it, "take the tea" or "paie 500" is more often advice than news."""
    opening, lexicon = _opening(core.tokens), core.lexicon
    is_bare = opening.size == 1 and not opening.text.endswith(lexicon.statement_endings)
    return opening.means(*ORDERS) and (is_bare or opening.text.split()[0] in lexicon.orders)


def _is_undermined(run: _Run, move: Move) -> bool:
    said = [token for remark in run.remarks for token in remark]
    afterwards = [token for remark in run.after for token in remark]
    named = (token.people or token.holders for token in afterwards)
    return (
        len(said) > _MAX_REMARK_TOKENS
        or _goes_on(afterwards)
        or run.remarks_have(Word.HEDGE, Word.QUESTION)
        or any(token.means(Word.UNREAL, Word.NO) for token in afterwards)
        # "In your shoes, …" and "…, on Mondays" set the scene somewhere else.
        or any(_opening(remark).means(*PREPOSITIONS) for remark in run.remarks)
        or any(seats and seats.isdisjoint({move.by, move.target}) for seats in named)
        or ("cents" in move.details and any(_is_amount(token) for token in said))
        or any(_is_another_move(remark, move) for remark in run.after)
        or _is_only_an_amount(run.core)
        or _leans_on_a_remark(run)
        or _could_be_a_threat(run)
    )


def _goes_on(afterwards: list[Token]) -> bool:
    """What follows a move can make it a bet or a story: "…, and pigs fly", "next, the gravy"."""
    words = [token for token in afterwards if token.means(Word.AND) or not token.means(Word.FILLER)]
    return len(words) > _MAX_AFTERTHOUGHT or any(
        first.means(Word.ARTICLE) and second.unknown for first, second in pairwise(words)
    )


def _is_amount(token: Token) -> bool:
    return bool(token.figure) and not (token.ordinal or token.means(Word.ARTICLE, Word.INDEFINITE))


def _is_only_an_amount(core: Clause) -> bool:
    """Then it is the remark that says what the money is for."""
    return all(token.figure or token.means(*UNITS, *SMALL_TALK) for token in core.tokens)


def _is_another_move(remark: Tokens, move: Move) -> bool:
    mover = _opening(remark).people
    return bool(mover) and move.by not in mover and any(token.means(*ORDERS) for token in remark)


def _leans_on_a_remark(run: _Run) -> bool:
    """As the last words do in "Tom and Lily get 40", or in "he wants to steal and run"."""
    if not run.before:
        return False
    last = run.before[-1]
    shares_its_verb = run.own[0].means(Word.AND) and bool(last[-1].people)
    is_unreal = any(token.means(Word.UNREAL) for token in last)
    return shares_its_verb or (is_unreal and _opening(run.own).means(*ORDERS))


def _could_be_a_threat(run: _Run) -> bool:
    """As in "touch it and I take the tea", or "brace yourself, I'm taking your robot"."""
    joined = (run.own if run.before else (), *run.after[:1])
    if any(side and side[0].means(Word.AND) and _opening(side).means(Word.ME) for side in joined):
        return True
    if run.before and run.own[0].means(Word.AND) and _opening(run.before[-1]).unknown:
        return True
    is_strange = any(token.unknown for remark in run.before for token in remark)
    return is_strange and run.core.has(Word.YOU, Word.YOUR)
