"""The links into a party: one that only watches, and one that invites a guest."""

import hashlib
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass

from host.party.service import PartyService
from host.store.access import AccessStore, Role

CODE_LENGTH = 6
# With no vowel, a code spells no word, and with no digit a remote stays on one keyboard.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


@dataclass(frozen=True, slots=True)
class TableLink:
    url: str
    short_url: str
    code: str


def derive_token(purpose: str, secret: str) -> str:
    """144 bits that every worker agrees on, and that say nothing of the secret."""
    digest = hashlib.sha256(f"{purpose}:{secret}".encode()).digest()
    return urlsafe_b64encode(digest[:18]).decode()


class Links:
    def __init__(self, parties: PartyService, base_url: str) -> None:
        self.base_url = base_url.rstrip("/")
        self.store = AccessStore(parties.database)

    async def table(self, party_id: str) -> TableLink:
        token = await self.token(party_id, Role.TABLE)
        while (code := await self.store.key_of(party_id, Role.CODE)) is None:
            drawn = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            await self.store.grant(drawn, party_id, Role.CODE)
        return TableLink(f"{self.base_url}/tv/{token}", f"{self.base_url}/tv/{code}", code)

    async def invitation(self, party_id: str) -> str:
        return f"{self.base_url}/play/{await self.token(party_id, Role.INVITATION)}"

    async def token(self, party_id: str, role: Role) -> str:
        token = derive_token(role, party_id)
        if await self.store.party_of(token, role) is None:
            await self.store.grant(token, party_id, role)
        return token

    async def show_invitation(self, party_id: str, *, shown: bool) -> None:
        """Put the invitation's QR code on the lobby's TV, or take it off."""
        key = derive_token(Role.POSTER, party_id)
        if shown:
            await self.store.grant(key, party_id, Role.POSTER)
        else:
            await self.store.revoke(key)
