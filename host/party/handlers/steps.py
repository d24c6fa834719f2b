"""What changes a screen without being a move: a game's steps and its notes."""

from dataclasses import replace

from host.party.actions import Reply
from host.party.codes import GameCode
from host.party.handlers import questions
from host.party.handlers.context import ActionContext
from host.party.rights import Right, right_to
from host.party.state import LastChange, Phase
from host.party.views import screens
from messages.intents import OpenStep, SetNotes
from messages.presenter_parts import Notes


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
        # After the end, a trade that somebody left half chosen must not hold up the others'.
        context.require(Right(any_member=context.party.over))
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
    elif state.last_change is not None:
        state.last_change = _apart_from(state.last_change, state.notes, wanted.notes)
    state.notes = dict(wanted.notes)
    if wanted.step:
        context.open_step(GameCode(wanted.step), lasting=True)
    elif context.is_mc or (context.step and context.step.opened_by == context.person.id):
        context.close_step()
    if wanted.remark:
        return Reply(text=wanted.remark, alert=True)
    # An answer in writing costs the group a message, so it is given only if the board is silent.
    is_written = context.action.shared and not context.is_tap
    return Reply(text="" if is_written and _changes_the_board(context) else wanted.answer)


def _apart_from(change: LastChange, before: Notes, after: Notes) -> LastChange | None:
    """The change that ↩ takes back, made to leave a later one alone. None if nothing is left."""
    if (earlier := change.notes) is None:
        return change
    own = {key for key in (*before, *earlier) if before.get(key) != earlier.get(key)}
    if all((after.get(key) or None) == (earlier.get(key) or None) for key in own):
        return None
    others = {key: value for key, value in after.items() if key not in own}
    return replace(change, notes=others | {key: earlier[key] for key in own & earlier.keys()})


def _changes_the_board(context: ActionContext) -> bool:
    return screens.board(context.party, None) != screens.board(context.draft.before, None)
