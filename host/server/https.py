"""The second port. Browsers lend their microphone to HTTPS pages only."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from urllib.parse import urlsplit

from fastapi import FastAPI

from host.server.network import PortBusyError, listen, reachable_ip
from host.server.settings import Settings
from host.server.terminal import CommandError, cause_of
from host.server.webserver import serving
from host.web.ports import Ports

logger = logging.getLogger(__name__)

USUAL_PORT = 8443
CHECK_EVERY_SECONDS = 600
"""For a certificate near its end, or a new address on the network."""


@asynccontextmanager
async def serving_https(
    app: FastAPI, settings: Settings, plain: socket.socket
) -> AsyncIterator[int | None]:
    """Yields the port. None if it is not wanted or cannot be had, which stops nothing else."""
    bound, plain_port = plain.getsockname()[:2]
    on_localhost = plain_port if bound in ("0.0.0.0", "127.0.0.1", "::", "::1") else None
    app.state.ports = Ports(localhost=on_localhost)
    async with AsyncExitStack() as parts:
        port = None
        if settings.https_port != "off" and not (settings.public_url or "").startswith("https:"):
            try:
                port = await _start(app, settings, parts)
            except (CommandError, OSError, ImportError) as error:
                logger.warning("No HTTPS, so phones have no microphone: %s", _cause(error))
        app.state.ports = Ports(port, on_localhost)
        yield port


async def _start(app: FastAPI, settings: Settings, parts: AsyncExitStack) -> int:
    listening = _listen(settings)
    try:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        await asyncio.to_thread(_renew, settings, listening)
        tls.load_cert_chain(settings.certificate_file)
    except BaseException:
        listening.close()
        raise
    port: int = parts.enter_context(listening).getsockname()[1]
    await parts.enter_async_context(serving(app, listening, tls, with_websockets=True))
    parts.callback(asyncio.create_task(_keep_renewed(settings, listening, tls)).cancel)
    return port


def _listen(settings: Settings) -> socket.socket:
    if isinstance(settings.https_port, int):
        return listen(settings.host, settings.https_port)
    with suppress(PortBusyError):
        return listen(settings.host, USUAL_PORT)
    # Pages lead to it, so nobody has to know its number.
    return listen(settings.host, 0)


async def _keep_renewed(settings: Settings, listening: socket.socket, tls: ssl.SSLContext) -> None:
    while True:
        await asyncio.sleep(CHECK_EVERY_SECONDS)
        try:
            await asyncio.to_thread(_renew, settings, listening)
            # Also when another worker renewed it. Open connections keep the old one.
            tls.load_cert_chain(settings.certificate_file)
        except OSError as error:
            logger.warning("The HTTPS certificate could not be renewed: %s", _cause(error))


def _renew(settings: Settings, listening: socket.socket) -> None:
    # Its library comes with the voice extra.
    from host.server.certificate import ensure_certificate

    public = urlsplit(settings.public_url or "").hostname or ""
    hosts = [public, str(reachable_ip(listening)), "localhost", "127.0.0.1"]
    ensure_certificate(settings.certificate_file, hosts, datetime.now(UTC))


def _cause(error: Exception) -> str:
    match error:
        case PortBusyError():
            return "HTTPS_PORT is already in use."
        case CommandError():
            return "HTTPS_PORT cannot be opened. One below 1024 needs an administrator's rights."
        case ImportError():
            return "the voice extra is out of date. Install it again."
        case OSError(filename=str(file)):
            return f"{file}: {cause_of(error)}"
    return cause_of(error)
