"""What changes a screen without being a move: a game's steps and its notes."""

from host.party.actions import Reply
from host.party.codes import GameCode
from host.party.handlers import questions
from host.party.handlers.context import ActionContext
from host.party.rights import right_to
from host.party.state import LastChange, Phase
from messages.intents import OpenStep, SetNotes


def open_game_step(context: ActionContext, wanted: OpenStep) -> Reply:
    party = context.party
    if wanted.any_version or party.phase is Phase.LOBBY:
        context.require_this_deal()
    else:
        context.require_current()
    context.require(right_to(wanted))
    seat = wanted.seat
    if wanted.secret and seat is not None and seat not in (context.seat, *party.guests):
        raise context.refusal("party-on-own-phone", name=party.label_of(seat))
    if not wanted.step:
        return context.close_step()
    private = wanted.private or wanted.secret
    return context.open_step(GameCode(wanted.step), private=private, lasting=wanted.any_version)


def back(context: ActionContext, _argument: str) -> Reply:
    step = context.state.steps.get(context.screen)
    if step is None:
        return Reply()
    if step.opened_by != context.person.id:
        context.require_mc()
    if step.ask is None:
        return context.close_step()
    questions.dismiss(context, context.screen)
    return Reply()


def set_notes(context: ActionContext, wanted: SetNotes) -> Reply:
    context.require(right_to(wanted))
    context.require_this_deal()
    state = context.state
    if wanted.undo_label and wanted.notes != state.notes:
        state.last_change = LastChange(
            context.person.id, context.message, wanted.undo_label, notes=state.notes
        )
    state.notes = dict(wanted.notes)
    if wanted.step:
        context.open_step(GameCode(wanted.step), lasting=True)
    elif context.is_mc or (context.step and context.step.opened_by == context.person.id):
        context.close_step()
    # The board shows it, and an answer in writing would cost the group a message.
    is_costly = context.action.shared and not context.is_tap
    return Reply(text="" if is_costly else wanted.answer)
