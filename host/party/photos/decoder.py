"""Decodes each photo in a short process of its own, which reads the file as its standard input.

So a decoder that crashes or hangs cannot end a game, and its memory goes back to the system.
"""

import json
import logging
import os
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from typing import IO

from host.party.photos.formats import PhotoFault, PhotoRefusedError

logger = logging.getLogger(__name__)

DECODE_SECONDS = 60
_MODULE = "host.party.photos.decoder_process"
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
