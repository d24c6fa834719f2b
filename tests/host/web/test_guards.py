"""What the routes refuse, and the headers on what they send."""

import asyncio
import mimetypes
import re
import socket
import threading

import pytest

from host.web.bodies import MAX_BODY_BYTES
from host.web.errors import RequestRefusedError
from host.web.middleware import SecurityHeaders
from host.web.rate_limit import LIMIT_SECONDS, MAX_NEW_GAMES, MAX_WRONG_CODES, AddressRateLimit
from host.web.streams import MAX_PAGES
from tests.host.web.clients import OWN_PAGE, Stream, text_of
from tests.support.botapi.server import PATIENCE
from tests.support.botapi.webhook import LOOPBACK


@pytest.fixture
def mc(phone):
    return phone().host("scrooge")


def test_every_answer_has_a_strict_policy_and_sends_no_referrer(mc):
    for path in ("/", "/rules", "/tv", mc.path, mc.tv_path, "/static/play.js", "/nowhere"):
        response = mc.http.get(path)
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["referrer-policy"] == "no-referrer"
    assert mc.http.get(mc.path).headers["cache-control"] == "no-store"


def test_scripts_cannot_read_the_cookie(phone):
    cookies = phone().http.get("/").headers.get_list("set-cookie")
    assert cookies and all("HttpOnly" in line and "SameSite=lax" in line for line in cookies)


@pytest.mark.parametrize(
    "headers", [{}, OWN_PAGE | {"Sec-Fetch-Site": "cross-site"}], ids=["form", "script"]
)
def test_another_site_changes_nothing(mc, headers):
    for path in ("/play", mc.path, f"{mc.path}/voice?version=0", f"{mc.path}/poster", "/forget"):
        assert mc.http.post(path, json={"text": "Mallory"}, headers=headers).status_code == 403
    assert "Mallory" not in mc.http.get(mc.path).text
    assert "access-control-allow-origin" not in mc.http.options(mc.path).headers


def test_each_link_opens_only_its_own_kind_of_page(mc):
    tv_token, invitation = mc.tv_path.removeprefix("/tv/"), mc.path.removeprefix("/play/")
    for key in (tv_token, mc.code):
        assert mc.http.get(f"/play/{key}").status_code == 404
        assert mc.post(f"/play/{key}", text="Paul").status_code == 404
    assert mc.http.get(f"/tv/{invitation}").status_code == 404
    assert mc.http.get(f"/tv/{mc.code}/events").status_code == 404
    assert mc.post(mc.tv_path, text="Paul").status_code == 405


def test_bad_input_is_named_and_changes_nothing(mc):
    before = mc.board
    bodies = (
        b"", b"[]", b"\xff", b'{"tap": "JOIN"}', b'{"tap": "JOIN", "version": -1}',
        b'{"tap": "\\u0000", "version": 0}', b'{"command": "dance"}', b'{"text": "\\ud800"}',
        b'{"text": "Paul", "person": "tg:1"}', b"[" * 5000,
    )  # fmt: skip
    for body in bodies:
        response = mc.http.post(mc.path, content=body, headers=OWN_PAGE)
        assert (response.status_code, body) == (400, body)
        assert "could not be read" in response.json()["text"]
    assert mc.post("/play", game="chess").status_code == 400
    assert mc.post(f"{mc.path}/voice?version=soon").status_code == 400
    assert mc.http.get("/play/%00").status_code == 404
    assert mc.open(mc.path).board == before


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(mc):
    body = b'{"text": "' + b"a" * MAX_BODY_BYTES + b'"}'
    for content in (body, iter([body])):
        response = mc.http.post(mc.path, content=content, headers=OWN_PAGE)
        assert response.status_code == 413
        assert "too long" in response.json()["text"]


@pytest.mark.parametrize("content_type", [None, "text/plain;charset=UTF-8", "application/json"])
def test_a_body_is_read_as_json_whatever_its_type(mc, content_type):
    headers = OWN_PAGE | ({"Content-Type": content_type} if content_type else {})
    response = mc.http.post(mc.path, content=b'{"command": "status"}', headers=headers)
    assert response.json()["outcome"] == "done"


def test_a_file_keeps_its_type_when_the_system_has_another(launch, phone_on, monkeypatch):
    mimetypes.init()
    expected = {"play.js": "text/javascript", "base.css": "text/css", "gift.svg": "image/svg+xml"}
    for name in expected:
        monkeypatch.setitem(mimetypes.types_map, name[name.index(".") :], "text/plain")
    assert mimetypes.guess_type("play.js")[0] == "text/plain"
    http = phone_on(launch(TELEGRAM_BOT_TOKEN=None)).http
    for name, media_type in expected.items():
        assert http.get(f"/static/{name}").headers["content-type"].startswith(media_type)


