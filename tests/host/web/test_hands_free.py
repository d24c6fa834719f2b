"""Room mode in real Chromium, whose fake microphone plays a recording in a loop.

Needs espeak-ng, and `fetch-model tiny`.
"""

import re
import subprocess
import wave

import pytest
from playwright.sync_api import expect

from host.party.room.wake_phrase import default_wake_phrase
from host.store.access import Role
from host.voice.models import locate
from tests.host.web.browser import borrow, chromium, new_phone, new_tv, tap, until, visit, write
from tests.host.web.checks import assert_accessible, out_of_sight
from tests.host.web.clients import Phone
from tests.host.web.rooms import open_bank
from tests.host.web.voices import hears, watch_speech, with_voices, without_synthesis
from tests.support.room import WordListener

pytestmark = pytest.mark.slow

HOST_NAME = "party.test"
WAKE = default_wake_phrase("en")
RECOGNITION_MS = 180_000
_KEEP_TRACKS = """{
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await open(wanted);
        [window.track] = stream.getTracks();
        return stream;
    };
}"""


def recording(folder, sentences):
    """The sentences, between silences of two seconds."""
    path, part = folder / "room.wav", folder / "sentence.wav"
    with wave.open(str(path), "wb") as room:
        room.setparams((1, 2, 22_050, 0, "NONE", ""))
        for sentence in sentences:
            subprocess.run(
                ["espeak-ng", "-v", "en-us", "-s", "150", "-w", part, sentence], check=True
            )
            with wave.open(str(part)) as said:
                room.writeframes(bytes(4 * 22_050) + said.readframes(said.getnframes()))
    return path


def incomes(server, path):
    parties, links = server.application.parties, server.application.links
    party_id = server.call(links.store.party_of(path.rpartition("/")[2], Role.INVITATION))
    party = server.call(parties.load(party_id))
    return [(party.label_of(move.by), move.details["cents"]) for move in party.timeline.moves()]


def test_moves_are_played_hands_free_through_the_https_port(launch, tmp_path):
    assert locate("tiny").is_ready, "run: party-host fetch-model tiny"
    server = launch(TELEGRAM_BOT_TOKEN=None, VOICE_MODEL="tiny", HTTPS_PORT="0")
    said = [
        f"{WAKE}, Tom gets fifty euros.",
        "Dad gets ninety euros.",
        f"{WAKE}, Anna gets twenty euros.",
        f"{WAKE}, Paul gets two hundred euros.",
    ]
    options = (
        f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
        "--no-proxy-server",
        f"--use-file-for-fake-audio-capture={recording(tmp_path, said)}",
    )
    with chromium(*options) as browser:
        page, plain = new_phone(browser), f"http://{HOST_NAME}:{server.port}"
        page.goto(plain)
        started = page.evaluate(
            """async () => (await import("/static/requests.js"))
                .post("/play", { game: "eurofamily", name: "Claire" })"""
        )
        write(visit(page, plain + started["go"]), "#names", "Tom, Anna, Paul, Dad")
        tap(page.locator("#find-microphone"))
        expect(page.locator("#hands-free")).to_contain_text("will warn you once")
        tap(page.locator("#go-secure"))
        page.locator("#details-button").click()
        page.locator("#proceed-link").click()

        expect(page.locator("#talk")).to_be_visible()
        assert page.url.startswith(f"https://{HOST_NAME}:{server.application.https_port}/")
        expect(page.locator("[data-region=who]")).to_contain_text("as MC")
        tap(page.locator("#listen"))
        expect(page.locator(".ear-status")).to_contain_text(WAKE)
        # Any three of the loop: on a busy machine the smallest model can miss one line many times.
        until(page, lambda: len(incomes(server, started["go"])) >= 3, RECOGNITION_MS)
        expect(page.locator("[data-region=lines]")).to_contain_text(re.compile("€[1-9]"))
        tap(page.locator(".stop"))
        expect(page.locator("[data-region=room]")).to_be_empty()
        expect(visit(page, plain + started["go"]).locator("[data-region=who]")).to_contain_text(
            "MC"
        )
        assert page.page_errors() == []
    assert set(incomes(server, started["go"])) <= {("Tom", 5000), ("Anna", 2000), ("Paul", 20000)}
    assert "ninety" not in server.log


