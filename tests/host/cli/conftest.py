import logging
import os
import signal
import sys
import threading
from typing import NamedTuple

import pytest

from host.cli import main
from host.server.settings import NAMES


class Finished(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def party_host(monkeypatch, tmp_path, capsys):
    """Run a command that ends by itself, in an empty directory: `party_host("doctor", PORT="1")`.

    It runs in this process, to be quick, so whatever it sets for a whole process is put back.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.root, "handlers", [])
    for owner, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, hook, getattr(owner, hook))
    environment = {name: value for name, value in os.environ.items() if name not in NAMES} | {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "LC_ALL": "C.UTF-8",
        "no_proxy": "127.0.0.1",
        "HOST": "127.0.0.1",
        "PORT": "0",
        "VOICE_MODEL": "off",
    }

    def run(*arguments, **settings):
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", environment | settings)
            try:
                status = main([str(argument) for argument in arguments])
            except SystemExit as stop:
                status = stop.code
        return Finished(status, *capsys.readouterr())

    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)
    logging.captureWarnings(False)
