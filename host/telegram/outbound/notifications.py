"""Words what a party has queued for a chat, as the party stands when it is sent."""

from host import clock
from host.party import reminders
from host.party.notifications import ReportBrowser, SendReminder
from host.party.party import Party
from host.party.state import Phase
from host.party.views import invitation
from host.telegram.markup import command_key, to_html, to_keys
from host.telegram.outbound.jobs import SendText
from messages.dates.reading import today_in
from messages.ui.panel import Line

REVOKE = "off"
"""What follows /browser."""


def reminder_text(job: SendReminder, party: Party) -> SendText | None:
    """None if the game has since been moved, cancelled or started."""
    details, now = party.state.invitation.details, clock.now()
    if party.phase is not Phase.LOBBY or details.day is None or str(details.day) != job.day:
        return None
    if not reminders.is_ahead(details, now):
        return None
    days_left = (details.day - today_in(details.zone, now)).days
    panel = invitation.reminder(party, party.translator(), days_left)
    return SendText(to_html(panel.lines), to_keys(panel.rows, party.id, party.version))


def browser_report(job: ReportBrowser, party: Party, person: str) -> SendText:
    member = party.state.members.get(person)
    tr = party.translator(member.language if member and person != party.home else None)
    text = tr("browser-used", title=party.presenter.title(tr), browser=job.browser or "unknown")
    return SendText(
        to_html([Line(text)]), [[command_key(tr("browser-button-revoke"), "browser", REVOKE)]]
    )
