"""Who is an MC: sharing the role, taking it over, and leaving it."""

from dataclasses import replace

from engine.protocol import Seat
from host.party import limits
from host.party.actions import Outcome, Reply
from host.party.handlers.context import ActionContext, RefusalError
from host.party.handlers.people import roster
from host.party.state import Member, Phase
from host.party.views import screens
from messages.ui.buttons import CommonCode

_MC_TOPIC = "mc"


def add_mc(context: ActionContext, seat: Seat) -> Reply:
    context.require_mc()
    if not seat:
        return context.open_menu(CommonCode.ADD_MC)
    context.require_among(seat, context.party.seats)
    people = context.state.seat_info[seat].people
    if not people:
        raise context.refusal("party-no-mc-to-add")
    for person_id in people:
        _promote(context, person_id)
    context.draft.announce("party-new-mc", name=context.party.label_of(seat))
    return context.close_step()


def open_menu(context: ActionContext, _argument: str) -> Reply:
    """The ⋯ button is also how a room whose MCs have gone gets a new one."""
    is_member = context.party.is_member(context.person.id)
    if not context.is_mc and _may_take_over(context):
        if not context.is_second_tap(CommonCode.MENU):
            return Reply(text=context.tr("party-take-over"), alert=True)
        _take_over(context)
    elif not is_member:
        raise RefusalError(replace(context.stranger(invite=True), outcome=Outcome.NEEDS_MC))
    elif not context.is_mc and context.action.shared:
        raise RefusalError(_answer_to_a_player(context))
    return context.open_menu(CommonCode.MENU)


def _answer_to_a_player(context: ActionContext) -> Reply:
    """A group's board has no room for a child's purse, so ⋯ is the way to it."""
    if screens.board(context.party, context.person.id).purse is not None:
        return Reply(Outcome.NEEDS_MC, context.tr("party-purse-in-private"), open_private=True)
    return Reply(Outcome.NEEDS_MC, context.ask_the_mcs("party-mc-only"), alert=True)


def show_board(context: ActionContext) -> Reply:
    """The game's command again. A game that everybody has forgotten must not lock its chat."""
    party, draft = context.party, context.draft
    if party.phase is Phase.LOBBY and context.action.shared:
        if not context.is_mc and (not party.mcs or draft.silent_for(limits.TAKEOVER_AFTER)):
            _take_over(context)
    elif not draft.silent_for(limits.ABANDONED_AFTER):
        context.require_member(invite=True)
    step = context.step
    if step is not None and step.lasting and step.opened_by == context.person.id:
        # They asked for the board, and not for the menu that they left on it.
        context.close_step()
    return Reply()


def depart(context: ActionContext) -> Reply:
    """Leaving the chat is not leaving the room, so after the deal the seat stays in play."""
    state, person_id, seat = context.state, context.person.id, context.seat
    name, was_mc = context.name, context.is_mc
    state.members[person_id] = replace(state.members[person_id], is_mc=False)
    state.steps = {key: step for key, step in state.steps.items() if step.opened_by != person_id}
    if seat is None:
        del state.members[person_id]
    elif context.party.phase is Phase.LOBBY:
        roster.withdraw(context, seat)
    elif not context.party.over and seat in context.party.seats:
        context.draft.announce("party-left-chat", name=name)
    if was_mc and not context.party.mcs and not context.party.over:
        context.draft.announce("party-no-mc-left", guard=True, topic=_MC_TOPIC)
    return Reply()


def _may_take_over(context: ActionContext) -> bool:
    draft = context.draft
    if context.person.is_admin:
        return True
    if context.seat is None:
        return context.action.shared and draft.silent_for(limits.ABANDONED_AFTER)
    return not context.party.mcs or draft.silent_for(limits.TAKEOVER_AFTER)


def _take_over(context: ActionContext) -> None:
    context.state.members.setdefault(context.person.id, Member.of(context.person))
    _promote(context, context.person.id)
    context.draft.announce("party-took-over", guard=True, topic=_MC_TOPIC, name=context.name)


def _promote(context: ActionContext, person_id: str) -> None:
    members = context.state.members
    members[person_id] = replace(members[person_id], is_mc=True)
