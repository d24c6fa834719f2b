"""/browser: a link with which a person carries on in a browser, and the way to revoke it."""

from host.party.actions import Outcome, Reply
from host.party.browser_links import LINK_MINUTES, BrowserLinks
from host.party.party import Party
from host.party.sharing import limited_reach
from host.telegram.client import start_link
from host.telegram.inbound.update_context import UpdateContext
from host.telegram.markup import to_html
from host.telegram.outbound.jobs import SendText, outbox_items
from host.telegram.outbound.notifications import REVOKE
from messages.ui.panel import Line, Style

START_PREFIX = "browser-link-"
"""Before a party's id, in the link to the private chat. No id is long enough to start so."""


async def run_browser_command(context: UpdateContext, party: Party | None, text: str) -> Reply:
    tr, person = context.tr, context.origin.person.id
    links = BrowserLinks(context.services.parties, context.services.links)
    if text.lower() == REVOKE:
        await links.revoke(person)
        await context.say(tr("browser-disconnected"))
        return Reply()
    if party is None and context.place.is_group:
        return context.no_game()
    if party is None or not party.is_member(person):
        return Reply(Outcome.REFUSED, tr("browser-join-first"))
    if context.place.is_group:
        private = start_link(context.services.client, START_PREFIX + party.id)
        await context.say(
            tr("browser-in-private"), [[{"text": tr("tg-open-private"), "url": private}]]
        )
        return Reply()
    lines = [
        Line(tr("browser-link-title", name=party.name_of(person, tr)), Style.TITLE),
        Line(await links.issue(party.id, person)),
        Line(tr("browser-link-warning", minutes=LINK_MINUTES)),
    ]
    if reach := limited_reach(context.services.links.base_url):
        lines.append(Line(tr(f"browser-reach-{reach}"), Style.ASIDE))
    await context.post(outbox_items(context.place, [SendText(to_html(lines))], party.id))
    return Reply()
