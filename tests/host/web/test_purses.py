"""A child's side of a game: their purse, their goal and counting, on a phone and on the TV."""

import re

import pytest
from playwright.sync_api import expect

from tests.host.web import rooms
from tests.host.web.browser import (
    borrow,
    catch_up,
    key_in,
    new_phone,
    new_tv,
    press,
    tap,
    version_of,
    visit,
)
from tests.host.web.checks import out_of_sight

MARKUP = "<b>x</b>"


def drawn_cents(html):
    """The value of the notes and coins in each purse, a stack counting as its number says."""
    wallets = re.findall(r'class="wallet">(.*?)(?:class="goal|</li>)', html, re.DOTALL)
    piece = re.compile(r'worth-(\d+)[^<]*</i>(?:<span class="times">×(\d+))?')
    return [
        sum(int(cents) * int(times or 1) for cents, times in piece.findall(wallet))
        for wallet in wallets
    ]


@pytest.mark.slow
def test_the_notes_and_coins_in_the_markup_add_up_to_each_balance(phone):
    banker = rooms.open_bank(phone(), ["Zoé", "Tom", "Lila"])
    for amount in (888.88, 999.99, 444.44, 900, 900, 900, 900):
        rooms.enter(banker, amount)
    tiles = banker.page.frame["tiles"]
    assert "×5" in tiles
    assert drawn_cents(tiles) == [268_888, 189_999, 134_444]


def test_names_stay_text_in_every_picture(phone):
    banker = rooms.open_bank(phone(), ["Zoé", "Tom"])
    for code in ("MENU", "box", "members"):
        banker.press_code(code)
    banker.type(f'{MARKUP}, "><i>, Son, Girl, Gran')
    banker.page.wait(lambda: "&lt;b&gt;x" in banker.page.frame["tiles"])
    for region in ("tiles", "purse", "rows"):
        assert MARKUP not in banker.page.frame[region]
        assert '"><i>' not in banker.page.frame[region]


@pytest.mark.slow
def test_a_team_and_a_counting_child_play_to_the_end_without_scrolling(phone, browser):
    banker, zoe, tom = rooms.open_bank(phone(), ["Zoé & Tom", "Paul & Inès"]), phone(), phone()
    rooms.let_in(zoe, banker, "Zoé")
    rooms.let_in(tom, banker, "Tom")
    mc, child = borrow(new_phone(browser), banker), borrow(new_phone(browser), zoe)
    purse = child.locator("[data-region=purse]")

    def play(page, *targets):
        """Digits are keyed on the pad. Anything else is a button's words."""
        for target in targets:
            catch_up(max(map(version_of, (mc, child))), page)
            assert out_of_sight(page) == []
            if isinstance(target, int):
                key_in(page, str(target))
            press(page, page.locator(".pad .enter") if isinstance(target, int) else target)

    play(mc, "Sport", "Counting mode", 1000)
    expect(purse.locator(".wallet .note")).to_have_text(["500", "500"])
    play(child, "Goal", "Son", 1200)
    expect(purse.locator(".goal")).to_contain_text("€200 to go")
    expect(purse.locator(".missing .note")).to_have_text(["200"])

    play(child, "Buy", 135, "500", "Pay", 355)
    tv = visit(new_tv(browser), banker.url + banker.tv_path)
    for page in (child, tv):
        expect(page.locator(".payment.wrong .counter .note")).to_have_text(["500"])
    expect(mc.locator(".tile .balance").first).to_have_text("€1,000")
    play(child, "€365")
    expect(purse.locator(".wallet i")).to_have_text(["500", "200", "100", "50", "10", "5"])
    tom.page.wait(lambda: "€865" in tom.page.frame["purse"])

    tap(mc.get_by_role("button", name="Show a purse"))
    tap(mc.get_by_role("button", name="Zoé & Tom").last)
    play(child, "Buy", 5, "5", "Pay")
    expect(mc.locator("#enlarged .face.bought")).to_have_count(2)
    tap(mc.get_by_role("button", name="Back to the game"))

    for price in (10, 20, 30):
        zoe.page.reach(version_of(child))
        assert zoe.type(f"I buy a gift for {price}")["outcome"] == "done"
        press(mc, "Skip counting")
    play(child, "I win")
    for flow in (purse.locator(".flow"), tv.locator(".flow").first):
        expect(flow).to_be_in_viewport(ratio=1)
        expect(flow.locator(".sum")).to_have_text(["€1,000", "€200", "€800"])
