import asyncio
import ssl

import pytest

from host.telegram import UnsupportedProxyError, create_client
from host.telegram.transport import trust_store
from tests.support.product import free_port


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


def username_at(url, telegram):
    async def connect():
        async with create_client(telegram.token, url) as client:
            return client.username

    return asyncio.run(connect())


@pytest.mark.parametrize("prefix", ["http://", ""])
def test_calls_go_through_an_http_proxy(telegram_api, monkeypatch, prefix):
    monkeypatch.setenv("HTTP_PROXY", prefix + telegram_api.url.removeprefix("http://"))

    assert username_at(f"http://127.0.0.1:{free_port()}", telegram_api) == "party_host_bot"


def test_a_socks_proxy_is_refused_by_name_unless_it_is_bypassed(telegram_api, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"socks5://ana:hush@127.0.0.1:{free_port()}")

    with pytest.raises(UnsupportedProxyError, match=r"^HTTP_PROXY names a socks5 proxy$"):
        create_client(telegram_api.token, telegram_api.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert username_at(telegram_api.url, telegram_api) == "party_host_bot"


def test_all_proxy_is_not_used_and_the_log_says_so(telegram_api, monkeypatch, caplog):
    monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{free_port()}")

    assert username_at(telegram_api.url, telegram_api) == "party_host_bot"
    assert "Set HTTP_PROXY" in caplog.text


def test_a_python_with_no_certificates_of_its_own_still_has_roots(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)

    assert trust_store().cert_store_stats()["x509_ca"] > 50
