"""The games file as the window uses it: locked, backed up, mended when damaged, and never fatal."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.model.chore import Chore
from freecell_qt.storage import files
from freecell_qt.storage.backups import (
    back_up_automatically,
    copy_into,
    every_backup,
    is_backup_due,
)
from freecell_qt.storage.checks import IsCancelled, check_whole, never
from freecell_qt.storage.lock import Lock
from freecell_qt.storage.opening import is_small, migrate_with_copy, probe
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.schema import (
    FILE_ERRORS,
    NewerFileError,
    is_damage,
    is_scratch,
    open_as_it_is,
    open_for_reading,
    open_for_writing,
)
from freecell_qt.storage.tally import write_tally
from freecell_qt.support.trouble import Trouble
from freecell_qt.support.worker import Worker
from freecell_qt.wording.storage import cause_words, path_words

T = TypeVar("T")

_BACKUP_DELAY_MS = 2_000  # The cards have been dealt by then.
_CHORE_RETRY_MS = 300_000
_CHECKED_AT_EACH_START_BYTES = 50_000_000  # A larger file is checked with each backup only.


class _BusyError(Exception):
    """A chore has the file."""


class Database(QObject):
    troubled = Signal(Trouble, str)
    recovered = Signal()  # Saving works again.
    mended = Signal(object)  # With the `Recovery` of a damaged file.
    replaced = Signal()  # The file is a new one, and may lack what was written last.
    chore_changed = Signal()

    def __init__(self, path: Path, lock: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = path
        self.lock = Lock(lock)
        self.chore: Chore | None = None  # While there is one, nothing is read or written.
        self._connection: sqlite3.Connection | None = None
        self._opened_file: os.stat_result | None = None
        self._migrated_copy: sqlite3.Connection | None = None
        self._chore_error: Exception | None = None
        self._is_failing = False
        self._is_newer = False
        self._was_checked = False
        self._worker = Worker(self)
        self._backup_delay = QTimer(self, singleShot=True, interval=_BACKUP_DELAY_MS)
        self._backup_delay.timeout.connect(self._check_and_back_up)

    def is_open_elsewhere(self) -> bool:
        return not self.lock.acquire()

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        """Make *change*, and return whether it was saved. A run of failures is told once."""
        if self._is_newer:
            return False
        try:
            self._with_mending(change)
        except _BusyError:
            return False
        except NewerFileError:
            self._is_newer = True
            self.troubled.emit(Trouble.GAMES_NEWER, path_words(self.path))
            return False
        except FILE_ERRORS as error:
            if not self._is_failing:
                self._is_failing = True
                detail = f"{path_words(self.path.parent)} ({cause_words(error)})"
                self.troubled.emit(Trouble.GAMES_UNSAVED, detail)
            return False
        if self._is_failing:
            self._is_failing = False
            self.recovered.emit()
        return True

    def read(self, query: Callable[[sqlite3.Connection], T], default: T) -> T:
        """Answer *query*, even from a file that cannot be written; else give *default*."""
        if self._is_newer:
            return default
        with suppress(_BusyError, *FILE_ERRORS):
            return self._with_mending(query)
        with suppress(*FILE_ERRORS):
            return default if self.chore else self._read_only(query)
        return default

    def run_alone(
        self, chore: Chore, task: Callable[[], T], answer: Callable[[T | Exception], object]
    ) -> None:
        """Run *task* on a thread, with the file closed here. Answer with its result or error."""

        def attempt() -> T | Exception:
            try:
                return task()
            except Exception as error:
                return error

        def finish(outcome: T | Exception) -> None:
            self.chore = None
            try:
                answer(outcome)
            finally:
                self.chore_changed.emit()

        self._worker.cancel()
        self._disconnect()
        self.chore = chore
        self.chore_changed.emit()
        self._worker.run(attempt, finish)

    def note_games_changed(self) -> None:
        """Note that a game has begun or ended, so that a backup may be due."""
        self.read(lambda connection: write_tally(self.path, connection), None)
        self._backup_delay.start()

    def mend(self) -> None:
        """Keep the damaged bytes aside, and go on with the last backup and all that can be read."""
        with suppress(_BusyError, *FILE_ERRORS):
            self._mend()

    def start_afresh(self, answer: Callable[[tuple[int, Path | None] | Exception], object]) -> None:
        """Set a newer file aside. Answer with the games that were kept, and the file's new name.

        One changed byte can make a file seem newer, so all that this version can read is kept.
        """
        from freecell_qt.storage.recovery import recover

        def task() -> tuple[int, Path | None]:
            recovery = recover(self.path, "set-aside")
            return recovery.kept, recovery.aside

        def finish(outcome: tuple[int, Path | None] | Exception) -> None:
            self._is_newer = isinstance(outcome, Exception)
            self.replaced.emit()
            answer(outcome)

        self.run_alone(Chore.MENDING, task, finish)

    def close(self) -> None:
        self._backup_delay.stop()
        self._worker.close()
        if self._connection and is_small(self.path):
            _check_and_back_up(self.path, must_check=False)
        self._disconnect()
        self.lock.release()

    def _with_mending(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return work(self._connect())
        except FILE_ERRORS as error:
            if not is_damage(error):
                raise
        self._mend()
        return work(self._connect())

    def _connect(self) -> sqlite3.Connection:
        if self.chore:
            raise _BusyError
        if self._connection and not self._is_in_place():
            self._write_again(self._connection)
        if self._connection is None:
            self._take_lock()
            if probe(self.path):
                self._repair(Chore.MIGRATING, lambda: migrate_with_copy(self.path), lambda _: None)
            self._disconnect()
            self._connection = open_for_writing(self.path)
            self._opened_file = self.path.stat()
            files.remove_partial_files(self.path.parent)
            write_tally(self.path, self._connection)
            self._backup_delay.start()
        return self._connection

    def _take_lock(self) -> None:
        if self.is_open_elsewhere():
            raise OSError(errno.EBUSY, "another FreeCell Qt is using it")

    def _is_in_place(self) -> bool:
        with suppress(OSError):
            return bool(self._opened_file and os.path.samestat(self._opened_file, self.path.stat()))
        return False

    def _write_again(self, connection: sqlite3.Connection) -> None:
        """The file was deleted or replaced, but the open *connection* can still read all of it."""
        self._take_lock()
        with files.partial_file(self.path.parent) as rescued:
            copy_into(connection, rescued)
            self._disconnect()
            files.remove_companions(self.path)
            if self.path.exists():
                self.path.replace(unused_name(self.path, "set-aside"))
            rescued.replace(self.path)

    def _mend(self) -> None:
        from freecell_qt.storage.recovery import recover

        def tell(recovery: object) -> None:
            self.replaced.emit()
            self.mended.emit(recovery)

        if self.chore:
            raise _BusyError
        self._take_lock()
        self._repair(Chore.MENDING, lambda: recover(self.path), tell)

    def _repair(self, chore: Chore, task: Callable[[], T], answer: Callable[[T], object]) -> None:
        """Do *task* at once if the files are small. Else start it on the thread, and raise."""

        def finish(outcome: T | Exception) -> None:
            if not isinstance(outcome, Exception):
                answer(outcome)
            elif is_damage(outcome) and chore is Chore.MIGRATING:
                self.mend()
            else:  # Saves are tried every few seconds, and must not each begin a long chore.
                self._chore_error = outcome
                QTimer.singleShot(_CHORE_RETRY_MS, self, self._forget_chore_error)
                if not isinstance(outcome, FILE_ERRORS):
                    raise outcome

        if self._chore_error:
            raise OSError(errno.EIO, cause_words(self._chore_error))
        if all(map(is_small, [self.path, *every_backup(self.path)[:1]])):
            self._worker.close()
            self._disconnect()
            answer(task())
        else:
            self.run_alone(chore, task, finish)
            raise _BusyError

    def _forget_chore_error(self) -> None:
        self._chore_error = None

    def _read_only(self, query: Callable[[sqlite3.Connection], T]) -> T:
        if self._migrated_copy:
            return query(self._migrated_copy)
        connection = open_for_reading(self.path)
        if self.path.exists() and is_scratch(connection):  # Migrating for each query would be slow.
            self._migrated_copy = connection
            return query(connection)
        with closing(connection):
            return query(connection)

    def _check_and_back_up(self) -> None:
        if self._connection and not self.chore:
            is_quick = files.size_of(self.path) <= _CHECKED_AT_EACH_START_BYTES
            must_check, self._was_checked = is_quick and not self._was_checked, True
            self._worker.ask(
                lambda cancel: _check_and_back_up(self.path, must_check, cancel.is_set),
                lambda is_damaged: self.mend() if is_damaged else None,
            )

    def _disconnect(self) -> None:
        for connection in filter(None, (self._connection, self._migrated_copy)):
            connection.close()
        self._connection = self._migrated_copy = None


def _check_and_back_up(path: Path, must_check: bool, is_cancelled: IsCancelled = never) -> bool:
    """Return whether the file is damaged. A backup that fails otherwise is tried the next time."""
    try:
        with closing(open_as_it_is(path)) as connection:
            if is_backup_due(path, connection):
                back_up_automatically(path, connection, is_cancelled)
            elif must_check:
                check_whole(connection, is_cancelled)
    except FILE_ERRORS as error:
        return is_damage(error)
    return False
