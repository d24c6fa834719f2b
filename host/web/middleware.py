"""Plain ASGI middleware, since Starlette's base class would put a queue before every stream."""

import asyncio
from functools import partial
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from host.web.errors import RequestRefusedError

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "microphone=(self), camera=(), geolocation=()",
}


class SecurityHeaders:
    """Adds the security and cache headers to every response."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Static files are checked afresh, so that an upgrade never mixes two scripts.
                headers.setdefault("cache-control", "no-cache" if "etag" in headers else "no-store")
            await send(message)

        await self._app(scope, receive, send_with_headers)


class PendingUploads:
    """The requests that are waiting for the rest of their body."""

    def __init__(self) -> None:
        self._waits: set[asyncio.Timeout] = set()
        self._stopped = False

    async def read(self, receive: Receive) -> Message:
        try:
            async with asyncio.timeout(0 if self._stopped else None) as wait:
                self._waits.add(wait)
                try:
                    return await receive()
                finally:
                    self._waits.discard(wait)
        except TimeoutError:
            raise RequestRefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "away") from None

    def stop(self) -> None:
        """Refuse them now. Uvicorn would wait, then cancel each one with a traceback."""
        self._stopped = True
        while self._waits:
            self._waits.pop().reschedule(0)


class StoppableUploads:
    """Reads the body of every POST through `PendingUploads`."""

    def __init__(self, app: ASGIApp, uploads: PendingUploads) -> None:
        self._app = app
        self._uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_post = scope.get("method") == "POST"
        await self._app(scope, partial(self._uploads.read, receive) if is_post else receive, send)
