"""The senders' queue: leasing the channels that are due, and settling them afterwards.

A lease parks `due_at` at its own end, and any change pulls `due_at` back to the present. So a
channel that changed while it was leased is due at once, and one whose sender died is due when the
lease runs out.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, bindparam, case, func, select, text, update

from engine.protocol import Json
from host.store.channels import Surface, surfaces_of
from host.store.tables import CHANNEL

LEASE_SECONDS = 6.0
# How long a claim counts against the allowance if it is not settled. Any shorter, and a busy
# worker's calls could bunch up; any longer, and calls that hang would hold up the other chats.
ASSUMED_CALL_SECONDS = 3.0

_Entry = tuple[str, float]
"""A call: the channel that is still making it (or nothing), and when it ended."""


@dataclass(frozen=True, slots=True)
class Allowance:
    """The calls that all workers may make together. Each claim is the right to make one."""

    ledger: str
    """The channel whose budget holds the account."""
    calls: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Claim:
    channel: str
    budget: Json
    surfaces: Sequence[Surface]


@dataclass(slots=True)
class DeliveryResult:
    channel: str
    budget: Json
    called_at: float | None = None
    """When the call ended, if one was made."""
    due_at: float | None = None
    """When the rest of the work can be done, if any is left."""
    closed_until: float = 0
    """Not even a change makes the channel worth a visit before this."""
    changed: list[Surface] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Claims:
    granted: Sequence[Claim]
    next_at: float | None
    """When to ask again, if nothing changes meanwhile."""


_SETTLE_CHANNEL = text(
    "UPDATE channel SET budget = :budget, leased_until = :closed_until, due_at = CASE"
    " WHEN due_at < leased_until OR leased_until < :now THEN due_at ELSE :due_at END "
    "WHERE id = :channel"
)
# A surface that has moved to another channel meanwhile belongs to that channel's sender.
_SETTLE_SURFACE = text(
    "UPDATE surface SET settled = :settled, delivery = :delivery "
    "WHERE id = :id AND channel = :channel"
)
_REMOVE_SURFACE = text("DELETE FROM surface WHERE id = :id")
_OPEN_LEDGER = text(
    "INSERT INTO channel (id, due_at, leased_until, budget) VALUES (:id, NULL, 0, '{}') "
    "ON CONFLICT (id) DO NOTHING"
)
_READ_LEDGER = select(CHANNEL.c.budget).where(CHANNEL.c.id == bindparam("ledger")).with_for_update()
_WRITE_LEDGER = text("UPDATE channel SET budget = :budget WHERE id = :id")
_DUE = (
    select(CHANNEL.c.id, CHANNEL.c.budget)
    .where(CHANNEL.c.due_at <= bindparam("now"), CHANNEL.c.leased_until <= bindparam("now"))
    .order_by(CHANNEL.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_LEASE = text("UPDATE channel SET due_at = :until, leased_until = :until WHERE id = :id")
_RENEW = text(
    "UPDATE channel SET leased_until = :until, due_at = CASE"
    " WHEN due_at < leased_until OR leased_until < :now THEN due_at ELSE :until END WHERE id = :id"
)
_IS_HELD = CHANNEL.c.leased_until > CHANNEL.c.due_at
_NEXT = select(func.min(case((_IS_HELD, CHANNEL.c.leased_until), else_=CHANNEL.c.due_at))).where(
    CHANNEL.c.due_at.is_not(None)
)


def release_leases(connection: Connection, now: float) -> None:
    """For a worker that knows it is alone: whoever held them is dead."""
    held = (CHANNEL.c.due_at.is_not(None), CHANNEL.c.leased_until > now)
    connection.execute(update(CHANNEL).where(*held).values(due_at=now, leased_until=0))


def renew_leases(connection: Connection, channels: Collection[str], now: float) -> None:
    for channel in sorted(channels):
        connection.execute(_RENEW, {"id": channel, "now": now, "until": now + LEASE_SECONDS})


def settle(connection: Connection, settlements: Sequence[DeliveryResult], now: float) -> None:
    channels = [
        {
            "channel": each.channel,
            "budget": json.dumps(each.budget),
            "closed_until": each.closed_until,
            "due_at": each.due_at,
            "now": now,
        }
        for each in settlements
    ]
    changed = [
        {
            "id": surface.id,
            "channel": each.channel,
            "settled": surface.settled,
            "delivery": json.dumps(surface.delivery),
        }
        for each in settlements
        for surface in each.changed
    ]
    removed = [{"id": surface_id} for each in settlements for surface_id in each.removed]
    for statement, rows in (
        (_SETTLE_CHANNEL, channels),
        (_SETTLE_SURFACE, changed),
        (_REMOVE_SURFACE, removed),
    ):
        if rows:
            connection.execute(statement, rows)


def claim(
    connection: Connection,
    allowance: Allowance,
    settled: Sequence[DeliveryResult],
    busy: Collection[str],
    most: int,
    now: float,
) -> Claims:
    """Lease the channels that have waited longest, which is what shares the allowance fairly."""
    ledger = _account(_read_ledger(connection, allowance), settled, now - allowance.seconds)
    room = min(most, allowance.calls - len(ledger))
    due = connection.execute(_DUE, {"now": now, "most": room}).all() if room > 0 else []
    if due:
        connection.execute(_LEASE, [{"id": row.id, "until": now + LEASE_SECONDS} for row in due])
    # A lease that ran out under a visit of our own is merely taken again.
    budgets = {row.id: json.loads(row.budget) for row in due if row.id not in busy}
    ledger += [(channel, now + ASSUMED_CALL_SECONDS) for channel in budgets]
    if budgets or settled:
        written = json.dumps({"calls": ledger})
        connection.execute(_WRITE_LEDGER, {"id": allowance.ledger, "budget": written})

    next_at: float | None = now if len(due) == room else connection.scalar(_NEXT)
    if next_at is not None and len(ledger) >= allowance.calls:
        next_at = max(next_at, min(ended for _, ended in ledger) + allowance.seconds)
    surfaces = surfaces_of(connection, budgets)
    granted = [Claim(channel, budget, surfaces[channel]) for channel, budget in budgets.items()]
    return Claims(granted, next_at)


def _read_ledger(connection: Connection, allowance: Allowance) -> list[_Entry]:
    while (written := connection.scalar(_READ_LEDGER, {"ledger": allowance.ledger})) is None:
        connection.execute(_OPEN_LEDGER, {"id": allowance.ledger})
    return [(channel, ended) for channel, ended in json.loads(written).get("calls", ())]


def _account(ledger: list[_Entry], settled: Sequence[DeliveryResult], since: float) -> list[_Entry]:
    """Replace assumptions by facts, and forget the calls that have left the window."""
    back = {each.channel for each in settled}
    calls = [entry for entry in ledger if entry[0] not in back]
    calls += [("", each.called_at) for each in settled if each.called_at is not None]
    return [entry for entry in calls if entry[1] > since]
