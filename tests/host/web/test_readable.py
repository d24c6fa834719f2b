"""No screen overflows, cuts its text or shrinks it too far: on small phones, and on a 720p TV."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.host.web import rooms, tour
from tests.host.web.browser import borrow, new_phone, new_tv, show_same, visit
from tests.host.web.checks import assert_accessible, assert_light, out_of_sight
from tests.host.web.clients import NAMES
from tests.host.web.family_tour import FamilyGame

pytestmark = pytest.mark.slow

languages = pytest.mark.parametrize("language", ["en", "fr"])

PHONES = ({"width": 320, "height": 568}, {"width": 390, "height": 720})
TABLET = {"width": 1024, "height": 700}
SMALLEST_ON_A_PHONE, SMALLEST_ON_A_TV = 12, 14
FAULTS = Path(__file__).with_name("readability.js").read_text("utf-8")


def faults_on_phones(page, screens, sizes=PHONES):
    found = {}
    for name in screens:
        for size in sizes:
            page.set_viewport_size(size)
            if faults := page.evaluate(FAULTS, {"smallest": SMALLEST_ON_A_PHONE}):
                found[name, size["width"]] = faults
    return found


def faults_on_a_tv(page, screens, may_be_cut=None):
    limits = {"smallest": SMALLEST_ON_A_TV, "mayBeCut": may_be_cut}
    return {name: faults for name in screens if (faults := page.evaluate(FAULTS, limits))}


def rematch(mc):
    for code in ("MENU", "END", "ASK", "AGAIN"):
        mc.press_code(code)


def test_the_measure_finds_small_cut_and_broken_text(browser):
    page = new_phone(browser)
    page.set_content(
        '<p style="font-size: 9px">tiny</p><p style="width: 9px; overflow: hidden">hidden</p>'
        '<p style="width: 20px; overflow-wrap: anywhere">Print</p>'
    )
    assert page.evaluate(FAULTS, {"smallest": 12}) == [
        "too small: tiny",
        "cut at the side: hidden",
        "broken word: Print",
    ]


@languages
def test_the_pages_outside_a_game_fit_a_phone(server, browser, language):
    page = new_phone(browser, language)
    assert faults_on_phones(page, tour.plain_pages(page, server.url)) == {}


@languages
def test_scrooge_fits_a_phone(phone, browser, language):
    page = new_phone(browser, language)
    assert faults_on_phones(page, tour.scrooge_phone(page, phone(language), phone(language))) == {}


@pytest.mark.parametrize("referee", [False, True], ids=["till", "referee"])
@languages
def test_six_purses_and_the_pad_fit_one_screen(phone, browser, language, referee):
    page = new_phone(browser, language)
    screens = tour.bank_phone(page, phone(language), referee=referee)
    assert faults_on_phones(page, [next(screens)]) == {}

    pad, dock = (page.locator(one).bounding_box() for one in (".pad", "[data-region=dock]"))
    expect(page.locator(".ledger")).to_be_in_viewport(ratio=1)
    assert pad["y"] + pad["height"] <= dock["y"]
    up = page.locator(".tile.up b").text_content()
    expect(page.locator(".pad label")).to_contain_text(up)
    assert faults_on_phones(page, screens) == {}


def test_the_referees_turn_fits_with_twelve_incomes_known_presents_and_debts(phone, browser):
    mc = rooms.open_bank(phone("fr"), NAMES[:6], referee=True)
    for amount in range(300, 420, 10):
        rooms.enter(mc, amount)
    for member in ("le père", "la mère", "le fils"):
        for name in NAMES[:6]:
            rooms.enter(mc, f"{name} achète un cadeau pour {member} à 100")
    rematch(mc)
    for amount in range(300, 360, 10):
        rooms.enter(mc, amount)
    for target in NAMES[4:6]:
        rooms.enter(mc, f"une pénalité de 500 pour {target}")
    page = borrow(new_phone(browser, "fr"), mc)
    expect(page.locator("#board .pictured")).to_have_count(3)
    assert out_of_sight(page) == []
    assert faults_on_phones(page, ["turn"]) == {}


@pytest.mark.parametrize("referee", [False, True], ids=["till", "referee"])
def test_a_turn_fits_with_six_seats_and_a_question_about_a_price(phone, browser, referee):
    mc = rooms.open_bank(phone("fr"), NAMES[:6], referee=referee)
    for amount in range(300, 360, 10):
        rooms.enter(mc, amount)
    for name in NAMES[:6]:
        rooms.enter(mc, f"{name} achète un cadeau pour le père à 100")
    rematch(mc)
    for amount in range(300, 360, 10):
        rooms.enter(mc, amount)
    rooms.enter(mc, f"{NAMES[0]} achète un cadeau pour le père à 120")
    page = borrow(new_phone(browser, "fr"), mc)
    expect(page.locator("#board")).to_contain_text("Retenir 120")
    assert out_of_sight(page) == []


@pytest.mark.parametrize("referee", [False, True], ids=["till", "referee"])
def test_a_first_turn_fits_with_six_families_and_twelve_incomes(phone, browser, referee):
    mc = rooms.open_bank(phone("fr"), NAMES[:6], referee=referee)
    for amount in range(300, 420, 10):
        rooms.enter(mc, amount)
    rematch(mc)
    page = borrow(new_phone(browser, "fr"), mc)
    expect(page.get_by_role("button", name="En changer")).to_have_count(6)
    assert out_of_sight(page) == []
    assert faults_on_phones(page, ["turn"]) == {}


@pytest.mark.parametrize("players", [3, 40])
@languages
def test_scrooge_fits_a_720p_tv(phone, browser, language, players):
    page = new_tv(browser, language)
    # In a crowd, a gift's name that is too long for its tile ends in an ellipsis.
    may_be_cut = ".parcel .too-long" if players > 3 else None
    assert faults_on_a_tv(page, tour.scrooge_tv(page, phone(language), players), may_be_cut) == {}


@languages
def test_the_bank_fits_a_720p_tv(phone, browser, language):
    page = new_tv(browser, language)
    assert faults_on_a_tv(page, tour.bank_tv(page, phone(language))) == {}


@pytest.mark.parametrize(("language", "seats"), [("en", 2), ("fr", 6)])
def test_a_childs_game_fits_a_phone_a_tablet_and_a_tv(phone, browser, language, seats):
    game = FamilyGame(phone(language), phone(language), seats)
    child = borrow(new_phone(browser, language), game.child)
    tv = visit(new_tv(browser, language), game.mc.url + game.mc.tv_path)
    with game.mc.tv() as stream:
        for state in game.states():
            stream.reach(game.mc.page.frame["version"])
            show_same(child, game.child.page)
            show_same(tv, stream)
            assert faults_on_phones(child, [state], (TABLET, *PHONES)) == {}
            assert out_of_sight(child) == [], state
            assert faults_on_a_tv(tv, [state]) == {}
            if state == "wrong-change" and seats == 2:
                assert_accessible(child)
    for page in (child, tv):
        assert_light(page)
