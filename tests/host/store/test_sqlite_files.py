"""What is done to SQLite's files under a running server."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlmodel import select

from host.store import receipts
from host.store.database import Database
from host.store.errors import StoreCause, StoreError
from host.store.tables import ReceiptRow
from tests.host.store.accidents import overwrite_a_page


class OpenFile:
    def __init__(self, runner, file):
        self.run, self.file = runner.run, file
        self.database = Database(f"sqlite:///{file}")
        self.run(self.database.open())

    def write(self, name):
        self.run(self.database.write(lambda connection: receipts.take(connection, name, 0)))

    def read(self):
        query = select(ReceiptRow.id).order_by(ReceiptRow.id)
        return self.run(self.database.read(lambda connection: connection.scalars(query).all()))

    def refusal(self):
        """The cause for which both a write and a read are refused."""
        with pytest.raises(StoreError) as writing:
            self.write("refused")
        with pytest.raises(StoreError) as reading:
            self.read()
        assert not writing.value.maybe_recorded
        assert writing.value.cause is reading.value.cause
        return writing.value.cause

    def copy(self):
        copy = self.file.with_name("copy")
        with (
            closing(sqlite3.connect(self.file)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
        return copy

    def delete(self, pattern):
        for file in self.file.parent.glob(pattern):
            file.unlink()

    def after_a_crash(self):
        """What the files hold at this instant."""
        folder = shutil.copytree(self.file.parent, self.file.parent.with_name("crashed"))
        with closing(sqlite3.connect(folder / self.file.name)) as connection:
            return [name for (name,) in connection.execute("SELECT id FROM receipt ORDER BY id")]


@pytest.fixture
def store(tmp_path):
    (tmp_path / "live").mkdir()
    with asyncio.Runner() as runner:
        store = OpenFile(runner, tmp_path / "live" / "party.db")
        store.write("first")
        yield store
        runner.run(store.database.close())


@pytest.mark.parametrize("pattern", ["party.db*", "party.db"])
def test_a_deleted_database_confirms_nothing_and_is_not_created_again(store, pattern):
    store.delete(pattern)

    assert store.refusal() is StoreCause.MISSING
    assert not store.file.exists()


def test_an_empty_file_in_its_place_is_not_taken_for_it(store):
    store.delete("party.db*")
    store.file.touch()

    assert store.refusal() is StoreCause.MISSING


@pytest.mark.parametrize("pattern", ["party.db-wal", "party.db-*"])
def test_a_deleted_log_loses_no_move(store, pattern):
    store.delete(pattern)
    store.write("second")

    assert store.after_a_crash() == ["first", "second"]


@pytest.mark.parametrize("pattern", ["party.db*", "party.db"])
def test_a_backup_put_in_its_place_is_used_as_it_is(store, pattern):
    copy = store.copy()
    store.write("lost")
    store.delete(pattern)
    copy.rename(store.file)
    store.write("second")

    assert store.read() == store.after_a_crash() == ["first", "second"]


def test_a_move_confirmed_after_the_log_was_emptied_is_on_disk(store):
    store.run(store.database.scrub())
    store.write("lost with the log")
    store.file.with_name("party.db-wal").write_bytes(b"")
    store.write("second")

    assert store.read() == store.after_a_crash() == ["first", "second"]


def test_damage_stops_every_move_until_the_file_is_mended(store):
    copy = store.copy()
    overwrite_a_page(store.file, "move")

    assert store.refusal() is StoreCause.DAMAGED
    copy.replace(store.file)
    assert store.read() == ["first"]
