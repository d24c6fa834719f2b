"""From a game's guesses to one reading. A wrong move is far worse than a question."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.protocol import Move, Seat
from messages.hearing.clause import Clause
from messages.hearing.lexicon import lexicon_for
from messages.hearing.roster import roster_of
from messages.hearing.tags import Word
from messages.hearing.tokens import MAX_CHARACTERS, Tokenizer
from messages.intents import Reading
from messages.script import Scene, Speaker

MAX_CHOICES = 12
_MAX_DOUBTS = 3
"""Beyond this, the sentence is about something else."""


@dataclass(frozen=True, slots=True)
class Guess:
    moves: tuple[Move, ...] = ()
    doubts: int = 0
    """One for each word left unexplained, and each thing assumed."""
    confirm: bool = False
    answer: str = ""
    undo: bool = False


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
    scene: Scene[Any],
    text: str,
    speaker: Speaker,
    game: type[StrEnum],
    guess_at: Callable[[Clause], Guess | None],
    gifts: Mapping[Seat, str],
) -> Reading:
    if len(text) > MAX_CHARACTERS:
        return Reading(answer=scene.words("hearing-too-long"))
    people = {seat: scene.labels[seat] for seat in scene.view.seats}
    ranked: list[tuple[tuple[int, int], Guess]] = []
    for clause in clauses(scene.words.language, game, text, speaker, people, gifts):
        guess = _undo(scene, clause) if clause.has(Word.UNDO) else guess_at(clause)
        if guess and guess.doubts <= _MAX_DOUBTS:
            ranked.append(((guess.doubts, sum(token.strain for token in clause.tokens)), guess))
    if not ranked:
        return Reading()
    best = min(rank for rank, _ in ranked)
    return _decide(scene, speaker, [guess for rank, guess in ranked if rank == best])


def who_is_up(scene: Scene[Any], seat: Seat | None) -> str:
    if scene.view.over:
        return scene.words("hearing-over")
    if seat is None:
        return scene.words("hearing-nobody-up")
    return scene.words("hearing-turn", name=scene.labels[seat])


def _decide(scene: Scene[Any], speaker: Speaker, guesses: list[Guess]) -> Reading:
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
        return Reading(answer=scene.words("hearing-own-seat", name=scene.labels[moves[0].by]))
    is_clear = all(guess.moves and not guess.doubts and not guess.confirm for guess in guesses)
    if is_clear and len(moves) == 1:
        return Reading(play=moves[0])
    return Reading(ask=tuple(own[:MAX_CHOICES]))


def _undo(scene: Scene[Any], clause: Clause) -> Guess | None:
    if clause.has(Word.UNREAL) or clause.unknown:
        return None
    left_over = clause.unexplained(Word.UNDO, Word.LAST, Word.MOVE, Word.NO, Word.HEDGE)
    # A move that it names may not be the last one.
    is_named = left_over or any(not mention.is_me for _, mention in clause.mentions())
    if is_named or (clause.is_question and not clause.has(Word.PLEASE)):
        return Guess(answer=scene.words("hearing-undo-hint"))
    return Guess(undo=True)
