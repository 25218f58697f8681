"""The games file as the window uses it: locked, mended when damaged, and never fatal."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, Signal

from freecell_qt.storage import recovery
from freecell_qt.storage.schema import (
    DamagedFileError,
    NewerFileError,
    is_damage,
    open_for_reading,
    open_for_writing,
)
from freecell_qt.support.trouble import Trouble
from freecell_qt.support.worker import Worker

T = TypeVar("T")
FILE_ERRORS = (OSError, sqlite3.DatabaseError, DamagedFileError, NewerFileError)


class Database(QObject):
    troubled = Signal(Trouble, str)
    recovered = Signal()  # Saving works again.
    rebuilt = Signal()  # The file was replaced by what could be read from it.

    def __init__(self, path: Path, lock: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = path
        # The default stale time stays: with none, an empty lock file would block for ever.
        self._lock = QLockFile(str(lock))
        self._connection: sqlite3.Connection | None = None
        self._is_failing = False
        self._is_newer = False

    def is_open_elsewhere(self) -> bool:
        """Try for the lock. Failing to write it is not a second launch: the game goes on."""
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        has_lock = self._lock.isLocked() or self._lock.tryLock(0)
        return not has_lock and self._lock.error() is QLockFile.LockError.LockFailedError

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        """Make *change*, and return whether it was saved. A run of failures is told once."""
        if self._is_newer:
            return False
        try:
            self._with_mending(change)
        except NewerFileError:
            self._is_newer = True
            self.troubled.emit(Trouble.GAMES_NEWER, str(self.path))
            return False
        except FILE_ERRORS as error:
            if not self._is_failing:
                self._is_failing = True
                self.troubled.emit(Trouble.GAMES_UNSAVED, f"{self.path.parent} ({_cause(error)})")
            return False
        if self._is_failing:
            self._is_failing = False
            self.recovered.emit()
        return True

    def read(self, query: Callable[[sqlite3.Connection], T], default: T) -> T:
        """Answer *query*, even from a file that cannot be written; else give *default*."""
        if self._is_newer:
            return default
        with suppress(*FILE_ERRORS):
            return self._with_mending(query)
        with suppress(*FILE_ERRORS), closing(open_for_reading(self.path)) as connection:
            return query(connection)
        return default

    def read_slowly(
        self,
        worker: Worker,
        query: Callable[[sqlite3.Connection], T],
        answer: Callable[[T | None], object],
    ) -> None:
        """Answer a query over all the games on *worker*, or with None if they cannot be read."""

        def job(_cancel: object) -> T | None:
            with suppress(*FILE_ERRORS), closing(open_for_reading(self.path)) as connection:
                return query(connection)
            return None

        # After a failure the usual way is tried, which mends a damaged file.
        worker.ask(job, lambda found: answer(self.read(query, None) if found is None else found))

    def close(self) -> None:
        self._disconnect()
        self._lock.unlock()

    def _mend(self) -> None:
        """Keep the damaged bytes aside, and go on with all that can be read from them."""
        # The copy comes first, since closing a connection writes to the file.
        aside = recovery.copy_aside(self.path)
        self._disconnect()
        recovery.rebuild(self.path, aside)
        self.rebuilt.emit()
        self.troubled.emit(Trouble.GAMES_DAMAGED, str(aside))

    def _with_mending(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._connect())
        except (sqlite3.DatabaseError, DamagedFileError) as error:
            if not is_damage(error) or not self._lock.isLocked():
                raise
        self._mend()
        return work(self._connect())

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.is_open_elsewhere():
                raise PermissionError(0, self.tr("another FreeCell Qt is using it"))
            recovery.probe(self.path)
            self._connection = open_for_writing(self.path)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
