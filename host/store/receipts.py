"""Deliveries that have been acted on, so that a repeat changes nothing."""

from sqlalchemy import Connection, text

_TAKE = text("INSERT INTO receipt (id, at) VALUES (:id, :at) ON CONFLICT (id) DO NOTHING")
_FIND = text("SELECT 1 FROM receipt WHERE id = :id")
_DROP = text("DELETE FROM receipt WHERE id = :id")


def take(connection: Connection, receipt: str | None, now: float) -> bool:
    """False if this delivery has been seen before."""
    return receipt is None or connection.execute(_TAKE, {"id": receipt, "at": now}).rowcount == 1


def is_taken(connection: Connection, receipt: str | None) -> bool:
    return receipt is not None and connection.scalar(_FIND, {"id": receipt}) is not None


def give_back(connection: Connection, receipt: str | None) -> None:
    if receipt is not None:
        connection.execute(_DROP, {"id": receipt})
