"""What a test can do with the running product, in a thread or in a process of its own."""

import socket
from abc import ABC, abstractmethod
from functools import cached_property
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import SystemRandom
from typing import Self

from host import clock
from tests.support.botapi.webhook import LOOPBACK
from tests.support.idle import WORKERS, wait_until_idle
from tests.support.standin import StandIn
from tests.support.stored import Stored

ROOT = Path(__file__).resolve().parents[2]
FAST = 1000.0
"""A pace at which no test waits for a rate limit."""
START_WITHIN = 180
WEBHOOK = {"TELEGRAM_MODE": "webhook", "TELEGRAM_WEBHOOK_SECRET": "stand-in-webhook-secret"}
"""The settings for webhook mode: `launch(**WEBHOOK)`."""

# Below the range from which the system numbers outgoing connections, which could take the port.
_PORTS = range(20_000, 32_000)
# Longer than a lease. What is due later than this is a plan, and not work in progress.
_DUE_WITHIN = 30
# Voice notes wait in channels of their own, which are not named `tg:`.
_BUSY = (
    "SELECT count(*) FROM channel WHERE due_at < :horizon AND (id LIKE :chat OR id NOT LIKE 'tg:%')"
)


def free_port() -> int:
    for port in SystemRandom().sample(_PORTS, 100):
        with socket.socket() as probe:
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
        return port
    raise RuntimeError("no free port")


def sqlite_url(directory: Path) -> str:
    return f"sqlite:///{directory / 'party-host.db'}"


class Product(ABC):
    """Settings are given by their names, and None unsets one. No `.env` is ever read."""

    def __init__(
        self, telegram: StandIn, directory: Path, database_url: str, **settings: str | None
    ) -> None:
        directory.mkdir(parents=True, exist_ok=True)
        self.telegram = telegram
        self.directory = directory
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.settings: dict[str, str | None] = {
            "TELEGRAM_BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_MODE": "polling",
            "TELEGRAM_WEBHOOK_SECRET": None,
            "TELEGRAM_PACE": str(telegram.pace or FAST),
            "DATABASE_URL": database_url,
            "HOST": LOOPBACK,
            "PORT": str(self.port),
            "HTTPS_PORT": "off",
            "PUBLIC_URL": self.url,
            "VOICE_MODEL": "off",
            "CLOCK_SPEED": None,
            **settings,
        }
        self._calls_before = 0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def start(self) -> Self:
        """Start it, and wait until it serves pages and listens to Telegram."""

    @abstractmethod
    def close(self) -> None:
        """End it in the quickest way, if it is running."""

    @property
    @abstractmethod
    def is_running(self) -> bool: ...

    @property
    @abstractmethod
    def log(self) -> str:
        """What it has logged, over all its lives."""

    @property
    def database_url(self) -> str:
        return self.settings["DATABASE_URL"] or ""

    def restart(self) -> None:
        """End it, then start again on the same database and port."""
        self.close()
        self.start()

    def get(self, path: str) -> tuple[int, str]:
        """The status and body of one of its pages. The status is 0 if it does not answer."""
        connection = HTTPConnection(LOOPBACK, self.port, timeout=30)
        try:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.read().decode()
        except (OSError, HTTPException):
            return 0, ""
        finally:
            connection.close()

    def settle(self) -> None:
        """Wait until every update is handled, and nothing is left to send to any chat."""
        wait_until_idle(self.telegram)

    def is_idle(self, chat_id: int | None) -> bool:
        horizon, chat = clock.now() + _DUE_WITHIN, f"tg:{chat_id or '%'}"
        return self._stored.run(_BUSY, horizon=horizon, chat=chat) == [0]

    @cached_property
    def _stored(self) -> Stored:
        return Stored(self.database_url)

    def _listens_to_telegram(self) -> bool:
        if not self.settings["TELEGRAM_BOT_TOKEN"]:
            return True
        if self.settings["TELEGRAM_MODE"] == "webhook":
            return self.telegram.webhook.registration is not None
        calls = self.telegram.calls[self._calls_before :]
        return any(call.method == "getUpdates" for call in calls)

    def _join_stand_in(self) -> None:
        WORKERS.setdefault(self.telegram, []).append(self)
        if self.settings["TELEGRAM_MODE"] == "webhook":
            self.telegram.webhook.ports.append(self.port)

    def _leave_stand_in(self) -> None:
        if self in (workers := WORKERS.get(self.telegram, [])):
            workers.remove(self)
        if self.port in self.telegram.webhook.ports:
            self.telegram.webhook.ports.remove(self.port)
