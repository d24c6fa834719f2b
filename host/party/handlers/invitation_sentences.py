"""Text about the invitation that no field asked for: a question, a new value, or an edit."""

from host.party.actions import Reply, Typed
from host.party.codes import HostCode, PartyCode
from host.party.handlers import invitation
from host.party.handlers.context import ActionContext
from host.party.invitation import InvitationStep
from host.party.state import Phase, Step
from host.party.views.invitation import rules_in_brief
from messages.invitation import Detail, detail_line
from messages.invitation_sentences import detail_asked, detail_given

# During the game, "where is it?" is about a gift.
_ASKED_AT_ANY_TIME = (Detail.BUDGET, Detail.THEME)


def reply_to(context: ActionContext, typed: Typed) -> Reply | None:
    """None for text about anything else."""
    party, person_id = context.party, context.person.id
    is_invited = party.is_member(person_id) or party.state.invitation.answer_of(person_id)
    in_lobby, asked = party.phase is Phase.LOBBY, detail_asked(typed.text)
    if asked and is_invited and (in_lobby or asked in _ASKED_AT_ANY_TIME):
        line = detail_line(context.tr, party.state.invitation.details, asked)
        is_possible = rules_in_brief(party, context.tr)
        return Reply(text=line or context.tr("invitation-not-given")) if is_possible else None
    if not (in_lobby and context.is_mc) or typed.spoken or not rules_in_brief(party, context.tr):
        return None
    given = detail_given(typed.text) or (_corrected(context, typed) if typed.edited else None)
    return _write(context, *given) if given else None


def _corrected(context: ActionContext, typed: Typed) -> tuple[str, str] | None:
    """The detail that this message gave, or the date that the host is still asking for."""
    for detail, message in context.state.invitation.messages:
        if message == typed.message:
            return detail, typed.text
    asked = _detail_on(context.step)
    return (asked, typed.text) if asked == InvitationStep.DATE else None


def _write(context: ActionContext, detail: str, text: str) -> Reply:
    """Unless the host has a question about it, the screen stays where it was."""
    before = context.step
    reply = invitation.typed(context, detail, text)
    if _detail_on(context.step) == InvitationStep.OVERVIEW and _detail_on(before) != detail:
        context.close_step()
        if before is not None:
            context.state.steps[context.screen] = before
    return reply


def _detail_on(step: Step | None) -> str | None:
    match step and step.code:
        case HostCode(PartyCode.INVITE, argument):
            return invitation.detail_of(argument)
    return None
