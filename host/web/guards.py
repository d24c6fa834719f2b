"""What a request must pass before it is looked at, and the headers on every answer."""

import time
from collections import OrderedDict
from collections.abc import Callable
from http import HTTPStatus

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 16 * 1024
MAX_WRONG_CODES = 10
MAX_NEW_GAMES = 30
LIMIT_SECONDS = 600
OWN_PAGE_HEADER = "x-party-host"
_MAX_ADDRESSES = 20_000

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


class TurnedAwayError(Exception):
    """A request that gets a status and the message `web-error-<reason>`."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason


class SafeHeaders:
    """Plain ASGI, since Starlette's own middleware would put a queue before every stream."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Static files are checked afresh, so that an upgrade never mixes two scripts.
                headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, receive, send_with_headers)


class RateLimit:
    """At most `allowed` events per address, in a window that opens at the first."""

    def __init__(
        self, allowed: int, reason: str, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._allowed = allowed
        self._reason = reason
        self._now = now
        self._windows: OrderedDict[str, tuple[float, int]] = OrderedDict()

    def spend(self, address: str) -> None:
        now = self._now()
        while self._windows and (
            len(self._windows) > _MAX_ADDRESSES or next(iter(self._windows.values()))[0] <= now
        ):
            self._windows.popitem(last=False)
        closes, count = self._windows.get(address, (now + LIMIT_SECONDS, 0))
        if count >= self._allowed:
            raise TurnedAwayError(HTTPStatus.TOO_MANY_REQUESTS, self._reason)
        self._windows[address] = (closes, count + 1)

    def refund(self, address: str) -> None:
        """Paying first keeps simultaneous requests within the limit."""
        if window := self._windows.get(address):
            self._windows[address] = (window[0], window[1] - 1)


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def require_own_page(request: Request) -> None:
    """Another site can add a header only after a preflight, which we never grant.

    Fetch metadata alone would not do: browsers omit it over plain HTTP on a home network.
    """
    site = request.headers.get("sec-fetch-site", "same-origin")
    if OWN_PAGE_HEADER not in request.headers or site != "same-origin":
        raise TurnedAwayError(HTTPStatus.FORBIDDEN, "other-site")


async def read_body(request: Request, limit: int = MAX_BODY_BYTES) -> bytes:
    too_big = TurnedAwayError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-big")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_big
    return bytes(body)
