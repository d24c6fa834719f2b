"""What a channel holds: reading its surfaces, adding letters, and moving it to a new name."""

import json
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, select, tuple_, update

from engine.protocol import Json
from host.store import receipts
from host.store.announcements import announce
from host.store.surfaces import NewSurface, attach, lock_channel
from host.store.tables import MEMORY, PARTY, SURFACE

LETTER = "letter:"
CONSOLE = "console:"


@dataclass(frozen=True, slots=True)
class Surface:
    id: str
    thread: int
    slot: str
    party_id: str | None
    viewer: str | None
    wanted: int
    settled: int
    delivery: Json
    revision: int | None
    """Its party's, when it was read."""


@dataclass(frozen=True, slots=True)
class OutboxItem:
    """Something for a channel's sender to do once."""

    channel: str
    thread: int
    content: Json
    party_id: str | None = None
    """The party that it is erased with."""


_SURFACES = (
    select(SURFACE, PARTY.c.revision)
    .outerjoin(PARTY, PARTY.c.id == SURFACE.c.party_id)
    .where(SURFACE.c.channel.in_(bindparam("channels", expanding=True)))
)


def surfaces_of(connection: Connection, channels: Collection[str]) -> Mapping[str, list[Surface]]:
    found: defaultdict[str, list[Surface]] = defaultdict(list)
    for row in connection.execute(_SURFACES, {"channels": list(channels)}) if channels else ():
        found[row.channel].append(
            Surface(
                row.id,
                row.thread,
                row.slot,
                row.party_id,
                row.viewer,
                row.wanted,
                row.settled,
                json.loads(row.delivery),
                row.revision,
            )
        )
    return found


def post(
    connection: Connection,
    letters: Sequence[OutboxItem],
    console: NewSurface | None,
    receipt: str | None,
    now: float,
) -> None:
    """Queue letters, unless this receipt has already done so. Their slots sort in order."""
    if not receipts.take(connection, receipt, now):
        return
    if console is not None:
        attach(connection, console, now)
    for index, letter in enumerate(letters):
        slot = f"{LETTER}{now:017.6f}:{index:02}:{secrets.token_hex(4)}"
        content = json.dumps(letter.content)
        surface = NewSurface(letter.channel, slot, letter.party_id, letter.thread, delivery=content)
        attach(connection, surface, now)


def rename(connection: Connection, old: str, new: str, now: float) -> None:
    """Move a chat's surfaces, parties and memory. What the new name already has is kept."""
    moved = update(PARTY).where(PARTY.c.home == old).returning(PARTY.c.id)
    party_ids = connection.scalars(moved.values(home=new, revision=PARTY.c.revision + 1)).all()
    for channel in sorted((old, new)):
        lock_channel(connection, channel, now)

    place = (SURFACE.c.thread, SURFACE.c.slot)
    taken = connection.execute(select(*place).where(SURFACE.c.channel == new)).all()
    connection.execute(delete(SURFACE).where(SURFACE.c.channel == old, tuple_(*place).in_(taken)))
    connection.execute(
        update(SURFACE)
        .where(SURFACE.c.channel == old)
        .values(channel=new, wanted=SURFACE.c.wanted + 1)
    )
    known = connection.scalars(select(MEMORY.c.subject).where(MEMORY.c.home == new)).all()
    connection.execute(delete(MEMORY).where(MEMORY.c.home == old, MEMORY.c.subject.in_(known)))
    connection.execute(update(MEMORY).where(MEMORY.c.home == old).values(home=new))
    for party_id in party_ids:
        announce(connection, party_id)
