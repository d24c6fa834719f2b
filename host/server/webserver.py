"""Uvicorn as one part among others, started and stopped by the command."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec

import uvicorn
from fastapi import FastAPI

from host.party.room.wire import MAX_MESSAGE_BYTES
from host.web import end_streams

_SECONDS_TO_FINISH_REQUESTS = 5
# Longer than a proxy's usual minute, so that the proxy is the one that closes.
_SECONDS_TO_KEEP_ALIVE = 75


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave them to the command, which has more to stop than the web server."""
        yield


@asynccontextmanager
async def serving(
    app: FastAPI,
    listening: socket.socket,
    tls: ssl.SSLContext | None = None,
    *,
    with_websockets: bool = False,
) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        # A page's address is its key, so addresses are never logged.
        access_log=False,
        log_config=None,
        server_header=False,
        # Without WebSockets, the room's microphone falls back on plain requests.
        ws="wsproto" if with_websockets and find_spec("wsproto") else "none",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        lifespan="auto" if tls is None else "off",
        timeout_keep_alive=_SECONDS_TO_KEEP_ALIVE,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
    )
    if tls is not None:
        config.load()
        config.ssl = tls
    server = _Server(config)
    running = asyncio.create_task(server.serve([listening]))
    try:
        yield
    finally:
        server.should_exit = True
        end_streams(app)
        await running
