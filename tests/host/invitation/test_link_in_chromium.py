"""What only a real page does: the link's secret, the browser's time zone, and leaving."""

import re

import pytest

from tests.host.web.browser import button, chromium, tap

pytestmark = pytest.mark.slow


def test_an_mc_moves_to_a_browser_in_its_own_time_zone_and_is_disconnected(bot):
    claire = bot.telegram.user("Claire")
    claire.say(claire.private, "/scrooge")
    claire.private.wait_for("nobody yet")
    claire.say(claire.private, "/browser")
    link, secret = re.search(
        r"(http\S+#(\w+))", claire.private.wait_for("works once").text
    ).groups()

    with chromium() as browser:
        page = browser.new_page(locale="en", timezone_id="Asia/Tokyo", has_touch=True)
        addresses = []
        page.on("request", lambda request: addresses.append(request.url.partition("#")[0]))
        page.goto(link)
        tap(page.get_by_text("Continue as Claire"))
        page.wait_for_selector("body[data-version]")
        tap(button(page, "Invitation"))
        tap(button(page, "Date and time"))
        claire.private.wait_for("Time zone: Tokyo")

        claire.tap(claire.private, "Disconnect")
        page.get_by_text("This browser was disconnected").wait_for()

    assert not any(secret in address for address in addresses)
