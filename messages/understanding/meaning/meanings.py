"""What one clause means in a game under way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.protocol import Move, Refused
from messages.context import RenderContext, Speaker
from messages.intents import Ask, Intent, Manage, Play, Popup, Refusal, SendPanel, Task, Undo
from messages.presenter import Presenter
from messages.questions import Question, Topic
from messages.ui.panel import Panel
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.features import label_of
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.span import ASIDE, Span
from messages.understanding.meaning import room
from messages.understanding.meaning.move_doubts import has_another_object
from messages.understanding.meaning.ranking import CORROBORATED, Interpretation, best_meaning
from messages.understanding.words.lexicon import WordClass
from messages.understanding.words.tokens import Placeholder

_MAX_POPUP = 200
_GOING_ON = ("room.start", "room.resume", "move.next")
_ASKING_WORDS = "may"
"""The word class that turns a move into a question about it."""
_WISH = "wish"
_STRANGER_NAMED = 0.3
_A_MOVE_AT_ALL = -0.5
_MAY_BE_ASKED = -0.75
_NEARLY = 0.2
_AWAITED = 0.3
_ANOTHER_OBJECT = 0.6
_ADJUSTED = 6


def reply(text: str) -> Popup | SendPanel:
    fits = len(text.encode("utf-16-le", "replace")) <= 2 * _MAX_POPUP
    return Popup(text) if fits else SendPanel(Panel.of(text.splitlines()))


def _by_its_opening(span: Span, *, is_first: bool) -> Iterator[tuple[str, float]]:
    """ "Who…" and "if Paul…" report no move, and a plain statement is seldom a question."""
    opening, second = span.part(0, 1), span.part(1, 2)
    is_condition = opening.has(WordClass.FRAME) and not opening.has(WordClass.BECAUSE)
    is_condition &= second.has_subject and span.features.labels[0] != label_of(WordClass.FILLER)
    is_statement = span.part(0, 2).has_subject and not opening.has(_ASKING_WORDS, WordClass.ECHO)
    is_statement &= not span.is_asked and not span.has(WordClass.OPEN_QUESTION)
    for intent, _ in span.ranked[:_ADJUSTED]:
        is_an_act = intent.startswith(("move.", "room."))
        if is_an_act and is_first and opening.has(WordClass.WHO):
            yield intent, -1.5 if span.tokens[0].start == 0 else -0.6
        elif is_an_act and is_condition:
            yield intent, -0.6
        elif intent.startswith("ask.") and is_statement:
            yield intent, -0.2


def _is_foretold(span: Span) -> bool:
    """A name, "will", and a verb."""
    tokens, is_in = span.tokens, span.model.lexicon.is_in
    return any(
        tokens[at - 2].word == Placeholder.PERSON and is_in(tokens[at - 1].word, WordClass.FUTURE)
        for at in span.features.verbs
        if at > 1
    )


@dataclass(frozen=True, slots=True)
class Interpreter:
    presenter: Presenter[Any]
    context: RenderContext[Any]
    speaker: Speaker
    earlier: Sequence[Move] = ()

    def best(self, span: Span) -> Interpretation[Intent] | None:
        expected = dict(self.presenter.conversation.expects(self.context, span, self.speaker))
        if any(token.unknown and token.capitalised for token in span.tokens):
            expected["room.add"] = _STRANGER_NAMED
        if self.earlier and not span.is_asked:
            # After a move, "who takes the robot" is another.
            expected |= {name: -0.4 for name, _ in span.ranked if name.startswith("ask.")}
        for intent, change in _by_its_opening(span, is_first=not self.earlier):
            expected[intent] = expected.get(intent, 0) + change
        for intent, _ in span.ranked[:2]:
            if has_another_object(span, intent):
                expected[intent] = expected.get(intent, 0) - _ANOTHER_OBJECT
        if not self.context.started or self.context.paused:
            expected |= dict.fromkeys(_GOING_ON[:2], _AWAITED)
        if self.context.has_question:
            expected |= dict.fromkeys(("reply.yes", "reply.no", "reply.choice"), 0.5)
        found = best_meaning(span, self.speaker, self._meaning, self._fit, expected)
        if found and found.clause.intent.startswith("move.") and not self.earlier:
            found = None if _is_foretold(span) else found
        if not (found and found.sure) and (wished := self._wished(span)):
            return wished
        return found or self._announced(span) or self._familiar_question(span)

    def is_possible(self, span: Span) -> bool:
        """Whether it is a move that could be made now."""
        found = self.best(span)
        return found is not None and self._fit(found.clause, found.meaning) > 0

    def _wished(self, span: Span) -> Interpretation[Intent] | None:
        """From whoever may make it now, "I'd like to swap with Leo" is the move itself."""
        plain = span.without(_WISH)
        is_own = plain is not span and plain.part(0, 2).has(WordClass.ME) and plain.features.verbs
        if not is_own or span.is_asked or any(token.amount for token in span.tokens):
            return None
        if plain.has(WordClass.FRAME, WordClass.UNREAL):
            return None
        found = best_meaning(plain, self.speaker, self._meaning, self._fit)
        if found is None or not found.sure or self._fit(found.clause, found.meaning) < 1:
            return None
        plays = found.meaning.plays if isinstance(found.meaning, Ask) else [found.meaning]
        is_mine = all(isinstance(p, Play) and p.move.by == self.speaker.seat for p in plays)
        return found if is_mine else None

    def _announced(self, span: Span) -> Interpretation[Intent] | None:
        """ "Paul will take the robot" is a choice or a prediction, so it is only offered."""
        clause = Clause(span, span.intent, span.score, self.speaker)
        if not clause.has(WordClass.FUTURE) or clause.has(WordClass.FRAME) or clause.is_asked:
            return None
        present = clause.without(WordClass.FUTURE)
        if not present.has_person:
            return None
        found = best_meaning(present, self.speaker, self._meaning, self._fit)
        if found is None or found.clause.unexplained or not found.clause.keys(SlotRole.BY):
            return None
        is_legal = isinstance(found.meaning, Play) and self._fit(found.clause, found.meaning) > 0
        return replace(found, sure=False) if is_legal else None

    def _familiar_question(self, span: Span) -> Interpretation[Intent] | None:
        """A question in the very words of a topic is answered, even if it looks like talk."""
        topics = (each for each in span.ranked if each[0].startswith("ask."))
        clause = Clause(span, *next(topics), self.speaker)
        opens = span.part(0, 1).has(WordClass.OPEN_QUESTION, _ASKING_WORDS)
        if clause.score < _MAY_BE_ASKED or not (
            clause.is_asked or clause.has(WordClass.QUESTION) or opens
        ):
            return None
        signs = sum(token.is_slot for token in span.tokens) + len(span.features.verbs)
        signs += any(map(clause.value, ("card", "term")))
        # Talk is no likelier, and it opens as a question does.
        is_likeliest = span.intent == clause.intent or span.score - clause.score < _NEARLY
        # A comment on a move has no question mark.
        signs += is_likeliest or (span.intent == ASIDE and clause.is_asked)
        answer = self._answer(clause) if signs > len(clause.unexplained) else None
        return Interpretation(clause, answer, sure=False) if answer else None

    def _fit(self, clause: Clause, meaning: Intent) -> int:
        if isinstance(meaning, Play):
            rehearsed = self.presenter.conversation.rehearse(self.context, meaning.move, None)
            if isinstance(rehearsed, Refused):
                return -1
            return CORROBORATED if self._says_who_does_what(clause) else 1
        if isinstance(meaning, Popup) and clause.intent.startswith("move."):
            return -1
        if clause.intent.startswith("fix."):
            # "Leo has the robot" is seldom a repair, and an undo is simpler than a cancellation.
            return -1 if clause.kind in ("holder", "cancel") else 0
        # An undo that names a player was checked against the last move.
        is_checked = isinstance(meaning, Undo) and clause.span.part(0, 1).has("undo")
        is_checked &= bool(clause.keys(SlotRole.BY))
        return int(is_checked or isinstance(meaning, Ask))

    def _says_who_does_what(self, clause: Clause) -> bool:
        span = clause.span
        says_who = self.earlier or clause.keys(SlotRole.BY) or span.has(WordClass.ME)
        says_what = span.features.verbs or clause.slots(SlotRole.AMOUNT)
        return clause.intent.startswith("move.") and bool(says_who and says_what)

    def _meaning(self, clause: Clause) -> Intent | None:
        context = self.context
        if clause.intent.startswith("ask."):
            return self._answer(clause)
        if context.has_question and not self.earlier and (chosen := room.choice(clause)):
            return chosen
        if clause.intent in _GOING_ON and (not context.started or context.paused):
            return Manage(Task.RESUME if context.started else Task.START)
        if own := self.presenter.conversation.interpret(context, clause, self.earlier):
            return own
        if clause.intent.startswith("set.") and clause.is_asked:
            return self._answer(replace(clause, intent=f"ask.{Topic.RULE}"))
        seated = {seat: context.labels[seat] for seat in context.view.seats}
        gone = {seat: label for seat, label in context.labels.items() if seat not in seated}
        match room.task(clause, seated, gone):
            case Undo() if not self._names_last_mover(clause):
                return Popup(context.tr("reader-undo-hint"))
            case Manage(task=Task.JOIN) if self.speaker.seat in seated:
                return None
            case Manage(task=Task.HOLD) if not self.presenter.clock(context.view):
                return None
            case Manage(task=Task.START | Task.SAME_NAMES):
                return Manage(Task.AGAIN, doubtful=True) if context.view.over else None
            case Manage(task=Task.RESUME) if not context.clock_stopped:
                return None
            case found:
                return found or room.choice(clause)

    def _names_last_mover(self, clause: Clause) -> bool:
        """Only the last move can be undone, so one that is named must be that one."""
        named = clause.keys(SlotRole.BY)
        events = self.context.history.events
        movers = {getattr(event, key, None) for event in events for key in ("seat", "attacker")}
        # "Paul hadn't chosen yet, undo" only gives its reason.
        has_reason = clause.span.tokens[0].keys or clause.span.has(WordClass.UNREAL)
        return not named or bool(has_reason) or not movers.isdisjoint(named)

    def _answer(self, clause: Clause) -> Intent | None:
        question, context = room.question(clause), self.context
        if question.topic is Topic.HOW_TO_PLAY and self.speaker.is_mc and not context.started:
            return Manage(Task.EXPLAIN)
        if question.topic in (Topic.ALLOWED, Topic.WHY):
            question = replace(question, move=self._move_asked_about(clause))
            is_bare = question == Question(question.topic, question.seats)
            is_bare &= not any(token.is_slot for token in clause.span.tokens)
            if is_bare and context.last_why:
                return reply(context.last_why)
        text = self.presenter.conversation.answer(self.context, question, clause)
        if not text and question.topic in (Topic.TURN, Topic.RECENT):
            text = self.presenter.status(self.context)
        if not text:
            return None
        # Anybody may then ask why, so a verdict on somebody's card is not kept.
        told, move = reply(text), question.move
        if move and not question.card and self.presenter.conversation.is_ordinary(context, move):
            return replace(told, why=text) if isinstance(told, SendPanel) else Refusal(text, text)
        return told

    def _move_asked_about(self, clause: Clause) -> Move | None:
        """The question's move, read as if it were said outright."""
        statement = clause.without(_ASKING_WORDS)
        moves = (each for each in statement.ranked if each[0].startswith("move."))
        intent, score = next(moves, ("", -1.0))
        if score < _A_MOVE_AT_ALL or not statement.tokens:
            return None
        # As a guest, "I" is always the speaker, and never whoever holds the MC's phone.
        said = Clause(statement, intent, score, replace(self.speaker, is_mc=False))
        match self.presenter.conversation.interpret(self.context, said, self.earlier):
            case Play(move=move) | Ask(plays=[Play(move=move)]):
                return move
            case _:
                return None
