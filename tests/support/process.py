"""The real product, run as a process of its own on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Self

from tests.support.botapi.webhook import LOOPBACK
from tests.support.standin import StandIn

ROOT = Path(__file__).resolve().parents[2]
SERVE = ("-m", "host", "serve")
FAST = 1000.0
"""A pace at which no test waits for a rate limit."""
START_WITHIN = 180
WEBHOOK = {"TELEGRAM_MODE": "webhook", "TELEGRAM_WEBHOOK_SECRET": "stand-in-webhook-secret"}
"""The settings for webhook mode: `launch(**WEBHOOK)`."""


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def sqlite_url(directory: Path) -> str:
    return f"sqlite:///{directory / 'party-host.db'}"


class Bot:
    """Settings are given by their names, and None unsets one. No `.env` is ever read."""

    def __init__(
        self,
        telegram: StandIn,
        directory: Path,
        database_url: str,
        arguments: Sequence[str] = SERVE,
        **settings: str | None,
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
            "PUBLIC_URL": self.url,
            "VOICE_MODEL": "off",
            "CLOCK_SPEED": None,
            "XDG_DATA_HOME": str(directory / "data"),
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "LC_ALL": "C.UTF-8",
            "no_proxy": LOOPBACK,
            **settings,
        }
        self._arguments = arguments
        self._log_path = directory / "output.log"
        self._log_path.touch()
        self._process: subprocess.Popen[bytes] | None = None
        self._calls_before = 0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def process(self) -> subprocess.Popen[bytes]:
        assert self._process, "the bot has not been started"
        return self._process

    @property
    def database_url(self) -> str:
        return self.settings["DATABASE_URL"] or ""

    @property
    def log(self) -> str:
        """Everything that it has printed, over all its lives."""
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    def spawn(self) -> Self:
        """Start it, without waiting for it to be ready."""
        merged = {**os.environ, **self.settings}
        self._calls_before = len(self.telegram.calls)
        with self._log_path.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, *self._arguments],
                cwd=self.directory,
                env={name: value for name, value in merged.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        return self

    def wait_until_ready(self) -> Self:
        deadline = time.monotonic() + START_WITHIN
        while not self._is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The bot did not start:\n{self.log[-4000:]}")
            time.sleep(0.02)
        if self.settings["TELEGRAM_MODE"] == "webhook":
            self.telegram.webhook.ports.append(self.port)
        return self

    def start(self) -> Self:
        return self.spawn().wait_until_ready()

    def kill(self) -> None:
        """kill -9."""
        if self._process:
            self._process.kill()
            self._wait_for_exit()

    def stop(self) -> int:
        """Ask it to stop, as a hosting platform does. Returns its exit status."""
        self.process.terminate()
        return self._wait_for_exit()

    def restart(self) -> None:
        """kill -9, then start again on the same database and port."""
        self.kill()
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

    def _wait_for_exit(self) -> int:
        status = self.process.wait(60)
        if self.port in self.telegram.webhook.ports:
            self.telegram.webhook.ports.remove(self.port)
        return status

    def _is_ready(self) -> bool:
        if not self.settings["TELEGRAM_BOT_TOKEN"]:
            listens = True
        elif self.settings["TELEGRAM_MODE"] == "webhook":
            listens = self.telegram.webhook.registration is not None
        else:
            calls = self.telegram.calls[self._calls_before :]
            listens = any(call.method == "getUpdates" for call in calls)
        return listens and (self._arguments != SERVE or self.get("/healthz")[0] == 200)
