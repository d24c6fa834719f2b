"""From a move to the TV's update, in a white elephant whose 60 gifts all have a photo.

Moves are timed as in `benchmarks.table`. Every gift is then open, so they are swaps of the final
round, each followed by its undo. The baseline is the same game just before its photos are sent.
"""

import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from benchmarks.photo_files import LARGEST, scene
from benchmarks.rig import p95, report, running
from tests.host.photos.tables import addresses, open_table, upload
from tests.host.web import rooms
from tests.host.web.clients import NAMES, Phone, Stream
from tests.support.pictures import encoded

GIFTS = len(NAMES)
SWAPS = 50
LARGE_PHOTOS = 10
_PIECE = 2**16


def swap_and_undo(mc: Phone, tv: Stream, others: list[Stream], nth: int) -> list[float]:
    """Milliseconds to the TV, for each of the two."""
    swaps = [code for code in mc.page.codes if code.startswith("steal:")]
    times = []
    for code in (swaps[nth % len(swaps)], "UNDO"):
        sent = time.perf_counter()
        assert rooms.move(mc, code)
        version = mc.page.frame["version"]
        for page in (tv, *others):
            page.reach(version)
        times.append(1000 * (tv.arrivals[version] - sent))
    return times


def pieces(content: bytes) -> Iterator[bytes]:
    """Given a whole file, the client copies what is left at each send, and stalls its own pages."""
    return (content[start : start + _PIECE] for start in range(0, len(content), _PIECE))


def main() -> bool:
    largest = LARGEST["JPEG"]()
    with running(TELEGRAM_BOT_TOKEN=None) as server, ExitStack() as stack:
        guests = {name: stack.enter_context(Phone(server.url)) for name in NAMES[2:]}
        mc = open_table(stack.enter_context(Phone(server.url)), guests, GIFTS, NAMES)
        tv, pages = stack.enter_context(mc.tv()), [guest.page for guest in guests.values()]

        def play() -> list[float]:
            return [ms for nth in range(SWAPS) for ms in swap_and_undo(mc, tv, pages, nth)]

        bare = play()
        for gift in range(GIFTS):
            reply = upload(mc, encoded(scene((1600, 1200), seed=gift)), gift)
            assert reply["outcome"] == "done", reply["text"]
        assert len(addresses(mc)) == GIFTS
        pictured, decoding = play(), []
        with ThreadPoolExecutor(LARGE_PHOTOS) as phones:
            sent = [
                phones.submit(upload, mc, pieces(largest), gift) for gift in range(LARGE_PHOTOS)
            ]
            while not all(one.done() for one in sent):
                decoding += swap_and_undo(mc, tv, pages, len(decoding))
        # Each gift has its photo, so a new one is kept aside, with a question.
        assert all(one.result()["panel"] for one in sent)

    report(f"To the TV, with {len(pages) + 2} pages open", "median / p95, ms")
    met = []
    for what, times in (
        ("No photos", bare),
        (f"{GIFTS} photos", pictured),
        (f"{GIFTS} photos, as {LARGE_PHOTOS} of 51 megapixels arrive", decoding),
    ):
        figure = f"{statistics.median(times):.0f} / {p95(times):.0f}"
        met.append(report(f"{what}, {len(times)} moves", figure, "under 100", p95(times) < 100))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