@pytest.mark.parametrize("route", ["", "/voice?version=0"])
def test_a_half_sent_request_logs_nothing_when_its_client_or_the_server_goes(
    launch, phone_on, route
):
    server = launch(TELEGRAM_BOT_TOKEN=None)
    mc = phone_on(server).host("scrooge")
    head = (
        f"POST {mc.path}{route} HTTP/1.1\r\nHost: here\r\nX-Party-Host: 1\r\n"
        f"Cookie: party-host={mc.http.cookies['party-host']}\r\n"
        "Expect: 100-continue\r\nContent-Length: 100\r\n\r\n"
    )
    address = (LOOPBACK, server.port)
    with (
        socket.create_connection(address, 30) as gone,
        socket.create_connection(address, 30) as slow,
    ):
        for client in (gone, slow):
            client.sendall(head.encode())
            assert b"100 Continue" in client.recv(1000)
            client.sendall(b'{"text": ')
        gone.close()
        server.stop()
        assert b" 503 " in slow.recv(1000)
    assert "Traceback" not in server.log


def test_a_mistyped_code_stays_in_its_field_as_text(mc):
    assert 'value="BCD&#34;&gt;"' in mc.http.get("/tv", params={"code": 'BCD">'}).text
    assert 'href="/tv"' in mc.http.get(mc.tv_path).text


def test_a_browser_with_no_cookie_is_told_why(mc, phone):
    response = phone("fr").post(mc.path, text="Paul")
    assert response.status_code == 403
    assert "Autorise les cookies" in response.json()["text"]


def test_a_voice_note_without_the_extra_says_how_to_turn_it_on(mc):
    reply = mc.http.post(f"{mc.path}/voice?version=0", content=b"note", headers=OWN_PAGE).json()
    assert reply["outcome"] == "refused" and "voice" in reply["text"]


def test_no_key_reaches_the_log(mc, server):
    mc.type("Paul")
    mc.http.get(f"{mc.path}/nowhere")
    for key in (mc.path, mc.tv_path, mc.code, mc.http.cookies["party-host"]):
        assert key.rpartition("/")[2] not in server.log


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [("fr-CA,en;q=0.8", "fr"), ("de,fr;q=0.9,en;q=0.5", "fr"), ("de", "en"), (";;,", "en")],
)
def test_pages_speak_the_first_language_of_the_browser_that_we_know(phone, accepted, expected):
    assert re.findall(r'<html lang="(\w+)"', phone(accepted).http.get("/").text) == [expected]


def test_the_language_switch_is_remembered(phone):
    http = phone("en").http
    http.get("/?lang=fr")
    assert "Les règles en un coup d'œil" in text_of(http.get("/rules").text)


def test_a_limit_is_per_address_and_lapses():
    now = 0.0
    limit = AddressRateLimit(1, "too-many-codes", lambda: now)
    limit.spend("kitchen")
    limit.spend("office")
    with pytest.raises(RequestRefusedError):
        limit.spend("kitchen")
    now = LIMIT_SECONDS
    limit.spend("kitchen")


@pytest.mark.slow
def test_a_crowd_of_tvs_is_refused_and_leaves_room_for_players(mc, phone, server):
    events = f"{mc.tv_path}/events"
    tvs = [Stream(server.url + events) for _ in range(MAX_PAGES)]
    assert mc.http.get(events).status_code == 429
    phone().open(mc.path).page.wait_for("first name")
    for tv in tvs:
        tv.close()


def test_guessing_codes_and_starting_games_are_limited(launch, phone_on):
    process = launch(TELEGRAM_BOT_TOKEN=None)
    mc = phone_on(process).host("scrooge")
    code, tv_path = mc.code, mc.tv_path
    for _ in range(2 * MAX_WRONG_CODES):
        assert mc.http.get("/tv", params={"code": f" {code.lower()}"}).status_code == 303

    guesses = [mc.http.get("/tv/AAAAAA").status_code for _ in range(MAX_WRONG_CODES + 1)]
    assert guesses == [404] * MAX_WRONG_CODES + [429]
    refused = mc.http.get(f"/tv/{code}")
    assert refused.status_code == 429 and f'value="{code}"' in refused.text
    assert process.url + tv_path in text_of(mc.http.get(mc.path).text)
    assert mc.http.get(tv_path).status_code == 200

    starts = [mc.post("/play", game="scrooge").status_code for _ in range(MAX_NEW_GAMES)]
    assert starts == [200] * (MAX_NEW_GAMES - 1) + [429]


def test_a_page_that_leaves_with_frames_unsent_is_no_error(server, mc, monkeypatch):
    answer, stalled, ended = SecurityHeaders.__call__, threading.Event(), threading.Event()

    async def through_a_full_socket(self, scope, receive, send):
        async def never_sent(_message):
            await asyncio.sleep(0.2)  # For the first frames to queue up.
            stalled.set()
            await asyncio.Event().wait()

        try:
            await answer(self, scope, receive, never_sent)
            outcomes.append(None)
        except Exception as error:
            outcomes.append(error)
        ended.set()

    outcomes, events = [], f"{mc.tv_path}/events"
    monkeypatch.setattr(SecurityHeaders, "__call__", through_a_full_socket)
    with socket.create_connection((LOOPBACK, server.port)) as page:
        page.sendall(f"GET {events} HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n".encode())
        assert stalled.wait(PATIENCE)
    assert ended.wait(PATIENCE)
    assert outcomes == [None]
