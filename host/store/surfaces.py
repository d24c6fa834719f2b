"""Puts surfaces in the senders' queue.

Every transaction locks a channel's row before its surfaces' rows. A sender that holds that lock
therefore cannot declare the channel idle while a change to it is still uncommitted.
"""

import secrets
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, text

BOARD = "board"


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
_NOW_AT_THE_LATEST = "CASE WHEN channel.due_at < :now THEN channel.due_at ELSE :now END"
_QUEUE_CHANNEL = text(
    "INSERT INTO channel (id, due_at, leased_until, budget) VALUES (:channel, :now, 0, '{}') "
    "ON CONFLICT (id) DO UPDATE SET due_at = " + _NOW_AT_THE_LATEST
)
_ATTACH = text(
    "INSERT INTO surface"
    " (id, channel, thread, slot, party_id, viewer, live, wanted, settled, delivery) "
    "VALUES"
    " (:id, :channel, :thread, :slot, :party, :viewer, :live, 1, 0, coalesce(:delivery, '{}')) "
    "ON CONFLICT (channel, thread, slot) DO UPDATE SET party_id = :party, viewer = :viewer,"
    " live = :live, wanted = surface.wanted + 1, delivery = coalesce(:delivery, surface.delivery)"
)
_QUEUE = (
    f"UPDATE channel SET due_at = {_NOW_AT_THE_LATEST} "
    "WHERE id IN (SELECT channel FROM surface WHERE party_id = :party AND {which})"
)
_WANT = "UPDATE surface SET wanted = wanted + 1 WHERE party_id = :party AND {which}"
_MARK_LIVE = [text(statement.format(which="live")) for statement in (_QUEUE, _WANT)]
_MARK_WITH_VIEWERS = [
    text(statement.format(which="(live OR viewer IN :viewers)")).bindparams(
        bindparam("viewers", expanding=True)
    )
    for statement in (_QUEUE, _WANT)
]


def attach(connection: Connection, surface: NewSurface, now: float) -> None:
    """Create a surface, or take over the one in its slot, and queue it."""
    connection.execute(_QUEUE_CHANNEL, {"channel": surface.channel, "now": now})
    connection.execute(
        _ATTACH,
        {
            "id": secrets.token_hex(8),
            "channel": surface.channel,
            "thread": surface.thread,
            "slot": surface.slot,
            "party": surface.party_id,
            "viewer": surface.viewer,
            "live": surface.live,
            "delivery": surface.delivery,
        },
    )


def mark_stale(
    connection: Connection, party_id: str, now: float, viewers: Collection[str] = ()
) -> None:
    """Queue a party's live surfaces, and every surface of these viewers."""
    values = {"party": party_id, "now": now, "viewers": list(viewers)}
    for statement in _MARK_WITH_VIEWERS if viewers else _MARK_LIVE:
        connection.execute(statement, values)


def party_on_board(connection: Connection, channel: str, thread: int) -> str | None:
    found: str | None = connection.scalar(
        text("SELECT party_id FROM surface WHERE channel = :c AND thread = :t AND slot = :s"),
        {"c": channel, "t": thread, "s": BOARD},
    )
    return found


def clear_board(connection: Connection, channel: str, thread: int) -> None:
    """Stop following a board. Its last message stays in the chat."""
    connection.execute(
        text("DELETE FROM surface WHERE channel = :c AND thread = :t AND slot = :s"),
        {"c": channel, "t": thread, "s": BOARD},
    )


def lock_channel(connection: Connection, channel: str, now: float) -> None:
    connection.execute(_QUEUE_CHANNEL, {"channel": channel, "now": now})
