"""The part of a presenter that gives a game's meaning to the clauses of a sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from engine.protocol import END, JOIN, LEAVE, Move, Refused, Seat
from messages.context import LobbyContext, RenderContext, Speaker, View
from messages.intents import Intent, Popup, SetNotes, SetOptions
from messages.questions import Question
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.span import Span
from messages.understanding.templates import SHARED


@dataclass(frozen=True, slots=True)
class Rehearsal(Generic[View]):
    """The game as it would stand after a move, worked out from public facts."""

    context: RenderContext[View]
    guessed: bool = False
    """A secret decides who is up next, so this context rests on a guess."""
    pause: str = ""
    """Why no further move of the same sentence may follow."""
    implied: Move | None = None
    """A formality that goes without saying if another move follows."""


class Conversation(Generic[View]):
    """By default, a game understands only what every game does: the room, yes, no and undo."""

    sentences = SHARED
    """Its folder in `locales/<language>/sentences/`."""

    def things(self, context: RenderContext[View]) -> Mapping[str, str]:
        """The names that can fill a `{gift}` slot, under keys of the game's choosing."""
        return {}

    def read_field(
        self, context: RenderContext[View], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        """Text that answers the screen exactly, and so is no sentence."""
        return None

    def expects(
        self, context: RenderContext[View], span: Span, speaker: Speaker
    ) -> Mapping[str, float]:
        """What to add to the scores of the intents that the game is waiting for."""
        return {}

    def interpret(
        self, context: RenderContext[View], clause: Clause, earlier: Sequence[Move]
    ) -> Intent | None:
        """None if it means nothing now. `earlier` holds the sentence's moves so far."""
        return None

    def rehearse(
        self, context: RenderContext[View], move: Move, upcoming: Seat | None
    ) -> Rehearsal[View] | Refused:
        """`upcoming` is who the sentence says plays next."""
        return Rehearsal(context)

    def merged(self, moves: Sequence[Move]) -> Sequence[Move]:
        """A chain, with one move for any two that were said apart and are made together."""
        return moves

    def is_ordinary(self, context: RenderContext[View], move: Move) -> bool:
        """Whether anybody in the room may make this move by voice, with no tap from an MC."""
        return move.by is not None and move.name not in (JOIN, LEAVE, END)

    def answer(self, context: RenderContext[View], question: Question, clause: Clause) -> str:
        """Empty if the game has no answers of its own."""
        return ""

    def not_understood(
        self, context: RenderContext[View], speaker: Speaker, spoken: bool
    ) -> Intent | None:
        """What to say to banter, when the screen was waiting for something else."""
        return None

    def set_options(self, lobby: LobbyContext, clause: Clause) -> SetOptions | Popup | None:
        return None

    def prepare_seat(self, lobby: LobbyContext, clause: Clause) -> SetNotes | None:
        """What a player may choose before the game. None for what must wait."""
        return None

    def answer_in_lobby(self, lobby: LobbyContext, question: Question) -> str:
        return ""

    def vocabulary(self, context: RenderContext[View]) -> str:
        """Names and words likely to be spoken now, to prime a recogniser."""
        return ", ".join(context.labels.values())
