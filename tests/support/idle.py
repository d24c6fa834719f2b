"""Waits until the bot has nothing left to do, so that a test may say "nothing was sent"."""

import time
from typing import Protocol
from weakref import WeakKeyDictionary

from tests.support.botapi.server import PATIENCE, BotApi


class Worker(Protocol):
    def is_idle(self, chat_id: int | None) -> bool: ...


WORKERS: WeakKeyDictionary[BotApi, list[Worker]] = WeakKeyDictionary()
"""The bots that are running behind each stand-in."""


def wait_until_idle(api: BotApi, chat_id: int | None = None, timeout: float = PATIENCE) -> None:
    """Every update is handled, and the outbox holds nothing for this chat (or for any chat).

    A game's clock that is still running does not count as work.
    """
    api.drain(timeout)
    workers = WORKERS.get(api)
    assert workers, "no bot is running behind this stand-in"
    deadline = time.monotonic() + timeout
    while not all(worker.is_idle(chat_id) for worker in workers):
        assert time.monotonic() < deadline, f"The outbox was still busy after {timeout:g} s"
        time.sleep(0.005)
