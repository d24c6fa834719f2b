"""What every part of the adapter works with."""

from dataclasses import dataclass, field

from host.party.access import Links
from host.party.listening import Listener
from host.party.service import Parties
from host.party.surfaces import Surfaces
from host.telegram.admins import Admins
from host.telegram.api import Api
from host.telegram.sightings import Sightings


@dataclass(frozen=True, slots=True)
class Context:
    api: Api
    admins: Admins
    parties: Parties
    surfaces: Surfaces
    links: Links
    listener: Listener | None
    pace: float
    sightings: Sightings = field(default_factory=Sightings)
