"""The real product, with a listener for which a note's bytes are its words.

It hears a note only once the file `listen` exists, so that a test decides how slow it is.
"""

import asyncio
from pathlib import Path

import host.application

from host.cli import main
from host.party.voice_notes import Heard


class PlainListener:
    async def listen(self, audio, expected):
        await asyncio.to_thread(Path("listening").touch)
        while not await asyncio.to_thread(Path("listen").exists):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return Heard(audio.decode())

    def close(self):
        pass


if __name__ == "__main__":
    host.application.open_listener = lambda _model: PlainListener()
    raise SystemExit(main())
