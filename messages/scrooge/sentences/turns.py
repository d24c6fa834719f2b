"""The moves that reveal no card. The same words mean different moves in different phases."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.protocol import Move
from engine.scrooge import Act, Table, phases
from messages.answers import sentences
from messages.context import RenderContext
from messages.intents import Ask, Intent, Play, Popup
from messages.questions import Question, Topic
from messages.scrooge.answers.gifts import holdings
from messages.scrooge.answers.turns import whose_turn
from messages.scrooge.sentences import cards, hosting, naming
from messages.scrooge.sentences.mentions import mover, no_such_gift, victims
from messages.scrooge.sentences.offers import if_allowed, offer, offer_aimed
from messages.scrooge.wording import Wording
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.meaning.meanings import reply
from messages.understanding.words.lexicon import WordClass

_GOING_ON: Mapping[type, Act] = {
    phases.Showing: Act.DONE,
    phases.BellePause: Act.RESUME,
    phases.LastCall: Act.RESUME,
}
_SHORT_ANSWERS: Mapping[str, Mapping[type, Act]] = {
    "move.next": _GOING_ON,
    "room.resume": _GOING_ON,
    "room.start": {phases.BellePause: Act.RESUME, phases.LastCall: Act.RESUME},
    "move.keep": {
        phases.FinalTurn: Act.KEEP,
        phases.FredAwaits: Act.DECLINE,
        phases.Showing: Act.DONE,
    },
    "move.hand_over": {phases.Handover: Act.HAND_OVER},
    "move.accept": {phases.FredAwaits: Act.ACCEPT, phases.Handover: Act.HAND_OVER},
    "move.decline": {phases.FredAwaits: Act.DECLINE, phases.FinalTurn: Act.KEEP},
    "move.pass": {**_GOING_ON, phases.FredAwaits: Act.DECLINE, phases.FinalTurn: Act.KEEP},
    "reply.yes": {phases.FredAwaits: Act.ACCEPT, phases.Handover: Act.HAND_OVER},
    "reply.no": {phases.FredAwaits: Act.DECLINE},
}
_AIMING = ("move.steal", "move.swap", "move.offer", "move.pick")


def interpret(
    context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]
) -> Intent | None:
    table = context.view
    if clause.intent == "move.next" and not (table.has_showing or table.over or earlier):
        return reply(whose_turn(Wording(context)))
    if clause.intent in ("move.swap", "fix.exchange") and table.over:
        return _friendly_trade(context, clause, earlier)
    if clause.intent in _SHORT_ANSWERS:
        return _short_answer(table, clause, earlier)
    if clause.intent in _AIMING:
        return _aim(context, clause, earlier)
    if clause.intent == "move.unwrap":
        return _unwrap(context, clause, earlier)
    return cards.interpret(context, clause, earlier) if clause.intent == "move.card" else None


def _short_answer(table: Table, clause: Clause, earlier: Sequence[Move]) -> Intent | None:
    act = _SHORT_ANSWERS[clause.intent].get(type(table.phase))
    if act is Act.RESUME:
        return Play(Move(act), mc_only=True)
    who = mover(table, clause, ())
    if act is None:
        # In a chain, leaving it out would play only a part of what was said.
        is_move = earlier and who.seats and clause.kind in tuple(Act)
        return Play(Move(clause.kind, who.seats[0])) if is_move else None
    if not who.seats:
        return None
    is_own = clause.speaker.seat == table.waiting_for or bool(clause.keys(SlotRole.BY))
    if not is_own and not clause.speaker.is_mc:
        return None
    is_bare = clause.intent.startswith("reply.") and not is_own and not earlier
    is_loose = clause.kind == Act.KEEP and act is Act.DONE
    # Whoever says "I'm done" or "next" for another player, it can only be that player's move.
    is_doubtful = who.doubtful and (
        bool(clause.unexplained) or (act is not Act.DONE and clause.has(WordClass.ME))
    )
    return if_allowed(table, Move(act, who.seats[0]), ask=is_doubtful or is_bare or is_loose)


def _unwrap(
    context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]
) -> Intent | None:
    table = context.view
    who = mover(table, clause, earlier)
    if not who.seats:
        return None
    seat, name = who.seats[0], naming.name_said(clause)
    is_up = seat == table.waiting_for and isinstance(table.phase, phases.Turn)
    if name and not is_up and (gift := naming.just_unwrapped_by(context, seat)):
        return naming.rename(context, gift, name)
    # "Paul picks" does not say from where.
    is_vague = not name and len(clause.span.tokens) < 3 and clause.has("take")
    # In "Ball unwraps", a misheard player and the verb are no gift's name.
    if name and len(clause.slots(SlotRole.NAME)) == len(clause.span.tokens):
        name, is_vague = "", True
    ask = who.doubtful or is_vague or naming.is_odd(clause)
    found = offer(table, [Move(Act.UNWRAP, seat)], ask=ask)
    notes = naming.notes_with_new_gift(context, name) if name else None
    if isinstance(found, Ask):
        return Ask((replace(found.plays[0], notes=notes),))
    return replace(found, notes=notes) if found else None


def _friendly_trade(
    context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]
) -> Intent | None:
    named, own = clause.keys(SlotRole.BY, SlotRole.PERSON), clause.speaker.seat
    is_own = own and clause.has(WordClass.ME) and not clause.keys(SlotRole.TARGET)
    # "Ben and I swap" has one name for two players.
    named = [own, *named] if own and is_own and len(named) == 1 else named
    seat = named[0] if named else own if clause.has(WordClass.ME) else None
    if seat is None:
        return hosting.interpret(context.view, clause)
    aim = victims(context, clause, seat, earlier)
    trades = [Move(Act.TRADE, seat, other) for other in aim.seats or named[1:]]
    if not trades:
        return Popup(context.tr("reader-with-whom"))
    return offer(context.view, trades, ask=aim.doubtful)


def _is_a_choice(table: Table, clause: Clause, earlier: Sequence[Move]) -> bool:
    """ "I want the robot" from whoever is up, or "Paul would like the robot, please"."""
    if clause.keys(SlotRole.BY):
        # A scorekeeper writes "Paul -> robot", whereas "Paul, the robot!" is advice.
        tokens = clause.span.without(WordClass.ARTICLE).tokens
        is_noted = len(tokens) == 2 and not set(clause.span.text) & set("!?")
        is_noted &= "," not in clause.span.text[tokens[0].end : tokens[-1].start]
        return bool(earlier) or clause.has("please") or is_noted
    return clause.speaker.seat == table.waiting_for and clause.has(WordClass.ME, "please")


def _aim(context: RenderContext[Table], clause: Clause, earlier: Sequence[Move]) -> Intent | None:
    table, kind = context.view, clause.kind
    if table.declared:
        return cards.complete(context, clause, table.declared)
    if isinstance(table.phase, phases.FredAwaits) and kind in ("swap", "offer"):
        is_own = clause.speaker.seat == table.waiting_for and clause.has(WordClass.ME)
        is_answer = kind == "swap" and (
            is_own or table.waiting_for in mover(table, clause, ()).seats
        )
        accept = Move(Act.ACCEPT, table.waiting_for)
        return if_allowed(table, accept, ask=not is_own) if is_answer else None
    if isinstance(table.phase, phases.FredAwaits) and earlier and clause.has(WordClass.THEY):
        # "I offer Gran a swap, and she takes it."
        is_taken = kind == "steal" and not any(token.is_slot for token in clause.span.tokens)
        return if_allowed(table, Move(Act.ACCEPT, table.waiting_for), ask=not is_taken)
    who = mover(table, clause, earlier)
    is_free_to_steal = isinstance(table.phase, phases.FinalTurn) or (
        kind != "swap" and kind != "offer"
    )
    if isinstance(table.phase, phases.FredAsks) and table.waiting_for in who.seats:
        act, ask = Act.FRED, kind == "steal"
    elif is_free_to_steal:
        act = Act.STEAL
        ask = kind == "offer" or (kind == "pick" and not _is_a_choice(table, clause, earlier))
    else:
        return cards.unnamed_swap(context, clause, earlier) if kind == "swap" else None
    if not who.seats:
        return None
    aim = victims(context, clause, who.seats[0], earlier)
    has_gift = clause.keys(SlotRole.GIFT) or (clause.has(WordClass.GIFT) and not ask)
    if kind == "pick" and (not aim.seats or (act is Act.STEAL and not has_gift)):
        return None
    found = offer_aimed(context, Move(act, who.seats[0]), aim, ask=ask or who.doubtful)
    if not aim.seats and not ask and (unknown := no_such_gift(context, clause)):
        if isinstance(found, Ask):
            return replace(found, question=unknown)
        return reply(sentences(unknown, holdings(Wording(context), Question(Topic.HOLDINGS))))
    return None if ask and not isinstance(found, Ask) else found
