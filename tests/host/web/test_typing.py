"""Typed input belongs to its question, and a notice goes when it stops being true."""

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
    press,
    tap,
    visit,
    write,
)
from tests.host.web.clients import NAMES, text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def till(phone):
    return rooms.open_bank(phone(), ["Tom", "Lila", "Zoé"])


@pytest.fixture
def page(till, browser):
    return borrow(new_phone(browser), till)


def ok(page):
    tap(page.locator(".pad .enter"))


def purses(page):
    return page.locator(".tile .balance")


def lose_answers(page):
    """The server gets every action, and the page no answer."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route(ACTION_URL, lose)


def test_an_amount_keyed_for_tom_never_reaches_lila(till, page):
    key_in(page, "1")
    page.evaluate("""() => {
        const pad = document.querySelector(".pad");
        const finishKeying = () => {
            watch.disconnect();
            const amount = pad.querySelector("input");
            amount.value += "50";
            amount.dispatchEvent(new Event("input", { bubbles: true }));
            pad.requestSubmit();
        };
        const watch = new MutationObserver(finishKeying);
        watch.observe(pad.querySelector("label"), { childList: true });
    }""")
    with page.expect_response(ACTION_URL) as answer:
        rooms.enter(till, 20)

    assert answer.value.request.post_data_json["text"] == "150"
    assert answer.value.json()["outcome"] == "stale"
    expect(page.locator("#amount")).to_have_value("")
    expect(purses(page)).to_have_text(["€20", "€0", "€0"])


def test_an_amount_whose_question_has_gone_is_dropped_with_a_word(till, page):
    key_in(page, "150")
    rooms.enter(till, 20)
    expect(page.locator("#toast")).to_contain_text("that amount was not sent")
    key_in(page, "5")
    ok(page)
    expect(purses(page)).to_have_text(["€20", "€5", "€0"])


def test_going_back_clears_the_pad(page):
    press(page, "Buy")
    key_in(page, "40")
    press(page, "Back")
    key_in(page, "5")
    ok(page)
    expect(purses(page)).to_have_text(["€5", "€0", "€0"])


@pytest.mark.parametrize("field", ["#amount", "#text"])
def test_an_amount_with_no_answer_counts_once_and_is_not_put_back(page, field):
    lose_answers(page)
    write(page, field, "150")
    expect(page.get_by_text("No answer from the server")).to_be_visible()
    expect(page.locator(field)).to_have_value("")
    expect(purses(page)).to_have_text(["€150", "€0", "€0"])


def test_a_guest_whose_answer_is_lost_still_sees_their_card(phone, browser):
    mc = phone().host("scrooge")
    rooms.list_names(mc, ["Paul", "Léo"])
    rooms.deal(mc)
    mc.press("Pass the phone")
    page = borrow(new_phone(browser), mc)
    lose_answers(page)
    tap(button(page, "It's me, Paul"))
    expect(page.locator("#answer")).to_contain_text("Keep the phone")
    page.unroute_all()
    tap(page.locator("#answer form button"))

    expect(page.locator("dialog.secret")).to_contain_text("No. ")
    assert "looked at again" not in mc.page.text
    assert page.locator("#answer-body").text_content() == mc.send("LOOK:s1")["text"]


def test_a_refusal_goes_with_the_next_move(till, page):
    press(page, "Buy")
    key_in(page, "40")
    ok(page)
    refusal = page.get_by_text("Nearly there")
    expect(refusal).to_be_visible()
    rooms.enter(till, "Lila gets 20")
    catch_up(till.page.frame["version"], page)
    assert not refusal.is_visible()


def test_an_answer_stays_until_it_is_closed_or_the_game_moves(till, page):
    note = page.locator("#note")
    page.clock.install()
    write(page, "#text", "whose turn is it?")
    expect(note).to_contain_text("Tom")
    page.clock.run_for(20_000)
    expect(note).to_be_in_viewport()
    rooms.enter(till, 20)
    expect(note).to_be_hidden()

    write(page, "#text", "whose turn is it?")
    expect(note).to_contain_text("Lila")
    tap(note.get_by_role("button"))
    expect(note).to_be_hidden()


def test_a_guest_can_write_at_every_stage_and_has_none_of_the_mcs_controls(phone, browser):
    mc = phone().host("scrooge")
    rooms.list_names(mc, NAMES[:3])
    page = visit(new_phone(browser), mc.url + mc.path)
    press(page, "Paul")
    expect(page.get_by_role("banner")).to_contain_text("Paul")
    stages = (lambda _: None, rooms.deal, lambda mc: mc.press("Start"))
    for advance in (*stages, lambda mc: rooms.play_until(mc, rooms.is_over)):
        advance(mc)
        catch_up(mc.page.frame["version"], page)
        with page.expect_response(ACTION_URL) as answer:
            write(page, "#text", "what does frozen mean?")
        reply = answer.value.json()
        words = (reply["text"] or text_of(reply["panel"])).split()
        expect(page.locator("#note")).to_contain_text(" ".join(words[:3]))
        offered = page.locator("button:visible, summary:visible").all_text_contents()
        for label in ("Deal", "Settings", "Start ▶", "↩", "I'm in", "Download the game"):
            assert label not in offered


def test_enter_sends_the_names_and_shift_enter_adds_a_line(phone, browser):
    page = borrow(new_phone(browser), phone().host("scrooge"))
    page.locator("#names").focus()
    page.keyboard.insert_text("Ana\nBen")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("Cleo")
    expect(page.locator("#names")).to_have_value("Ana\nBen\nCleo")
    page.keyboard.press("Enter")
    expect(page.locator(".lines")).to_contain_text("Ana, Ben, Cleo")


def test_a_typed_name_survives_a_switch_of_language(phone, browser):
    mc = phone().host("scrooge")
    page = new_phone(browser)
    for path, field, language in (("/", "#name", "fr"), (mc.path, "#text", "en")):
        page.goto(mc.url + path)
        page.fill(field, "Hélène")
        tap(page.locator("[data-language]"))
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator(field)).to_have_value("Hélène")


def test_a_toast_leaves_the_headline_readable_at_320_px(phone, browser):
    mc = phone().host("scrooge")
    page = borrow(new_phone(browser), mc)
    page.set_viewport_size({"width": 320, "height": 568})
    tap(button(page, "I'm in"))
    expect(page.locator("#toast")).to_contain_text("You're in")
    toast, title = (page.locator(one).bounding_box() for one in ("#toast", ".lines .title"))
    assert toast["y"] >= title["y"] + title["height"]
