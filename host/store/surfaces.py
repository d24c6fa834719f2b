"""Surfaces, which are a chat's messages and jobs: reading them, and queueing them for a sender.

Every transaction locks a channel's row before its surfaces' rows. A sender that holds that lock
therefore cannot declare the channel idle while a change to it is still uncommitted.
"""

import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Update, bindparam
from sqlmodel import case, col, delete, func, select, update

from engine.protocol import Json
from host.store.statements import Upsert, read_document
from host.store.tables import ChannelRow, PartyRow, SurfaceRow

BOARD = "board"
CONSOLE = "console:"
JOB = "letter:"


@dataclass(frozen=True, slots=True)
class Surface:
    """A SurfaceRow, as a sender reads it."""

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
class NewSurface:
    channel: str
    slot: str
    party_id: str | None
    thread: int = 0
    viewer: str | None = None
    live: bool = False
    delivery: str | None = None
    """None keeps what a surface already in this slot has delivered."""


# A channel keeps its place in the queue, but one that was put off until later comes forward.
_NOW_AT_THE_LATEST = case(
    (col(ChannelRow.due_at) < bindparam("now"), ChannelRow.due_at), else_=bindparam("now")
)
_QUEUE_CHANNEL = Upsert(
    ChannelRow,
    lambda insert: insert.values(due_at=bindparam("now")).on_conflict_do_update(
        index_elements=["id"], set_={"due_at": _NOW_AT_THE_LATEST}
    ),
)
_ATTACH = Upsert(
    SurfaceRow,
    lambda insert: insert.values(
        delivery=func.coalesce(bindparam("new_delivery"), "{}")
    ).on_conflict_do_update(
        index_elements=["channel", "thread", "slot"],
        set_={
            "party_id": insert.excluded.party_id,
            "viewer": insert.excluded.viewer,
            "live": insert.excluded.live,
            "wanted": col(SurfaceRow.wanted) + 1,
            "delivery": func.coalesce(bindparam("new_delivery"), SurfaceRow.delivery),
        },
    ),
)
_IS_THE_BOARD = (
    (col(SurfaceRow.channel) == bindparam("channel"))
    & (col(SurfaceRow.thread) == bindparam("thread"))
    & (col(SurfaceRow.slot) == BOARD)
)
_PARTY_ON_BOARD = select(SurfaceRow.party_id).where(_IS_THE_BOARD)
_CLEAR_BOARD = delete(SurfaceRow).where(_IS_THE_BOARD)
_OF_CHANNEL = (
    select(SurfaceRow, PartyRow.revision)
    .outerjoin(PartyRow, col(PartyRow.id) == SurfaceRow.party_id)
    .where(col(SurfaceRow.channel).in_(bindparam("channels", expanding=True)))
)


def _marking_stale(which: ColumnElement[bool]) -> tuple[Update, Update]:
    chosen = (col(SurfaceRow.party_id) == bindparam("party")) & which
    their_channels = col(ChannelRow.id).in_(select(SurfaceRow.channel).where(chosen))
    return (
        update(ChannelRow).where(their_channels).values(due_at=_NOW_AT_THE_LATEST),
        update(SurfaceRow).where(chosen).values(wanted=col(SurfaceRow.wanted) + 1),
    )


_IS_LIVE = col(SurfaceRow.live).is_(True)
_MARK_LIVE = _marking_stale(_IS_LIVE)
_MARK_LIVE_AND_VIEWERS = _marking_stale(
    _IS_LIVE | col(SurfaceRow.viewer).in_(bindparam("viewers", expanding=True))
)


def of_channels(connection: Connection, channels: Collection[str]) -> Mapping[str, list[Surface]]:
    found: defaultdict[str, list[Surface]] = defaultdict(list)
    if not channels:
        return found
    for row in connection.execute(_OF_CHANNEL, {"channels": list(channels)}).all():
        found[row.channel].append(
            Surface(
                row.id,
                row.thread,
                row.slot,
                row.party_id,
                row.viewer,
                row.wanted,
                row.settled,
                read_document(row.delivery),
                row.revision,
            )
        )
    return found


def attach(connection: Connection, surface: NewSurface, now: float) -> None:
    """Create a surface, or take over the one in its slot, and queue it."""
    lock_channel(connection, surface.channel, now)
    row = {
        "id": secrets.token_hex(8),
        "channel": surface.channel,
        "thread": surface.thread,
        "slot": surface.slot,
        "party_id": surface.party_id,
        "viewer": surface.viewer,
        "live": surface.live,
        "new_delivery": surface.delivery,
    }
    _ATTACH.run(connection, row)


def mark_stale(
    connection: Connection, party_id: str, now: float, viewers: Collection[str] = ()
) -> None:
    """Queue a party's live surfaces, and every surface of these viewers."""
    queue_channels, mark_surfaces = _MARK_LIVE_AND_VIEWERS if viewers else _MARK_LIVE
    values = {"party": party_id, "viewers": list(viewers)} if viewers else {"party": party_id}
    if connection.execute(queue_channels, {**values, "now": now}).rowcount:
        connection.execute(mark_surfaces, values)


def party_on_board(connection: Connection, channel: str, thread: int) -> str | None:
    return connection.scalar(_PARTY_ON_BOARD, {"channel": channel, "thread": thread})


def clear_board(connection: Connection, channel: str, thread: int) -> None:
    """Stop following a board. Its last message stays in the chat."""
    connection.execute(_CLEAR_BOARD, {"channel": channel, "thread": thread})


def lock_channel(connection: Connection, channel: str, now: float) -> None:
    """Create the channel if need be, and queue it, which locks its row."""
    _QUEUE_CHANNEL.run(connection, {"id": channel, "now": now})
