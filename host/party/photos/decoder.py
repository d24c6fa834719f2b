"""Decodes each photo in a short process of its own, which reads the file as its standard input.

So a decoder that crashes or hangs cannot end a game, and its memory goes back to the system.
"""

import json
import logging
import os
import subprocess
import sys
from base64 import b64decode, b64encode
from pathlib import Path
from typing import IO, Any

from host.party.photos.formats import PhotoFault, PhotoRefusedError

logger = logging.getLogger(__name__)

DECODE_SECONDS = 60
MAX_DECODER_BYTES = 370_000_000
_MODULE = "host.party.photos.decoder"
_PACKAGES = Path(__file__).resolve().parents[3]


def decode(file: IO[bytes]) -> tuple[bytes, bytes]:
    """The small JPEG and the large one. It blocks, and raises PhotoRefusedError."""
    file.flush()
    os.lseek(file.fileno(), 0, os.SEEK_SET)
    try:
        ended = subprocess.run(
            [sys.executable, "-m", _MODULE],
            stdin=file,
            capture_output=True,
            cwd=_PACKAGES,
            timeout=DECODE_SECONDS,
            # Ctrl-C stops the server, which lets the photo under way finish.
            start_new_session=True,
        )
    except subprocess.TimeoutExpired:
        raise PhotoRefusedError(PhotoFault.TOO_COSTLY) from None
    if ended.returncode != 0:
        last_words = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        logger.warning("The photo decoder ended with status %d: %s", ended.returncode, last_words)
        raise PhotoRefusedError(PhotoFault.BROKEN)
    answer = json.loads(ended.stdout)
    if "fault" in answer:
        raise PhotoRefusedError(PhotoFault(answer["fault"]), **answer.get("values", {}))
    return b64decode(answer["small"]), b64decode(answer["large"])


def _answer(file: IO[bytes]) -> dict[str, Any]:
    from host.party.photos.shrink import shrink

    try:
        small, large = shrink(file)
    except PhotoRefusedError as error:
        return {"fault": error.fault, "values": error.values}
    except MemoryError:
        return {"fault": PhotoFault.TOO_COSTLY}
    except ImportError:
        raise
    except Exception:
        # Each library has its own errors for a file that it cannot read.
        return {"fault": PhotoFault.DAMAGED}
    return {"small": b64encode(small).decode(), "large": b64encode(large).decode()}


def _limit_this_process() -> None:
    """Moves come first, and a header that lies about its picture cannot take all the memory."""
    if sys.platform != "win32":
        os.nice(10)
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if hard == resource.RLIM_INFINITY or hard > MAX_DECODER_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_DECODER_BYTES, hard))


if __name__ == "__main__":
    _limit_this_process()
    json.dump(_answer(sys.stdin.buffer), sys.stdout)
