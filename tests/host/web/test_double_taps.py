"""A double tap is one action, and deliberate quick play stays quick."""

import json
import time
from base64 import b64decode
from random import Random

import pytest
from playwright.sync_api import expect

from tests.host.web import rooms
from tests.host.web.browser import (
    ACTION_URL,
    borrow,
    button,
    catch_up,
    key_in,
    new_phone,
    tap,
    until,
    version_of,
    wait_until_ready,
    write,
)
from tests.host.web.clients import Phone
from tests.support.deals import DEALS

pytestmark = pytest.mark.slow

GAPS_MS = (0, 50, 100, 150, 200, 250)
NOTE_CARDS = """
window.cards = [];
new MutationObserver(() => {
    const card = document.querySelector("dialog.secret[open] #answer-body, #card:not(:empty)");
    if (card && card.textContent !== cards.at(-1)) cards.push(card.textContent);
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
# The page's board is the one that the server has now, and no action is waiting for its answer.
UP_TO_DATE = """async () => {
    const letters = (element) => element.textContent.replace(/\\s/g, "");
    const wanted = document.createElement("div");
    for (let attempt = 0; attempt < 1000; attempt++) {
        if (!document.querySelector("[aria-busy]")) {
            const { frame } = await (await fetch(`${location.pathname}?poll=true`)).json();
            const same = ["lines", "rows", "dock"].every((name) => {
                wanted.innerHTML = frame[name];
                return letters(wanted) === letters(document.querySelector(`[data-region=${name}]`));
            });
            if (same && document.body.dataset.version === String(frame.version)) return true;
        }
        await new Promise((resume) => setTimeout(resume, 10));
    }
}"""


class Finger:
    """Touches a spot once, or twice. Each touch carries its time, so load stretches no gap."""

    def __init__(self, page, gaps=None):
        self.page, self._gaps = page, gaps
        self._devtools = page.context.new_cdp_session(page)

    def touch(self, spot, gaps_ms):
        start = time.time()
        for gap in gaps_ms:
            start += gap / 1000
            self.page.wait_for_timeout(max(0, 1000 * (start - time.time())))
            for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": start}
                self._devtools.send("Input.dispatchTouchEvent", event)

    def click(self, spot, gaps_ms):
        """For a control that opens a page: Chromium may never answer a touch sent meanwhile."""
        for gap in gaps_ms:
            time.sleep(gap / 1000)
            self.page.mouse.click(*spot)

    def tap(self, target, *, leaves_page=False):
        control = button(self.page, target) if isinstance(target, str) else target
        touch = self.click if leaves_page else self.touch
        touch(wait_until_ready(control), [0, *([next(self._gaps)] if self._gaps else [])])
        if leaves_page:
            self.page.wait_for_selector("body[data-version]")
        assert self.page.evaluate(UP_TO_DATE)

    def tap_code(self, start):
        self.tap(self.page.locator(f'[data-code^="{start}"]').first)

    def dismiss(self):
        if self.page.locator("#answer").is_visible():
            self.tap(self.page.locator("#answer form button"))

    def enter(self, digits):
        key_in(self.page, digits)
        self.tap(self.page.locator(".pad .enter"))

    def codes(self):
        return self.page.locator("[data-code]").evaluate_all("all => all.map(b => b.dataset.code)")


def scrooge(finger):
    page = finger.page
    finger.tap(page.get_by_role("button", name="Scrooge"), leaves_page=True)
    page.fill("#names", "Paul, Mamie, Léo")
    finger.tap(page.locator("form:has(#names) button"))
    for label in ("Deal", "Yes", "Pass the phone", "It's me, Paul"):
        finger.tap(label)
    finger.dismiss()
    for label in ("Somebody else", "Léo"):
        finger.tap(label)
    finger.dismiss()
    for label in ("Start", "Unwrap", "↩"):
        finger.tap(label)
    rng = Random(1)
    for _ in range(60):
        if "AGAIN" in finger.codes():
            return
        finger.tap_code(rooms.choose(finger.codes(), rng))
        finger.dismiss()
    raise AssertionError("The game did not end.")


def bank(finger, *, referee):
    page = finger.page
    finger.tap(page.get_by_role("button", name="Eurofamily"), leaves_page=True)
    if referee:
        finger.tap("Referee")
    write(page, "#names", "Zoé, Tom")
    finger.enter("150")
    for label in ("+150", "+150", "↩", *(["Discard"] if referee else ["Buy"])):
        finger.tap(label)
    if not referee:
        finger.enter("100")
    finger.tap("Buy")
    if referee:
        finger.tap_code("buy")
        finger.enter("100")
    else:
        finger.tap("€100")
    for label in ("⋯", "End the game", "Yes, end the game"):
        finger.tap(label)


def play(browser, url, game, gaps):
    """The game's record, the cards that were on screen, and what the page sent."""
    DEALS.restart("double taps")
    page, sent = new_phone(browser), []
    page.add_init_script(NOTE_CARDS)
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    page.goto(url)
    game(Finger(page, gaps))
    actions = [request.post_data_json.get("tap", "").partition(":")[0] for request in sent]
    with Phone(url) as same_person:
        same_person.http.cookies.update({c["name"]: c["value"] for c in page.context.cookies()})
        reply = same_person.post(page.url.removeprefix(url), command="export").json()
    return json.loads(b64decode(reply["documents"][0]["base64"])), page.evaluate("cards"), actions


