"""Every command tells the truth about a database that is damaged, read-only, locked or silent."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.host.store.accidents import bound_by_permissions, overwrite_a_page, suspended
from tests.support.product import ROOT
from tests.support.stored import Stored

STORED = ROOT / "tests" / "fixtures" / "0.1.0" / "party-host.db"
COMMANDS = {
    "doctor": ["doctor"],
    "serve": ["serve"],
    "migrate": ["migrate"],
    "backup": ["backup", "copy.db"],
}


@pytest.fixture
def file(party_host):
    """A database with five games, in a folder that any user may write to."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        file = Path(shutil.copy(STORED, folder))
        assert party_host("migrate", DATABASE_URL=f"sqlite:///{file}").status == 0
        yield file


def complaint(party_host, command, url):
    status, out, err = party_host(*COMMANDS[command], DATABASE_URL=url)
    assert status == 1
    assert not Path("copy.db").exists()
    return out + err


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("damaged", ["move", "ix_party_home"])
def test_an_overwritten_page(party_host, file, command, damaged):
    overwrite_a_page(file, damaged)
    said = complaint(party_host, command, f"sqlite:///{file}")

    assert f"Cannot use the database {file}" in said
    assert "It is damaged" in said


@pytest.mark.parametrize("command", ["doctor", "backup"])
def test_a_file_that_is_cut_short(party_host, file, command):
    file.write_bytes(file.read_bytes()[:-5000])

    assert "It is damaged" in complaint(party_host, command, f"sqlite:///{file}")


def test_restore_blames_a_damaged_backup_and_creates_nothing(party_host, file):
    overwrite_a_page(file, "move")
    status, _, err = party_host("restore", file, DATABASE_URL="sqlite:///new.db")

    assert status == 1
    assert f"Cannot read the backup {file}" in err
    assert "It is damaged" in err
    assert not Path("new.db").exists()


@pytest.mark.parametrize("command", ["doctor", "serve", "migrate"])
def test_a_file_that_sqlite_will_only_read(party_host, file, command):
    with file.open("r+b") as content:
        # The header's "write version", which holds for root too.
        content.seek(18)
        content.write(b"\x03")

    assert "It is read-only" in complaint(party_host, command, f"sqlite:///{file}")


def test_a_file_without_the_right_to_write_can_only_be_backed_up(party_host, file):
    url = f"sqlite:///{file}"
    # This also imports the commands, from folders that another user may not be able to read.
    assert party_host("doctor", DATABASE_URL=url).status == 0
    assert party_host("backup", "first.db", DATABASE_URL=url).status == 0
    assert party_host("serve", "--help").status == 0
    assert party_host("migrate", DATABASE_URL=url).status == 0
    file.chmod(0o444)
    with bound_by_permissions():
        doctor, serve = (party_host(command, DATABASE_URL=url) for command in ("doctor", "serve"))
        backup = party_host("backup", file.with_name("copy.db"), DATABASE_URL=url)

    assert (doctor.status, serve.status, backup.status) == (1, 1, 0)
    assert "It is read-only" in doctor.out
    assert "It is read-only" in serve.err
    assert sorted(path.name for path in file.parent.iterdir()) == ["copy.db", file.name]


def test_doctor_sees_a_full_disk_from_which_a_backup_can_still_be_made(
    party_host, file, monkeypatch
):
    usage = shutil.disk_usage(file.parent)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)

    assert "Its disk is full" in complaint(party_host, "doctor", f"sqlite:///{file}")
    assert party_host("backup", "copy.db", DATABASE_URL=f"sqlite:///{file}").status == 0
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["doctor", "backup"])
def test_a_file_that_another_program_has_locked(party_host, file, command):
    with closing(sqlite3.connect(file)) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")

        assert "has locked it" in complaint(party_host, command, f"sqlite:///{file}")


@pytest.mark.postgres
@pytest.mark.parametrize("command", ["doctor", "serve", "backup"])
def test_a_frozen_postgres(party_host, database_url, command):
    with suspended(Stored(database_url)):
        assert "it does not answer" in complaint(party_host, command, database_url)


def test_doctor_counts_the_games_that_do_not_replay(party_host, database_url):
    party_host("restore", STORED, DATABASE_URL=database_url)
    assert party_host("doctor", DATABASE_URL=database_url).status == 0
    stored = Stored(database_url)
    first, second = stored.run("SELECT DISTINCT party_id FROM move")[:2]
    stored.run("UPDATE move SET move = '{' WHERE party_id = :id AND number = 1", id=first)
    stored.run("UPDATE party SET room = '' WHERE id = :id", id=second)

    assert "✗ 2 stored games are damaged." in complaint(party_host, "doctor", database_url)
    assert party_host("backup", "copy.db", DATABASE_URL=database_url).status == 0


def test_doctor_leaves_an_earlier_versions_database_as_it_is(party_host):
    shutil.copy(STORED, "old.db")

    assert "holds 5 games" in party_host("doctor", DATABASE_URL="sqlite:///old.db").out
    assert Stored("sqlite:///old.db").run("SELECT version_num FROM alembic_version") == ["0001"]
