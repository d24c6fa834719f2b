"""Tells every worker on a PostgreSQL database which party has changed."""

import asyncio
import logging
import threading
from collections.abc import Callable
from functools import partial

from sqlalchemy import URL, Connection, bindparam
from sqlmodel import func, select

from host.store.transaction import call_on_loop

logger = logging.getLogger(__name__)

_TOPIC = "party_changed"
_NOTIFY = select(func.pg_notify(_TOPIC, bindparam("party")))
_SECONDS_BETWEEN_TRIES = 1


def announce(connection: Connection, party_id: str) -> None:
    """Delivered when the transaction commits. SQLite has one worker, which already knows."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"party": party_id})


async def listen(url: URL, changed: Callable[[str | None], None]) -> None:
    """Run until cancelled. None means that any party may have changed while we were away."""
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    report = partial(call_on_loop, asyncio.get_running_loop(), changed)
    stopped = threading.Event()
    # In a thread, because psycopg's async connections refuse the event loop that Windows uses.
    threading.Thread(
        None, _listen, "store-listener", (address, report, stopped), daemon=True
    ).start()
    try:
        await asyncio.Event().wait()
    finally:
        stopped.set()


def _listen(address: str, changed: Callable[[str | None], None], stopped: threading.Event) -> None:
    import psycopg

    while not stopped.is_set():
        try:
            with psycopg.connect(
                address, autocommit=True, connect_timeout=3, keepalives_idle=30
            ) as connection:
                connection.execute(f"LISTEN {_TOPIC}")
                changed(None)
                while not stopped.is_set():
                    for notice in connection.notifies(timeout=_SECONDS_BETWEEN_TRIES):
                        changed(notice.payload)
        except psycopg.Error as error:
            if not stopped.wait(_SECONDS_BETWEEN_TRIES):
                logger.warning("Other workers' changes do not arrive: %s", type(error).__name__)
