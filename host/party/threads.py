"""How a handler that loads a heavy library gets off the event loop."""

import asyncio


class NeedsThreadError(Exception):
    """The draft is thrown away, and the action is decided again on a thread."""


def require_thread() -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return
    raise NeedsThreadError
