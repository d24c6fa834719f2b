"""Join a sentence's clauses into one intent, rehearsing each move to read the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.protocol import Move, Refused, Seat
from messages.context import RenderContext, Speaker
from messages.conversation import Rehearsal
from messages.intents import (
    Ask,
    Choose,
    Intent,
    Manage,
    Play,
    Popup,
    Refusal,
    SendPanel,
    SetNotes,
    Task,
    Undo,
)
from messages.presenter import Presenter
from messages.questions import Question, Topic
from messages.text.names import MAX_LABEL, clean_text
from messages.translator import Translator
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.parsing import Parse
from messages.understanding.clauses.remarks import with_antecedents
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.span import Span
from messages.understanding.meaning import room
from messages.understanding.meaning.doubts import is_hedged
from messages.understanding.meaning.meanings import Interpreter, reply
from messages.understanding.meaning.ranking import Interpretation
from messages.understanding.words.lexicon import WordClass, WordCue

MAX_MOVES = 5
MAX_CHOICES = 6
_WORTH_ASKING = -0.3
_FAINT = 0.3
_SAID_ONCE = ("move.accept", "move.decline", "move.hand_over")
_NOT_TAKING = ("move.decline", "move.hand_over")


@dataclass(frozen=True, slots=True)
class _Branch:
    """One way to read the clauses so far."""

    state: Rehearsal[Any]
    moves: tuple[Move, ...] = ()
    before: RenderContext[Any] | None = None
    """The game before the last of them."""
    notes: dict[str, Any] | None = None
    mc_only: bool = False
    remark: str = ""
    asks: bool = False
    question: str = ""
    known: int | None = None
    """How many of the moves come before the first that follows a guess at a secret."""
    stopped: bool = False
    refused: Refused | None = None
    worth_refusing: bool = False
    """Clear enough that the speaker should hear why it cannot be played."""


class ChainReader:
    def __init__(
        self, presenter: Presenter[Any], context: RenderContext[Any], speaker: Speaker
    ) -> None:
        self._presenter, self._context, self._speaker = presenter, context, speaker
        self._tr = context.tr

    def read(self, parsed: Parse) -> Intent | None:
        spans = list(parsed.spans)
        if sum(span.intent.startswith("move.") for span in spans) > MAX_MOVES:
            return self._too_many()
        interpreter = Interpreter(self._presenter, self._context, self._speaker)
        doubtful = parsed.doubtful
        if parsed.cause:
            return self._with_cause(replace(parsed, cause=None), parsed.cause, interpreter)
        if spans[1:] and _may_be_a_remark(spans[0]) and not interpreter.is_possible(spans[0]):
            second = with_antecedents(spans[1], spans[:1])
            if interpreter.is_possible(second):
                doubtful |= any(token.amount for token in spans[0].tokens)
                spans[:2] = [second]
        while spans:
            span = spans.pop(0)
            found = interpreter.best(span)
            # "Yes", "no" or "next" before a move only introduces it.
            is_move = found is not None and isinstance(found.meaning, Play | Ask)
            is_opening = span.intent == "move.next" and not is_move
            if spans and (found is None or isinstance(found.meaning, Choose) or is_opening):
                doubtful |= span.family == "move" and not is_opening
            elif found and isinstance(found.meaning, Play | Ask):
                if (
                    not found.sure
                    and found.clause.score < _WORTH_ASKING + is_hedged(found.clause) / 3
                ):
                    return None
                is_plain = not doubtful and not is_hedged(found.clause) and found.clause.score > 0.3
                start = _Branch(Rehearsal(self._context), asks=doubtful, worth_refusing=is_plain)
                return self._conclude(self._branch_out(start, found, spans), found.clause)
            elif found:
                return self._alone(replace(found, sure=found.sure and not doubtful))
        return None

    def _with_cause(self, rest: Parse, cause: Span, interpreter: Interpreter) -> Intent | None:
        """It is left out without a question only if it fits neither before nor after."""
        first, *others = rest.spans
        if not interpreter.is_possible(cause):
            spans = (first, cause, *others)
        elif interpreter.is_possible(first):
            spans = (cause, *rest.spans)
        else:
            return self.read(replace(rest, spans=(cause, *rest.spans)))
        alone, both = self.read(rest), self.read(replace(rest, spans=spans, doubtful=True))
        length = max((len(play.then) for play in _plays_of(alone)), default=0)
        longer = [play for play in _plays_of(both) if len(play.then) > length]
        return Ask((*longer, *_plays_of(alone))[:MAX_CHOICES]) if longer else alone

    def _alone(self, found: Interpretation[Intent]) -> Intent | None:
        """Anything but a move."""
        meaning = found.meaning
        if found.sure or found.clause.intent.startswith("ask."):
            return meaning
        if isinstance(meaning, Manage):
            # With so little to go on, a newcomer or a renaming with no name is more likely talk.
            is_vague = meaning.task is Task.ADD or (
                meaning.task is Task.RENAME and not meaning.names
            )
            if is_vague and found.clause.score < 0:
                return None
            return room.in_doubt(meaning, self._speaker) if found.clause.score > -0.3 else None
        if found.clause.score < 0:
            return None
        return Popup(self._tr("reader-undo-hint")) if isinstance(meaning, Undo) else meaning

    def _branch_out(
        self, branch: _Branch, found: Interpretation[Intent], rest: Sequence[Span]
    ) -> list[_Branch] | Intent:
        plays = [*_plays_of(found.meaning), *_plays_of(found.rival)]
        asks = branch.asks or not found.sure or isinstance(found.meaning, Ask)
        question = found.meaning.question if isinstance(found.meaning, Ask) else ""
        branch = replace(branch, asks=asks, question="" if branch.moves or rest else question)
        outcomes = [
            self._continue(self._extend(branch, play, rest), rest) for play in plays[:MAX_CHOICES]
        ]
        branches = [each for outcome in outcomes if isinstance(outcome, list) for each in outcome]
        return branches[:MAX_CHOICES] or outcomes[0]

    def _extend(self, branch: _Branch, play: Play, rest: Sequence[Span]) -> _Branch:
        for move in (play.move, *play.then):
            if branch.state.guessed and branch.known is None:
                branch = replace(branch, known=len(branch.moves))
            branch = replace(
                branch, moves=(*branch.moves, move), mc_only=branch.mc_only or play.mc_only
            )
            conversation, context = self._presenter.conversation, branch.state.context
            state = conversation.rehearse(context, move, self._upcoming(rest))
            if isinstance(state, Refused):
                return replace(branch, refused=state, stopped=True)
            branch = replace(branch, state=state, before=context)
        return branch if play.notes is None else _with_notes(branch, play.notes)

    def _upcoming(self, rest: Sequence[Span]) -> Seat | None:
        for span in (span for span in rest if span.intent.startswith("move.")):
            clause = Clause(span, span.intent, span.score, self._speaker)
            own = self._speaker.seat if clause.has(WordClass.ME) else None
            return next(iter(clause.keys(SlotRole.BY)), own)
        return None

    def _continue(self, branch: _Branch, rest: Sequence[Span]) -> list[_Branch] | Intent:
        if not rest or branch.stopped:
            return [branch]
        span, state = rest[0], branch.state
        is_move = span.family == "move"
        if self._says_it_again(branch, span):
            return self._continue(branch, rest[1:])
        if is_move and state.pause:
            # What is not played is not checked, so it must clearly be a further move.
            return [replace(branch, remark=state.pause, asks=branch.asks or span.score < _FAINT)]
        if is_move and state.implied and span.intent != "move.next":
            return self._continue(self._extend(branch, Play(state.implied), rest), rest)
        if span.intent == "move.next" and state.guessed and not span.has_person:
            return self._continue(branch, rest[1:])
        if is_move and state.guessed and self._upcoming(rest) is None:
            return [replace(branch, remark=self._tr("reader-stopped-at-secret"))]
        interpreter = Interpreter(self._presenter, state.context, self._speaker, branch.moves)
        found = interpreter.best(span)
        match found.meaning if found else None:
            case Play(move=move) if found and self._is_repetition(branch, move, found.clause):
                pass
            case Play() | Ask() if found:
                return self._branch_out(branch, found, rest[1:])
            case SetNotes(notes=notes):
                branch = _with_notes(branch, dict(notes))
            case Popup() as refusal if is_move and found and found.sure:
                return refused_in_secret(self._tr) if state.guessed else refusal
            case Popup(text=text) if span.intent.startswith("ask."):
                branch = branch if state.guessed else replace(branch, remark=text)
            case Undo():
                branch = replace(branch, asks=True)
            case Manage() | SendPanel():
                branch = replace(branch, remark=self._tr("reader-moves-only"))
            case _ if is_move and span.intent != "move.next":
                branch = replace(branch, asks=True)
        return self._continue(branch, rest[1:])

    def _says_it_again(self, branch: _Branch, span: Span) -> bool:
        """ "No thanks, I'm keeping mine" is one move, and so is "Paul robs Leo and takes it"."""
        last, conversation = branch.moves[-1], self._presenter.conversation
        if span.intent == f"move.{last.name}" and span.intent in _SAID_ONCE:
            return True
        if last.details or branch.before is None or span.intent == "move.unwrap":
            return False
        if not isinstance(conversation.rehearse(branch.state.context, last, None), Refused):
            return False
        found = Interpreter(self._presenter, branch.before, self._speaker).best(span)
        return found is not None and [play.move for play in _plays_of(found.meaning)] == [last]

    def _is_repetition(self, branch: _Branch, move: Move, clause: Clause) -> bool:
        """ "Eva isn't blocking, she hands it over" is one move."""
        if move.name != branch.moves[-1].name or any(t.is_slot for t in clause.span.tokens):
            return False
        rehearsed = self._presenter.conversation.rehearse(branch.state.context, move, None)
        return isinstance(rehearsed, Refused) and (move.target is None or not clause.has("back"))

    def _conclude(self, branches: list[_Branch] | Intent, opening: Clause) -> Intent | None:
        if not isinstance(branches, list):
            return branches
        first = branches[0]
        is_explained = first.worth_refusing and all(branch.refused for branch in branches)
        if (len(branches) == 1 and not first.asks) or is_explained:
            if first.refused and (stranger := self._about_a_stranger(opening)):
                return Popup(stranger)
            if first.refused and first.known is not None:
                return refused_in_secret(self._tr)
            said = [move for move in first.moves if move.name == first.moves[0].name]
            if len(said) > MAX_MOVES:
                return self._too_many()
            if first.refused and len(first.moves) > 1:
                return self._refused_midway(first, first.refused, opening)
            return self._as_play(first)
        # A button must not name whoever a secret calls next.
        possible = [branch for branch in branches if not branch.refused]
        plays = [self._as_play(branch, branch.known) for branch in possible]
        own = [play for at, play in enumerate(plays) if play not in plays[:at] and self._may(play)]
        question = self._about_a_stranger(opening) or possible[0].question if own else ""
        return Ask(tuple(own), question) if own else None

    def _about_a_stranger(self, clause: Clause) -> str:
        """In "Lila pays 35" with no Lila, the move that is offered is somebody else's."""
        span, first = clause.span, clause.span.tokens[0]
        is_subject = first.unknown and first.capitalised and not span.has_subject
        if (
            not is_subject
            or span.features.verbs[:1] not in ([1], [2])
            or span.tokens[1].after_pause
        ):
            return ""
        name = clean_text(span.text[first.start : first.end], MAX_LABEL)
        return self._tr("reader-no-such-player", name=name)

    def _as_play(self, branch: _Branch, count: int | None = None) -> Play:
        first, *then = self._presenter.conversation.merged(branch.moves[:count])
        return Play(
            first, branch.mc_only, then=tuple(then), notes=branch.notes, remark=branch.remark
        )

    def _refused_midway(self, branch: _Branch, refused: Refused, clause: Clause) -> Intent:
        """No secret was guessed on the way, so the reason is as public as the moves."""
        presenter, context, move = self._presenter, branch.state.context, branch.moves[-1]
        reason = presenter.refusal(context, move, refused)
        told = reply(self._tr("reader-chain-stops", reason=reason))
        why = presenter.conversation.answer(context, Question(Topic.WHY, move=move), clause)
        after = presenter.name_move(branch.before or context, branch.moves[-2])
        why = self._tr("reader-why-chain", move=after, verdict=why)
        return Refusal(told.text, why) if isinstance(told, Popup) else told

    def _may(self, play: Play) -> bool:
        speaker = self._speaker
        return speaker.is_mc or (speaker.seat is not None and play.move.by == speaker.seat)

    def _too_many(self) -> Popup:
        return Popup(self._tr("reader-too-many-moves", limit=MAX_MOVES))


def refused_in_secret(tr: Translator) -> Refusal:
    """The reason could name somebody whom the secret order has not called yet."""
    return Refusal(tr("reader-chain-refused"), tr("reader-why-secret"))


def _may_be_a_remark(span: Span) -> bool:
    """ "No theft from Paul" and "Paul won't have it", before "he unwraps"."""
    is_negative = span.intent in _NOT_TAKING or span.part(0, 1).has_cue(WordCue.NEGATION)
    return span.family == "move" and (span.score < _FAINT or is_negative)


def _plays_of(meaning: Intent | None) -> Sequence[Play]:
    return (
        meaning.plays
        if isinstance(meaning, Ask)
        else [meaning]
        if isinstance(meaning, Play)
        else []
    )


def _with_notes(branch: _Branch, notes: dict[str, Any]) -> _Branch:
    context = branch.state.context
    changed = {key: value for key, value in notes.items() if context.notes.get(key) != value}
    state = replace(branch.state, context=replace(context, notes={**context.notes, **changed}))
    return replace(branch, state=state, notes={**(branch.notes or {}), **changed})