@pytest.mark.parametrize(
    ("game", "cards_seen"),
    [
        (scrooge, 2),
        (lambda finger: bank(finger, referee=False), 0),
        (lambda finger: bank(finger, referee=True), 0),
    ],
    ids=["scrooge", "till", "referee"],
)
def test_a_game_with_every_tap_doubled_is_the_same_game(server, browser, game, cards_seen):
    rng = Random(0)
    gaps = (gap for _ in range(100) for gap in rng.sample(GAPS_MS, len(GAPS_MS)))
    record, cards, actions = play(browser, server.url, game, None)

    assert len(record["moves"]) >= 5
    assert len([card for card in cards if card.startswith("No. ")]) == cards_seen
    assert play(browser, server.url, game, gaps) == (record, cards, actions)


@pytest.fixture
def till(phone):
    banker = rooms.open_bank(phone(), ["Zoé", "Tom", "Lila"])
    rooms.enter(banker, 150)
    return banker


def purses(page):
    return page.locator(".tile .balance")


def test_digits_count_however_fast_and_a_deliberate_second_tap_counts(till, browser):
    page = borrow(new_phone(browser), till)
    finger = Finger(page)
    key_in(page, "1")
    finger.touch(wait_until_ready(page.locator('[data-key="0"]')), [0, 60])
    expect(page.locator("#amount")).to_have_value("100")
    finger.tap(page.locator(".pad .enter"))
    expect(purses(page)).to_have_text(["€150", "€100", "€0"])

    spot, start = wait_until_ready(button(page, "↩")), time.time()
    finger.touch(spot, [0])
    expect(purses(page)).to_have_text(["€150", "€0", "€0"])
    assert page.evaluate(UP_TO_DATE)
    finger.touch(spot, [max(0, 360 - 1000 * (time.time() - start))])
    expect(purses(page)).to_have_text(["€0", "€0", "€0"])


def test_a_button_waits_for_a_slow_answer_though_its_board_has_come(till, browser):
    page = borrow(new_phone(browser), till)
    held = []
    page.route(ACTION_URL, lambda route: held.append(route))
    finger, spot = Finger(page), wait_until_ready(button(page, "+150"))
    finger.touch(spot, [0])
    until(page, lambda: held)
    response = held[0].fetch()
    expect(purses(page)).to_have_text(["€150", "€150", "€0"])
    finger.touch(spot, [600])

    (route,) = held
    route.fulfill(response=response)
    assert page.evaluate(UP_TO_DATE)
    expect(purses(page)).to_have_text(["€150", "€150", "€0"])


def test_a_button_that_somebody_elses_move_has_just_changed_ignores_a_tap(till, browser):
    page = borrow(new_phone(browser), till)
    wait_until_ready(button(page, "+150"))
    page.evaluate("""() => {
        const rows = document.querySelector("[data-region=rows]");
        const tap = () => (watch.disconnect(), rows.querySelector("button").click());
        const watch = new MutationObserver(tap);
        watch.observe(rows, { subtree: true, childList: true });
    }""")
    version = version_of(page)
    rooms.enter(till, 20)
    catch_up(version + 1, page)
    assert page.evaluate(UP_TO_DATE)
    expect(purses(page)).to_have_text(["€150", "€20", "€0"])

    tap(button(page, "+150"))
    expect(purses(page)).to_have_text(["€150", "€20", "€150"])


@pytest.mark.parametrize("gap", [0, 250])
def test_a_double_tap_outside_a_game_is_one_tap(server, browser, gap):
    page = new_phone(browser)
    page.goto(server.url)
    finger = Finger(page)
    finger.touch(wait_until_ready(page.locator("#forget")), [0, gap])
    wait_until_ready(page.locator("#erase"))
    expect(page.locator("#forgetting")).to_be_visible()
    page.keyboard.press("Escape")
    finger.click(wait_until_ready(page.locator("[data-language]")), [0, gap / 2])
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    wait_until_ready(page.locator("[data-language]"))
    assert page.url.endswith("lang=fr")
