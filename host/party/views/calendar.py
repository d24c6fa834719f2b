"""The invitation as an iCalendar file."""

from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from host.party.party import Party
from host.party.views.invitation import rules_in_brief
from messages.invitation import PartyDetails, detail_lines
from messages.translator import Translator
from messages.ui.panel import Document

_LENGTH = timedelta(hours=3)
_ALARM_BEFORE_A_TIME = timedelta(days=1)
_ALARM_BEFORE_A_DAY = timedelta(hours=12)


def calendar_file(party: Party, tr: Translator) -> Document:
    from icalendar import Alarm, Calendar, Event, vText

    class VerbatimText(vText):
        """The library takes a backslash that somebody typed before an N for a line break."""

        def to_ical(self) -> bytes:
            return b"\\\\".join(vText(part).to_ical() for part in self.split("\\"))

    invitation, title = party.state.invitation, party.presenter.title(tr)
    details = invitation.details
    assert details.day is not None and invitation.starts_at is not None
    event, alarm = Event(), Alarm()
    # A digest, since the party's id would let whoever sees the calendar into the game.
    event.add("uid", str(uuid5(NAMESPACE_URL, f"{party.id}:{party.state.first_version}")))
    event.add("sequence", invitation.sequence)
    event.add("dtstamp", datetime.fromtimestamp(int(invitation.changed_at), UTC))
    event.add("summary", title)
    if details.hour is None:
        event.add("dtstart", details.day)
        event.add("dtend", details.day + timedelta(days=1))
    else:
        start = datetime.fromtimestamp(invitation.starts_at, UTC)
        event.add("dtstart", start)
        event.add("dtend", start + _LENGTH)
    if details.place:
        event.add("location", VerbatimText(details.place))
    extras = detail_lines(tr, PartyDetails(budget=details.budget, theme=details.theme))
    lines = [*(line.text for line in extras), *rules_in_brief(party, tr)]
    event.add("description", VerbatimText("\n".join(lines)))

    alarm.add("action", "DISPLAY")
    alarm.add("description", title)
    alarm.add("trigger", -(_ALARM_BEFORE_A_DAY if details.hour is None else _ALARM_BEFORE_A_TIME))
    event.add_component(alarm)

    calendar = Calendar()
    calendar.add("prodid", "-//party-host//invitation//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return Document(f"{party.game}-{details.day}.ics", "text/calendar", calendar.to_ical())
