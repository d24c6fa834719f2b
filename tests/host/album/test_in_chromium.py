"""The whole evening in a real browser, and the album and the deck on each size of screen."""

import re
from datetime import date, timedelta

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.host.album.albums import album_path, finish, rows_of
from tests.host.web.browser import button, new_phone, new_tv, press, tap, visit, write
from tests.host.web.checks import assert_accessible
from tests.host.web.clients import NAMES
from tests.host.web.tour import LONG_NAME
from tests.support.pictures import plain

pytestmark = pytest.mark.slow

DAY = date.today() + timedelta(30)
WHOLLY_SHOWN = """items => items.filter(item => item.checkVisibility()).map(item => {
    const box = item.getBoundingClientRect(), list = item.parentElement.getBoundingClientRect();
    return box.top >= list.top && box.bottom <= list.bottom && box.right <= innerWidth;
})"""


def download(page, control):
    with page.expect_download() as started:
        tap(control)
    return started.value


def test_from_the_invitation_to_the_downloaded_album(server, browser, tmp_path):
    mc = new_phone(browser)
    mc.goto(server.url)
    mc.get_by_label("Your first name").fill("Claire")
    tap(mc.get_by_role("button", name="White elephant"))
    mc.wait_for_selector("body[data-version]")
    write(mc, "#names", "Gran, Tom")
    expect(mc.locator("#board")).to_contain_text("Gran, Tom")
    press(mc, "Invitation")
    for label, text in [("Date and time", f"{DAY:%b %d %Y}, 7pm"), ("Place", "12 Holly Lane")]:
        press(mc, label)
        write(mc, "#text", text)
        button(mc, "Done").wait_for()
    press(mc, "Done")

    guest = new_phone(browser, "fr")
    expect(visit(guest, mc.url).locator("#board")).to_contain_text("12 Holly Lane")
    calendar = download(guest, button(guest, "agenda")).path().read_bytes()
    assert Calendar.from_ical(calendar).walk("VEVENT")[0].start.date() == DAY
    press(guest, "Peut-être")
    write(guest, "#text", "Léo")
    expect(mc.locator("#board")).to_contain_text("Maybe: Léo")

    for label in ("Who came?", "Léo", "Tom", "Draw numbers", "Yes", "Start", "Unwrap"):
        press(mc, label)
    tv = visit(new_tv(browser), server.url + mc.locator("#tv-link").get_attribute("href"))
    write(mc, "#text", "a robot")
    # The name moves the drawer, and a control that has just moved ignores a tap.
    expect(guest.locator("main")).to_contain_text("robot")
    tap(guest.locator("#photos summary"))
    with guest.expect_file_chooser() as chooser:
        tap(guest.get_by_role("button", name="Choisir une photo"))
    # Over the server's limit for WebP, so it is only taken if the page has shrunk it.
    picture = plain("red", "WEBP", (4100, 4000))
    chooser.value.set_files({"name": "a.webp", "mimeType": "image/webp", "buffer": picture})
    expect(tv.locator("#spotlight")).to_contain_text("robot")
    expect(tv.locator("#spotlight img")).to_be_visible()
    press(mc, "robot")
    expect(tv.locator("#spotlight")).to_be_hidden()
    expect(tv.locator(".tile img")).to_be_visible()
    for label in ("Unwrap", "Keep it"):
        press(mc, label)

    tap(button(guest, "Album"))
    results = download(guest, guest.get_by_role("link", name="Résultats")).path().read_bytes()
    assert [row[0] for row in rows_of(results, ";")] == ["Prénom", "Gran", "Léo"]
    album = download(guest, guest.get_by_role("link", name="Télécharger"))
    album.save_as(file := tmp_path / album.suggested_filename)
    tv.get_by_role("button", name="Album").click()
    expect(tv.locator(".scan svg")).to_be_visible()
    tv.get_by_role("button", name="Close").click()
    expect(tv.locator(".tile")).to_have_count(2)

    tap(mc.locator(".top a").first)
    tap(mc.locator("#forget"))
    with mc.expect_response("**/forget*"):
        tap(mc.locator("#erase"))
    assert guest.reload().status == 404
    guest.context.set_offline(True)
    guest.goto(file.as_uri())
    expect(guest.locator(".wanted")).to_contain_text("robot")
    expect(guest.locator(".wanted img")).to_have_js_property("naturalWidth", 1280)
    assert "Holly" not in guest.content()


@pytest.mark.parametrize(("game", "players"), [("scrooge", 3), ("whiteelephant", 40)])
def test_the_album_is_readable_on_a_phone_and_the_tv_shows_all_of_it(phone, browser, game, players):
    mc = finish(phone("fr"), game, [LONG_NAME, *NAMES[1:players]])
    page, tv, url = new_phone(browser, "fr"), new_tv(browser, "fr"), mc.url + album_path(mc)
    page.set_viewport_size({"width": 320, "height": 720})
    page.goto(url)
    assert_accessible(page)

    tv.goto(f"{url}#slideshow")
    tv.evaluate("document.fonts.ready")
    tv.get_by_role("button", name="Pause").click()
    items, shown = tv.locator("section > ul > li"), []
    for _ in range(int(tv.locator("#slideshow-place").text_content().partition("/")[2])):
        tv.keyboard.press("ArrowRight")
        shown += items.evaluate_all(WHOLLY_SHOWN)
    assert shown == [True] * items.count()
    assert items.count() >= 2 * players


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_deck_takes_two_sheets_of_a4_or_letter(server, browser, language):
    page = new_tv(browser, language)
    page.goto(f"{server.url}/rules")
    page.locator("a.deck").click()
    expect(page.locator(".faces .card-emblem")).to_have_count(12)
    expect(page.locator(".numbers b")).to_have_text([str(number) for number in range(1, 13)])

    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
    with page.expect_navigation():
        page.locator("#players").select_option("40")
    expect(page.locator(".faces article")).to_have_count(40)
    assert page.goto(f"{server.url}/rules/scrooge/deck?players=999").status == 400
