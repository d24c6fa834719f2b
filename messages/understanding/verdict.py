"""From a game's guesses to one reading. A wrong move is far worse than a question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any

from engine.protocol import Move, Seat
from messages.context import RenderContext, Speaker
from messages.intents import Reading
from messages.understanding.clause import Clause
from messages.understanding.guess import MAX_CHOICES, Guess
from messages.understanding.lexicon import lexicon_for
from messages.understanding.remarks import among_remarks
from messages.understanding.roster import roster_of
from messages.understanding.tags import Word
from messages.understanding.tokens import MAX_CHARACTERS, Tokenizer
from messages.understanding.wishes import as_a_wish

_MAX_DOUBTS = 3
"""Beyond this, the sentence is about something else."""
_WAYS_READ_AGAIN = 16


def clauses(
    language: str,
    game: type[StrEnum],
    text: str,
    speaker: Speaker,
    people: Mapping[Seat, str],
    gifts: Mapping[Seat, str],
) -> list[Clause]:
    lexicon = lexicon_for(language, game)
    rosters = (roster_of(lexicon, tuple(names.items())) for names in (people, gifts))
    ways = Tokenizer(lexicon, *rosters).ways(text)
    is_asked = any(mark in text for mark in "?？¿❓")
    return [Clause(tokens, speaker, lexicon, is_asked) for tokens in ways if tokens]


def read(
    context: RenderContext[Any],
    text: str,
    speaker: Speaker,
    game: type[StrEnum],
    guess_at: Callable[[Clause], Guess | None],
    gifts: Mapping[Seat, str],
    last_move: tuple[str, ...],
) -> Reading:
    """`last_move` holds the meanings by which an undo could name it."""
    if len(text) > MAX_CHARACTERS:
        return Reading(answer=context.tr("hearing-too-long"))
    people = {seat: context.labels[seat] for seat in context.view.seats}
    ways = clauses(context.tr.language, game, text, speaker, people, gifts)

    def guess(clause: Clause) -> Guess | None:
        # "I cancel the mishap with my Joker" is a move.
        return (clause.has(Word.UNDO) and _undo(context, clause, last_move)) or guess_at(clause)

    ranked = [((g.doubts, 0, way.strain), g) for way in ways if (g := guess(way))]
    first_ways = ways[:_WAYS_READ_AGAIN]
    if not any((g.moves or g.undo) and not g.doubts for _, g in ranked):
        for way in first_ways:
            ranked += [((g.doubts, 1, way.strain), g) for g in among_remarks(way, guess)]
    if not any(g.moves or g.undo or g.answer for _, g in ranked):
        wishes = ((way, as_a_wish(way, guess_at)) for way in first_ways)
        ranked += [((g.doubts, 2, way.strain), g) for way, g in wishes if g]
    best = min((rank for rank, _ in ranked), default=None)
    if best is None or best[0] > _MAX_DOUBTS:
        return Reading()
    guesses = [found for rank, found in ranked if rank == best]
    if any(way.tokens[-1].after_pause and way.tokens[-1].means(Word.CHECK) for way in ways):
        guesses = [replace(found, confirm=True) for found in guesses]
    return _decide(context, speaker, guesses)


def who_is_up(context: RenderContext[Any], seat: Seat | None) -> str:
    if context.view.over:
        return context.tr("hearing-over")
    if seat is None:
        return context.tr("hearing-nobody-up")
    return context.tr("hearing-turn", name=context.labels[seat])


def _decide(context: RenderContext[Any], speaker: Speaker, guesses: list[Guess]) -> Reading:
    first = guesses[0]
    moves: list[Move] = []
    for move in (move for guess in guesses for move in guess.moves):
        if move not in moves:
            moves.append(move)
    if not moves:
        # A doubtful sentence that leads to no move is banter, and needs no explanation.
        return Reading() if first.doubts else Reading(undo=first.undo, answer=first.answer)
    own = [move for move in moves if speaker.is_mc or (move.by and move.by == speaker.seat)]
    if not own:
        if first.doubts or moves[0].by is None:
            return Reading()
        return Reading(answer=context.tr("hearing-own-seat", name=context.labels[moves[0].by]))
    is_clear = all(guess.moves and not guess.doubts and not guess.confirm for guess in guesses)
    if is_clear and len(moves) == 1:
        return Reading(play=moves[0])
    return Reading(ask=tuple(own[:MAX_CHOICES]))


def _undo(context: RenderContext[Any], clause: Clause, last_move: tuple[str, ...]) -> Guess | None:
    # "I cancel the mishap" could be a Joker.
    named_as = () if clause.has(Word.ME) else last_move
    left_over = clause.unexplained(Word.UNDO, Word.LAST, Word.MOVE, Word.NO, Word.HEDGE, *named_as)
    if clause.has(Word.UNREAL) or clause.unknown or len(left_over) > 1:
        return None
    # Only the last move can go, so one that is named must be that one.
    last = next(iter(context.history.events), None)
    movers = {getattr(last, "attacker", None) or getattr(last, "seat", None)}
    named = (mention.seats for _, mention in clause.mentions() if not mention.is_me)
    is_another = left_over or any(seats != movers for seats in named)
    if is_another or (clause.is_question and not clause.has(Word.PLEASE)):
        # In "wrong amount, undo", what is left over may be a remark.
        has_remark = any(token.after_pause for token in clause.tokens[1:])
        return Guess(doubts=int(has_remark), answer=context.tr("hearing-undo-hint"))
    return Guess(undo=True)
