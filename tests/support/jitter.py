"""Random delays around each web request, Bot API call and transaction, to bring out races."""

import asyncio
from random import Random

import pytest

from host.store.database import Database
from host.web.middleware import SecurityHeaders
from tests.support.botapi.server import BotApi

_SHARE_DELAYED = 0.2
# A move takes several calls and many transactions, so theirs are shorter.
_OF_A_CALL, _OF_A_TRANSACTION = 0.3, 0.05


def add_jitter(patch: pytest.MonkeyPatch, seconds: float) -> None:
    """Only in this process: a bot that runs in another gets the stand-in's delays alone."""
    rng = Random()

    async def pause(share=1.0):
        if rng.random() < _SHARE_DELAYED:
            await asyncio.sleep(share * seconds * rng.random() ** 2)

    def delayed(method, share):
        async def call(*arguments):
            await pause(share)
            result = await method(*arguments)
            await pause(share)
            return result

        return call

    serve = SecurityHeaders.__call__

    async def serve_late(self, scope, receive, send):
        await pause()
        await serve(self, scope, receive, delayed(send, 0.5) if scope["type"] == "http" else send)

    patch.setattr(SecurityHeaders, "__call__", serve_late)
    patch.setattr(BotApi, "_respond", delayed(BotApi._respond, _OF_A_CALL))
    for name in ("read", "write"):
        patch.setattr(Database, name, delayed(getattr(Database, name), _OF_A_TRANSACTION))
