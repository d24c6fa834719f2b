"""Real Chromium, as a phone or a TV."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from tests.host.web.clients import Phone, Stream

PATIENCE_MS = 20_000
ACTION_URL = re.compile(r"/play/[\w-]+\?lang=")
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
_MICROPHONE = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")


@contextmanager
def chromium(*options: str) -> Iterator[Browser]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "Install chromium, or give its path in CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        args = [*_QUIET, *_MICROPHONE, *options]
        yield playwright.chromium.launch(executable_path=path, args=args)


def new_phone(browser: Browser, language: str = "en", scale: float = 1) -> Page:
    return _new_page(
        browser,
        locale=language,
        viewport={"width": 390, "height": 720},
        device_scale_factor=scale,
        is_mobile=True,
        has_touch=True,
    )


def new_tv(browser: Browser, language: str = "en", scale: float = 1) -> Page:
    size = {"width": 1280, "height": 720}
    return _new_page(browser, locale=language, viewport=size, device_scale_factor=scale)


def _new_page(browser: Browser, **options: Any) -> Page:
    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def visit(page: Page, url: str) -> Page:
    """Open a party's page, and wait for its stream."""
    page.goto(url)
    page.wait_for_selector("body[data-version]")
    return page


def borrow(page: Page, phone: Phone) -> Page:
    """Open a phone's game as the same person."""
    cookies = phone.http.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": phone.url} for k, v in cookies])
    return visit(page, phone.url + phone.path)


def version_of(page: Page) -> int:
    return int(page.locator("body").get_attribute("data-version") or -1)


def button(page: Page, label: str) -> Locator:
    words = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)")
    return page.locator("[data-code]").filter(has_text=words).first


def wait_until_ready(control: Locator) -> tuple[float, float]:
    """Scroll to a control and wait until it accepts taps. Returns its centre."""
    for _ in range(10):
        control.wait_for()
        if centre := control.evaluate(_READY):
            return centre[0], centre[1]
    raise AssertionError(f"{control} never accepted a tap.")


def tap(control: Locator) -> None:
    """Playwright would also wait for a new control to accept taps, but in steps of 500 ms."""
    wait_until_ready(control)
    control.tap()


def key_in(page: Page, keys: Iterable[str]) -> None:
    for key in keys:
        page.touchscreen.tap(*wait_until_ready(page.locator(f'.pad [data-key="{key}"]')))


def write(page: Page, field: str, text: str) -> None:
    page.locator(field).fill(text)
    page.locator(field).press("Enter")


def catch_up(version: int, *pages: Page) -> None:
    for page in pages:
        page.wait_for_function("v => Number(document.body.dataset.version) >= v", arg=version)


def until(page: Page, condition: Callable[[], object], patience_ms: int = 60_000) -> None:
    """Wait through the page, since Playwright calls handlers only while it is waiting."""
    for _ in range(patience_ms // 50):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("Waited in vain.")


def show_same(page: Page, stream: Stream) -> None:
    """Wait until a page shows what a stream of the same viewpoint does."""
    for _ in range(PATIENCE_MS // 20):
        if page.evaluate(_SHOWS, stream.frame):
            return
        page.wait_for_timeout(20)
    raise AssertionError(f"The page never showed: {stream.text}")


def press(page: Page, target: str | Locator) -> None:
    """Tap a button, and wait until the board is redrawn."""
    found = button(page, target) if isinstance(target, str) else target
    found.wait_for()
    before = page.evaluate(_BOARD)
    tap(found)
    page.wait_for_function(f"before => ({_BOARD})() !== before", arg=before)


_BOARD = """() => document.body.dataset.version + [
    ...document.querySelectorAll('[data-region=lines], [data-region=rows], [data-region=dock]')
].map((region) => region.textContent)"""

_READY = """async (control) => {
    control.scrollIntoView({ block: "nearest" });
    for (let wait = 0; wait < 200 && control.isConnected; wait++) {
        const { x, y, width, height } = control.getBoundingClientRect();
        if (!control.hasAttribute("aria-disabled")) return [x + width / 2, y + height / 2];
        await new Promise((resume) => setTimeout(resume, 10));
    }
}"""
_SHOWS = """(frame) => [...document.querySelectorAll("[data-region]")].every((region) => {
    const wanted = document.createElement("div");
    wanted.innerHTML = frame[region.dataset.region];
    const letters = (element) => element.textContent.replace(/\\s/g, "");
    return letters(region) === letters(wanted);
})"""
