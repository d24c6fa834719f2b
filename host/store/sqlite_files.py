"""What the file system says about a SQLite database and its write-ahead log."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from host.store.errors import StoreCause, StoreError

_LEAST_FREE_BYTES = 2**20


class FileState(NamedTuple):
    file: int | None
    """The database's inode, or None if nothing has its name."""
    log: int | None
    """The write-ahead log's inode."""
    size: int = 0
    modified_ns: int = 0
    mode: int = 0
    log_size: int = 0

    def differs_from(self, known: "FileState") -> bool:
        """Other connections make the log grow. Any other change may have cost us its content."""
        return self.log_size < known.log_size or self._replace(log_size=known.log_size) != known


class SqliteFiles:
    def __init__(self, path: Path) -> None:
        # SQLite keeps its other files beside a link's target.
        self.path = Path(os.path.realpath(path))
        self._log = Path(f"{self.path}-wal")

    def state(self) -> FileState:
        file, log = _stat(self.path), _stat(self._log)
        log_inode, log_size = (None, 0) if log is None else (log.st_ino, log.st_size)
        if file is None:
            return FileState(None, log_inode)
        return FileState(
            file.st_ino, log_inode, file.st_size, file.st_mtime_ns, file.st_mode, log_size
        )

    def check_writable(self) -> None:
        """SQLite would open it all the same, and leave read-only -wal and -shm files behind."""
        for path in (self.path, self._log, Path(f"{self.path}-shm")):
            if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
                raise StoreError(f"{path.name} may not be written to", StoreCause.READ_ONLY)


def is_disk_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < _LEAST_FREE_BYTES


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None
