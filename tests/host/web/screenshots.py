"""The docs' pictures, taken from real games. `scripts/screenshots` runs this.

With `--all` after the folder, it saves every screen of the tours instead, in both languages.
"""

import sys
import tempfile
from io import BytesIO
from itertools import chain, product
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from messages.translator import languages
from tests.host.web import rooms, tour
from tests.host.web.browser import borrow, chromium, new_phone, new_tv, show_same, visit
from tests.host.web.clients import Phone
from tests.host.web.family_tour import FamilyGame
from tests.support.in_process import InProcessBot
from tests.support.product import FAST, sqlite_url
from tests.support.standin import StandIn

FAMILY = "Claire Paul Gran Leo Inès Hugo Zoe Tom Lila Dad Nina Omar Maëlle Sami"
GIFTS = "robot, blanket, green tea, candle, socks, jigsaw, comic, teapot, chocolates, scarf, kite"


def is_worth_a_picture(mc: Phone) -> bool:
    """Just after a steal, with most gifts open and one of them frozen."""
    tiles = mc.page.frame["tiles"]
    in_chain = "unwrap" in mc.page.codes and "safe" in tiles and "frozen" in tiles
    return in_chain and 9 <= tiles.count("parcel") <= len(GIFTS.split(","))


def find_a_moment(mc: Phone) -> None:
    """It may take a few deals."""
    for seed in range(20):
        rooms.list_names(mc.host("scrooge"), FAMILY.split())
        rooms.start(mc)
        gifts = [f"the {gift}" for gift in GIFTS.split(", ")]
        rooms.play_until(mc, lambda mc: is_worth_a_picture(mc) or rooms.is_over(mc), seed, gifts)
        if not rooms.is_over(mc):
            return
        mc.post("/forget")
    raise AssertionError("No game had such a moment.")


def save(page: Page, path: Path, *, full_page: bool = False) -> None:
    page.evaluate("document.fonts.ready")
    picture = page.screenshot(animations="disabled", full_page=full_page)
    Image.open(BytesIO(picture)).save(path, optimize=not full_page)
    print(f"{path}: {path.stat().st_size // 1000} kB")


def save_for_readme(browser: Browser, url: str, folder: Path) -> None:
    with Phone(url) as mc:
        find_a_moment(mc)
        save(visit(new_tv(browser, scale=1.125), url + mc.tv_path), folder / "tv.png")
        save(borrow(new_phone(browser, scale=1.5), mc), folder / "phone.png")


def save_tour(browser: Browser, url: str, folder: Path, language: str) -> None:
    page, tv = new_phone(browser, language), new_tv(browser, language)
    with Phone(url, language) as mc, Phone(url, language) as guest:
        banks = (tour.bank_phone(page, mc, referee=referee) for referee in (False, True))
        for name in chain(tour.plain_pages(page, url), tour.scrooge_phone(page, mc, guest), *banks):
            for width in (320, 390):
                page.set_viewport_size({"width": width, "height": 720})
                save(page, folder / f"{language}-{width}-{name}.png", full_page=name == "lobby")
        crowds = (tour.scrooge_tv(tv, mc, players) for players in (3, 40))
        for name in chain(*crowds, tour.bank_tv(tv, mc)):
            save(tv, folder / f"{language}-tv-{name}.png")


def save_family_tour(browser: Browser, url: str, folder: Path, language: str) -> None:
    with Phone(url, language) as mc, Phone(url, language) as child:
        game = FamilyGame(mc, child, seats=4)
        phones = {"mc": mc, "child": child}
        pages = {who: borrow(new_phone(browser, language), one) for who, one in phones.items()}
        tv = visit(new_tv(browser, language), url + mc.tv_path)
        with mc.tv() as stream:
            for state in game.states():
                for (who, page), width in product(pages.items(), (320, 390, 1024)):
                    page.set_viewport_size({"width": width, "height": 720})
                    show_same(page, phones[who].page)
                    save(page, folder / f"{language}-{width}-{who}-{state}.png")
                stream.reach(mc.page.frame["version"])
                show_same(tv, stream)
                save(tv, folder / f"{language}-tv-{state}.png")


def save_purses(browser: Browser, url: str, folder: Path) -> None:
    """A child's phone in three states, side by side."""
    with Phone(url) as mc, Phone(url) as child:
        game = FamilyGame(mc, child, seats=2, team="Zoé & Ben")
        page, sheet, left = borrow(new_phone(browser), child), Image.new("RGB", (1170, 600)), 0
        for state in game.states():
            if state in ("mishap", "change", "end"):
                show_same(page, child.page)
                sheet.paste(Image.open(BytesIO(page.screenshot(animations="disabled"))), (left, 0))
                left += 390
        sheet.save(folder / "purse.png", optimize=True)


def main(folder: Path, *, everything: bool) -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        StandIn(FAST) as unused,
        InProcessBot(unused, Path(name), sqlite_url(Path(name)), TELEGRAM_BOT_TOKEN=None) as server,
        chromium() as browser,
    ):
        if everything:
            for language in languages():
                save_tour(browser, server.url, folder, language)
                save_family_tour(browser, server.url, folder, language)
        else:
            save_for_readme(browser, server.url, folder)
            save_purses(browser, server.url, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), everything="--all" in sys.argv)
