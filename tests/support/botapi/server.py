"""The Bot API on loopback, served by a thread of its own."""

import asyncio
import json
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Self, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.support.botapi.faults import Fault
from tests.support.botapi.limits import RateLimits
from tests.support.botapi.messaging import Messaging
from tests.support.botapi.methods import Methods
from tests.support.botapi.model import Account, ApiError, Call, FloodError, Json, MalformedError
from tests.support.botapi.updates import Updates
from tests.support.botapi.webhook import LOOPBACK, Webhook
from tests.support.botapi.wire import Packet, packet, read_packet

T = TypeVar("T")

PATIENCE = float(os.environ.get("TEST_PATIENCE", 60))
"""Seconds before a wait fails. Only a failing test pays for it."""


class BotApi:
    """`pace` multiplies the rate limits, and None lifts them. `lock` guards all the state."""

    token = "7000000001:AAstand-in-token_for-tests-0123456789"
    bot = Account(7000000001, "Party Host", username="party_host_bot", is_bot=True)

    def __init__(self, pace: float | None = 1.0) -> None:
        self.pace = pace
        self.lock = threading.Condition()
        self.calls: list[Call] = []
        self.downloads: list[str] = []
        self.loop = asyncio.new_event_loop()
        self.updates = Updates(self._notify)
        self.webhook = Webhook(self.updates, pace or 1000, self._call_from_webhook)
        self.messaging = Messaging(self.bot, RateLimits(pace) if pace else None)
        self.methods = Methods(self.bot, self.messaging, self.updates, self.webhook)
        self._faults: list[Fault] = []
        self._held: list[Json] | None = None
        self._server = self.loop.run_until_complete(
            asyncio.start_server(self._converse, LOOPBACK, 0, backlog=1024)
        )
        self.url = f"http://{LOOPBACK}:{self._server.sockets[0].getsockname()[1]}"
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._shut_down(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    def wait(
        self,
        condition: Callable[[], T | None],
        what: str | Callable[[], str] = "a condition",
        timeout: float = PATIENCE,
    ) -> T:
        """The first true value of `condition`, which is tried again after each call of the bot."""
        deadline = time.monotonic() + timeout
        with self.lock:
            while not (found := condition()):
                if time.monotonic() > deadline:
                    raise AssertionError(
                        f"Waited {timeout:g} s for {what() if callable(what) else what}"
                    )
                self.lock.wait(0.1)
            return found

    def inject(self, fault: Fault) -> Fault:
        with self.lock:
            self._faults.append(fault)
        return fault

    def heal(self) -> None:
        with self.lock:
            while self._faults:
                self._faults.pop().heal()

    def push(self, kind: str, content: Json) -> Json:
        """Queue an update for the bot, and return it."""
        with self.lock:
            update = self.updates.stamp(kind, content)
            if self.updates.wants(update):
                self.updates.unconfirmed.add(update["update_id"])
                if self._held is None:
                    self.loop.call_soon_threadsafe(self.updates.add, [update])
                else:
                    self._held.append(update)
        return update

    def repeat(self, update: Json) -> None:
        """Deliver an update again, with the same id."""
        self.updates.unconfirmed.add(update["update_id"])
        self.loop.call_soon_threadsafe(self.updates.add, [update], True)

    @contextmanager
    def held(self) -> Iterator[list[Json]]:
        """Keep updates back, then release them together. The list may be reordered meanwhile."""
        self._held = held = []
        try:
            yield held
        finally:
            self._held = None
            self.loop.call_soon_threadsafe(self.updates.add, held)

    def drain(self, timeout: float = PATIENCE) -> None:
        """Wait until the bot has confirmed every update. Its boards may still be on their way."""
        self.wait(lambda: not self.updates.unconfirmed, "the bot to confirm its updates", timeout)

    def mistakes(self, since: int = 0) -> list[Call]:
        """The malformed calls, from this position in `calls`."""
        return [call for call in self.calls[since:] if call.malformed]

    def floods(self) -> list[Call]:
        """The calls that were over a rate limit, whether held or refused."""
        return [call for call in self.calls[:] if call.held or call.status == 429]

    def _notify(self) -> None:
        with self.lock:
            self.lock.notify_all()

    async def _shut_down(self) -> None:
        self._server.close()
        self.webhook.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.sleep(0)

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, asyncio.CancelledError):
            while True:
                status, body = await self._respond(await read_packet(reader))
                writer.write(packet(f"HTTP/1.1 {status} -", body))
        writer.close()

    async def _respond(self, request: Packet) -> tuple[int, bytes]:
        # A client that takes the stand-in for its proxy sends a whole URL.
        _, _, path, query, _ = urlsplit(request.start_line[1])
        path = unquote(path)
        try:
            if path.startswith(f"/file/bot{self.token}/"):
                return 200, await self._download(path.rpartition("/")[2])
            if not path.startswith(f"/bot{self.token}/"):
                raise ApiError(401, "Unauthorized")
            result = await self._call(
                path.rpartition("/")[2], dict(parse_qsl(query)) | request.params()
            )
        except ApiError as error:
            return error.status, json.dumps(error.as_json()).encode()
        return 200, json.dumps({"ok": True, "result": result}).encode()

    async def _download(self, file_id: str) -> bytes:
        """Faults know it as the method `download`."""
        if file_id not in self.methods.files or self.methods.local_directory:
            raise ApiError(404, "Not Found")
        await self._suffer(Call("download", {}, time.monotonic(), None))
        self.downloads.append(file_id)
        return self.methods.files[file_id]

    async def _call(self, method: str, params: Json) -> object:
        with self.lock:
            call = self._log(method, params)
        try:
            await self._suffer(call)
            result = await self._perform_within_limits(call)
            if method == "getUpdates":
                return await self.updates.poll(
                    int(params.get("offset", 0)),
                    int(params.get("limit", 100)),
                    float(params.get("timeout", 0)),
                )
        except ApiError as error:
            call.status, call.error = error.status, error.description
            raise
        return result

    async def _suffer(self, call: Call) -> None:
        """Apply the first injected fault that matches, if any."""
        with self.lock:
            fault = next((fault for fault in self._faults if fault.strikes(call)), None)
            if fault is None:
                return
            call.injected = True
            if fault.delivered:
                with suppress(ApiError):
                    self._perform(call)
            if not fault.hold:
                call.status = fault.error().status
        await fault.delay()
        if not fault.hold:
            raise ConnectionAbortedError if fault.hang_up else fault.error()

    async def _perform_within_limits(self, call: Call) -> object:
        while True:
            try:
                with self.lock:
                    self.lock.notify_all()
                    return self._perform(call)
            except FloodError as flood:
                if not (self.messaging.limits and self.messaging.limits.holds(flood)):
                    raise
                call.held, call.status, call.error = True, 200, ""
                await asyncio.sleep(flood.seconds)

    def _call_from_webhook(self, params: Json) -> None:
        with self.lock, suppress(ApiError):
            self._perform(self._log(params.pop("method", ""), params))

    def _log(self, method: str, params: Json) -> Call:
        chat = params.get("chat_id", "")
        chat_id = int(chat) if chat.lstrip("-").isdigit() else None
        self.calls.append(Call(method, params, time.monotonic(), chat_id))
        self.lock.notify_all()
        return self.calls[-1]

    def _perform(self, call: Call) -> object:
        try:
            if call.method not in self.methods.by_name:
                raise MalformedError("Not Found: method not found", 404)
            return self.methods.by_name[call.method](call.params)
        except ApiError as error:
            call.status, call.error = error.status, error.description
            call.malformed = isinstance(error, MalformedError)
            raise
