"""The games file for as long as the window has it open, which others may delete or replace."""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from freecell_qt.storage.connections import FILE_ERRORS, latest_version, open_for_writing
from freecell_qt.storage.sqlite_files import hold_reader_locks, log_of, remove_companions, size_of

_LOG_WORTH_A_CHECKPOINT = 1_000_000


class OpenFile:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._path = path
        self._as_opened = {file: _status(file) for file in (path, log_of(path))}
        self._locks = ExitStack()
        hold_reader_locks(path, self._locks)

    @property
    def is_in_place(self) -> bool:
        """If not, the connection can still read all that the file held."""
        return self._is_as_opened(self._path)

    def checkpoint(self) -> None:
        """Move a long log into the file. That waits for the disk, so call it on a thread."""
        if size_of(log_of(self._path)) > _LOG_WORTH_A_CHECKPOINT and self.is_in_place:
            with suppress(*FILE_ERRORS), closing(open_for_writing(self._path)) as connection:
                connection.execute("PRAGMA wal_checkpoint").fetchall()
                # The first commit to the emptied log waits for the disk too, so it is made here.
                connection.execute(f"PRAGMA user_version = {latest_version()}")

    def close(self) -> None:
        self._locks.close()
        self.connection.close()
        # Our log would spoil another file that has taken the name.
        if not self.is_in_place and self._is_as_opened(log_of(self._path)):
            with suppress(OSError):
                remove_companions(self._path)

    def _is_as_opened(self, file: Path) -> bool:
        then, now = self._as_opened[file], _status(file)
        return bool(then and now and os.path.samestat(then, now))


def _status(file: Path) -> os.stat_result | None:
    with suppress(OSError):
        return file.stat()
    return None
