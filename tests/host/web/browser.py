"""Real Chromium, as a phone or a TV."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from tests.host.web.clients import Phone

PATIENCE_MS = 20_000
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
_MICROPHONE = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")


@contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "Install chromium, or give its path in CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*_QUIET, *_MICROPHONE])


def new_phone(browser: Browser, language: str = "en", scale: float = 1) -> Page:
    page = browser.new_page(
        locale=language,
        viewport={"width": 390, "height": 844},
        device_scale_factor=scale,
        is_mobile=True,
        has_touch=True,
    )
    page.set_default_timeout(PATIENCE_MS)
    return page


def new_tv(browser: Browser, language: str = "en", scale: float = 1) -> Page:
    page = browser.new_page(
        locale=language, viewport={"width": 1920, "height": 1080}, device_scale_factor=scale
    )
    page.set_default_timeout(PATIENCE_MS)
    return page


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


def press(page: Page, target: str | Locator) -> None:
    """Tap a button, and wait until the board is redrawn."""
    found = button(page, target) if isinstance(target, str) else target
    found.wait_for()
    before = page.evaluate(_BOARD)
    found.tap()
    page.wait_for_function(f"before => ({_BOARD})() !== before", arg=before)


_BOARD = """() => document.body.dataset.version + [
    ...document.querySelectorAll('[data-region=lines], [data-region=rows], [data-region=dock]')
].map((region) => region.textContent)"""
