"""The white elephant in a browser."""

import pytest
from playwright.sync_api import expect

from tests.host.party.test_white_elephant_words import OF_SCROOGE
from tests.host.web import rooms
from tests.host.web.browser import borrow, button, catch_up, new_phone, press
from tests.host.web.clients import NAMES, text_of


def crowd(mc, gifts):
    """Twenty people, of whom the first have unwrapped these."""
    rooms.list_names(mc.host("whiteelephant"), NAMES[:20])
    rooms.start(mc)
    for gift in gifts:
        rooms.move(mc, "unwrap")
        if gift:
            mc.type(gift)
    return mc


@pytest.mark.parametrize("language", ["en", "fr"])
def test_its_pages_never_speak_of_cards(phone, language):
    mc = crowd(phone(language), [""])
    rules = "/rules?game=whiteelephant"
    pages = [mc.http.get(path).text for path in (mc.path, mc.tv_path, rules)]

    assert f'href="{rules}"' in pages[0]
    assert [OF_SCROOGE.findall(text_of(page)) for page in pages] == [[], [], []]


@pytest.mark.slow
def test_a_large_party_finds_a_gift_by_its_name(phone, browser):
    mc = crowd(phone(), ["a wind-up wooden théière", "a robot", *[""] * 9])
    page = borrow(new_phone(browser), mc)
    search, gifts = page.locator("#board input[type=search]"), page.locator("[data-search]:visible")
    expect(gifts).to_have_count(11)
    expect(search).to_be_hidden()

    press(page, "Unwrap")
    search.fill("zebra")
    expect(page.locator("#board .filter")).to_contain_text("Nothing here")
    # This word is past the end of the button's label, and is typed without its accents.
    search.fill("THEIERE")
    expect(gifts).to_have_count(1)
    expect(button(page, "Unwrap")).to_be_visible()

    mc.page.reach(int(page.locator("body").get_attribute("data-version")))
    rooms.move(mc, "unwrap")
    catch_up(mc.page.frame["version"], page)
    expect(gifts).to_have_count(1)
    press(page, gifts)
    expect(search).to_have_value("")
    expect(gifts).to_have_count(12)

    page.locator(".drawer input[type=search]").fill("robot")
    expect(page.locator(".tile:visible")).to_have_count(1)
