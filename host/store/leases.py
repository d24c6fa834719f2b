"""The senders' queue: leasing the channels that are due, and recording what was delivered.

A lease sets `due_at` to its own end, and any change pulls `due_at` back to the present. So a
channel that changed while it was leased is due at once, and one whose sender died is due when the
lease runs out.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Case, Connection, Double, Row, bindparam
from sqlmodel import case, col, delete, func, select, update

from engine.protocol import Json
from host import clock
from host.store import surfaces
from host.store.statements import Upsert, read_document
from host.store.surfaces import Surface
from host.store.tables import ChannelRow, SurfaceRow

LEASE_SECONDS = 6.0
# How long an unfinished claim counts against the rate limit. Any shorter, and a busy worker's
# calls could bunch up; any longer, and calls that hang would hold up the other chats.
ASSUMED_CALL_SECONDS = 3.0

_Call = tuple[str, float]
"""The channel that is still making a call (or nothing), and when the call ended."""


@dataclass(frozen=True, slots=True)
class SharedRateLimit:
    """The calls that all workers may make together. Each claim is the right to make one."""

    ledger: str
    """The id of the channel row that lists the recent calls. It has no colon, unlike a chat's."""
    calls: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Claim:
    """A leased channel."""

    channel: str
    budget: Json
    """The state of the channel's own rate limit, which belongs to the adapter."""
    surfaces: Sequence[Surface]


@dataclass(slots=True)
class DeliveryResult:
    """What a sender did with a claim."""

    channel: str
    budget: Json
    called_at: float | None = None
    """When the call ended, if one was made."""
    due_at: float | None = None
    """When the rest of the work can be done, if any is left."""
    closed_until: float = 0
    """The channel is not leased again before this, even if it changes."""
    changed: list[Surface] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Claims:
    granted: Sequence[Claim]
    next_at: float | None
    """When to ask again, if nothing changes meanwhile."""


_DUE_AT, _LEASED_UNTIL = col(ChannelRow.due_at), col(ChannelRow.leased_until)
_IS_THIS_CHANNEL = col(ChannelRow.id) == bindparam("channel")


def _due_at_unless_changed(parameter: str) -> Case[Any]:
    """A change during the lease, or a lease that has run out, leaves the channel due."""
    stays_due = (_DUE_AT < _LEASED_UNTIL) | (bindparam("now") > _LEASED_UNTIL)
    return case((stays_due, _DUE_AT), else_=bindparam(parameter, type_=Double))


