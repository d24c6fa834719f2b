"""Who may be the room's ear, and what becomes of its stream."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from unittest.mock import Mock

import aiohttp
import pytest

from host.party.room import session as room_session
from host.party.room.wake_phrase import default_wake_phrase
from host.party.room.wire import MAX_MESSAGE_BYTES, OVER_OWN_VOICE
from host.voice.room_stream import MAX_BACKLOG_SECONDS, ThreadedRoomStream
from host.web.ears import MAX_SCREEN_REQUESTS
from tests.host.web.clients import text_of
from tests.host.web.rooms import claim, enter, list_names, move, open_bank, start
from tests.support.room import PATIENCE, SILENCE, PostingEar, WordListener, chunk, words

pytestmark = pytest.mark.slow

WAKE = default_wake_phrase("en")
QUIET = {"TELEGRAM_BOT_TOKEN": None, "HTTPS_PORT": "off"}


@pytest.fixture
def listener():
    return WordListener()


@pytest.fixture
def server(launch, listener):
    running = launch(listener=listener, **QUIET)
    yield running
    assert "Traceback" not in running.log
    assert "failed" not in running.log


def listening(mc):
    ear = PostingEar(open_bank(mc, ["Zoe", "Tom"]))
    assert ear.switch()["outcome"] == "done"
    ear.first = ear.connect()
    return ear


@asynccontextmanager
async def socket_to(server, ear):
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{server.url}{ear.path}/ear/sound", protocols=[ear.key]) as socket,
    ):
        yield socket


async def next_of(socket, *events):
    async with asyncio.timeout(60):
        while True:
            for message in await socket.receive_json():
                if message["event"] in events:
                    return message


def test_every_screen_shows_what_was_heard_and_any_player_stops_it(server, phone, listener):
    mc = phone().host("scrooge")
    list_names(mc, ["Paul", "Leo", "Gran"])
    paul = claim(phone(), mc, "Paul")
    assert PostingEar(paul).switch()["outcome"] == "refused"
    for code in ("check", "deal", "START"):
        mc.press_code(code)
    ear = PostingEar(mc)
    ear.switch()
    ear.connect()

    with mc.tv() as tv:
        for page in (tv, mc.page, paul.page):
            page.wait_for(f"Listening on Claire's device. Say “{WAKE}")
        ear.say("I unwrap a gift, and Leo's turkey is dry")
        assert ear.ask(f"{WAKE}, I unwrap a gift")["outcome"] == "done"
        for page in (tv, mc.page, paul.page):
            page.wait_for("“I unwrap a gift”")
        assert "↩" in text_of(paul.page.frame["room"])
        assert ear.ask(f"{WAKE}, who is up?")["spoken"]["text"]
        assert ear.ask(f"{WAKE}, the turkey is dry")["shown"] is False

        paul.send("ROOM:stop")
        assert ear.wait_for("end")["retry"] is False
        tv.wait(lambda: tv.frame["room"] == "")
        assert "turkey" not in "".join(tv.events + mc.page.events) + server.log
    server.stop()
    assert listener.streams == []
    kept = [path.read_bytes() for path in server.directory.parent.rglob("*") if path.is_file()]
    assert not any(b"turkey" in content or ear.key.encode() in content for content in kept)


def test_a_tv_link_listens_only_once_an_mc_approves_and_then_alone(server, phone):
    first = listening(phone())
    mc = first.phone
    screen = PostingEar(phone(), mc.tv_path)
    assert screen.connect()["reason"] == "off"

    asked = screen.switch()
    number = re.search(r"\d{3}", asked["text"])[0]
    assert (asked["waits"], screen.connect()["reason"]) == (True, "off")
    mc.page.wait_for(f"Does it show {number}?")
    assert mc.send(f"ROOM:let:{int(number) + 1}")["outcome"] == "stale"
    mc.send(f"ROOM:let:{number}")

    assert screen.connect()["event"] == "version"
    assert screen.ask(f"{WAKE}, Tom gets 50")["outcome"] == "done"
    assert first.ask(f"{WAKE}, Zoe gets 50")["reason"] == "off"
    other = PostingEar(phone(), mc.tv_path)
    other.switch(on=False)
    mc.page.wait_for("“Tom gets 50”")
    assert ["too often" in other.switch()["text"] for _ in range(MAX_SCREEN_REQUESTS)][-2:] == [
        False,
        True,
    ]


def test_its_own_voice_is_never_heard_and_a_new_phrase_is(server, phone, listener):
    ear = listening(phone())
    ear.say(f"{WAKE}, Tom gets 50", OVER_OWN_VOICE)
    assert b"Tom" not in listener.streams[0].sound

    assert "too short" in ear.phone.post(f"{ear.path}/ear/phrase", phrase="Yo").json()["text"]
    ear.phone.post(f"{ear.path}/ear/phrase", phrase="Okay Father Christmas")
    ear.phone.page.wait_for("Okay Father Christmas")
    ear.messages.clear()
    ear.wait_for("version")
    ear.say(f"{WAKE}, Tom gets 50")
    assert ear.ask("Okay Father Christmas, Zoe buys a gift")["asks"]
    assert "€50 short" in ear.ask("Fifty euros.")["text"]
    assert ear.phone.page.frame["version"] == ear.first["version"]


def test_a_question_that_a_tap_brings_up_takes_a_plain_answer(server, phone, listener):
    mc = phone().host("whiteelephant")
    list_names(mc, ["Paul", "Leo", "Gran"])
    start(mc)
    ear = PostingEar(mc)
    ear.switch()
    ear.connect()

    def asks_after_unwrapping():
        assert move(mc, "unwrap")
        while ear.version < mc.page.frame["version"]:
            ear.messages.clear()
            ear.wait_for("version")
        return listener.streams[0].expects_answer

    assert [asks_after_unwrapping() for _ in range(3)] == [False, False, True]
    assert ear.ask("I keep it")["asks"]


def test_a_silent_page_and_a_slow_machine_are_shown_and_mend(server, phone, monkeypatch):
    monkeypatch.setattr(room_session, "SILENCE_SECONDS", 0.5)
    ear = listening(phone())
    page = ear.phone.page
    page.wait_for("I can't hear Claire's device")

    monkeypatch.undo()
    ear.connect()
    page.wait_for("Listening on")
    ear.say("(lagging)")
    page.wait_for("I can't keep up")
    assert "can't keep up" in ear.wait_for("say")["spoken"]["text"]
    ear.say("(caught up)")
    page.wait_for("Listening on")


def test_taps_never_wait_for_a_recogniser_that_is_stuck(server, phone, listener, monkeypatch):
    released = threading.Event()

    def open_stream(_language, _phrase, expect):
        stuck = Mock(**{"add.side_effect": lambda *_: released.wait(PATIENCE)})
        return ThreadedRoomStream(ThreadPoolExecutor(1), lambda *_: stuck, expect)

    monkeypatch.setattr(listener, "open_stream", open_stream)
    ear = listening(phone())
    try:
        for _ in range(MAX_BACKLOG_SECONDS + 1):
            ear.post(chunk(SILENCE, ear.version) * 10)
        ear.phone.page.wait_for("I can't keep up")
        enter(ear.phone, "Tom gets 50")
    finally:
        released.set()


def test_a_restart_is_shown_in_place_of_the_last_sentence_and_mends(server, phone):
    ear = listening(phone())
    ear.ask(f"{WAKE}, Tom buys a gift")

    server.stop()
    server.start()

    page = ear.phone.open(ear.path).page
    page.wait_for("I can't hear Claire's device")
    assert "Tom buys" not in page.text
    ear.connect()
    assert ear.ask(f"{WAKE}, Tom gets 50")["outcome"] == "done"


def test_a_request_is_soon_forgotten_and_an_idle_ear_stops(server, phone, monkeypatch):
    monkeypatch.setattr(room_session, "SHOWN_SECONDS", 0)
    ear = listening(phone())
    page = ear.phone.page
    ear.ask(f"{WAKE}, what does Tom have?")
    page.wait(lambda: "what does Tom" in "".join(page.events) and "Listening on" in page.text)

    monkeypatch.setattr(room_session, "IDLE_SECONDS", 0)
    assert (ear.wait_for("end")["reason"], ear.wait_for("end")["retry"]) == ("idle", False)
    page.wait(lambda: page.frame["room"] == "")


def test_limits_on_streams_and_their_rate(server, phone):
    first, second, third = (listening(phone()) for _ in range(3))
    assert (third.first["reason"], third.first["retry"]) == ("busy", True)

    assert first.post(bytes(MAX_MESSAGE_BYTES + 1)).status_code == 413
    first.post(chunk(SILENCE, 0)[:-1])
    assert first.wait_for("end")["reason"] == "unreadable"
    for _ in range(200):
        if any(message["event"] == "end" for message in second.post(chunk(SILENCE * 20, 0)).json()):
            break
    assert second.wait_for("end")["reason"] == "too-fast"
    assert third.connect()["event"] == "version"


def test_a_socket_carries_the_same_and_a_wrong_key_nothing(server, phone):
    ear = PostingEar(open_bank(phone(), ["Zoe", "Tom"]))

    async def play():
        async with socket_to(server, ear) as socket:
            assert (await next_of(socket, "end"))["reason"] == "off"
        ear.switch()
        async with socket_to(server, ear) as socket:
            version = (await next_of(socket, "version"))["version"]
            await socket.send_bytes(chunk(words(f"{WAKE}, Tom gets 50"), version))
            assert (await next_of(socket, "reply"))["version"] == version + 1

    asyncio.run(play())
    ear.phone.page.wait_for("€50")
    ear.phone.page.wait_for("“Tom gets 50”")
    assert ear.path not in server.log


@pytest.mark.postgres
def test_workers_agree_on_the_one_stream_that_counts(server, launch, phone, phone_on):
    other = launch(listener=WordListener(), beside=server, **QUIET)
    ear = PostingEar(open_bank(phone(), ["Zoe", "Tom"]))
    ear.switch()

    async def play():
        async with socket_to(server, ear) as older:
            await next_of(older, "version")
            async with socket_to(other, ear) as newer:
                version = (await next_of(newer, "version"))["version"]
                assert (await next_of(older, "end"))["reason"] == "replaced"
                await newer.send_bytes(chunk(words(f"{WAKE}, Tom gets 50"), version))
                ear.phone.page.wait_for("“Tom gets 50”")
                ear.phone.send("ROOM:stop")
                assert (await next_of(newer, "end"))["reason"] == "off"

    asyncio.run(play())
