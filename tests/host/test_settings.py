import re
from pathlib import Path

import pytest

from host.server.settings import NAMES, SettingError, read_settings

ROOT = Path(__file__).resolve().parents[2]
TOKEN = "123456:AAE-secret_part"


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def test_with_no_setting_the_table_is_served_to_the_network_from_a_file():
    settings = read_settings(dict.fromkeys(NAMES, " "))

    assert settings == read_settings({})
    assert (settings.token, settings.webhook) == (None, False)
    assert (settings.host, settings.port) == ("0.0.0.0", 8000)
    assert settings.database_file.parts[-2:] == ("party-host", "party-host.db")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_every_spelling_of_postgres_is_accepted(scheme):
    settings = read_settings({"DATABASE_URL": f"{scheme}://ana:p%40ss@db:5433/party?sslmode=allow"})

    assert settings.database_url == "postgresql+psycopg://ana:p%40ss@db:5433/party?sslmode=allow"
    assert settings.database_name == "postgresql://db:5433/party"


@pytest.mark.parametrize("ending", ["", "/", "/bot"])
def test_the_api_address_may_end_as_other_programs_want_it(ending):
    settings = read_settings({"TELEGRAM_API_URL": f"http://127.0.0.1:8081{ending}"})

    assert settings.api_url == "http://127.0.0.1:8081"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "65536"),
        ("PORT", "-1"),
        ("TELEGRAM_MODE", "push"),
        ("TELEGRAM_BOT_TOKEN", f"Your token: {TOKEN}"),
        ("TELEGRAM_WEBHOOK_SECRET", f"{TOKEN}!"),
        ("TELEGRAM_API_URL", f"127.0.0.1/bot{TOKEN}"),
        ("TELEGRAM_API_URL", "http://127.0.0.1:port"),
        ("TELEGRAM_PACE", "0"),
        ("CLOCK_SPEED", "nan"),
        ("CLOCK_SPEED", "fast"),
        ("PUBLIC_URL", "party.example.org"),
        ("PUBLIC_URL", "https://example.org/party"),
        ("DATABASE_URL", "mysql://ana:secret_part@db/party"),
        ("DATABASE_URL", "postgres://ana:secret_part/x@db/party"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "party.db"),
    ],
)
def test_a_bad_value_names_its_setting_and_repeats_no_secret(name, value):
    with pytest.raises(SettingError, match=f"^{name} ") as fault:
        read_settings({name: value})

    assert "secret_part" not in str(fault.value)


@pytest.mark.parametrize("public_url", ["", "http://party.example.org"])
def test_a_webhook_needs_an_https_address(public_url):
    with pytest.raises(SettingError, match="needs PUBLIC_URL"):
        read_settings(
            {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_MODE": "webhook", "PUBLIC_URL": public_url}
        )


def test_printing_the_settings_shows_no_secret():
    variables = {"TELEGRAM_BOT_TOKEN": TOKEN, "DATABASE_URL": "postgres://a:secret_part@db/party"}

    assert "secret_part" not in repr(read_settings(variables))


def test_the_reference_lists_exactly_the_settings_that_exist():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    example = (ROOT / ".env.example").read_text(encoding="utf-8")

    assert set(re.findall(r"^\| `([A-Z_]+)` \|", reference, re.MULTILINE)) == set(NAMES)
    assert set(re.findall(r"^#?([A-Z_]+)=", example, re.MULTILINE)) <= set(NAMES)
