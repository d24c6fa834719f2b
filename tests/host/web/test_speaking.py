"""Pages that speak, in real Chromium, with a scripted speech synthesis and with none."""

import pytest
from playwright.sync_api import expect

from tests.host.web import rooms
from tests.host.web.browser import borrow, catch_up, new_phone, new_tv, press, tap, visit, write
from tests.host.web.checks import assert_accessible
from tests.host.web.voices import hears, said, watch_speech, with_voices, without_synthesis

pytestmark = pytest.mark.slow


def test_one_page_says_each_line_and_another_takes_over_when_it_cannot(phone, browser):
    banker = rooms.open_bank(phone(), ["Zoé", "Tom"])
    tv = visit(
        with_voices(new_tv(browser), "fr-FR", "en_GB", isLate=True), banker.url + banker.tv_path
    )
    mc = borrow(with_voices(new_phone(browser), "en-US", endsByItself=True), banker)
    watch_speech(mc)
    tv.get_by_role("button", name="Read aloud").click()
    tv.evaluate("voice.load()")
    tv.evaluate("voice.endsByItself = true; voice.said.length && voice.finish()")
    tap(mc.get_by_role("button", name="Read aloud"))

    # The TV asks first, but on a busy machine either may win.
    rooms.enter(banker, "Tom +11")
    mc.wait_for_function("() => events.length >= 3")
    assert (said(tv) + said(mc)).count("11 euros") == 1

    tv.evaluate("voice.refuses = true")
    for _ in range(2):
        tv.get_by_role("button", name="Read aloud").click()
    expect(tv.locator("#speech-notice")).to_contain_text("tap this page")
    expect(tv.locator("#caption")).to_contain_text("11 euros")
    rooms.enter(banker, "Tom +12")
    hears(mc, "12 euros")

    write(mc, "#text", "How much does Tom have?")
    hears(mc, "Tom has 23 euros")
    mc.evaluate("voice.said.length = 0")
    write(mc, "#text", "say that again")
    hears(mc, "Tom has 23 euros")

    tap(mc.get_by_role("button", name="Read aloud"))
    tv.evaluate("voice.refuses = voice.endsByItself = false")
    tv.locator("h2").click()
    expect(tv.locator("#speech-notice")).to_be_hidden()
    for amount in (13, 14):
        rooms.enter(banker, f"Zoé +{amount}")
        hears(tv, f"{amount} euros")
    assert "13 euros" in tv.evaluate("voice.cut.at(-1)")
    assert tv.evaluate("voice.used") == "en_GB local"
    assert "Tom has" not in said(tv)

    long_line = "This sentence is a part of a very long answer. " * 8
    mc.evaluate("text => (voice.said.length = 0, speech.say(text.trim(), 'en'))", long_line)
    assert said(mc) == long_line.strip()
    assert mc.evaluate("voice.said.map((piece) => piece.length)") == [140, 140, 93]


def test_a_childs_own_page_reads_their_goal_and_each_stage_of_a_count(phone, browser):
    banker, zoe = rooms.open_bank(phone(), ["Zoé", "Tom"]), phone()
    rooms.let_in(zoe, banker, "Zoé")
    for text in ("turn on counting mode for Zoé", "Zoé is saving for the son's gift at 135"):
        assert banker.type(text)["outcome"] == "done"
    child = borrow(with_voices(new_phone(browser), "en-US", endsByItself=True), zoe)
    tap(child.get_by_role("button", name="Read aloud"))

    rooms.enter(banker, "Zoé +200")
    hears(child, "can buy the gift for the son")
    banker.type("Zoé buys the son's gift for 135")
    hears(child, "135 euros to pay")
    for label in ("200", "Pay"):
        press(child, label)
    hears(child, "change")
    press(child, "€55")
    hears(child, "190 euros")
    assert "65 euros" not in said(child)


def test_the_tv_draws_each_step_as_the_phone_says_it(phone, browser):
    claire = phone("fr").host("whiteelephant")
    tv = visit(with_voices(new_tv(browser, "fr"), "en-US"), claire.url + claire.tv_path)
    mc = borrow(with_voices(new_phone(browser, "fr"), "fr-FR"), claire)
    watch_speech(mc)
    mc.evaluate("speech.setEar(true)")
    words = tv.locator(".explanation p")

    tap(mc.get_by_role("button", name="Expliquer le jeu"))
    for number, opening in enumerate(("Tout le monde pose", "Quand votre numéro"), 1):
        hears(mc, opening)
        expect(words).to_contain_text(opening)
        expect(tv.locator(".steps .told")).to_have_count(number)
        mc.evaluate("voice.finish()")
    hears(mc, "On vous a volé")
    expect(tv.locator("#speech-notice")).to_contain_text("pas de voix française")
    assert_accessible(tv, mc)

    tv.get_by_role("button", name="Passer").click()
    expect(words).to_have_count(0)
    mc.wait_for_function("() => voice.cut.length === 1")
    assert mc.evaluate("events") == [True, False] * 3
    assert said(tv) == ""


def test_lost_events_and_no_synthesis_at_all_leave_nobody_waiting(phone, browser):
    banker = rooms.open_bank(phone(), ["Zoé", "Tom"])
    tv = without_synthesis(new_tv(browser))
    tv.clock.install()
    visit(tv, banker.url + banker.tv_path)

    tv.get_by_role("button", name="Read aloud").click()
    expect(tv.locator("#speech-notice")).to_contain_text("no English voice")
    banker.send("EXPLAIN")
    expect(tv.locator(".explanation p")).to_contain_text("family of five")
    for _ in range(200):
        if tv.locator(".steps .told").count() > 1:
            break
        tv.clock.fast_forward(500)
    expect(tv.locator(".explanation p")).to_contain_text("six cards")
    rooms.enter(banker, "Tom +12.50")
    catch_up(banker.page.frame["version"], tv)
    expect(tv.locator(".explanation")).to_have_count(0)
    expect(tv.locator("#caption")).to_contain_text("12 euros 50")

    with_voices(tv, "en-US", endsByItself=True, losesEvents=True)
    watch_speech(visit(tv, tv.url))
    assert tv.evaluate("speech.say('Hello.', 'en')") == "said"
    assert tv.evaluate("[events, voice.cut]") == [[True, False], []]
    tv.evaluate("voice.endsByItself = false; void speech.say('Stuck.', 'en')")
    hears(tv, "Stuck.")
    tv.clock.fast_forward(7000)
    tv.wait_for_function("() => events.length === 4")
    assert tv.evaluate("voice.cut") == ["Stuck."]


def test_only_a_current_line_can_be_taken_and_only_once(phone):
    banker = rooms.open_bank(phone(), ["Zoé", "Tom"])
    stranger, tv_path = phone().open(banker.path), banker.tv_path

    def is_free(line, takes=True):
        return stranger.post(f"{tv_path}/lines", line=line, takes=takes).json()["free"]

    line = banker.page.frame["show"]["line"]
    assert [is_free(line, takes) for takes in (False, True, True, False)] == [
        True,
        True,
        False,
        False,
    ]
    assert not is_free("made up")
    for _ in range(2):
        banker.type("pause")
        banker.page.wait(lambda: banker.page.frame["show"]["isAside"])
        assert is_free(banker.page.frame["show"]["line"])
        banker.type("resume")
        banker.page.wait(lambda: not banker.page.frame["show"]["isAside"])
    assert stranger.post(f"{banker.path}/lines", line=line, takes=True).status_code == 403
    assert stranger.post(f"{banker.path}/explanation", skip=True).status_code == 403
