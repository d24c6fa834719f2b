"""Sentences during a game of Scrooge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.protocol import Move, Refused, Seat
from engine.scrooge import Act, Table, phases
from engine.scrooge.moves import card_of
from messages.context import LobbyContext, RenderContext, Speaker
from messages.conversation import Conversation, Rehearsal
from messages.intents import Intent, Popup, SetOptions
from messages.questions import Question, Topic
from messages.scrooge import answers
from messages.scrooge.notes import MAX_GIFT_NAME, gift_name
from messages.scrooge.screens.menu import gift_being_fixed
from messages.scrooge.sentences import cards, hosting, naming, settings, turns
from messages.scrooge.sentences.mentions import gifts_named, last_lost, no_such_gift
from messages.scrooge.sentences.rehearsal import rehearse
from messages.scrooge.sentences.vocabulary import vocabulary
from messages.scrooge.wording import Wording
from messages.text.names import clean_text
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.span import Span
from messages.understanding.words.lexicon import WordClass
from messages.understanding.words.tokens import Placeholder

_ABOUT_A_GIFT = (Topic.HOLDINGS, Topic.HISTORY, Topic.LOCKED)
_SHORT_ORDER = 4
_ORDINARY = frozenset(
    {Act.UNWRAP, Act.DONE, Act.STEAL, Act.KEEP, Act.HAND_OVER, Act.ACCEPT, Act.DECLINE, Act.RESUME}
)
_EXPECTED: Mapping[type, Mapping[str, float]] = {
    phases.FredAsks: {"move.pick": 0.4, "move.offer": 0.5, "move.swap": 0.3},
    phases.FredAwaits: dict.fromkeys(("move.accept", "move.decline", "reply.yes", "reply.no"), 0.4),
    phases.Handover: {"move.hand_over": 0.6},
    phases.Declared: {"move.pick": 0.4},
    phases.FinalTurn: {"move.keep": 0.35, "move.swap": 0.35},
    phases.Showing: {"move.next": 0.2},
}


def _choosing(table: Table) -> list[Seat | None]:
    """Whoever has to name a gift now, if anybody has."""
    if table.declared:
        return [table.declared.seat]
    is_choosing = isinstance(table.phase, phases.Turn | phases.FinalTurn | phases.FredAsks)
    return [table.waiting_for] if is_choosing else []


class ScroogeConversation(Conversation[Table]):
    sentences = "scrooge"

    def things(self, context: RenderContext[Table]) -> Mapping[str, str]:
        indexes = (gift.index for gift in context.view.held.values())
        return {str(index): name for index in indexes if (name := gift_name(context.notes, index))}

    def read_field(
        self, context: RenderContext[Table], text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        """On a gift's repair screen, whatever is typed is its name."""
        gift = None if spoken else gift_being_fixed(Wording(context))
        name = clean_text(text.rstrip(".! ") or text, MAX_GIFT_NAME)
        return naming.rename(context, gift, name) if gift and name else None

    def expects(
        self, context: RenderContext[Table], span: Span, speaker: Speaker
    ) -> Mapping[str, float]:
        table = context.view
        expected = {"name.gift": naming.expectation(context, span)}
        # "Take the robot" is advice, except from whoever is up.
        is_order = span.features.verbs[:1] == [0] and not span.is_asked and not span.has("you")
        if is_order and speaker.seat == table.waiting_for and len(span.tokens) <= _SHORT_ORDER:
            expected["move.steal"] = 0.9 * any(token.is_slot for token in span.tokens)
        # After the end, a trade is the only move.
        expected["move.swap"] = 0.6 * table.over
        # From whoever was just robbed, "I take it back" is about the gift, and no undo.
        is_robbed = speaker.seat == table.waiting_for and last_lost(context, speaker.seat)
        if is_robbed and span.has(WordClass.ME) and span.has("back") and span.has("it"):
            expected |= {"ask.allowed" if span.is_asked else "move.steal": 0.9, "room.undo": -1.5}
        expected |= _EXPECTED.get(type(table.phase), {})
        bare = span.without(WordClass.ARTICLE).without("please").without(WordClass.FILLER)
        is_only_a_gift = bare.features.labels == [Placeholder.THING]
        is_awaited = context.has_question or speaker.seat in _choosing(table)
        if is_only_a_gift and is_awaited and not span.is_asked:
            expected["move.pick"] = 1
        return expected

    def interpret(
        self, context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]
    ) -> Intent | None:
        table = context.view
        if clause.intent == "name.gift":
            return naming.interpret(context, clause)
        if clause.intent == "reply.choice" and table.declared:
            return cards.complete(context, clause, table.declared)
        return turns.interpret(context, clause, earlier) or hosting.interpret(table, clause)

    def rehearse(
        self, context: RenderContext[Table], move: Move, upcoming: Seat | None
    ) -> Rehearsal[Table] | Refused:
        return rehearse(context, move, upcoming)

    def merged(self, moves: Sequence[Move]) -> Sequence[Move]:
        return cards.with_marley_in_the_steal(moves)

    def is_ordinary(self, context: RenderContext[Table], move: Move) -> bool:
        if move.name == Act.FRED:
            return isinstance(context.view.phase, phases.FredAsks)
        return move.name in _ORDINARY and card_of(move) is None

    def answer(self, context: RenderContext[Table], question: Question, clause: Clause) -> str:
        if question.move:
            return answers.answer(context, question, clause.speaker)
        gift = next((gift.index for gift in gifts_named(context.view, clause)), None)
        if question.topic in _ABOUT_A_GIFT and (unknown := no_such_gift(context, clause)):
            open_gifts = answers.answer(context, Question(Topic.HOLDINGS), clause.speaker)
            return f"{unknown} {open_gifts}"
        return answers.answer(context, replace(question, gift=gift), clause.speaker)

    def set_options(self, lobby: LobbyContext, clause: Clause) -> SetOptions | Popup | None:
        return settings.interpret(lobby, clause)

    def answer_in_lobby(self, lobby: LobbyContext, question: Question) -> str:
        return answers.answer_in_lobby(lobby, question)

    def vocabulary(self, context: RenderContext[Table]) -> str:
        return vocabulary(context)
