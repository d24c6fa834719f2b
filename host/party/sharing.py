"""The invitation as a text to pass on, with the links that work from where its readers are."""

from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urlsplit

from host.party.actions import Reply
from host.party.links import Links
from host.party.party import Party
from host.party.views.invitation import invitation_lines
from messages.translator import Translator
from messages.ui.panel import Line, Panel

_LOCAL_ENDINGS = (".local", ".lan", ".home", ".internal", ".home.arpa")


def limited_reach(base_url: str) -> str:
    """`machine` or `network` if the address works only there, and otherwise nothing."""
    host = urlsplit(base_url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host.rpartition(".")[2] == "localhost":
            return "machine"
        return "network" if "." not in host or host.endswith(_LOCAL_ENDINGS) else ""
    return "machine" if address.is_loopback else "" if address.is_global else "network"


async def with_text_to_copy(
    reply: Reply, party: Party, links: Links, tr: Translator, chat_link: str = ""
) -> Reply:
    """The text is the reply's panel. What its sender should know of the link is kept apart."""
    reach, link = limited_reach(links.base_url), await links.invitation(party.id)
    ways = [tr("invitation-link-chat", link=chat_link)] if chat_link else []
    if not reach:
        ways.append(tr("invitation-link-browser", link=link))
    ways = ways or [tr("invitation-answer-me")]
    if reach == "network":
        ways.append(tr("invitation-link-on-the-night", link=link))
    text = Panel.of([*invitation_lines(party, tr), Line(""), *ways])
    notice = tr(f"invitation-reach-{reach}") if reach else ""
    return replace(reply, panel=text, text=notice, alert=bool(notice))
