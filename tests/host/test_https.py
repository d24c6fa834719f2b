"""The second port, and the certificate that it makes for itself."""

import socket
import ssl
import time
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import httpx
import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from host.server import https
from host.server.certificate import ensure_certificate
from host.server.settings import SettingError, read_settings
from tests.host.web.clients import Phone
from tests.support.product import free_port
from tests.support.room import WordListener

NOW = datetime(2026, 12, 24, tzinfo=UTC)


def extension(file, kind):
    certificate = x509.load_pem_x509_certificate(file.read_bytes())
    return certificate.extensions.get_extension_for_class(kind).value


def names_in(file):
    return {str(name.value) for name in extension(file, x509.SubjectAlternativeName)}


@pytest.fixture
def serve(launch):
    defaults = {"TELEGRAM_BOT_TOKEN": None, "HTTPS_PORT": "0", "listener": WordListener()}
    return lambda **settings: launch(**defaults | settings)


def test_the_certificate_is_private_is_no_authority_and_suits_ios(tmp_path):
    file = tmp_path / "new" / "https.pem"
    ensure_certificate(file, ["192.168.1.20", "Noël.local", "", "fe80::1"], NOW)
    certificate = x509.load_pem_x509_certificate(file.read_bytes())

    assert [(path, path.stat().st_mode & 0o777) for path in file.parent.iterdir()] == [
        (file, 0o600)
    ]
    assert names_in(file) == {"192.168.1.20", "xn--nol-kma.local", "fe80::1"}
    assert not extension(file, x509.BasicConstraints).ca
    assert list(extension(file, x509.ExtendedKeyUsage)) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc < timedelta(398)
    assert certificate.signature_hash_algorithm.name == "sha256"


def test_it_is_replaced_only_for_a_new_address_its_age_or_damage(tmp_path):
    file = tmp_path / "https.pem"
    home, away = ["192.168.1.20"], ["10.0.0.7"]
    assert ensure_certificate(file, home, NOW)
    file.chmod(0o644)
    assert not ensure_certificate(file, home, NOW + timedelta(300))
    assert file.stat().st_mode & 0o777 == 0o600

    assert ensure_certificate(file, away, NOW)
    assert not ensure_certificate(file, home, NOW)
    assert ensure_certificate(file, home, NOW + timedelta(370))
    assert ensure_certificate(file, home, NOW), "a clock that was put back"
    file.write_bytes(file.read_bytes()[100:])
    assert ensure_certificate(file, home, NOW)


def test_its_port_is_a_number_or_off():
    assert read_settings({"HTTPS_PORT": "Off"}).https_port == "off"
    with pytest.raises(SettingError, match="HTTPS_PORT"):
        read_settings({"HTTPS_PORT": "65536"})


@pytest.mark.slow
@pytest.mark.sqlite
def test_an_mc_keeps_their_seat_on_both_ports_and_guests_stay_on_the_first(serve, tmp_path):
    server = serve()
    trusting = ssl.create_default_context(cafile=tmp_path / "party-host-https.pem")
    with (
        Phone(server.url).host("scrooge") as mc,
        Phone(server.url).open(mc.path) as guest,
        httpx.Client(verify=trusting, trust_env=False, follow_redirects=True) as apart,
    ):
        assert guest.post(f"{mc.path}/secure").status_code == 403
        link = mc.post(f"{mc.path}/secure").json()["go"]
        assert urlsplit(link)[:2] == ("https", f"127.0.0.1:{server.application.https_port}")

        # A browser that keeps each port's cookies apart.
        page = apart.get(link)
        assert "You, as MC" in page.text
        assert f'href="{server.url}{mc.path}"' in page.text
        assert "secure" not in page.headers["set-cookie"].lower()
        assert "strict-transport-security" not in page.headers
        apart.cookies.clear()
        assert "You, as MC" not in apart.get(link).text


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_tv_on_the_servers_machine_is_sent_to_localhost_and_any_other_to_https(serve):
    server = serve()
    with Phone(server.url).host("scrooge") as mc:
        path = mc.tv_path
        here, elsewhere = (mc.http.get(path, headers=h).text for h in ({}, {"Host": "party.test"}))

    assert f'href="http://localhost:{server.port}{path}?' in here
    assert f'href="https://party.test:{server.application.https_port}{path}?' in elsewhere


@pytest.mark.slow
@pytest.mark.sqlite
def test_it_follows_host_and_its_certificate_names_that_address(serve, tmp_path):
    port = free_port()
    serve(HOST="127.0.0.2", HTTPS_PORT=str(port))
    trusting = ssl.create_default_context(cafile=tmp_path / "party-host-https.pem")

    assert httpx.get(f"https://127.0.0.2:{port}/", verify=trusting, trust_env=False).is_success
    # The same number is still free on another address.
    socket.create_server(("127.0.0.1", port)).close()


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_running_server_takes_up_its_renewed_certificate(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(https, "CHECK_EVERY_SECONDS", 0.05)
    address = ("127.0.0.1", serve().application.https_port)
    first, limit = ssl.get_server_certificate(address), time.monotonic() + 60
    file = tmp_path / "party-host-https.pem"
    ensure_certificate(file, ["127.0.0.1"], datetime.now(UTC) - timedelta(390))

    while (served := ssl.get_server_certificate(address)) == first:
        assert time.monotonic() < limit
        time.sleep(0.05)
    expiry = x509.load_pem_x509_certificate(served.encode()).not_valid_after_utc
    assert expiry > datetime.now(UTC) + timedelta(300)


@pytest.mark.slow
@pytest.mark.sqlite
def test_it_is_off_when_not_needed_and_never_stops_the_table(serve, tmp_path, monkeypatch):
    assert serve(listener=None).application.https_port is None
    assert serve(PUBLIC_URL="https://party.example.org").application.https_port is None
    assert not list(tmp_path.glob("*.pem"))

    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        server = serve(HTTPS_PORT=str(taken))
        assert (server.application.https_port, server.get("/")[0]) == (None, 200)
        assert "HTTPS_PORT is already in use" in server.log
        monkeypatch.setattr(https, "USUAL_PORT", taken)
        assert serve(HTTPS_PORT=None).application.https_port not in (None, taken)

    (tmp_path / "party-host-https.pem").unlink()
    (tmp_path / "party-host-https.pem").mkdir()
    server = serve()
    assert (server.application.https_port, server.get("/")[0]) == (None, 200)
    assert "party-host-https.pem" in server.log
