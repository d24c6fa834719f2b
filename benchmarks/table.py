"""From a move to the TV's update, and the weight of a page: `python -m benchmarks.table`.

The real process plays Scrooge for 60 people on SQLite. The time runs from just before the MC's
request is sent until the TV's stream has delivered that move. The baseline is the same game with
only the TV and the MC open. The pages are read by threads of this process, on the same machine.
"""

import re
import statistics
import sys
import time
from contextlib import ExitStack
from random import Random
from urllib.parse import urljoin

from benchmarks.rig import p95, report, running
from tests.host.web import rooms
from tests.host.web.clients import NAMES, Phone

PAGES = 60
_REFERENCE = re.compile(
    r'(?:url\(|from "\./|import\("\./|"/static/)([\w/-]+\.(?:css|js|svg|woff2))'
)


def weigh(phone: Phone, path: str) -> int:
    """A page and every file that it could load, uncompressed and with an empty cache."""
    weights: dict[str, int] = {}
    waiting = {path}
    while waiting:
        response = phone.http.get(address := waiting.pop())
        weights[address] = len(response.content)
        found = {urljoin("/static/", name) for name in _REFERENCE.findall(response.text)}
        waiting |= found - weights.keys()
    return sum(weights.values())


def play(url: str, guests: int) -> tuple[list[float], list[float], dict[str, int]]:
    """Milliseconds to the TV and to the last page, for each move, and the pages' weights."""
    with ExitStack() as stack:
        mc = stack.enter_context(Phone(url)).host("scrooge")
        rooms.list_names(mc, NAMES)
        phones = [rooms.claim(stack.enter_context(Phone(url)), mc, n) for n in NAMES[:guests]]
        rooms.start(mc)
        tv = stack.enter_context(mc.tv())
        pages = [tv, mc.page, *(phone.page for phone in phones)]
        rng, to_tv, to_all = Random(0), [], []
        while not rooms.is_over(mc):
            code, sent = rooms.choose(mc.page.codes, rng), time.perf_counter()
            if rooms.move(mc, code):
                version = mc.page.frame["version"]
                for page in pages:
                    page.reach(version)
                to_tv.append(1000 * (tv.arrivals[version] - sent))
                to_all.append(1000 * (max(page.arrivals[version] for page in pages) - sent))
        return to_tv, to_all, {"TV": weigh(mc, mc.tv_path), "MC": weigh(mc, mc.path)}


def main() -> bool:
    with running(TELEGRAM_BOT_TOKEN=None) as server:
        (alone, _, _), (crowded, to_all, weights) = (play(server.url, n - 2) for n in (2, PAGES))
    report(f"{len(crowded)} moves", f"{PAGES} pages / 2 pages")
    medians = (statistics.median(times) for times in (crowded, alone))
    report("To the TV, median, ms", " / ".join(f"{median:.0f}" for median in medians))
    figure = f"{p95(crowded):.0f} / {p95(alone):.0f} = {p95(crowded) / p95(alone):.2f}"
    met = [report("To the TV, p95, ms", figure, "under 100", p95(crowded) < 100)]
    report(f"To the last of the {PAGES} pages, p95, ms", f"{p95(to_all):.0f}")
    for page, size in weights.items():
        what = f"{page} page at the recap, kB"
        met.append(report(what, f"{size / 1000:.0f}", "under 150", size < 150_000))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
