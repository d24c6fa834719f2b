"""The server's memory while ten of the largest photos arrive at once, with voice off.

The figure is the highest sum of the server's and its decoder's resident memory, read every 5 ms.
The libraries that they share count twice. The ten files are sent from a page,
and then as files in a Telegram group.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.photo_files import LARGEST
from benchmarks.rig import process_megabytes, report, running
from tests.host.photos.tables import open_table, upload
from tests.host.web.clients import NAMES, Phone
from tests.support.games import START, UNWRAP, YES
from tests.support.process import Bot
from tests.support.stored import Stored

AT_ONCE = 10
GOAL_MEGABYTES = 500
_SAMPLE_SECONDS = 0.005
_PATIENCE = 600


def resident_now(server: int) -> tuple[float, float]:
    """What the server holds, and the most that its decoder has so far, in MB."""
    threads = Path(f"/proc/{server}/task").glob("*/children")
    children = [int(pid) for thread in threads for pid in thread.read_text().split()]
    # Until it starts its own program, a child is a view of the server's memory.
    decoders = [pid for pid in children if "decoder" in Path(f"/proc/{pid}/cmdline").read_text()]
    return process_megabytes(server, "VmRSS"), sum(map(process_megabytes, decoders))


@contextmanager
def watched(bot: Bot) -> Iterator[list[tuple[float, float]]]:
    samples: list[tuple[float, float]] = []
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_SAMPLE_SECONDS):
            # A thread or a child may end between two reads.
            with suppress(OSError, KeyError):
                samples.append(resident_now(bot.process.pid))

    with ThreadPoolExecutor(1) as thread:
        watching = thread.submit(watch)
        try:
            yield samples
        finally:
            done.set()
            watching.result()


def from_a_page(bot: Bot, content: bytes) -> None:
    with Phone(bot.url) as mc, ThreadPoolExecutor(AT_ONCE) as phones:
        open_table(mc, gifts=AT_ONCE, names=NAMES[: AT_ONCE + 1])
        mc.http.timeout = _PATIENCE
        for reply in phones.map(lambda gift: upload(mc, content, gift), range(AT_ONCE)):
            assert reply["outcome"] == "done", reply["text"]


def from_a_group(bot: Bot, content: bytes) -> None:
    mc, stored = bot.telegram.user("Claire"), Stored(bot.database_url)
    group = bot.telegram.group(mc)
    mc.command(group, "/whiteelephant")
    mc.reply(group, ", ".join(NAMES[: AT_ONCE + 1]))
    group.wait_for(NAMES[AT_ONCE])
    for label in ("Draw numbers", YES, START):
        mc.tap(group, label)
    for _ in range(AT_ONCE):
        mc.tap(stored.current_board(group), UNWRAP)
    board = stored.current_board(group)
    for gift in range(1, AT_ONCE + 1):
        mc.send_photo(group, content, str(gift), as_file="IMG", reply_to=board)
    group.wait(
        lambda: sum("Photo added" in one.text for one in group.messages) == AT_ONCE,
        "ten photos",
        _PATIENCE,
    )


def measure(what: str, send: Callable[[Bot, bytes], None], content: bytes) -> bool:
    with running() as bot, watched(bot) as samples:
        began = time.monotonic()
        send(bot, content)
        seconds = time.monotonic() - began
    server, decoder = max(samples, key=sum)
    assert decoder, "no decoder was seen"
    figure = f"{server:.0f} + {decoder:.0f} = {server + decoder:.0f}, {seconds:.0f} s"
    return report(what, figure, f"under {GOAL_MEGABYTES}", server + decoder < GOAL_MEGABYTES)


def main() -> bool:
    report(f"{AT_ONCE} files of 15 MB at once", "server + decoder, MB")
    met = [measure(f"{kind}, from a page", from_a_page, make()) for kind, make in LARGEST.items()]
    kind = "Progressive JPEG, 4:4:4"
    return measure(f"{kind}, from a group", from_a_group, LARGEST[kind]()) and all(met)


if __name__ == "__main__":
    sys.exit(not main())
