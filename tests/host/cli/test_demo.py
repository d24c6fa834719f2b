import re
import socket
import sys
from subprocess import PIPE, Popen
from urllib.request import ProxyHandler, build_opener

import pytest

from host.cli import demo
from tests.support.process import ROOT

AT_ONCE = ("--speed", "1e9")


@pytest.mark.parametrize(
    ("game", "language", "moments"),
    [
        ("scrooge", "en", ("robot", "Scrooge!", "frozen", "Most wanted", "The game is over")),
        ("whiteelephant", "en", ("robot", "trade gifts", "The game is over")),
        ("eurofamily", "fr", ("euros", "Bravo", "La partie est finie")),
    ],
)
def test_the_demo_plays_a_whole_game_and_touches_nothing(
    party_host, telegram_api, tmp_path, game, language, moments
):
    with socket.create_server(("127.0.0.1", 0)) as real_server:
        status, out, err = party_host(
            *("demo", "--game", game, "--language", language, *AT_ONCE),
            PORT=str(real_server.getsockname()[1]),
            TELEGRAM_BOT_TOKEN=telegram_api.token,
            TELEGRAM_API_URL=telegram_api.url,
            DATABASE_URL="sqlite:///mine.db",
        )

    assert (status, err) == (0, "")
    assert [moment for moment in moments if moment not in out] == []
    assert telegram_api.calls == []
    assert not list(tmp_path.rglob("*.db"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_guests_finish_whatever_the_deal(party_host, monkeypatch, seed):
    monkeypatch.setattr(demo, "_SEED", seed)

    assert "The game is over" in party_host("demo", *AT_ONCE).out


@pytest.mark.slow
def test_the_demo_shows_on_the_tv_page(tmp_path):
    variables = {"HOST": "127.0.0.1", "PORT": "0", "PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8"}
    command = [sys.executable, "-m", "host", "demo", "--language", "fr", "--speed", "4"]
    with Popen(command, cwd=tmp_path, env=variables, stdout=PIPE, text=True) as process:
        try:
            url = re.search(r"http\S+", process.stdout.readline())[0]
            browser = build_opener(ProxyHandler({}))
            with browser.open(url, timeout=60) as page:
                events = f"{page.url.partition('?')[0]}/events?lang=fr"
            with browser.open(events, timeout=60) as stream:
                assert any(b"robot" in line for line in stream)
        finally:
            process.terminate()

    assert process.returncode == 0


@pytest.mark.parametrize("speed", ["0", "-1", "nan", "fast"])
def test_a_speed_must_be_a_number_above_zero(party_host, speed):
    status, _, err = party_host("demo", f"--speed={speed}")

    assert status == 2
    assert "above zero" in err
