import socket
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.botapi.webhook import Registration

WEBHOOK = {"TELEGRAM_MODE": "webhook", "PUBLIC_URL": "https://party.example.org"}


@pytest.fixture
def doctor(party_host, telegram_api):
    ours = {"TELEGRAM_BOT_TOKEN": telegram_api.token, "TELEGRAM_API_URL": telegram_api.url}
    return lambda **settings: party_host("doctor", **(ours | settings))


def faults(finished):
    found = [line for line in finished.out.splitlines() if line.startswith("✗")]
    assert finished.status == (1 if found else 0)
    return found


def test_a_sound_installation_is_ready_and_nothing_is_changed(doctor, telegram_api, tmp_path):
    finished = doctor()

    assert faults(finished) == []
    assert "✓ The token belongs to @party_host_bot." in finished.out
    assert "✓ Privacy mode is on" in finished.out
    assert finished.out.endswith("Ready for the party.\n")
    assert {call.method for call in telegram_api.calls} == {"getMe", "getWebhookInfo"}
    assert not list(tmp_path.rglob("*.db"))


def test_having_no_token_is_not_a_fault(doctor):
    finished = doctor(TELEGRAM_BOT_TOKEN="")

    assert faults(finished) == []
    assert "/newbot" in finished.out


def test_a_rejected_token_is_explained_and_never_shown(doctor):
    finished = doctor(TELEGRAM_BOT_TOKEN="123:wrong-secret")

    assert "@BotFather" in faults(finished)[0]
    assert "wrong-secret" not in finished.out + finished.err


def test_privacy_mode_off_comes_with_its_remedy(doctor, telegram_api):
    telegram_api.methods.privacy_mode = False

    assert "/setprivacy" in doctor().out


@pytest.mark.parametrize(
    ("registered", "settings", "fault"),
    [
        ("https://party.example.org/telegram", WEBHOOK, None),
        ("https://old.example.org/telegram", WEBHOOK, "not to https://party.example.org/telegram"),
        ("https://party.example.org/telegram", {}, "but this server polls"),
    ],
)
def test_the_webhook_must_match_the_mode(doctor, telegram_api, registered, settings, fault):
    telegram_api.webhook.registration = Registration(registered, "", 1)

    assert [fault in line for line in faults(doctor(**settings))] == [True] * bool(fault)


def test_a_webhook_that_telegram_cannot_reach_is_a_fault(doctor, telegram_api, monkeypatch):
    info = {
        "url": "https://party.example.org/telegram",
        "has_custom_certificate": False,
        "pending_update_count": 3,
        "last_error_date": int(time.time()),
        "last_error_message": "Connection timed out",
    }
    monkeypatch.setitem(telegram_api.methods.by_name, "getWebhookInfo", lambda _: info)

    assert "Connection timed out" in faults(doctor(**WEBHOOK))[0]


def test_every_fault_is_reported_and_no_password(doctor):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{deaf.getsockname()[1]}"
        finished = doctor(
            TELEGRAM_API_URL=f"http://{nowhere}",
            DATABASE_URL=f"postgres://ana:hunter2@{nowhere}/party",
            VOICE_MODEL="tiny",
        )

    telegram, database, voice = faults(finished)
    assert "TELEGRAM_API_URL" in telegram
    assert "Check that PostgreSQL is running" in database
    assert "tiny" in voice
    assert "hunter2" not in finished.out + finished.err
    assert finished.out.endswith("3 things to fix.\n")


def test_a_damaged_database_file_is_a_fault(doctor):
    Path("party.db").write_text("not a database " * 99)

    assert "file is not a database" in faults(doctor(DATABASE_URL="sqlite:///party.db"))[0]


def test_a_database_that_could_not_be_created_is_a_fault(doctor):
    Path("a-file").touch()

    assert "a-file/party.db" in faults(doctor(DATABASE_URL="sqlite:///a-file/party.db"))[0]


def test_a_database_from_a_later_version_is_a_fault(party_host, doctor):
    party_host("migrate", DATABASE_URL="sqlite:///party.db")
    with closing(sqlite3.connect("party.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'later'")

    assert "newer party-host" in faults(doctor(DATABASE_URL="sqlite:///party.db"))[0]


def test_an_empty_database_is_left_empty(doctor, database_url):
    Path("party-host.db").touch()

    assert "No game has been stored yet" in doctor(DATABASE_URL=database_url).out
