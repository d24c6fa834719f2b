"""From a move to the TV's update, and the weight of a page: `python -m benchmarks.table`.

The real process plays Scrooge for 60 people on SQLite. The time runs from just before the MC's
request is sent until the TV's stream has delivered that move. The baseline is the same game with
only the TV and the MC open. The pages are read by threads of this process, on the same machine.
"""

import os
import re
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from urllib.parse import urljoin

from tests.host.web import rooms
from tests.host.web.clients import NAMES, Phone
from tests.support.process import FAST, Bot, sqlite_url
from tests.support.standin import StandIn

PAGES = 60
_REFERENCE = re.compile(r'(?:url\(|from "\./|"/static/)([\w-]+\.(?:css|js|svg|woff2))')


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
        chance, to_tv, to_all = Random(0), [], []
        while not rooms.is_over(mc):
            code, sent = rooms.choose(mc.page.codes, chance), time.perf_counter()
            if rooms.move(mc, code):
                version = mc.page.frame["version"]
                for page in pages:
                    page.reach(version)
                to_tv.append(1000 * (tv.arrivals[version] - sent))
                to_all.append(1000 * (max(page.arrivals[version] for page in pages) - sent))
        return to_tv, to_all, {"TV": weigh(mc, mc.tv_path), "MC": weigh(mc, mc.path)}


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def main() -> None:
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as name, StandIn(FAST) as unused:
        directory = Path(name)
        with Bot(unused, directory, sqlite_url(directory), TELEGRAM_BOT_TOKEN=None) as server:
            runs = {count: play(server.url, count - 2) for count in (2, PAGES)}
    print("pages  moves  TV p50  TV p95  last page p95  (ms)")
    for count, (to_tv, to_all, _) in runs.items():
        median = statistics.median(to_tv)
        print(f"{count:5}  {len(to_tv):5}  {median:6.1f}  {p95(to_tv):6.1f}  {p95(to_all):13.1f}")
    print(f"TV p95 with {PAGES} pages: {p95(runs[PAGES][0]) / p95(runs[2][0]):.1f} × the baseline")
    for page, weight in runs[PAGES][2].items():
        print(f"{page} page at the recap of 60 players: {weight / 1000:.0f} kB")


if __name__ == "__main__":
    main()
