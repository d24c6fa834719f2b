"""What every part of the adapter works with."""

from dataclasses import dataclass, field

from host.party.links import Links
from host.party.outbox import Outbox
from host.party.service import PartyService
from host.party.voice_notes import Listener
from host.telegram.admins import Admins
from host.telegram.api import Api
from host.telegram.sightings import Sightings


@dataclass(frozen=True, slots=True)
class Context:
    api: Api
    admins: Admins
    parties: PartyService
    surfaces: Outbox
    links: Links
    listener: Listener | None
    pace: float
    sightings: Sightings = field(default_factory=Sightings)
