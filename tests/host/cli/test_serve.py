import re
import socket
from http.client import HTTPConnection

import pytest

from tests.support.botapi.faults import Fault
from tests.support.product import ROOT, WEBHOOK

HALF_A_POST = (
    b"POST /play HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 50\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n\r\ngame="
)


def test_with_no_token_it_opens_the_table_and_says_how_to_add_one(launch_process):
    bot = launch_process(TELEGRAM_BOT_TOKEN=None, PUBLIC_URL=None)

    assert bot.get("/")[0] == 200
    assert f"The table is open at {bot.url}\n" in bot.log
    assert "█ ▄▄▄▄▄ █" in bot.log
    assert "@BotFather" in bot.log
    assert bot.telegram.calls == []
    assert bot.stop() == 0


def test_it_stops_cleanly_with_a_tv_watching_and_a_request_half_sent_and_logs_no_key(
    launch_fork,
):
    bot = launch_fork()
    claire = bot.telegram.user("Claire")
    claire.command(claire.private, "/scrooge")
    claire.private.wait_for("Deal")
    claire.command(claire.private, "/table")
    key = re.search(r"/tv/([\w-]{20,})", str(claire.private.wait_for("/tv/").text))[1]
    tv = HTTPConnection("127.0.0.1", bot.port, timeout=60)
    tv.request("GET", f"/tv/{key}/events")
    stream = tv.getresponse()
    assert stream.readline().startswith(b"event:")

    with socket.create_connection(("127.0.0.1", bot.port)) as half_sent:
        half_sent.sendall(HALF_A_POST)
        assert bot.get("/healthz")[0] == 200
        assert bot.stop() == 0
    # A stream that was cut, rather than ended, would raise here.
    stream.read()
    assert "The bot is ready: open https://t.me/party_host_bot" in bot.log
    assert bot.log.endswith("at the next start.\n")
    assert not re.search(f"Traceback|ERROR|{key}|{bot.telegram.token}", bot.log)


def test_a_rejected_token_says_what_to_do(party_host, telegram_api):
    status, out, err = party_host(
        "serve", TELEGRAM_BOT_TOKEN="123:wrong-secret", TELEGRAM_API_URL=telegram_api.url
    )

    assert (status, out) == (1, "")
    assert err.startswith("party-host: Telegram rejected the token")
    assert "@BotFather" in err
    assert "wrong-secret" not in err


def test_it_says_ready_only_once_the_webhook_is_set(launch_fork):
    bot = launch_fork(start=False, **WEBHOOK)
    refusal = "Bad Request: bad webhook: Failed to resolve host"
    bot.telegram.inject(Fault(["setWebhook"], status=400, description=refusal, times=2))
    bot.start()
    bot.telegram.wait(lambda: "The bot is ready" in bot.log, "the bot to say so")

    before = bot.log.partition("The bot is ready")[0]
    assert "Telegram has not accepted the webhook" in before
    assert before.count("Could not set the webhook") == 2


@pytest.mark.parametrize("command", ["serve", "doctor"])
def test_a_socks_proxy_is_named(party_host, telegram_api, command):
    status, out, err = party_host(
        command,
        TELEGRAM_BOT_TOKEN=telegram_api.token,
        TELEGRAM_API_URL=telegram_api.url,
        HTTP_PROXY=telegram_api.url.replace("http://", "socks5://ana:hunter2@"),
        no_proxy="",
    )

    assert status == 1
    assert "HTTP_PROXY names a socks5 proxy" in out + err
    assert "hunter2" not in out + err


def test_a_second_copy_gives_up_before_it_calls_telegram(party_host, telegram_api):
    with socket.create_server(("127.0.0.1", 0)) as first:
        port = first.getsockname()[1]
        status, _, err = party_host(
            "serve",
            PORT=str(port),
            TELEGRAM_BOT_TOKEN=telegram_api.token,
            TELEGRAM_API_URL=telegram_api.url,
        )

    assert status == 1
    assert f"Port {port} is already in use" in err
    assert telegram_api.calls == []


def test_an_unreachable_database_says_what_to_check(party_host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{deaf.getsockname()[1]}/party"
        status, _, err = party_host("serve", DATABASE_URL=f"postgres://ana:hunter2@{nowhere}")

    assert status == 1
    assert f"Cannot use the database postgresql://{nowhere} (" in err
    assert "hunter2" not in err


def test_health_and_metrics(bot):
    claire = bot.telegram.user("Claire")
    claire.command(claire.private, "/scrooge")
    claire.tap(claire.private, "I'm in")
    status, metrics = bot.get("/metrics")
    manual = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")
    ours = re.findall(r"^# TYPE ((?:party|telegram|voice|web)_\w+)(?<!_created) ", metrics, re.M)

    assert bot.get("/healthz") == (200, "ok\n")
    assert status == 200
    assert float(re.search(r'^party_actions_total{outcome="done"} (.*)', metrics, re.M)[1]) >= 1
    assert set(ours) == set(re.findall(r"^\| `([a-z_]+)` \|", manual, re.M))
