"""What the decoder's process runs. It imports little, since a picture may need all its memory."""

import json
import os
import sys
from base64 import b64encode
from typing import IO, Any

from host.party.photos.formats import PhotoFault, PhotoRefusedError
from host.party.photos.shrink import shrink

MAX_DECODER_BYTES = 370_000_000


def _answer(file: IO[bytes]) -> dict[str, Any]:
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
