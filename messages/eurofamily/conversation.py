"""Sentences during a game of Eurofamily."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.bank import Books, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Move, Refused, Seat, Setup
from engine.till import TILL
from engine.timeline import History, Timeline
from messages.context import LobbyContext, RenderContext, Speaker
from messages.conversation import Conversation, Rehearsal
from messages.eurofamily import answers
from messages.eurofamily.codes import BankContext, BankStep, rules_of, step_of
from messages.eurofamily.memory import goals
from messages.eurofamily.screens import box_screens, counting
from messages.eurofamily.sentences import corrections, figures, mentions, moves, seats
from messages.intents import Intent, Popup, SetNotes, SetOptions
from messages.questions import Question, Topic
from messages.text.amounts import Amount, Problem, explain
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.span import Span

_ASKING_FOR_AN_AMOUNT = (
    Kind.BUY,
    Kind.PAY,
    Kind.CHANCE,
    Kind.MISHAP,
    BankStep.ENTRY,
    BankStep.GOAL,
)
_SEATS = range(TILL.min_players, TILL.max_players + 1)
_ABOUT_BILLS_LEFT = ("reply.yes", "reply.no", "reply.owes")


class BankConversation(Conversation[Books]):
    sentences = "eurofamily"

    def things(self, context: BankContext) -> Mapping[str, str]:
        return mentions.things(context)

    def read_field(
        self, context: BankContext, text: str, speaker: Speaker, spoken: bool
    ) -> Intent | None:
        asked_for = box_screens.read_field(context, step_of(context), text)
        return asked_for or figures.read_field(context, text, speaker)

    def expects(self, context: BankContext, span: Span, speaker: Speaker) -> Mapping[str, float]:
        return {"name.present": seats.expectation(span)}

    def interpret(
        self, context: BankContext, clause: Clause, earlier: Sequence[Move]
    ) -> Intent | None:
        if clause.intent in _ABOUT_BILLS_LEFT:
            return moves.fifth_gift_answer(context, clause)
        if clause.intent == "room.undo":
            return corrections.of_an_earlier_entry(context, clause)
        if clause.intent.startswith("seat."):
            return seats.interpret(context, clause)
        if clause.intent == "name.present":
            return seats.name_present(context, clause)
        if clause.intent.startswith("fix."):
            return corrections.interpret(context, clause)
        is_move = clause.intent.startswith("move.") and bool(context.view.seats)
        return moves.interpret(context, clause, earlier) if is_move else None

    def rehearse(
        self, context: BankContext, move: Move, upcoming: Seat | None
    ) -> Rehearsal[Books] | Refused:
        applied = rules_of(context.view).apply(context.view, move)
        if isinstance(applied, Refused):
            return applied
        history = History(context.history.length + 1, applied.events, None, context.history)
        after = replace(context, view=applied.state, history=history, step="", has_question=False)
        return Rehearsal(after)

    def is_ordinary(self, context: BankContext, move: Move) -> bool:
        return move.by is not None and move.name in tuple(Kind)

    def answer(self, context: BankContext, question: Question, clause: Clause) -> str:
        if question.move and question.topic is Topic.WHY:
            return answers.answer(context, question, clause.speaker)
        if question.topic is Topic.OWES and (count := counting.shown_to(context, context.viewer)):
            return counting.question(context, count)
        amount = moves.amount_said(clause)
        cents = amount.readings[0] if isinstance(amount, Amount) else None
        member = mentions.member_said(context, clause, context.view.seats)
        question = replace(question, member=member, cents=cents)
        if question.topic is Topic.ALLOWED and not question.card and clause.has(Kind.BUY):
            question = replace(question, card=Kind.BUY)
        return answers.answer(context, question, clause.speaker)

    def not_understood(self, context: BankContext, speaker: Speaker, spoken: bool) -> Intent | None:
        step = step_of(context)
        was_asked = step.name in _ASKING_FOR_AN_AMOUNT and (
            speaker.is_mc or speaker.seat == step.by
        )
        return Popup(explain(context.tr, Problem.UNREADABLE)) if was_asked and not spoken else None

    def set_options(self, lobby: LobbyContext, clause: Clause) -> SetOptions | None:
        """The intents `set.referee` and `set.no_referee` are named after their switch."""
        if not clause.intent.startswith("set."):
            return None
        switch = clause.kind.removeprefix("no_")
        return SetOptions({**lobby.options, switch: switch == clause.kind})

    def prepare_seat(self, lobby: LobbyContext, clause: Clause) -> SetNotes | None:
        """A family, a goal and counting mode need no money, so an empty till can take them."""
        if len(lobby.labels) not in _SEATS:
            return None
        till = Timeline.start(TILL, Setup(tuple(lobby.labels)))
        context = RenderContext(
            lobby.tr, till.public_view(), lobby.labels, till.history, lobby.notes
        )
        is_anybody_meant = clause.people() or clause.has("each")
        found = seats.interpret(context, clause) if is_anybody_meant else None
        if not isinstance(found, SetNotes):
            return None
        return replace(found, notes=goals.as_planned(found.notes))

    def answer_in_lobby(self, lobby: LobbyContext, question: Question) -> str:
        return answers.answer_in_lobby(lobby, question)

    def vocabulary(self, context: BankContext) -> str:
        view, tr = context.view, context.tr
        names = [context.labels[seat] for seat in view.seats or view.balances]
        prompt = "referee" if isinstance(view, RefereeView) else "till"
        examples = tr(f"reader-prompt-{prompt}", name=names[0], other=names[-1])
        return tr("reader-prompt", names=tr.listing(names), examples=examples)
