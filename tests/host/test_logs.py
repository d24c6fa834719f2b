import subprocess
import sys
from pathlib import Path

LEAKY_PROGRAM = """
import logging, sys, threading, warnings
from host.server.logs import start_logging

token = sys.argv[1]
start_logging([token])

def fail(where):
    raise ValueError(f"{where} /bot{token}/getMe")

logging.getLogger("library").warning("line /file/bot%s/voice", token.replace(":", "%3A"))
warnings.warn(f"warning {token}")
thread = threading.Thread(target=fail, args=["thread"])
thread.start()
thread.join()
try:
    fail("cause")
except ValueError:
    fail("uncaught")
"""


def test_the_token_reaches_no_line_warning_or_traceback():
    log = subprocess.run(
        [sys.executable, "-c", LEAKY_PROGRAM, "123456:AAE-secret"],
        cwd=Path(__file__).resolve().parents[2],
        capture_output=True,
        text=True,
    ).stderr

    assert "AAE-secret" not in log
    assert "line /file/bot[redacted]/voice" in log
    assert "warning [redacted]" in log
    for where in ("thread", "cause", "uncaught"):
        assert f"ValueError: {where} /bot[redacted]/getMe" in log
