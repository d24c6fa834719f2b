"""Tells every worker on a PostgreSQL database which party has changed."""

import asyncio
import logging
from collections.abc import Callable

from sqlalchemy import URL, Connection, text

logger = logging.getLogger(__name__)

_TOPIC = "party_changed"
_NOTIFY = text(f"SELECT pg_notify('{_TOPIC}', :party)")


def announce(connection: Connection, party_id: str) -> None:
    """Heard when the transaction commits. SQLite has one worker, which already knows."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"party": party_id})


async def listen(url: URL, changed: Callable[[str | None], None]) -> None:
    """Run until cancelled. None means that any party may have changed while we were away."""
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(
                address, autocommit=True, connect_timeout=3, keepalives_idle=30
            ) as connection:
                await connection.execute(f"LISTEN {_TOPIC}")
                changed(None)
                async for notice in connection.notifies():
                    changed(notice.payload)
        except psycopg.Error as error:
            logger.warning("Not hearing other workers: %s", type(error).__name__)
            await asyncio.sleep(1)
