"""The stand-in refuses what Telegram refuses. Otherwise the tests that rest on it prove nothing."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, RemoteDisconnected
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode, urlsplit

import pytest
import telegram as ptb

from tests.support.botapi.faults import Fault
from tests.support.botapi.limits import RateLimits
from tests.support.botapi.model import ApiError
from tests.support.standin import StandIn

PNG = b"\x89PNG\r\n\x1a\n\r\x00\xff\n"


def call(api, method, token=None, **params):
    form = {name: v if isinstance(v, str) else json.dumps(v) for name, v in params.items()}
    connection = HTTPConnection(urlsplit(api.url).netloc, timeout=60)
    try:
        connection.request("POST", f"/bot{token or api.token}/{method}", urlencode(form))
        response = connection.getresponse()
        body = json.loads(response.read())
    finally:
        connection.close()
    assert response.status == body.get("error_code", 200)
    return body


def keyboard(*data, per_row=8):
    buttons = [{"text": "Go", "callback_data": one} for one in data]
    return {"inline_keyboard": [buttons[i : i + per_row] for i in range(0, len(data), per_row)]}


def heard(api, **params):
    updates = call(api, "getUpdates", **params)["result"]
    return [update["message"].get("text") for update in updates]


@pytest.fixture
def api():
    with StandIn(pace=None) as api:
        yield api


@pytest.fixture
def ana(api):
    return api.user("Ana", started=True)


@pytest.mark.parametrize(
    ("params", "error"),
    [
        ({"text": "é" * 4097}, "message is too long"),
        ({"text": " \n"}, "message text is empty"),
        ({"text": "<b></b>"}, "message text is empty"),
        ({"text": "é<x>"}, 'Unsupported start tag "x" at byte offset 2'),
        ({"text": "1 < 2"}, "can't parse entities"),
        ({"text": "<b>Zoé"}, "Can't find end tag"),
        ({"text": "<b><i>Zoé</b></i>"}, "Unmatched end tag"),
        ({"text": "Zoé</b>"}, "Unexpected end tag"),
        ({"reply_markup": keyboard("é" * 33)}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keyboard("")}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keyboard(*"a" * 9, per_row=9)}, "reply markup is too long"),
        ({"reply_markup": keyboard(*"a" * 101)}, "reply markup is too long"),
    ],
)
def test_a_malformed_message_is_refused_and_remembered(api, ana, params, error):
    params = {"chat_id": ana.id, "text": "Hello", "parse_mode": "HTML"} | params
    assert error in call(api, "sendMessage", **params)["description"]
    assert len(api.mistakes()) == 1
    assert ana.private.messages == []


def test_length_is_counted_after_parsing_and_offsets_in_utf16(api, ana):
    text = f'🎁<a href="tg://user?id={ana.id}">&lt;A&amp;</a>' + "x" * 4092
    markup = keyboard("é" * 32)
    call(api, "sendMessage", chat_id=ana.id, text=text, parse_mode="HTML", reply_markup=markup)
    board = ana.private.board
    assert board.text.startswith("🎁<A&x")
    assert (board.entities[0]["offset"], board.entities[0]["length"]) == (2, 3)
    assert board.mentions == [ana.id]


def test_an_edit_must_change_a_message_that_exists(api, ana):
    call(api, "sendMessage", chat_id=ana.id, text="Hi", reply_markup=keyboard("a"))
    board = ana.private.board
    same = {"chat_id": ana.id, "message_id": board.id, "text": "Hi"}
    refusal = call(api, "editMessageText", **same, reply_markup=keyboard("a"))
    assert "message is not modified" in refusal["description"]
    assert call(api, "editMessageText", **same)["ok"]
    assert ana.private.boards == []
    ana.private.delete(board)
    assert "message to edit not found" in call(api, "editMessageText", **same)["description"]


def test_who_may_be_written_to(api):
    def refusal(chat_id, **params):
        return call(api, "sendMessage", chat_id=chat_id, text="Hi", **params).get("description", "")

    ben = api.user("Ben")
    assert "chat not found" in refusal(12)
    assert "can't initiate conversation" in refusal(ben.id)
    ben.command(ben.private, "/start")
    assert refusal(ben.id) == ""
    ben.block_bot()
    assert "blocked by the user" in refusal(ben.id)

    group = api.group(ben, basic=True)
    old_id = group.id
    group.upgrade(ben)
    moved = call(api, "sendMessage", chat_id=old_id, text="Hi")
    assert moved["parameters"] == {"migrate_to_chat_id": group.id}
    group.remove_bot(ben)
    assert "kicked from the supergroup chat" in refusal(group.id)

    topic = api.group(ben, forum=True).topic(ben)
    assert "thread not found" in refusal(topic.id, message_thread_id=1)
    assert refusal(topic.id, message_thread_id=topic.thread) == ""
    topic.close_topic(ben)
    assert "TOPIC_CLOSED" in refusal(topic.id, message_thread_id=topic.thread)
    assert call(api, "getMe", token="1:wrong")["error_code"] == 401
    assert call(api, "sendGift")["error_code"] == 404


def test_privacy_mode_delivers_only_what_is_addressed_to_the_bot(api, ana):
    group = api.group(ana)
    for text in ("chatter", "@party_host_bot hi", "/early", "/undo@other_bot"):
        ana.say(group, text)
    ana.command(group, "/scrooge")
    call(api, "sendMessage", chat_id=group.id, text="Board", reply_markup=keyboard("a"))
    ana.say(group, "/late")
    ana.reply(group, "Gran")
    assert heard(api) == ["/scrooge@party_host_bot", "/late", "Gran"]


def test_a_plain_message_in_a_topic_replies_to_its_opening(api, ana):
    topic = api.group(ana, forum=True).topic(ana)
    ana.command(topic, "/scrooge")
    message = call(api, "getUpdates")["result"][-1]["message"]
    assert message["is_topic_message"]
    assert message["reply_to_message"]["message_id"] == message["message_thread_id"] == topic.thread


def test_a_tap_gets_one_short_answer(api, ana):
    def answer(**params):
        return call(api, "answerCallbackQuery", callback_query_id=query.id, **params)

    call(api, "sendMessage", chat_id=ana.id, text="Hi", reply_markup=keyboard("a"))
    query = ana.start_tap(ana.private, "Go")
    assert "MESSAGE_TOO_LONG" in answer(text="🎁" * 101)["description"]
    assert "URL_INVALID" in answer(url="https://t.me/party_host_bot?start=a:b")["description"]
    assert answer(text="🎁" * 100, show_alert=True)["ok"]
    assert ana.answer_to(query).alert
    assert "query is too old" in answer()["description"]
    query = ana.start_tap(ana.private, "Go")
    query.at -= 16
    assert "query is too old" in answer()["description"]


def test_an_update_comes_back_until_an_offset_confirms_it(api, ana):
    ana.say(ana.private, "one")
    ana.say(ana.private, "two")
    first = call(api, "getUpdates", limit=1)["result"][0]
    assert heard(api, offset=first["update_id"]) == ["one", "two"]
    assert heard(api, offset=first["update_id"] + 1) == heard(api) == ["two"]
    api.repeat(first)
    assert heard(api, offset=first["update_id"] + 2) == ["one"]
    assert heard(api, offset=first["update_id"] + 2) == []


def test_an_offset_repeated_at_once_gets_a_single_update(api, ana):
    ana.say(ana.private, "one")
    ana.say(ana.private, "two")
    assert [heard(api, offset=offset) for offset in (7, 7, 0)] == [
        ["one", "two"],
        ["one"],
        ["one", "two"],
    ]


def test_only_a_supergroup_numbers_its_own_messages(api, ana):
    chats = [api.group(ana, basic=True), ana.private, api.group(ana)] * 2
    assert [ana.say(chat, "Hi").id for chat in chats] == [2, 3, 2, 4, 5, 3]


def test_a_short_flood_is_held_and_then_sent():
    with StandIn(pace=2) as api:
        ana, sent = api.user("Ana", started=True), 0
        # The slower the machine, the more calls it takes to go over the limit.
        while not api.floods() and sent < 50:
            assert call(api, "sendMessage", chat_id=ana.id, text="Hi")["ok"]
            sent += 1
        assert len(ana.private.messages) == sent
        assert {flood.status for flood in api.floods()} == {200}


def test_only_an_admin_bot_may_ask_about_one_member(api, ana):
    group = api.group(ana)
    assert not call(api, "getChatMember", chat_id=group.id, user_id=ana.id)["ok"]
    [admin] = call(api, "getChatAdministrators", chat_id=group.id)["result"]
    assert admin["user"]["id"] == ana.id


def test_a_second_poller_ends_the_first(api):
    with ThreadPoolExecutor() as pool:
        first = pool.submit(call, api, "getUpdates", timeout=50)
        api.wait(lambda: api.calls)
        call(api, "getUpdates")
        assert "terminated by other getUpdates" in first.result()["description"]


def test_a_webhook_is_retried_until_it_answers_200(api, ana):
    statuses, secrets = [500, 503, 200], []

    class Hook(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            secrets.append(self.headers["X-Telegram-Bot-Api-Secret-Token"])
            self.send_response_only(statuses.pop(0))
            self.send_header("Content-Length", "0")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Hook) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/hook"
        assert not call(api, "setWebhook", url=url, secret_token="no spaces")["ok"]
        assert call(api, "setWebhook", url=url, secret_token="hush")["ok"]
        assert "webhook is active" in call(api, "getUpdates")["description"]
        ana.say(ana.private, "Hi")
        api.drain()
        server.shutdown()
    assert secrets == ["hush"] * 3


@pytest.mark.parametrize("pace", [1, 50])
@pytest.mark.parametrize(
    ("chat_ids", "gap", "passed"),
    [
        ([7] * 9, 0, 5),
        ([7] * 99, 1, 99),
        ([-7] * 30, 1, 20),
        ([-7] * 99, 3.01, 99),
        (range(1, 99), 0.001, 30),
    ],
)
def test_rate_limits(chat_ids, gap, passed, pace):
    limits, accepted = RateLimits(pace), 0
    for number, chat_id in enumerate(chat_ids):
        try:
            limits.spend(chat_id, number * gap / pace)
            accepted += 1
        except ApiError as error:
            assert error.status == 429
            assert error.parameters["retry_after"] >= 1
    assert accepted == passed


def test_edits_spend_the_same_budget_as_sends(monkeypatch):
    monkeypatch.setattr("tests.support.botapi.limits.LONGEST_HOLD", 0)
    with StandIn(pace=0.001) as api:
        ana = api.user("Ana", started=True)
        sent = call(api, "sendMessage", chat_id=ana.id, text="Hi")["result"]
        target = {"chat_id": ana.id, "message_id": sent["message_id"]}
        edits = [call(api, "editMessageText", **target, text=f"n{n}")["ok"] for n in range(5)]
    assert edits == [True] * 4 + [False]


def test_a_fault_strikes_only_its_chat_and_may_still_deliver(api, ana):
    ben = api.user("Ben", started=True)
    api.inject(Fault(chat_id=ana.id, retry_after=7))
    api.inject(Fault(chat_id=ana.id, delivered=True, hang_up=True))
    assert call(api, "sendMessage", chat_id=ben.id, text="Hi")["ok"]
    assert call(api, "sendMessage", chat_id=ana.id, text="one")["parameters"] == {"retry_after": 7}
    with pytest.raises(RemoteDisconnected):
        call(api, "sendMessage", chat_id=ana.id, text="two")
    call(api, "sendMessage", chat_id=ana.id, text="three")
    assert [message.text for message in ana.private.messages] == ["two", "three"]


def test_the_real_client_library_understands_it(api, ana):
    group = api.group(ana)

    async def session():
        urls = {"base_url": f"{api.url}/bot", "base_file_url": f"{api.url}/file/bot"}
        async with ptb.Bot(api.token, **urls) as client:
            await client.send_photo(group.id, PNG, filename="recap.png", caption="Récap")
            await client.send_document(ana.id, b"a;b\r\n", filename="été.csv")
            [member] = await client.get_chat_administrators(group.id)
            ana.send_voice(ana.private, b"OggS")
            group.add_bot(ana, admin=True)
            note, promotion, _ = await client.get_updates(timeout=30)
            audio = await (await note.message.voice.get_file()).download_as_bytearray()
            return member.status, promotion.my_chat_member.new_chat_member.status, audio

    assert asyncio.run(session()) == ("creator", "administrator", b"OggS")
    assert group.wait_for_file(".png") == PNG
    assert group.messages[0].text == "Récap"
    assert ana.private.wait_for_file("été.csv") == b"a;b\r\n"
