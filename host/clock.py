"""The time for everything that is stored: deadlines, leases, rate limits and expiry.

It starts from the machine's clock, then only counts the seconds that pass, so setting that clock
back or forward changes nothing. The store moves it up to the latest time that it holds, which
covers a clock set back between two runs, and workers whose clocks disagree.
"""

import sys
import threading
import time

if sys.platform == "linux":

    def _uptime() -> float:
        # Unlike time.monotonic, these clocks also count while a laptop sleeps.
        return time.clock_gettime(time.CLOCK_BOOTTIME)

elif sys.platform == "darwin":

    def _uptime() -> float:
        return time.clock_gettime(time.CLOCK_MONOTONIC)

else:
    _uptime = time.monotonic

_lock = threading.Lock()
_started_at = time.time() - _uptime()


def now() -> float:
    """Seconds since the epoch. It never goes back."""
    return _started_at + _uptime()


def catch_up(moment: float) -> None:
    """From here on, `now` is no earlier than this moment, which is known to have passed."""
    global _started_at
    with _lock:
        _started_at = max(_started_at, moment - _uptime())
