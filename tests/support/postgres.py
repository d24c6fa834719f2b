"""A throwaway PostgreSQL cluster on loopback, from the binaries that are installed."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any, Self

from tests.support.botapi.webhook import LOOPBACK
from tests.support.product import START_WITHIN, free_port

_ROLE = "party"


def _binaries() -> Path:
    # Debian keeps the server's programs off the PATH.
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not found:
        raise RuntimeError("PostgreSQL is needed: install it, and put its initdb on the PATH.")
    return Path(found).resolve().parent


class Cluster:
    def __init__(self) -> None:
        self.port = free_port()
        self._binaries = _binaries()
        self._directory = Path(tempfile.mkdtemp(prefix="party-host-postgres-"))
        self._names = (f"party_{number}" for number in count(1))
        self._as_owner: dict[str, Any] = {"cwd": self._directory}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self._directory, "nobody")
            self._as_owner["user"] = "nobody"

    def __enter__(self) -> Self:
        options = ["-U", _ROLE, "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self._binaries / "initdb", "-D", "data", *options],
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as_owner,
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._directory)

    def start(self) -> None:
        # -F skips fsync: tests kill the bot and stop the server, but never cut the power.
        address = ["-h", LOOPBACK, "-p", str(self.port), "-k", ""]
        log_path = self._directory / "log"
        with log_path.open("ab") as log:
            self._server = subprocess.Popen(
                [self._binaries / "postgres", "-D", "data", "-F", *address],
                stdout=log,
                stderr=log,
                **self._as_owner,
            )
        deadline = time.monotonic() + START_WITHIN
        while self._client("pg_isready", "-d", "postgres").returncode:
            if self._server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PostgreSQL did not start:\n{log_path.read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        """A fast shutdown, which cuts every connection."""
        self._server.send_signal(signal.SIGINT)
        self._server.wait(START_WITHIN)

    def new_database(self) -> str:
        """The URL of an empty database, as a hosting platform writes it."""
        name = next(self._names)
        self._client("createdb", name).check_returncode()
        return f"postgresql://{_ROLE}@{LOOPBACK}:{self.port}/{name}"

    def _client(self, program: str, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        server = ["-h", LOOPBACK, "-p", str(self.port), "-U", _ROLE]
        return subprocess.run(
            [self._binaries / program, *server, *arguments], capture_output=True, check=False
        )
