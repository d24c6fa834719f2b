import os
import re
import subprocess
import sys
import tomllib

import pytest

from host.cli.parser import COMMANDS
from host.server.settings import POSTGRES, load_settings
from tests.support.product import ROOT


def test_the_version_is_the_projects(party_host):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

    assert party_host("--version") == (0, f"party-host {project['version']}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_its_options_are_in_the_reference(party_host, command):
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    (row,) = re.findall(rf"^\| `{command}[ `].*", reference, re.MULTILINE)
    status, out, _ = party_host(command, "--help")

    assert status == 0
    assert out.startswith(f"usage: party-host {command}")
    assert set(re.findall(r"^  (--\w+)", out, re.MULTILINE)) == set(re.findall(r"--\w+", row))


def test_with_no_command_it_lists_them(party_host):
    status, out, _ = party_host()

    assert status == 2
    assert all(command in out for command in COMMANDS)


def test_a_bad_setting_gets_one_line_in_the_users_language(party_host):
    status, _, err = party_host("migrate", PORT="huit", LC_ALL="fr_CA.UTF-8")

    assert status == 2
    assert err == "party-host: PORT doit être un nombre entre 0 et 65535, pas «\xa0huit\xa0».\n"


def test_the_environment_wins_over_an_env_file_saved_on_windows(party_host, tmp_path):
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDATABASE_URL = "sqlite:///file.db"\r\n')

    assert party_host("migrate", DATABASE_URL="sqlite:///environment.db").status == 0
    assert [path.name for path in tmp_path.glob("*.db")] == ["environment.db"]
    assert party_host("migrate").out == "The database file.db is up to date.\n"


def test_an_env_file_is_read_literally_and_reaches_the_libraries_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {"port": "1"})
    lines = ("DATABASE_URL=postgres://ana:${pass}@db/party", "FORWARDED_ALLOW_IPS=10.0.0.1")
    (tmp_path / ".env").write_text("\n".join(lines))
    settings = load_settings()

    assert (settings.database_url, settings.port) == (f"{POSTGRES}ana:${{pass}}@db/party", 8000)
    assert os.environ["FORWARDED_ALLOW_IPS"] == "10.0.0.1"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_an_env_file_in_another_encoding_says_so(party_host, tmp_path, encoding):
    (tmp_path / ".env").write_text("# Noël\nPORT=8001\n", encoding=encoding)
    status, _, err = party_host("migrate")

    assert status == 2
    assert "save it as UTF-8" in err


def test_data_goes_to_the_users_data_directory_and_stays_private(party_host, tmp_path):
    assert party_host("migrate").status == 0

    (database,) = tmp_path.rglob("party-host/party-host.db")
    assert database.stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_replay_loads_no_framework():
    program = (
        "import sys; from host.cli import main; main(['replay', 'none.json']); print(*sys.modules)"
    )
    finished = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    loaded = set(finished.stdout.decode().split())

    assert "engine.record" in loaded
    assert not loaded & {"fastapi", "sqlalchemy", "telegram", "PIL", "numpy"}
