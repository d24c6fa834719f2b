"""The README's two pictures, taken from a real game. `scripts/screenshots` runs this."""

import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tests.host.web import rooms
from tests.host.web.browser import borrow, chromium, new_phone, new_tv, visit
from tests.host.web.clients import Phone
from tests.support.process import FAST, Bot, sqlite_url
from tests.support.standin import StandIn

FAMILY = "Claire Paul Gran Leo Inès Hugo Zoe Tom Lila Dad Nina Omar Maëlle Sami"
GIFTS = "robot, blanket, green tea, candle, socks, jigsaw, comic, teapot, chocolates, scarf, kite"


def is_worth_a_picture(mc: Phone) -> bool:
    """Just after a steal, with most gifts open and one of them frozen."""
    tiles = mc.page.frame["tiles"]
    in_chain = "unwrap" in mc.page.codes and ' safe"' in tiles and ' frozen"' in tiles
    return in_chain and 9 <= tiles.count("parcel") <= len(GIFTS.split(","))


def find_a_moment(mc: Phone) -> None:
    """Deals are random, so it may take a few."""
    for seed in range(20):
        rooms.list_names(mc.host("scrooge"), FAMILY.split())
        rooms.start(mc)
        gifts = [f"the {gift}" for gift in GIFTS.split(", ")]
        rooms.play_until(mc, lambda mc: is_worth_a_picture(mc) or rooms.is_over(mc), seed, gifts)
        if not rooms.is_over(mc):
            return
        mc.post("/forget")
    raise AssertionError("No game had such a moment.")


def save(page: Page, path: Path) -> None:
    page.evaluate("document.fonts.ready")
    Image.open(BytesIO(page.screenshot(animations="disabled"))).save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} kB")


def main(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        StandIn(FAST) as unused,
        Bot(unused, Path(name), sqlite_url(Path(name)), TELEGRAM_BOT_TOKEN=None) as server,
        Phone(server.url) as mc,
        chromium() as browser,
    ):
        find_a_moment(mc)
        save(visit(new_tv(browser, scale=0.75), server.url + mc.tv_path), folder / "tv.png")
        save(borrow(new_phone(browser, scale=1.5), mc), folder / "phone.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
