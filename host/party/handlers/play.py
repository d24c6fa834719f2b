"""Carries out what a script made of a tap or a sentence, if this person may."""

from dataclasses import replace
from typing import assert_never

from engine.protocol import END, Move, Refused
from engine.record import MAX_MOVES
from host.party.actions import Outcome, Reply, Tap
from host.party.codes import PartyCode, split, with_argument
from host.party.draft import Draft
from host.party.handlers.context import ActionContext, RefusalError
from host.party.state import Phase
from messages.intents import (
    Ask,
    Choose,
    Confirm,
    Intent,
    Manage,
    OpenStep,
    Play,
    Popup,
    SendPanel,
    SetNotes,
    Undo,
)
from messages.translator import Translator, translator_for

# How late a board may be, in moves, for its count-once buttons to work.
COUNTED_VERSIONS = 30


def handle(context: ActionContext, intent: Intent) -> Reply:
    match intent:
        case Play():
            return _play(context, intent)
        case OpenStep():
            return _go(context, intent)
        case SetNotes():
            return _note(context, intent)
        case Popup(text):
            return Reply(text=text, alert=True)
        case SendPanel(panel):
            return Reply(panel=panel)
        case Ask():
            return _ask(context, intent)
        case Confirm():
            return _confirm(context, intent)
        case Undo():
            return undo(context)
        case Manage() | Choose():
            raise context.refusal("party-command-not-now")
        case _:
            assert_never(intent)


def apply(draft: Draft, move: Move) -> Refused | None:
    party = draft.party
    assert party.timeline is not None
    outcome = party.timeline.play(move)
    if isinstance(outcome, Refused):
        return outcome
    draft.advance(outcome)
    draft.set_notes(
        party.presenter.notes.after_move(party.render_context(translator_for(party.language)))
    )
    return None


def record(context: ActionContext, move: Move) -> Reply:
    """Make a move that this person has the right to make."""
    # The last place is kept for the move that stops the game.
    if move.name != END and len(context.party.timeline or ()) >= MAX_MOVES - 1:
        raise context.refusal("party-too-many-moves", limit=MAX_MOVES)
    refused = apply(context.draft, replace(move, recorder=context.name))
    if refused is None:
        context.close_step()
        return Reply()
    if refused.hidden:
        return _refuse_discreetly(context, move, refused)
    raise context.refusal_saying(
        context.party.presenter.refusal(context.render_context(), move, refused)
    )


def undo(context: ActionContext) -> Reply:
    context.require_mc()
    context.require_current()
    party, draft = context.party, context.draft
    if party.timeline is None or len(party.timeline) == 0 or party.phase is Phase.CLOSED:
        raise context.refusal("party-nothing-to-undo")
    earlier = party.timeline.undo()
    entries = party.timeline.history.latest(len(party.timeline) - len(earlier))
    events = [event for entry in entries for event in entry.events]

    def tell(tr: Translator) -> str:
        undoing = party.presenter.undoing(draft.before.render_context(tr), events)
        told = tr("party-undone", move=undoing.label.rstrip("."))
        return f"{told} {undoing.hand_back}".strip()

    draft.rewind(earlier)
    draft.set_notes(
        party.presenter.notes.after_undo(
            party.render_context(translator_for(party.language)), events
        )
    )
    context.close_step()
    if party.state.exported_by is not None:
        draft.announce("party-undone-after-export", guard=True, name=party.state.exported_by)
        party.state.exported_by = None
    draft.announce_in_words(tell)
    return Reply(text=tell(context.tr) if isinstance(context.action.request, Tap) else "")


def pick(context: ActionContext, argument: str) -> Reply:
    """Play one of the moves that a sentence may have meant."""
    question, index = split(argument)
    step = context.step
    if step is None or step.ask is None or step.code != with_argument(PartyCode.ASK, question):
        raise context.stale()
    plays = {str(number): play for number, play in enumerate(step.ask.plays)}
    if index not in plays:
        raise context.stale()
    return _play(context, replace(plays[index], once=False))


def _play(context: ActionContext, play: Play) -> Reply:
    request = context.action.request
    counts_once = play.once and isinstance(request, Tap)
    if not counts_once:
        context.require_current()
    _require_right_to_play(context, play)
    if counts_once and isinstance(request, Tap):
        _count_once(context, request)
    reply = record(context, play.move)
    if reply.outcome is Outcome.DONE and isinstance(request, Tap):
        # The board may be late, and the answer never is.
        return Reply(text=context.party.status(context.tr))
    return reply


def _require_right_to_play(context: ActionContext, play: Play) -> None:
    context.require_right_to(None if play.mc_only else play.move.by)
    if context.state.paused and not context.is_mc:
        raise context.refusal("party-paused")


def _count_once(context: ActionContext, tap: Tap) -> None:
    context.require_this_deal()
    state, oldest = context.state, context.party.version - COUNTED_VERSIONS
    if tap.version < oldest:
        raise context.stale()
    if (tap.version, tap.code) in state.counted:
        text = context.tr("party-already-counted", status=context.party.status(context.tr))
        raise RefusalError(Reply(Outcome.STALE, text))
    recent = (counted for counted in state.counted if counted[0] >= oldest)
    state.counted = (*recent, (tap.version, tap.code))


def _refuse_discreetly(context: ActionContext, move: Move, refused: Refused) -> Reply:
    """Only the mover, alone with their phone, may learn why. Other tries are shown to the room."""
    party = context.party
    own = move.by == context.seat and move.by not in party.guests
    if own and isinstance(context.action.request, Tap):
        reason = party.presenter.refusal(context.render_context(), move, refused)
        return Reply(Outcome.REFUSED, reason, alert=True, secret=True)
    if not own or context.action.shared:
        context.close_step()
        context.draft.announce_in_words(
            lambda tr: party.secrets.attempt(party.render_context(tr), move), guard=True
        )
    return Reply(Outcome.REFUSED, context.tr("party-not-possible"), alert=True)


def _go(context: ActionContext, go: OpenStep) -> Reply:
    if go.any_version:
        context.require_this_deal()
    else:
        context.require_current()
    context.require_right_to(go.seat)
    if go.secret and go.seat is not None and go.seat not in (context.seat, *context.party.guests):
        raise context.refusal("party-on-own-phone", name=context.party.label_of(go.seat))
    return context.open_step(go.step, private=go.private or go.secret, lasting=go.any_version)


def _note(context: ActionContext, note: SetNotes) -> Reply:
    if note.mc_only:
        context.require_mc()
    context.require_this_deal()
    context.draft.set_notes(note.notes)
    if context.is_mc or (context.step and context.step.opened_by == context.person.id):
        context.close_step()
    if isinstance(context.action.request, Tap):
        context.state.urgent_redraws += 1
    elif context.action.shared:
        # The board shows it, and an answer would cost the group a message.
        return Reply()
    return Reply(text=note.answer)


def _ask(context: ActionContext, ask: Ask) -> Reply:
    context.require_current()
    allowed = tuple(
        play for play in ask.plays if context.may_act_for(None if play.mc_only else play.move.by)
    )
    _require_right_to_play(context, (allowed or ask.plays)[0])
    code = with_argument(PartyCode.ASK, context.party.revision)
    return context.open_step(code, ask=replace(ask, plays=allowed))


def _confirm(context: ActionContext, confirm: Confirm) -> Reply:
    context.require_current()
    _require_right_to_play(context, confirm.play)
    if not context.is_confirmed(str(confirm.play.move.as_json())):
        return Reply(text=confirm.warning, alert=True)
    return _play(context, confirm.play)
