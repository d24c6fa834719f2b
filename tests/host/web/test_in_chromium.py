"""Whole evenings in real Chromium: a TV, an MC and two players, open at once."""

import json
import re
from contextlib import ExitStack
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from host.party.voice_notes import Heard, NotHeardError, Trouble
from tests.host.web import rooms
from tests.host.web.browser import (
    borrow,
    button,
    catch_up,
    key_in,
    new_phone,
    new_tv,
    press,
    tap,
    version_of,
    visit,
    write,
)
from tests.host.web.checks import assert_accessible, assert_light
from tests.host.web.clients import NAMES
from tests.support.games import AGAIN
from tests.support.in_process import InProcessBot
from tests.support.player import play_to_the_end
from tests.support.product import sqlite_url

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=x()>"
LISTEN_TO_SPEECH = "window.spoken = []; speechSynthesis.speak = (line) => spoken.push(line.text)"


class EasyListener:
    """Hears one sentence in any WebM recording."""

    async def listen(self, audio, expected):
        if not audio.startswith(b"\x1a\x45\xdf\xa3") or len(audio) < 1000:
            raise NotHeardError(Trouble.UNREADABLE)
        return Heard("Tom gets fifty")

    def close(self):
        pass


@pytest.fixture
def own_server(server, tmp_path):
    """`launch` cannot start a stand-in beside Playwright, so this uses the module's."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            InProcessBot(server.telegram, tmp_path, sqlite_url(tmp_path), **settings)
        )


def host_game(browser, url, title):
    mc = new_phone(browser)
    mc.goto(url)
    mc.get_by_label("Your first name").fill("Claire")
    assert_accessible(mc)
    tap(mc.get_by_role("button", name=title))
    mc.wait_for_selector("body[data-version]")
    tv = new_tv(browser)
    tv.add_init_script(LISTEN_TO_SPEECH)
    tv.goto(f"{url}/tv")
    assert_accessible(tv)
    tv.get_by_label("The six letters").fill(mc.locator(".code").text_content().lower())
    tv.keyboard.press("Enter")
    tv.wait_for_selector("body[data-version]")
    return mc, tv


def pay(page, digits):
    version = version_of(page)
    key_in(page, digits)
    tap(page.locator(".pad .enter"))
    catch_up(version + 1, page)


def test_scrooge_from_the_start_page_to_the_recap_through_a_restart(own_server, browser):
    process = own_server(TELEGRAM_BOT_TOKEN=None)
    mc, tv = host_game(browser, process.url, "Scrooge")
    write(mc, "#names", "Paul\nMamie\nLéo")
    paul, prankster = (visit(new_phone(browser), mc.url) for _ in range(2))
    press(paul, "Paul")
    assert_accessible(prankster)
    write(prankster, "#text", MARKUP)
    expect(tv.locator(".tile b")).to_have_text(["Paul", "Mamie", "Léo", MARKUP])
    tap(mc.get_by_role("button", name="Show this code on the TV"))
    expect(tv.locator(".poster svg")).to_be_visible()
    assert_accessible(mc, tv)
    press(mc, "Deal")
    press(mc, "Yes")

    button(paul, "My card").hover()
    paul.mouse.down()
    expect(paul.locator("#card")).to_contain_text("No. ")
    card = paul.locator("#card").text_content()
    paul.mouse.up()
    expect(paul.locator("#card")).to_be_empty()
    visit(paul, paul.url)
    button(paul, "My card").focus()
    paul.keyboard.down("Space")
    expect(paul.locator("#card")).to_have_text(card)
    paul.keyboard.up("Space")
    expect(paul.locator("#card")).to_be_empty()
    expect(paul.locator("#answer")).to_be_hidden()

    press(mc, "Pass the phone")
    for guest in ("Mamie", "Léo"):
        tap(button(mc, f"It's me, {guest}"))
        expect(mc.locator("dialog.secret")).to_contain_text("No. ")
        assert_accessible(mc)
        tap(mc.get_by_role("button", name="OK"))
        expect(mc.locator("#answer-body")).to_be_empty()
    press(mc, "Start")

    phones, rng, restarted = {"Paul": paul, MARKUP: prankster}, Random(1), False
    for _ in range(100):
        if button(mc, "Play again").count():
            break
        version = version_of(mc)
        catch_up(version, tv, paul, prankster)
        if tv.locator(".parcel").count() == 2 and not restarted:
            assert_accessible(mc, tv, paul)
            process.close()
            for page in (mc, tv, paul):
                expect(page.locator("#offline")).to_be_visible()
            expect(tv.locator(".parcel")).to_have_count(2)
            restarted = process.start()
            for page in (mc, tv, paul, prankster):
                expect(page.locator("#offline")).to_be_hidden()
        codes = mc.locator("[data-code]").evaluate_all("all => all.map(b => b.dataset.code)")
        code = rooms.choose(codes, rng)
        up = tv.locator(".up b").all_text_contents()
        mover = phones.get(up[0], mc) if up and code != "resume" else mc
        with mover.expect_response(lambda response: response.request.method == "POST") as answer:
            tap(mover.locator(f'[data-code="{code}"]'))
        if answer.value.json()["outcome"] == "done":
            catch_up(version + 1, mc)
        elif answer.value.json()["alert"]:
            tap(mover.get_by_role("button", name="OK"))

    assert restarted
    expect(tv.locator(".chart g")).to_have_count(4)
    expect(tv.locator(".chart")).to_contain_text(MARKUP[:12])
    assert all(page.locator('img[src="x"]').count() == 0 for page in (mc, tv, paul, prankster))
    assert_accessible(mc, tv)
    with mc.expect_download() as download:
        tap(mc.get_by_role("button", name="Download the game"))
    assert MARKUP in json.loads(download.value.path().read_text())["players"]


def test_eurofamily_on_the_number_pad_to_the_fifth_gift(server, browser):
    mc, tv = host_game(browser, server.url, "Eurofamily")
    zoe, tom = (visit(new_phone(browser), mc.url) for _ in range(2))
    for count, (page, name) in enumerate(((zoe, "Zoé"), (tom, "Tom")), 1):
        write(page, "#text", name)
        expect(tv.locator(".tile")).to_have_count(count)
    press(mc, "Income")
    press(mc, "Start")
    tv.get_by_role("button", name="Read aloud").click()

    tap(tom.locator('.pad [data-key="7"]'))
    pay(mc, ["5", "00"])
    catch_up(version_of(mc), tom)
    pay(tom, ".5")
    expect(tv.locator(".tile .balance")).to_have_text(["€500", "€7.50"])
    tv.wait_for_function("() => spoken.some((line) => /Tom/.test(line) && /7 euros 50/.test(line))")
    assert_accessible(mc, tv, tom)

    tv.evaluate("spoken.length = 0; dispatchEvent(new Event('offline'))")
    expect(tv.locator("#offline")).to_be_hidden()
    assert tv.evaluate("spoken") == []

    catch_up(version_of(tom), zoe)
    for _ in range(5):
        press(zoe, "Buy")
        pay(zoe, "90")
    press(zoe, "I win")
    expect(tv.locator("h2")).to_contain_text("Well done, Zoé")
    expect(tv.locator(".chart g text")).to_have_text(["Zoé", "Tom"])

    mc.goto(server.url)
    tap(mc.get_by_role("button", name="Erase my data"))
    tap(mc.get_by_role("button", name="Erase", exact=True))
    expect(tv.locator("main")).to_contain_text("leads to no game")


def test_a_game_that_mixes_telegram_and_the_browser(own_server, browser):
    bot = own_server()
    claire, hugo = bot.telegram.users("Claire", "Hugo", started=True)
    group = bot.telegram.group(claire, hugo)
    claire.command(group, "/scrooge")
    for user in (claire, hugo):
        user.tap(group, "I'm in")
    claire.command(group, "/table")
    links = {}
    for kind in ("tv", "play"):
        address = re.compile(rf"{bot.url}/{kind}/[\w-]+")
        links[kind] = group.wait(
            lambda address=address: address.search(repr(group.messages + claire.private.messages)),
            f"a link to /{kind}",
        )[0]
    tv, paul = visit(new_tv(browser), links["tv"]), visit(new_phone(browser), links["play"])
    write(paul, "#text", "Paul")
    group.wait_for("3 players")
    for label in ("Deal", "Yes", "Start"):
        claire.tap(group, label)

    expect(tv.locator(".up")).to_be_visible()
    onward = cycle(["Unwrap", "Next"])
    for _ in range(4):
        if tv.locator(".up b").text_content() == "Paul":
            break
        version = version_of(tv)
        group.wait_for(re.compile(tv.locator(".up b").text_content(), re.IGNORECASE))
        claire.tap(group, next(onward))
        catch_up(version + 1, tv)
    catch_up(version_of(tv), paul)
    press(paul, "Unwrap")
    group.wait_for("Hold it up, Paul")

    play_to_the_end(claire, group)
    group.wait_for_button(AGAIN)
    expect(tv.locator(".chart g")).to_have_count(3)
    expect(paul.locator("#board")).to_contain_text("Friendly swaps")


def test_holding_to_talk_plays_the_move_and_shows_what_was_heard(own_server, phone_on, browser):
    banker = phone_on(own_server(TELEGRAM_BOT_TOKEN=None, listener=EasyListener())).host(
        "eurofamily"
    )
    rooms.list_names(banker, ["Zoé", "Tom"])
    mc = borrow(new_phone(browser), banker)
    mc.locator("#talk").hover()
    mc.mouse.down()
    expect(mc.locator("#talk")).to_contain_text("Listening")
    mc.wait_for_timeout(800)  # The length of the note.
    mc.mouse.up()
    expect(mc.locator("#note")).to_contain_text("Tom gets fifty")
    banker.page.wait_for("€50")


def test_the_tv_shows_everybody_with_no_scrolling_and_pages_stay_light(phone, browser):
    players = 60
    mc = phone().host("scrooge")
    rooms.list_names(mc, NAMES[:players])
    rooms.start(mc)
    gifts = ["a wonderfully comfortable scarf"] * players
    rooms.play_until(mc, lambda mc: "resume" in mc.page.codes, gifts=gifts)
    tv = visit(new_tv(browser), mc.url + mc.tv_path)

    boxes = tv.locator(".tile").evaluate_all("all => all.map(e => e.getBoundingClientRect())")
    floor = tv.locator("#floor").bounding_box()
    assert len(boxes) == players
    assert all(
        floor["y"] - 1 <= box["top"] and box["bottom"] <= floor["y"] + floor["height"] + 1
        for box in boxes
    )
    assert tv.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1280, 720]
    expect(tv.get_by_role("timer")).to_be_visible()
    for page in (tv, borrow(new_phone(browser), mc)):
        assert_light(page)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_gift_that_changes_hands_flies_unless_motion_is_reduced(phone, browser, motion, moves):
    mc = phone().host("scrooge")
    rooms.list_names(mc, NAMES[:4])
    rooms.start(mc)
    rooms.move(mc, "unwrap")
    rooms.move(mc, "done")
    tv = new_tv(browser)
    tv.emulate_media(reduced_motion=motion)
    tv.add_init_script("window.flights = 0; Element.prototype.animate = () => flights++")
    visit(tv, mc.url + mc.tv_path)
    # A steal could be forbidden by the thief's card. A repair cannot.
    whoever_is_up = tv.locator(".up b").text_content()
    for label in ("⋯", "Fix a gift"):
        mc.press(label)
    mc.press(mc.page.buttons[0][0])
    mc.press(whoever_is_up)
    catch_up(mc.page.frame["version"], tv)
    assert bool(tv.evaluate("flights")) == moves


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_rules_print_on_one_sheet(server, browser, language):
    page = new_phone(browser, language)
    page.goto(f"{server.url}/rules")
    assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