_UPDATE_CHANNEL = update(ChannelRow).where(_IS_THIS_CHANNEL)
_RELEASE = _UPDATE_CHANNEL.values(due_at=_due_at_unless_changed("next_due_at"))
_RENEW = _UPDATE_CHANNEL.values(
    leased_until=bindparam("until"), due_at=_due_at_unless_changed("until")
)
# A surface that has moved to another channel meanwhile belongs to that channel's sender.
_UPDATE_SURFACE = update(SurfaceRow).where(
    col(SurfaceRow.id) == bindparam("surface"), col(SurfaceRow.channel) == bindparam("of_channel")
)
_DELETE_SURFACE = delete(SurfaceRow).where(col(SurfaceRow.id) == bindparam("surface"))
_CREATE_LEDGER = Upsert(ChannelRow, lambda insert: insert.on_conflict_do_nothing())
_DUE = (
    select(ChannelRow.id, ChannelRow.budget)
    .where(bindparam("now") >= _DUE_AT, bindparam("now") >= _LEASED_UNTIL)
    .order_by(_DUE_AT)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
# Not IS NOT NULL, for which SQLite reads every channel instead of the index.
_NEXT = select(func.min(case((_LEASED_UNTIL > _DUE_AT, _LEASED_UNTIL), else_=_DUE_AT))).where(
    _DUE_AT >= 0
)
_READ_LEDGER_AND_NEXT = (
    select(col(ChannelRow.budget), _NEXT.correlate(None).scalar_subquery())
    .where(_IS_THIS_CHANNEL)
    .with_for_update()
)


def release_all(connection: Connection, now: float) -> None:
    """For a worker that knows it is alone: whoever held the leases is dead."""
    held = update(ChannelRow).where(_DUE_AT.is_not(None), now < _LEASED_UNTIL)
    connection.execute(held.values(due_at=now, leased_until=0))


def renew(connection: Connection, channels: Collection[str], now: float) -> None:
    for channel in sorted(channels):
        connection.execute(_RENEW, {"channel": channel, "now": now, "until": now + LEASE_SECONDS})


def record_results(connection: Connection, results: Sequence[DeliveryResult], now: float) -> None:
    """End these leases."""
    channels = [
        {
            "channel": result.channel,
            "budget": json.dumps(result.budget),
            "leased_until": result.closed_until,
            "next_due_at": result.due_at,
            "now": now,
        }
        for result in results
    ]
    changed = [
        {
            "surface": surface.id,
            "of_channel": result.channel,
            "settled": surface.settled,
            "delivery": json.dumps(surface.delivery),
        }
        for result in results
        for surface in result.changed
    ]
    removed = [{"surface": surface_id} for result in results for surface_id in result.removed]
    for statement, rows in (
        (_RELEASE, channels),
        (_UPDATE_SURFACE, changed),
        (_DELETE_SURFACE, removed),
    ):
        if rows:
            connection.execute(statement, rows)


def claim(
    connection: Connection,
    limit: SharedRateLimit,
    results: Sequence[DeliveryResult],
    busy: Collection[str],
    most: int,
    now: float,
) -> Claims:
    """Lease the channels that have waited longest, which shares the rate limit fairly."""
    ledger, next_at = _read_ledger(connection, limit)
    calls = _recent_calls(ledger, results, now - limit.seconds)
    free = min(most, limit.calls - len(calls))
    due: Sequence[Row[str, str]] = ()
    if free > 0 and next_at is not None and next_at <= now:
        due = connection.execute(_DUE, {"now": now, "most": free}).all()
    if due:
        until = now + LEASE_SECONDS
        leases = [{"channel": row.id, "due_at": until, "leased_until": until} for row in due]
        connection.execute(_UPDATE_CHANNEL, leases)
        next_at = now if len(due) == free else connection.scalar(_NEXT)
    # A lease that ran out while we were still delivering is merely taken again.
    budgets = {row.id: read_document(row.budget) for row in due if row.id not in busy}
    calls += [(channel, now + ASSUMED_CALL_SECONDS) for channel in budgets]
    if budgets or results:
        written = json.dumps({"calls": calls, "at": now})
        connection.execute(_UPDATE_CHANNEL, {"channel": limit.ledger, "budget": written})

    if next_at is not None and len(calls) >= limit.calls:
        next_at = max(next_at, min(ended for _, ended in calls) + limit.seconds)
    found = surfaces.of_channels(connection, budgets)
    granted = [Claim(channel, budget, found[channel]) for channel, budget in budgets.items()]
    return Claims(granted, next_at)


def latest_time(connection: Connection) -> float:
    """When a sender last claimed or released a channel."""
    ledgers = connection.scalars(select(ChannelRow.budget).where(~col(ChannelRow.id).contains(":")))
    return max((float(read_document(ledger).get("at", 0)) for ledger in ledgers), default=0)


def _read_ledger(
    connection: Connection, limit: SharedRateLimit
) -> tuple[list[_Call], float | None]:
    """The recent calls and, in the same query, when the first channel is due."""
    while not (row := connection.execute(_READ_LEDGER_AND_NEXT, {"channel": limit.ledger}).first()):
        _CREATE_LEDGER.run(connection, {"id": limit.ledger})
    ledger = read_document(row.budget)
    # Every worker passes here, so one whose clock is behind follows the others.
    clock.catch_up(ledger.get("at", 0))
    return [(channel, ended) for channel, ended in ledger.get("calls", ())], row[1]


def _recent_calls(
    ledger: list[_Call], results: Sequence[DeliveryResult], since: float
) -> list[_Call]:
    """Replace the assumed calls that have ended by the real ones, and drop those before `since`."""
    ended = {result.channel for result in results}
    calls = [call for call in ledger if call[0] not in ended]
    calls += [("", result.called_at) for result in results if result.called_at is not None]
    return [call for call in calls if call[1] > since]
