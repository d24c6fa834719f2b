"""An MC writes the invitation: its date, time zone, place, budget and theme."""

import logging
from dataclasses import replace
from functools import cache

from host.party import reminders
from host.party.actions import Reply
from host.party.codes import HostCode, PartyCode
from host.party.handlers import questions
from host.party.handlers.context import ActionContext, RefusalError
from host.party.invitation import MAX_DETAIL, InvitationStep
from host.party.state import Phase
from host.party.threads import require_thread
from host.party.views.invitation import rules_in_brief
from messages.dates.reading import BadDateError, When, fault_of, read_date
from messages.dates.zones import find_zone
from messages.invitation import Detail, PartyDetails, paired, say_when, say_zone
from messages.text.names import clean_text
from messages.translator import languages, translator_for

logger = logging.getLogger(__name__)

_SCREENS = (InvitationStep.OVERVIEW, InvitationStep.DATE, InvitationStep.ZONE, *Detail)


def tap(context: ActionContext, argument: str) -> Reply:
    details = _details_to_edit(context)
    match argument.partition(":"):
        case (screen, "", "") if screen in _SCREENS:
            # The zone is settled now, so that the question about the date can show it.
            context.state.invitation = replace(context.state.invitation, details=details)
            return _open(context, screen)
        case (InvitationStep.SHARE, _, _):
            return Reply(shares_invitation=True)
        case (InvitationStep.CHOOSE_DATE, _, code) if when := When.from_code(code):
            return _set_date(context, details, when)
        case (InvitationStep.CHOOSE_ZONE, _, city) if zone := _offered_zone(city):
            return _set_zone(context, details, zone)
        case (InvitationStep.CLEAR, _, what) if what in (InvitationStep.DATE, *Detail):
            return _clear(context, details, what)
    raise context.stale()


def typed(context: ActionContext, step: str, text: str) -> Reply:
    """The answer to whichever of the invitation's questions is on the screen."""
    details, asked = _details_to_edit(context), step.partition(":")[0]
    _note_message(context, detail_of(step) or InvitationStep.DATE)
    if asked in tuple(Detail):
        return _set_text(context, details, Detail(asked), text)
    if asked == InvitationStep.ZONE:
        if (zone := find_zone(text)) is None:
            raise context.refusal("invitation-unknown-zone")
        return _set_zone(context, details, zone)
    is_bare_hour = asked == InvitationStep.HOUR and text.strip().isdecimal()
    try:
        reading = read_date(
            f"{text.strip()}:00" if is_bare_hour else text, context.tr, details, context.draft.now
        )
    except BadDateError as error:
        if asked == InvitationStep.OVERVIEW and error.when is None:
            raise context.refusal("invitation-tap-first") from None
        raise _date_refusal(context, error, details.zone) from None
    # Nobody asked for a date on the overview, so "20" may have been meant as the budget.
    if reading.is_sure and (asked != InvitationStep.OVERVIEW or details.is_empty):
        return _set_date(context, details, reading.choices[0])
    return _open(context, f"{InvitationStep.WHICH}:{','.join(map(str, reading.choices))}")


def detail_of(step: str) -> str:
    """What one of the invitation's screens asks for. Nothing for the overview."""
    asked = step.partition(":")[0]
    return InvitationStep.DATE if asked in (InvitationStep.HOUR, InvitationStep.WHICH) else asked


def require_open_invitation(context: ActionContext) -> None:
    if context.party.phase is not Phase.LOBBY:
        raise context.refusal("invitation-too-late", status=context.party.status(context.tr))
    context.require_this_deal()
    if not rules_in_brief(context.party, context.tr):
        raise context.stale()


def _details_to_edit(context: ActionContext) -> PartyDetails:
    context.require_mc()
    require_open_invitation(context)
    require_thread()
    details = context.state.invitation.details
    zone = details.zone or find_zone(context.person.time_zone) or _server_zone()
    return replace(details, zone=zone)


def _note_message(context: ActionContext, detail: str) -> None:
    if context.message is not None:
        invitation = context.state.invitation
        messages = {**dict(invitation.messages), detail: context.message}
        context.state.invitation = replace(invitation, messages=tuple(messages.items()))


@cache
def _server_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        return find_zone(get_localzone_name() or "") or "UTC"
    except (LookupError, ValueError, OSError) as error:
        logger.warning("This machine's time zone is unknown, so UTC is offered: %s", error)
        return "UTC"


