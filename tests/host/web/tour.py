"""Brings a browser to each kind of screen in turn, and yields its name.

`test_readable.py` measures each, and `screenshots.py --all` saves each.
"""

from collections.abc import Iterator

from playwright.sync_api import Page, expect

from tests.host.web import rooms
from tests.host.web.browser import borrow, key_in, show_same, tap, visit, write
from tests.host.web.clients import NAMES, Phone

LONG_NAME = "Marie-Christine Lefebvre"
LONG_GIFTS = {
    "en": "a wonderfully comfortable woollen scarf",
    "fr": "une écharpe multicolore extraordinaire",
}


def plain_pages(page: Page, url: str) -> Iterator[str]:
    paths = {"start": "/", "code": "/tv", "wrong-code": "/tv/BBBBBB", "error": "/nowhere"}
    for name, path in (paths | {"rules": "/rules"}).items():
        page.goto(url + path)
        yield name


def scrooge_phone(page: Page, mc: Phone, guest: Phone) -> Iterator[str]:
    def shown(name: str, phone: Phone = mc) -> str:
        show_same(page, phone.page)
        return name

    borrow(page, mc.host("scrooge", LONG_NAME))
    rooms.list_names(mc, [*NAMES[:5], LONG_NAME])
    rooms.claim(guest, mc, NAMES[1])
    mc.page.wait(lambda: mc.page.frame["people"].count('class="here"') == 2)
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    yield shown("lobby")
    mc.press_code("settings")
    yield shown("settings")
    mc.press_code("BACK")
    rooms.deal(mc)
    yield shown("dealt")
    mc.press_code("PASS")
    yield shown("pass-the-phone")
    tap(page.locator('[data-code^="LOOK"]'))
    expect(page.locator("dialog.secret")).to_be_visible()
    yield "card"
    tap(page.locator("#answer form button"))
    mc.press_code("BACK")
    mc.press_code("START")
    gifts = [LONG_GIFTS[mc.language]] * 6
    rooms.play_until(mc, lambda mc: "".join(mc.page.codes).count("steal:") >= 3, gifts=gifts)
    yield shown("turn")
    write(page, "#text", "?")
    expect(page.locator("#note")).to_be_visible()
    yield "answer"
    mc.press_code("MENU")
    yield shown("menu")
    mc.press_code("BACK")
    guest.page.reach(mc.page.frame["version"])
    borrow(page, guest)
    yield shown("guest", guest)
    borrow(page, mc)
    rooms.play_until(mc, rooms.is_over)
    mc.press_code("reveal")
    yield shown("recap")
    mc.host("scrooge")
    page.goto(mc.url)
    yield "start-with-games"


def bank_phone(page: Page, mc: Phone, *, referee: bool) -> Iterator[str]:
    kind = "referee" if referee else "till"
    rooms.open_bank(mc, [*NAMES[:5], "Jean-Baptiste"], referee=referee)
    for amount in (1000, 150, 20, 50, 100, 200):
        rooms.enter(mc, amount)
    if referee:
        rooms.give_a_debt(mc)
    borrow(page, mc)
    yield kind
    key_in(page, "90000")
    tap(page.locator(".pad .enter"))
    expect(page.locator('[data-code^="ASK"]').first).to_be_in_viewport()
    yield f"{kind}-question"


def scrooge_tv(page: Page, mc: Phone, players: int) -> Iterator[str]:
    rooms.list_names(mc.host("scrooge"), [LONG_NAME, *NAMES[1:players]])
    with mc.tv() as stream:

        def shown(name: str) -> str:
            stream.reach(mc.page.frame["version"])
            show_same(page, stream)
            return f"{name}-{players}"

        mc.post(f"{mc.path}/poster", shown=True)
        stream.wait(lambda: stream.frame["aside"])
        visit(page, mc.url + mc.tv_path)
        yield shown("lobby")
        page.goto("about:blank")  # Drawing every move would take most of the time.
        rooms.start(mc)
        gifts = [LONG_GIFTS[mc.language], "robot", "puzzle"] * players
        rooms.play_until(mc, lambda mc: "resume" in mc.page.codes, gifts=gifts)
        assert LONG_GIFTS[mc.language].partition(" ")[2] in mc.page.text
        visit(page, mc.url + mc.tv_path)
        yield shown("last-call")
        rooms.play_until(mc, rooms.is_over)
        mc.press_code("reveal")
        yield shown("revealed")


def bank_tv(page: Page, mc: Phone) -> Iterator[str]:
    rooms.open_bank(mc, [LONG_NAME, *NAMES[:2]], referee=True)
    for amount in (1000, 150, 20):
        rooms.enter(mc, amount)
    rooms.give_a_debt(mc)
    visit(page, mc.url + mc.tv_path)
    yield "referee"
