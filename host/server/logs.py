"""Logging, with the token kept out of every line and traceback."""

import logging
import re
import sys
import threading
from collections.abc import Iterable
from types import TracebackType


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        # A download's address spells the token's colon as %3A.
        spellings = "(?::|%3[Aa])".join(map(re.escape, secret.split(":")))
        text = re.sub(spellings, "[redacted]", text)
    return text


def start_logging(secrets: Iterable[str]) -> None:
    """From here on, warnings and uncaught errors go through the same filter as the log."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("host").setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda fault: _log_uncaught(
        fault.exc_type, fault.exc_value, fault.exc_traceback
    )
    sys.unraisablehook = lambda fault: _log_uncaught(
        fault.exc_type, fault.exc_value, fault.exc_traceback
    )


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, _: TracebackType | None
) -> None:
    logging.getLogger("host").critical("Uncaught %s", kind.__name__, exc_info=error)
