"""What only a real page does: the link's secret, the browser's time zone, and leaving."""

import re

import pytest

from tests.host.web.browser import button, chromium, tap, until, visit

pytestmark = pytest.mark.slow

DISCONNECTED = "This browser was disconnected"
SEVERAL_POLLS_MS = 2500


@pytest.fixture
def claire(bot):
    """The MC of a lobby, with a link to a browser in her chat."""
    claire = bot.telegram.user("Claire")
    claire.say(claire.private, "/scrooge")
    claire.private.wait_for("nobody yet")
    claire.say(claire.private, "/browser")
    return claire


@pytest.fixture
def page():
    with chromium() as browser:
        yield browser.new_context(locale="en", timezone_id="Asia/Tokyo", has_touch=True).new_page()


def continue_in_browser(claire, page):
    """Returns the link's secret."""
    offer = claire.private.wait_for("works once").text
    link, secret = re.search(r"(http\S+#(\w+))", offer).groups()
    page.goto(link)
    tap(page.get_by_text("Continue as Claire"))
    page.wait_for_selector("body[data-version]")
    return secret


def test_an_mc_moves_to_a_browser_in_its_own_time_zone_and_is_disconnected(claire, page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url.partition("#")[0]))
    secret = continue_in_browser(claire, page)
    tap(button(page, "Invitation"))
    tap(button(page, "Date and time"))
    claire.private.wait_for("Time zone: Tokyo")

    claire.tap(claire.private, "Disconnect")
    page.get_by_text(DISCONNECTED).wait_for()
    assert not any(secret in address for address in addresses)


def test_every_tab_says_that_it_was_disconnected_however_slowly_it_reloads(claire, page):
    continue_in_browser(claire, page)
    other_tab, reloads = visit(page.context.new_page(), page.url), []
    page.route(page.url, lambda route: reloads.append(route))

    claire.tap(claire.private, "Disconnect")
    other_tab.get_by_text(DISCONNECTED).wait_for()
    until(page, lambda: reloads)
    other_tab.wait_for_timeout(SEVERAL_POLLS_MS)
    (reload,) = reloads
    reload.continue_()
    page.get_by_text(DISCONNECTED).wait_for()

    tap(other_tab.get_by_text("Continue as a guest"))
    other_tab.get_by_text("Type it to join").wait_for()
