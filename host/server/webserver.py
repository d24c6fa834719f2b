"""Uvicorn as one part among others, started and stopped by the command."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from fastapi import FastAPI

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
async def serving(app: FastAPI, listening: socket.socket) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        # A page's address is its key, so addresses are never logged.
        access_log=False,
        log_config=None,
        server_header=False,
        ws="none",
        timeout_keep_alive=_SECONDS_TO_KEEP_ALIVE,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH_REQUESTS,
    )
    server = _Server(config)
    running = asyncio.create_task(server.serve([listening]))
    try:
        yield
    finally:
        server.should_exit = True
        end_streams(app)
        await running
