"""The one link that carries a seat: it lets somebody from a chat carry on in a browser.

Its secret follows the `#`, which a browser sends to no server and no proxy. Only digests are kept.
"""

import secrets

from host import clock
from host.party.links import Links, derive_token
from host.party.notifications import ReportBrowser, job_for
from host.party.service import PartyService
from host.store.access import Role
from host.store.browser_links import BrowserLinkStore

LINK_MINUTES = 10
LINK_ID_LENGTH = 12


def link_id(secret: str) -> str:
    """Names a link in its address and in a cookie, and opens nothing."""
    return derive_token(Role.BROWSER_LINK, secret)[:LINK_ID_LENGTH]


class BrowserLinks:
    """A person in a chat has the same id as their private chat."""

    def __init__(self, parties: PartyService, links: Links) -> None:
        self._parties, self._links = parties, links
        self._store = BrowserLinkStore(parties.database)

    async def issue(self, party_id: str, person: str) -> str:
        """It replaces any unused link of theirs to this party."""
        secret, expiry = secrets.token_hex(16), clock.now() + 60 * LINK_MINUTES
        await self._store.issue(link_id(secret), party_id, person, expiry)
        return f"{await self._links.invitation(party_id)}/as/{link_id(secret)}#{secret}"

    async def offered_to(self, party_id: str, link: str) -> str | None:
        """Whose link this is, while it can still be used."""
        return await self._store.offered_to(link, party_id, clock.now())

    async def use(self, party_id: str, secret: str, browser_id: str, described: str) -> bool:
        """Whether this browser now holds the link. Its first use is reported in the same commit."""
        link, now = link_id(secret), clock.now()
        await self._store.use(
            link,
            party_id,
            _holder_key(link, browser_id),
            now,
            lambda person: job_for(ReportBrowser(described), person, party_id, now),
        )
        self._parties.work.set()
        return await self.person_behind(link, browser_id) is not None

    async def person_behind(self, link: str, browser_id: str) -> tuple[str, str] | None:
        """The party and the person that a browser acts for, unless that has been revoked."""
        return await self._store.holder(_holder_key(link, browser_id))

    async def revoke(self, person: str) -> None:
        """Every browser and unused link of this person's, in every party."""
        for party_id in await self._store.revoke(person):
            await self._parties.announce(party_id)


def _holder_key(link: str, browser_id: str) -> str:
    return f"{link}:{browser_id}"
