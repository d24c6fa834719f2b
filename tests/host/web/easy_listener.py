"""The real server, with a listener that hears one sentence in any WebM recording."""

import sys
from unittest.mock import patch

from host.cli import main
from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble

WEBM = b"\x1a\x45\xdf\xa3"


class EasyListener:
    async def listen(self, audio: bytes, expected: Expected) -> Heard:
        if not audio.startswith(WEBM) or len(audio) < 1000:
            raise NotHeardError(Trouble.UNREADABLE)
        return Heard("Tom gets fifty")

    def close(self) -> None:
        pass


if __name__ == "__main__":
    sys.argv[1:] = ["serve"]
    with patch("host.server.application.open_listener", return_value=EasyListener()):
        main()
