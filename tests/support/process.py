"""The real product in a process of its own: for start-up, signals, kills and several workers."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from tests.support.botapi.webhook import LOOPBACK
from tests.support.deals import DEALS
from tests.support.product import ROOT, START_WITHIN, Product
from tests.support.standin import StandIn

SERVE = ("-P", str(Path(__file__).with_name("launcher.py")), "serve")


class Bot(Product):
    """`arguments` are Python's. Any other setting goes into the process's environment."""

    def __init__(
        self,
        telegram: StandIn,
        directory: Path,
        database_url: str,
        arguments: Sequence[str] = SERVE,
        **settings: str | None,
    ) -> None:
        environment = {
            "XDG_DATA_HOME": str(directory / "data"),
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "LC_ALL": "C.UTF-8",
            "no_proxy": LOOPBACK,
            "TEST_SEED": DEALS.current_seed,
        }
        super().__init__(telegram, directory, database_url, **environment | settings)
        self._arguments = arguments
        self._log_path = directory / "output.log"
        self._log_path.touch()
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def process(self) -> subprocess.Popen[bytes]:
        assert self._process, "the bot has not been started"
        return self._process

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def log(self) -> str:
        """Everything that it has printed, over all its lives."""
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    def spawn(self) -> Self:
        """Start it, without waiting for it to be ready."""
        merged = {**os.environ, **self.settings}
        self._calls_before = len(self.telegram.calls)
        self._process = self._create_process(
            {name: value for name, value in merged.items() if value is not None}
        )
        return self

    def wait_until_ready(self) -> Self:
        deadline = time.monotonic() + START_WITHIN
        while not self._is_ready():
            if not self.is_running or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The bot did not start:\n{self.log[-4000:]}")
            time.sleep(0.02)
        self._join_stand_in()
        return self

    def start(self) -> Self:
        return self.spawn().wait_until_ready()

    def kill(self) -> None:
        """kill -9."""
        if self._process:
            self._process.kill()
            self._wait_for_exit()

    close = kill

    def stop(self) -> int:
        """Ask it to stop, as a hosting platform does. Returns its exit status."""
        self.process.terminate()
        return self._wait_for_exit()

    def _create_process(self, environment: dict[str, str]) -> subprocess.Popen[bytes]:
        with self._log_path.open("ab") as log:
            return subprocess.Popen(
                [sys.executable, *self._arguments],
                cwd=self.directory,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def _wait_for_exit(self) -> int:
        status = self.process.wait(60)
        self._leave_stand_in()
        return status

    def _is_ready(self) -> bool:
        serves = self._arguments[-1] == "serve"
        return self._listens_to_telegram() and (not serves or self.get("/healthz")[0] == 200)
