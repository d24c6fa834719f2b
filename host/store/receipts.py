"""The ids of updates and requests that have been acted on, so that a repeat changes nothing."""

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, func, select

from host.store.statements import Upsert
from host.store.tables import ReceiptRow

_IS_THIS = col(ReceiptRow.id) == bindparam("id")
_TAKE = Upsert(
    ReceiptRow,
    lambda insert: insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True),
)
_FIND = select(ReceiptRow.id).where(_IS_THIS)
_DELETE = delete(ReceiptRow).where(_IS_THIS)


def take(
    connection: Connection, receipt: str | None, now: float, party_id: str | None = None
) -> bool:
    """False if it was taken before."""
    if receipt is None:
        return True
    return _TAKE.run(connection, {"id": receipt, "at": now, "party_id": party_id}).rowcount == 1


def is_taken(connection: Connection, receipt: str | None) -> bool:
    return receipt is not None and connection.scalar(_FIND, {"id": receipt}) is not None


def give_back(connection: Connection, receipt: str | None) -> None:
    if receipt is not None:
        connection.execute(_DELETE, {"id": receipt})


def latest_time(connection: Connection) -> float:
    return connection.scalar(select(func.max(ReceiptRow.at))) or 0
