"""The event loop that the server runs on."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Any

if sys.platform != "win32":
    import uvloop


def run(work: Coroutine[Any, Any, None]) -> None:
    """uvloop takes about a sixth off a tap's processor time, but has no build for Windows."""
    if sys.platform == "win32":
        asyncio.run(work)
    else:
        uvloop.run(work)
