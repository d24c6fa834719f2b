"""The real application on a thread of the test's process, with real sockets and a real database."""

import asyncio
import io
import logging
import threading
from concurrent.futures import Future
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Self
from unittest.mock import patch

from host.server import event_loop
from host.server.application import Application, running
from host.server.logs import RedactingFormatter
from host.server.settings import Settings, read_settings
from tests.support.deals import DEALS
from tests.support.product import ROOT, START_WITHIN, Product
from tests.support.standin import StandIn

_ADAPTER = str(ROOT / "host" / "telegram")


class InProcessBot(Product):
    """`listener` takes the place of the speech model. A failure to start is raised by `start`."""

    application: Application

    def __init__(
        self,
        telegram: StandIn,
        directory: Path,
        database_url: str,
        listener: Any = None,
        **settings: str | None,
    ) -> None:
        super().__init__(telegram, directory, database_url, **settings)
        self._listener = listener
        self._output = io.StringIO()
        self._thread: threading.Thread | None = None
        self._handler = logging.StreamHandler(self._output)
        self._handler.addFilter(lambda _: threading.current_thread() is self._thread)

    @property
    def is_running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    @property
    def log(self) -> str:
        return self._output.getvalue()

    def start(self) -> Self:
        assert not self.is_running, "the bot is already running"
        settings = read_settings({name: value for name, value in self.settings.items() if value})
        self._handler.setFormatter(RedactingFormatter(settings.secrets))
        self.capture_log()
        self._calls_before = len(self.telegram.calls)
        started: Future[Application] = Future()
        self._ended: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, args=(settings, started), daemon=True)
        replaced = patch("host.server.application.open_listener", return_value=self._listener)
        with replaced if self._listener else nullcontext():
            self._thread.start()
            self.application = started.result(START_WITHIN)
        self.telegram.wait(self._listens_to_telegram, "the bot to listen", START_WITHIN)
        self._join_stand_in()
        return self

    def capture_log(self) -> None:
        """A command that a test runs in this process may have replaced the log's handlers."""
        logging.getLogger().addHandler(self._handler)
        logging.getLogger("host").setLevel(logging.INFO)

    def close(self) -> None:
        """An orderly stop, as on SIGTERM. Only a real process can be killed."""
        try:
            if self._thread is not None and self._thread.is_alive():
                self._loop.call_soon_threadsafe(self._stopping.set)
                self._ended.result(START_WITHIN)
                self._thread.join()
        finally:
            self._leave_stand_in()
            logging.getLogger().removeHandler(self._handler)

    stop = close

    def call(self, work: Any) -> Any:
        """The result of a coroutine, run on the bot's own loop."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(START_WITHIN)

    def is_idle(self, chat_id: int | None) -> bool:
        # In this order: a task may add to the outbox as it ends.
        return not self.call(_has_telegram_task()) and super().is_idle(chat_id)

    def _run(self, settings: Settings, started: Future[Application]) -> None:
        async def serve() -> None:
            self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
            async with running(settings, DEALS) as application:
                started.set_result(application)
                await self._stopping.wait()

        try:
            event_loop.run(serve())
        except BaseException as error:
            (self._ended if started.done() else started).set_exception(error)
        else:
            self._ended.set_result(None)


async def _has_telegram_task() -> bool:
    """The adapter's endless loops, the poller and the sender, are both called `run`."""
    codes = (getattr(task.get_coro(), "cr_code", None) for task in asyncio.all_tasks())
    return any(
        code and code.co_filename.startswith(_ADAPTER) and code.co_name != "run" for code in codes
    )
