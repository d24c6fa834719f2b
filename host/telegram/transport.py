"""python-telegram-bot's HTTP, on aiohttp: its own httpx pool costs more than a whole move does."""

import logging
import re
import ssl
from collections.abc import Container
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

logger = logging.getLogger(__name__)

_CALL_SECONDS = 5.0
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_OK = re.compile(rb'\s*\{\s*"ok"\s*:\s*true')
_DONE = b'{"ok":true,"result":true}'
_UNREAD = (
    "edit_date",
    "entities",
    "from",
    "link_preview_options",
    "reply_markup",
    "reply_to_message",
)


class UnsupportedProxyError(Exception):
    """The environment names a proxy that speaks neither HTTP nor HTTPS."""

    def __init__(self, variable: str, scheme: str) -> None:
        super().__init__(f"{variable} names a {scheme} proxy")
        self.variable, self.scheme = variable, scheme


class AiohttpTransport(BaseRequest):
    def __init__(self, api_url: str) -> None:
        self.known_updates: Container[int] = ()
        """Those that a poll brings again while they are being handled. Only their id is kept."""
        self._proxy = _proxy_for(api_url)
        self._uses_tls = any(url.startswith("https:") for url in (api_url, self._proxy or ""))
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _CALL_SECONDS

    def parse_json_payload(self, payload: bytes) -> dict[str, Any]:  # type: ignore[override]
        """Spares the library the building of objects that nobody would read."""
        response = BaseRequest.parse_json_payload(payload)
        if isinstance(result := response.get("result"), list):
            for index, item in enumerate(result):
                if item.get("update_id") in self.known_updates:
                    result[index] = {"update_id": item["update_id"]}
                else:
                    drop_tapped_content(item)
        return response

    async def initialize(self) -> None:
        if self._session is None:
            # No cap on connections, so that chats whose calls hang never make another one queue.
            connector = aiohttp.TCPConnector(limit=0, ssl=trust_store() if self._uses_tls else True)
            self._session = aiohttp.ClientSession(
                connector=connector, cookie_jar=aiohttp.DummyCookieJar()
            )

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        """`read_timeout` bounds the whole call."""
        assert self._session is not None
        seconds = read_timeout if isinstance(read_timeout, int | float) else _CALL_SECONDS
        body: aiohttp.FormData | bytes | None = None
        if request_data is not None and request_data.contains_files:
            body = _multipart(request_data)
        elif request_data is not None:
            # The same form as the library's, whose encoder is written in Python.
            body = URL.build(query=request_data.json_parameters).raw_query_string.encode()
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                headers=_FORM if isinstance(body, bytes) else None,
                proxy=self._proxy,
                timeout=aiohttp.ClientTimeout(total=seconds),
            ) as response:
                status, payload = response.status, await response.read()
        # These errors quote the address, and the address holds the token.
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None
        # An edit echoes the whole board, which we never read. The API also allows a bare "true".
        is_edit = status == HTTPStatus.OK and url.endswith("/editMessageText")
        return status, _DONE if is_edit and _OK.match(payload) else payload


def drop_tapped_content(update: dict[str, Any]) -> None:
    """We only read where a tapped message is, and the library would rebuild its every button."""
    query = update.get("callback_query")
    if isinstance(query, dict) and isinstance(message := query.get("message"), dict):
        for field in _UNREAD:
            message.pop(field, None)


def trust_store() -> ssl.SSLContext:
    """The system's certificates, and certifi's, since python.org's macOS build comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _proxy_for(api_url: str) -> str | None:
    address, proxies = urlsplit(api_url), getproxies()
    if proxy_bypass(address.netloc):
        return None
    variable, proxy = f"{address.scheme.upper()}_PROXY", proxies.get(address.scheme)
    if proxy is None:
        if "all" in proxies:
            logger.warning("ALL_PROXY is not used for Telegram. Set %s to an HTTP proxy.", variable)
        return None
    scheme, is_url, _ = proxy.partition("://")
    if is_url and scheme.lower() not in ("http", "https"):
        raise UnsupportedProxyError(variable, scheme)
    return proxy if is_url else f"http://{proxy}"


def _multipart(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters, quote_fields=False)
    for name, (filename, content, media_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=media_type)
    return form