def _offered_zone(city: str) -> str | None:
    offered = (paired(translator_for(tag), "invitation-cities") for tag in languages())
    zones = (zone for cities in offered for zone in cities.values())
    return next((zone for zone in zones if zone.rpartition("/")[2] == city), None)


def _set_date(context: ActionContext, details: PartyDetails, when: When) -> Reply:
    _require_possible(context, when, details.zone)
    _save(context, replace(details, day=when.day, hour=when.hour))
    return _open(context, InvitationStep.HOUR if when.hour is None else InvitationStep.OVERVIEW)


def _set_zone(context: ActionContext, details: PartyDetails, zone: str) -> Reply:
    if details.day is not None:
        _require_possible(context, When(details.day, details.hour), zone)
    _save(context, replace(details, zone=zone))
    return _open(context, InvitationStep.OVERVIEW if details.day else InvitationStep.DATE)


def _set_text(context: ActionContext, details: PartyDetails, detail: Detail, text: str) -> Reply:
    # An address is often pasted as several lines.
    lines = (line.strip(" ,") for line in text.splitlines())
    cleaned = clean_text(", ".join(filter(None, lines)), MAX_DETAIL + 1)
    if len(cleaned) > MAX_DETAIL:
        raise context.refusal("invitation-too-long", limit=MAX_DETAIL)
    if not cleaned:
        raise context.refusal("invitation-nothing-typed")
    _save(context, details.with_text(detail, cleaned))
    return _open(context, InvitationStep.OVERVIEW)


def _clear(context: ActionContext, details: PartyDetails, what: str) -> Reply:
    if what == InvitationStep.DATE:
        text = say_when(context.tr, details.day, details.hour) if details.day else ""
        cleared = replace(details, day=None, hour=None)
    else:
        text, cleared = details.text_of(Detail(what)), details.with_text(Detail(what), "")
    button = HostCode(PartyCode.INVITE, f"{InvitationStep.CLEAR}:{what}")
    question = context.tr("invitation-ask-clear", text=text)
    if text and (asked := questions.confirm_button(context, question, button)):
        return asked
    _save(context, cleared)
    return _open(context, InvitationStep.OVERVIEW)


def _save(context: ActionContext, details: PartyDetails) -> None:
    state, now = context.state, context.draft.now
    before = state.invitation
    if details == before.details:
        return
    after = replace(before, details=details, sequence=before.sequence + 1, changed_at=now)
    when = When(details.day, details.hour) if details.day else None
    start = when.moment(details.zone).timestamp() if when else None
    if start != before.starts_at:
        due = reminders.reminder_time(details)
        is_owed = due and due > now and state.has_board and details.day != before.reminded_of
        after = replace(after, starts_at=start, remind_at=due if is_owed else None)
    old = before.details
    is_moved = old.hour is not None and (old.day, old.hour) != (details.day, details.hour)
    if is_moved and _has_guests(context):
        _tell_of_new_date(context, old)
    state.invitation = after
    if state.last_change is not None and state.last_change.is_rematch:
        # Going back to the last game would lose the invitation.
        state.last_change = None


def _has_guests(context: ActionContext) -> bool:
    party = context.party
    return bool(party.state.invitation.answers or set(party.state.members) - set(party.mcs))


def _tell_of_new_date(context: ActionContext, old: PartyDetails) -> None:
    """An edit of the board makes no sound, so a group gets it anew."""
    day = old.day
    assert day is not None
    context.state.reposts += context.state.shared
    context.draft.announce_translated(
        lambda tr: tr("invitation-date-changed", before=say_when(tr, day, old.hour)), topic="date"
    )


def _require_possible(context: ActionContext, when: When, zone: str) -> None:
    if fault := fault_of(when, zone, context.draft.now):
        raise _date_refusal(context, BadDateError(fault, when), zone)


def _date_refusal(context: ActionContext, error: BadDateError, zone: str) -> RefusalError:
    tr, when = context.tr, error.when
    said = say_when(tr, when.day, when.hour) if when else ""
    return context.refusal(f"invitation-date-{error.fault}", when=said, zone=say_zone(tr, zone))


def _open(context: ActionContext, step: str) -> Reply:
    return context.open_step(HostCode(PartyCode.INVITE, str(step)), lasting=True)
