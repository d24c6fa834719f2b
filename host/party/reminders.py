"""The one reminder before a party: when it is due, and queueing it."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from host.party.draft import Draft
from host.party.notifications import SendReminder, job_for
from messages.dates.reading import When, fault_of
from messages.invitation import PartyDetails

_EARLIEST, _USUAL, _LATEST = time(9), time(12), time(21)


def reminder_time(details: PartyDetails) -> float | None:
    """The day before, at the party's own time, unless that would wake people up."""
    if details.day is None:
        return None
    hour = _USUAL if details.hour is None else min(max(details.hour, _EARLIEST), _LATEST)
    return datetime.combine(details.day - timedelta(1), hour, ZoneInfo(details.zone)).timestamp()


def is_ahead(details: PartyDetails, now: float) -> bool:
    """False once it has begun, which a server that was switched off may find."""
    return bool(details.day and not fault_of(When(details.day, details.hour), details.zone, now))


def queue_reminder(draft: Draft) -> None:
    """The job is committed with the fact that it was queued, so only one worker ever does it."""
    party, invitation = draft.party, draft.party.state.invitation
    day = invitation.details.day
    party.state.invitation = replace(invitation, remind_at=None, reminded_of=day)
    if is_ahead(invitation.details, draft.now):
        draft.new_surfaces.append(job_for(SendReminder(str(day)), party.home, party.id, draft.now))
