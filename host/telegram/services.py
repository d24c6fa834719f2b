"""The collaborators that both directions of the adapter share."""

from dataclasses import dataclass, field

from telegram import Bot

from host.party.albums import Albums
from host.party.links import Links
from host.party.photos.service import PhotoService
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.store.outbox import Outbox
from host.telegram.inbound.admins import GroupAdmins
from host.telegram.recent import Cooldown, RecentMessages

_SECONDS_BETWEEN_INVITATIONS = 60


@dataclass(frozen=True, slots=True)
class BotServices:
    client: Bot
    admins: GroupAdmins
    parties: PartyService
    outbox: Outbox
    links: Links
    listener: Listener | None
    photos: PhotoService
    albums: Albums
    pace: float
    """Multiplies Telegram's rate limits."""
    recent: RecentMessages = field(default_factory=RecentMessages)
    strangers: Cooldown = field(default_factory=lambda: Cooldown(_SECONDS_BETWEEN_INVITATIONS))
    """By party and person: how often a stranger to a group's game is written to in private."""
