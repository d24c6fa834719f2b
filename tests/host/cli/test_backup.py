import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.player import play_to_the_end

STORED = min((Path(__file__).parents[2] / "fixtures").glob("*/party-host.db"))


def rows(file, query):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(query).fetchall()


def contents(file):
    tables = rows(file, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: set(rows(file, f'SELECT * FROM "{table}"')) for (table,) in tables}


def test_restoring_then_backing_up_loses_nothing(party_host, database_url, tmp_path):
    original = shutil.copy(STORED, tmp_path / "original.db")
    party_host("migrate", DATABASE_URL=f"sqlite:///{original}")

    restored = party_host("restore", STORED, DATABASE_URL=database_url)
    backed_up = party_host("backup", "copy.db", DATABASE_URL=database_url)

    assert (restored.status, backed_up.status) == (0, 0)
    assert "Restored 5 games" in restored.out
    assert contents("copy.db") == contents(original)
    assert Path("copy.db").stat().st_mode & 0o777 == 0o600
    assert party_host("restore", "copy.db", DATABASE_URL="sqlite:///again.db").status == 0


def test_restore_never_overwrites_games(party_host, database_url):
    party_host("restore", STORED, DATABASE_URL=database_url)
    status, _, err = party_host("restore", STORED, DATABASE_URL=database_url)

    assert status == 1
    assert "already holds games, so nothing was restored" in err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "is not a backup"), (b"{}" * 999, "file is not a database")],
    ids=["missing", "empty", "text"],
)
def test_restore_names_a_file_that_is_no_backup(party_host, tmp_path, content, cause):
    if content is not None:
        Path("odd.db").write_bytes(content)
    status, _, err = party_host("restore", "odd.db")

    assert status == 1
    assert "odd.db" in err
    assert cause in err
    assert not list(tmp_path.rglob("party-host.db"))


def test_backup_never_overwrites_a_file(party_host):
    party_host("migrate", DATABASE_URL="sqlite:///live.db")
    status, _, err = party_host("backup", "live.db", DATABASE_URL="sqlite:///live.db")

    assert status == 1
    assert "live.db already exists" in err


def test_a_backup_with_nowhere_to_go_says_so(party_host):
    party_host("migrate")
    status, _, err = party_host("backup", "no-folder/copy.db")

    assert status == 1
    assert "no-folder/copy.db (No such file or directory)" in err


def test_a_mistyped_database_does_not_give_an_empty_backup(party_host, database_url):
    status, _, err = party_host("backup", "copy.db", DATABASE_URL=database_url)

    assert status == 1
    assert "There is no party-host database" in err
    assert not list(Path().glob("*.db"))


@pytest.mark.slow
def test_backups_made_during_a_game_are_each_consistent(party_host, bot):
    claire = bot.telegram.user("Claire")
    claire.command(claire.private, "/scrooge")
    claire.private.wait_for("Deal")
    claire.reply(claire.private, "Gran, Leo, Paul, Ines")
    claire.private.wait_for("Ines")
    for label in ("Deal", "Yes", "Start"):
        claire.press(claire.private, label)
    # A game that is only played forwards gains a version with each move.
    query = f"""SELECT version - (SELECT count(*) FROM move WHERE party_id = party.id)
                FROM party WHERE home = 'tg:{claire.id}'"""

    gaps = []
    with ThreadPoolExecutor(1) as thread:
        game = thread.submit(play_to_the_end, claire, claire.private)
        while not game.done() or len(gaps) < 2:
            copy = Path(f"{len(gaps)}.db")
            assert party_host("backup", copy, DATABASE_URL=bot.database_url).status == 0
            assert rows(copy, "PRAGMA integrity_check") == [("ok",)]
            ((gap,),) = rows(copy, query)
            gaps.append(gap)
            copy.unlink()
        game.result()

    assert len(set(gaps)) == 1
