"""A short game of each kind in Firefox and in WebKitGTK, through Selenium."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from random import Random

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.host.web import rooms

pytestmark = pytest.mark.slow

PATIENCE = 60


def program(variable, *names):
    path = os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)
    assert path, f"Install {names[0]}, or give its path in {variable}."
    return path


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("FIREFOX", "firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("GECKODRIVER", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    command = [program("XVFB", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with ExitStack() as stack:
        display = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(display.terminate)
        environment = os.environ | {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        path = program("WEBKIT_DRIVER", "WebKitWebDriver")
        service = webdriver.WebKitGTKService(path, env=environment)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


@pytest.fixture(scope="module", params=[firefox, webkit])
def page(request, server):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")  # Selenium must never download a driver.
        with request.param() as driver:
            driver.set_window_size(500, 900)
            yield SeleniumPage(driver, server.url)


class SeleniumPage:
    def __init__(self, driver, url):
        self.driver, self._url = driver, url

    def wait(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.02, [StaleElementReferenceException])
        return waiting.until(lambda _: condition())

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.driver.execute_script(script, selector)

    def ready(self, selector):
        found = self.wait(
            lambda: self.driver.find_element(By.CSS_SELECTOR, f"{selector}:not([aria-disabled])")
        )
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", found)
        return found

    def board(self):
        return self.texts("[data-region=lines], [data-region=rows], dialog[open]")

    def press(self, selector, *, double=False):
        control, before = self.ready(selector), self.board()
        pointer = ActionChains(self.driver, duration=0)
        (pointer.double_click(control) if double else pointer.click(control)).perform()
        self.wait(lambda: self.board() != before and not self.texts("[aria-busy]"))

    def play(self, code, **how):
        self.press(f'[data-code^="{code}"]', **how)

    def codes(self):
        script = "return [...document.querySelectorAll('[data-code]')].map((b) => b.dataset.code)"
        return self.driver.execute_script(script)

    def host(self, game, names):
        self.driver.get(f"{self._url}/?lang=en")
        # A late font moves the buttons, which then ignore a tap for a moment.
        loaded = "return document.readyState === 'complete' && document.fonts.status === 'loaded'"
        self.wait(lambda: self.driver.execute_script(loaded))
        self.ready(f'[data-game="{game}"]').click()
        self.ready("body[data-version] #names").send_keys(names, Keys.ENTER)

    def enter(self, digits):
        for digit in digits:
            self.ready(f'.pad [data-key="{digit}"]').click()
        self.press(".pad .enter")

    def watch_on_tv(self):
        self.driver.get(self.ready("#tv-link").get_attribute("href"))
        self.ready("body[data-version]")


def test_scrooge_to_the_recap(page):
    page.host("scrooge", "Paul, Mamie")
    page.wait(lambda: "2 players" in page.board()[0])
    for code in ("check", "deal", "PASS", "LOOK"):
        page.play(code)
    assert page.texts("dialog.secret #answer-body")[0].startswith("No. ")
    page.press("#answer form button")
    for code in ("BACK", "START"):
        page.play(code)
    page.play("unwrap", double=True)
    assert "done" in page.codes()
    for _ in range(20):
        if "AGAIN" not in page.codes():
            page.play(rooms.choose(page.codes(), Random(0), steals=0))

    assert "Friendly swaps" in page.board()[0]
    page.watch_on_tv()
    assert page.texts(".tile b") == ["Paul", "Mamie"]
    assert len(page.texts(".chart g")) == 2


def test_eurofamily_to_the_fifth_gift(page):
    page.host("eurofamily", "Zoe, Tom")
    page.wait(lambda: "How much does Zoe get" in page.board()[0])
    page.enter("500")
    page.play("income", double=True)
    for _ in range(5):
        page.play("buy")
        page.enter("9")
        if "win:s1" not in page.codes():
            page.play("seat:s1")
    page.play("win")

    page.watch_on_tv()
    assert "Well done, Zoe" in page.texts("h2")[0]
    assert page.texts(".tile .balance") == ["€455", "€500"]
