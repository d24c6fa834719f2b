"""Text about the invitation that no field asked for: a question, a new value, or an edit."""

from collections.abc import Mapping

from host.party.actions import Reply, Typed
from host.party.codes import HostCode, PartyCode
from host.party.handlers import invitation
from host.party.handlers.context import ActionContext
from host.party.handlers.people import rsvp
from host.party.invitation import InvitationStep
from host.party.state import Phase, Step
from host.party.views.invitation import answer_to, rules_in_brief
from messages.invitation import detail_line
from messages.phrases.invitation_sentences import details_given


def reply_to(context: ActionContext, typed: Typed) -> Reply | None:
    """None for text about anything else."""
    party, person_id = context.party, context.person.id
    is_invited = party.is_member(person_id) or party.state.invitation.answer_of(person_id)
    if is_invited and (answer := answer_to(party, context.tr, typed.text, with_place=True)):
        return Reply(text=answer)
    may_write = party.phase is Phase.LOBBY and context.is_mc and not typed.spoken
    if not (may_write and rules_in_brief(party, context.tr)):
        return None
    if given := details_given(typed.text) or _corrected(context, typed):
        return _write(context, given)
    return None if typed.edited or context.step else rsvp.answer_for_others(context, typed.text)


def _corrected(context: ActionContext, typed: Typed) -> dict[str, str]:
    """The detail that an edited message gave, or the date that the host is still asking for."""
    if not typed.edited:
        return {}
    for detail, message in context.state.invitation.messages:
        if message == typed.message:
            return {detail: typed.text}
    asked = _detail_on(context.step)
    return {asked: typed.text} if asked == InvitationStep.DATE else {}


def _write(context: ActionContext, given: Mapping[str, str]) -> Reply:
    """Unless the host has a question about the date, the screen stays where it was."""
    before = context.step
    for detail in sorted(given, key=lambda each: each == InvitationStep.DATE):
        invitation.typed(context, detail, given[detail])
    if _detail_on(context.step) != InvitationStep.OVERVIEW or _detail_on(before) in given:
        return Reply()
    if before is None:
        return context.close_step()
    context.state.steps[context.screen] = before
    if _detail_on(before) == InvitationStep.OVERVIEW:
        return Reply()
    details = context.state.invitation.details
    return Reply(text="\n".join(detail_line(context.tr, details, detail) for detail in given))


def _detail_on(step: Step | None) -> str | None:
    match step and step.code:
        case HostCode(PartyCode.INVITE, argument):
            return invitation.detail_of(argument)
    return None
