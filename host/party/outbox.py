"""Earlier names of what is in `host.store`."""

from engine.protocol import Json
from host.party.service import PartyService
from host.store import outbox
from host.store.errors import StoreError
from host.store.leases import LEASE_SECONDS, Claim, DeliveryResult
from host.store.leases import SharedRateLimit as Allowance
from host.store.outbox import OutboxItem
from host.store.surfaces import BOARD, CONSOLE, Surface
from host.store.surfaces import JOB as LETTER

__all__ = [
    "BOARD",
    "CONSOLE",
    "LEASE_SECONDS",
    "LETTER",
    "Allowance",
    "Claim",
    "DeliveryResult",
    "Json",
    "Outbox",
    "OutboxItem",
    "StoreError",
    "Surface",
]


class Outbox(outbox.Outbox):
    def __init__(self, parties: PartyService) -> None:
        super().__init__(parties.database, parties.work)
