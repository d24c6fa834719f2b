"""Times `party-host understand` with warm models: a line of arguments in, a line of JSON out.

It is run by its path, so PYTHONPATH alone chooses the source: this one, or an earlier commit's.
"""

import asyncio
import io
import json
import os
import sys
import time
from contextlib import redirect_stdout
from typing import Any

import host.voice
from host.cli import main


def serve() -> None:
    # The server's listener, which stays loaded, stands in for the command's own.
    listener = host.voice.open_listener(os.environ.get("VOICE_MODEL"))
    assert listener is not None, "run: party-host fetch-model"

    def transcribe(setting: str | None, audio: bytes, expected: Any) -> Any:
        return asyncio.run(listener.listen(audio, expected))

    host.voice.transcribe = transcribe
    for line in sys.stdin:
        started = time.perf_counter()
        with redirect_stdout(io.StringIO()) as output:
            main(json.loads(line))
        seconds = time.perf_counter() - started
        print(json.dumps([seconds, json.loads(output.getvalue())["play"]]), flush=True)


if __name__ == "__main__":
    serve()
