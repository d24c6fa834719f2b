"""Delivery to a webhook, with Telegram's queues and retries. It only ever dials 127.0.0.1."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from tests.support.botapi.model import Json
from tests.support.botapi.updates import Pending, Updates
from tests.support.botapi.wire import Packet, packet, read_packet

LOOPBACK = "127.0.0.1"
_Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass(frozen=True, slots=True)
class Registration:
    url: str
    secret: str
    max_connections: int


class Webhook:
    def __init__(self, updates: Updates, pace: float, on_call: Callable[[Json], object]) -> None:
        self.registration: Registration | None = None
        self.ports: list[int] = []
        """Workers that take turns, as behind a load balancer. By default, the URL's own port."""
        self.attempts: list[tuple[int, int]] = []
        """Each delivery's update id and HTTP status, which is 0 if there was no response."""
        self._updates = updates
        self._pace = pace
        self._on_call = on_call
        self._turn = 0
        self._deliveries: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._idle: dict[int, list[_Connection]] = defaultdict(list)
        updates.on_arrival = self.dispatch

    def dispatch(self) -> None:
        if not self.registration:
            return
        for entry in self._updates.pending:
            if len(self._deliveries) >= self.registration.max_connections:
                return
            if entry.queue not in self._deliveries:
                self._deliveries[entry.queue] = asyncio.create_task(self._deliver(entry))

    def close(self) -> None:
        self.registration = None
        for connections in self._idle.values():
            for _, writer in connections:
                writer.close()

    async def _deliver(self, entry: Pending) -> None:
        delay = 0
        while self.registration:
            response = await self._post(self.registration, entry.update)
            status = int(response.start_line[1]) if response else 0
            self.attempts.append((entry.update["update_id"], status))
            if response and status // 100 == 2 and b"method" in response.body:
                self._on_call(response.params())
            if status // 100 == 2 or entry.expires_at < time.monotonic():
                self._updates.confirm(lambda other: other is entry)
                break
            await asyncio.sleep(delay and max(delay / self._pace, 0.05))
            delay = min(delay * 2 or 2, 60)
        del self._deliveries[entry.queue]
        self.dispatch()

    async def _post(self, registration: Registration, update: Json) -> Packet | None:
        url = urlsplit(registration.url)
        ports = self.ports[:] or ([url.port] if url.hostname == LOOPBACK and url.port else [])
        if not ports:
            return None
        self._turn += 1
        port = ports[self._turn % len(ports)]
        headers = [f"Host: {url.netloc}"]
        if registration.secret:
            headers.append(f"X-Telegram-Bot-Api-Secret-Token: {registration.secret}")
        request = packet(f"POST {url.path or '/'} HTTP/1.1", json.dumps(update).encode(), *headers)
        idle = self._idle[port]
        while idle and idle[-1][0].at_eof():
            idle.pop()[1].close()
        writer = None
        try:
            reader, writer = idle.pop() if idle else await asyncio.open_connection(LOOPBACK, port)
            writer.write(request)
            response = await asyncio.wait_for(read_packet(reader), 60)
        except (OSError, EOFError):
            if writer:
                writer.close()
            return None
        idle.append((reader, writer))
        return response