def test_an_approved_tv_listens_with_no_websocket_mends_itself_and_ignores_its_voice(launch):
    listener = WordListener()
    server = launch(TELEGRAM_BOT_TOKEN=None, listener=listener)
    with Phone(server.url) as mc, chromium() as browser:
        phone = borrow(new_phone(browser), open_bank(mc, ["Zoe", "Tom"]))
        tv = with_voices(new_tv(browser), "en-GB")
        tv.add_init_script(_KEEP_TRACKS)
        tv.route_web_socket(re.compile("/ear/sound"), lambda socket: socket.close())
        visit(tv, server.url + mc.tv_path).locator("#listen").click()
        expect(tv.locator("#ear-note")).to_contain_text("must approve")
        number = re.search(r"\d{3}", tv.locator("#ear-note").inner_text())[0]
        assert listener.streams == []
        tap(phone.get_by_role("button", name=f"Let {number} listen"))

        def is_hearing():
            return listener.streams and any(listener.streams[0].sound)

        until(tv, is_hearing)
        tv.context.set_offline(True)
        expect(tv.locator("#ear-note")).to_contain_text("connection is lost")
        expect(phone.locator(".ear-status")).to_contain_text("I can't hear the TV")
        tv.context.set_offline(False)
        expect(phone.locator(".ear-status")).to_contain_text("Listening on the TV")
        before = listener.streams[0]
        visit(tv, tv.url)
        until(tv, lambda: is_hearing() and listener.streams[0] is not before)

        # A locked phone mutes its microphone, and may then take it away.
        tv.evaluate("void Object.defineProperty(track, 'muted', { value: true })")
        expect(tv.locator("#ear-note")).to_contain_text("microphone is paused")
        expect(phone.locator(".ear-status")).to_contain_text("I can't hear the TV")
        tv.evaluate("track.stop()")
        expect(phone.locator(".ear-status")).to_contain_text("Listening on the TV")
        expect(tv.locator("#ear-note")).to_be_empty()
        until(tv, is_hearing)

        stream = listener.streams[0]
        mc.type("Tom gets 50")
        hears(tv, "Tom")
        for _ in range(3):
            tv.wait_for_event("requestfinished", lambda request: "/ear/sound" in request.url)
        heard = len(stream.sound)
        for _ in range(3):
            tv.wait_for_event("requestfinished", lambda request: "/ear/sound" in request.url)
        assert len(stream.sound) == heard
        tv.evaluate("voice.finish()")
        until(tv, lambda: len(stream.sound) > heard)

        tap(phone.locator(".stop"))
        expect(tv.locator("#listen")).to_have_attribute("aria-pressed", "false")
        until(tv, lambda: listener.streams == [])
        assert tv.evaluate("track.readyState") == "ended"
        assert tv.page_errors() + phone.page_errors() == []


def test_the_tv_asks_for_a_mute_ear_which_stays_deaf_and_other_phones_stay_clear(launch):
    listener = WordListener()
    server = launch(TELEGRAM_BOT_TOKEN=None, listener=listener)
    with Phone(server.url) as mc, chromium() as browser:
        open_bank(mc, ["Zoe", "Tom", "Lila", "Dad"])
        ear, other = borrow(without_synthesis(new_phone(browser)), mc), new_phone(browser)
        borrow(other, mc)
        tv = visit(with_voices(new_tv(browser), "en-GB"), server.url + mc.tv_path)
        tv.get_by_role("button", name="Read aloud").click()
        hears(tv, "bank is open")
        tv.evaluate("voice.finish()")
        ear.locator("#hands-free").evaluate("(drawer) => (drawer.open = true)")
        tap(ear.locator("#listen"))
        expect(ear.locator("#speech-notice")).to_contain_text("no English voice")
        until(ear, lambda: listener.streams and listener.streams[0].sound)
        watch_speech(ear)

        async def say(text):
            listener.streams[0].hear(f"{WAKE}, {text}", mc.page.frame["version"])

        server.call(say("Tom buys a gift"))
        hears(tv, "How much is it?")
        assert ear.evaluate("events[0]") is True
        expect(ear.locator(".ear-answer")).to_contain_text("How much is it?")
        expect(other.locator(".ear-status")).to_contain_text("Tom buys a gift")
        expect(other.locator(".ear-answer")).to_be_hidden()
        assert out_of_sight(ear) + out_of_sight(other) == []

        server.call(say("end the game"))
        expect(other.get_by_role("button", name="Yes, end the game")).to_be_visible()
        expect(tv.locator(".ear-answer")).to_contain_text("Waiting for a tap")
        assert_accessible(ear)
        assert ear.page_errors() + tv.page_errors() == []
