"""Things that happen to a database."""

import os
import signal
import sqlite3
from contextlib import closing, contextmanager, suppress

_NOBODY = 65534


def overwrite_a_page(file, table):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        ((page,),) = connection.execute(query, [table]).fetchall()
        ((size,),) = connection.execute("PRAGMA page_size").fetchall()
    with file.open("r+b") as content:
        content.seek((page - 1) * size)
        content.write(b"\xa5" * size)


@contextmanager
def bound_by_permissions():
    """Root may write to any file, so root runs the block as `nobody`."""
    is_root = os.getuid() == 0
    if is_root:
        os.setresuid(_NOBODY, _NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@contextmanager
def suspended(stored):
    """SIGSTOP for the tests' own PostgreSQL. Its sockets stay open, and say nothing."""
    (pid_file,) = stored.run("SELECT pg_read_file('postmaster.pid')")
    pids = [int(pid_file.split()[0]), *stored.run("SELECT pid FROM pg_stat_activity")]

    def send(number):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)
