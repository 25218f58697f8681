"""The games as the window reads and writes them. No trouble with their file stops the game.

While the file cannot be written, a copy in memory takes its place, and is merged into it later.
"""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.model.chore import Chore
from freecell_qt.storage.backups import check_and_back_up
from freecell_qt.storage.connections import FILE_ERRORS, NewerFileError, is_damage, open_for_reading
from freecell_qt.storage.in_memory import InMemory
from freecell_qt.storage.open_file import OpenFile
from freecell_qt.storage.opening import Condition, examine, is_small, lock_games, open_games, repair
from freecell_qt.storage.sqlite_files import check_writable, remove_partial_files, size_of, sync_log
from freecell_qt.storage.tally import write_tally
from freecell_qt.support.trouble import Trouble
from freecell_qt.support.worker import Worker
from freecell_qt.wording.storage import cause_words, path_words

T = TypeVar("T")

_SYNC_DELAY_MS = 200  # One sync then serves all the commits of a cascade.
_BACKUP_DELAY_MS = 2_000  # The cards have been dealt by then.
_RETRY_MS = 5_000
_REPAIR_RETRY_MS = 300_000  # A long repair holds the table, so one that failed waits long.
_CHECKED_AT_EACH_START_BYTES = 50_000_000  # A larger file is checked with each backup only.


class Database(QObject):
    troubled = Signal(Trouble, str)
    saving_resumed = Signal()
    mended = Signal(object)  # With the `Recovery` of a damaged file.
    games_changed = Signal()  # Something other than `write` has changed what is stored.
    chore_changed = Signal()

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = path
        self.chore: Chore | None = None
        self.error: Exception | None = None  # Why nothing can be saved.
        self.has_unsaved_play = False
        self._lock = ExitStack()
        self._file: OpenFile | None = None
        self._memory: InMemory | None = None
        self._was_checked = self._is_closed = False
        self._worker, self._syncer = Worker(self), Worker(self)
        self._backup_delay = self._timer(_BACKUP_DELAY_MS, self._check_and_back_up)
        self._sync_delay = self._timer(_SYNC_DELAY_MS, self._sync)
        self._retry = self._timer(_RETRY_MS, self.try_to_save)
        self._repair_pause = self._timer(_REPAIR_RETRY_MS, self.try_to_save)

    def take_lock(self) -> None:
        """Keep other programs from the games, or raise `OpenElsewhereError`."""
        self._lock.close()  # Its file may have been deleted.
        lock_games(self.path, self._lock)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._use(query)

    def write(self, change: Callable[[sqlite3.Connection], T], *, is_play: bool = True) -> T:
        """Make *change*. Unless it *is_play*, it could be worked out again, and may be lost."""
        result = self._use(change)
        if self._memory:
            self.has_unsaved_play |= is_play
            if is_play and is_small(self.path):
                self.try_to_save()
        if self._file and not self._sync_delay.isActive():
            self._sync_delay.start()
        return result

    def reader(self) -> Callable[[], sqlite3.Connection]:
        """Return a function with which another thread opens all the games, saved or not."""
        self._follow_file()
        if self._memory:
            copy = InMemory(self._memory.connection)
            return lambda: copy.connection
        return partial(open_for_reading, self.path)

    def try_to_save(self, condition: Condition | None = None) -> None:
        """Go back to the file if that can be done, with all that waits in memory."""
        if self._file or self.chore or self._is_closed:
            return
        try:
            self.take_lock()
            if self._memory and self._memory.is_whole and not self.path.exists():
                self._memory.write_as(self.path)
            found = condition or examine(self.path)
            if found is Condition.SOUND or is_small(self.path):
                self._open_file(found)
            elif not self._repair_pause.isActive():
                check_writable(self.path)
                chore = Chore.MIGRATING if found is Condition.OLD else Chore.MENDING
                self.run_alone(chore, lambda: repair(self.path, found), self._on_repaired)
        except FILE_ERRORS as error:
            if is_damage(error) and not condition:
                self.mend()
            else:
                self._fail(error)

    def mend(self) -> None:
        """Keep the damaged bytes aside, and go on with the last backup and all that can be read."""
        self._close_file()
        self.try_to_save(Condition.DAMAGED)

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
                self.try_to_save()
                self.chore_changed.emit()

        self._close_file()
        self._memory = self._memory or InMemory()
        self.chore = chore
        self.chore_changed.emit()
        self._worker.run(attempt, finish)

    def note_new_result(self) -> None:
        """Note that a game has begun or ended, so that a backup may be due."""
        if self._file:
            with suppress(*FILE_ERRORS):
                write_tally(self.path, self._file.connection)
            self._backup_delay.start()

    def checkpoint(self) -> None:
        """Call this when no move is about to come, since a move might have to wait for it."""
        if self._file:
            self._syncer.run(self._file.checkpoint)

    def close(self) -> None:
        self._worker.close()
        self.chore = None
        self._repair_pause.start()
        if self._file or self._memory:
            self._follow_file()
            self.try_to_save()
        if self._file and is_small(self.path):
            check_and_back_up(self.path, must_check=False)
        self._close_file()
        self._drop_memory()
        # An answer that is still on its way must not open the file again.
        self._is_closed, self._memory = True, InMemory()
        self.blockSignals(True)
        self._lock.close()

    def _timer(self, interval: int, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=interval)
        timer.timeout.connect(lambda: slot())
        return timer

    def _use(self, work: Callable[[sqlite3.Connection], T], *, may_mend: bool = True) -> T:
        self._follow_file()
        if self._file:
            try:
                return work(self._file.connection)
            except FILE_ERRORS as error:
                if is_damage(error) and may_mend:
                    self.mend()
                    return self._use(work, may_mend=False)
                self._fail(error)
        assert self._memory
        return work(self._memory.connection)

    def _follow_file(self) -> None:
        """Open the file at the first use, and again if it has been deleted or replaced."""
        if self._file and not self._file.is_in_place:
            self._leave_file()
            self.try_to_save()
        elif not self._file and not self._memory:
            self.try_to_save()
            if not self._file and not self._memory:
                self._leave_file()

    def _open_file(self, condition: Condition) -> None:
        connection, recovery = open_games(self.path, condition)
        if recovery:
            self.mended.emit(recovery)
        with ExitStack() as on_failure:
            on_failure.enter_context(closing(connection))
            if self._memory:
                self._memory.merge_into(connection)
                write_tally(self.path, connection)
            on_failure.pop_all()
        if recovery or self._memory:
            # The caller may be a slot of the game, which must not be changed under it.
            QTimer.singleShot(0, self, self.games_changed.emit)
        self._file = OpenFile(self.path, connection)
        self._drop_memory()
        remove_partial_files(self.path.parent)
        self._backup_delay.start()
        self._sync_delay.start()
        self.has_unsaved_play = False
        if self.error:
            self.error = None
            self.saving_resumed.emit()

    def _on_repaired(self, outcome: object) -> None:
        if isinstance(outcome, Exception):
            self._repair_pause.start()
            self._fail(outcome)
            if not isinstance(outcome, FILE_ERRORS):
                raise outcome
        elif outcome:
            self.mended.emit(outcome)

    def _fail(self, error: Exception) -> None:
        """Go on in memory. A run of failures is told once."""
        is_newer = isinstance(error, NewerFileError)
        is_news = not self.error or is_newer != isinstance(self.error, NewerFileError)
        if not self.error:
            self._leave_file()
        self._retry.start()
        try:
            if not is_newer:
                check_writable(self.path)
        except OSError as cause:
            error = cause
        self.error = error
        if is_news and is_newer:
            self.troubled.emit(Trouble.GAMES_NEWER, path_words(self.path))
        elif is_news:
            detail = f"{path_words(self.path.parent)} ({cause_words(error)})"
            self.troubled.emit(Trouble.GAMES_UNSAVED, detail)

    def _leave_file(self) -> None:
        copy = InMemory(self._file.connection if self._file else self.path)
        if self._memory:
            self._memory.merge_into(copy.connection)
            copy.is_whole |= self._memory.is_whole
        self._close_file()
        self._drop_memory()
        self._memory = copy

    def _sync(self) -> None:
        if self._file:
            self._syncer.run(partial(sync_log, self.path))

    def _check_and_back_up(self) -> None:
        if self._file:
            is_quick = size_of(self.path) <= _CHECKED_AT_EACH_START_BYTES
            must_check, self._was_checked = is_quick and not self._was_checked, True
            self._worker.ask(
                lambda cancel: check_and_back_up(self.path, must_check, cancel.is_set),
                lambda is_damaged: self.mend() if is_damaged else None,
            )

    def _close_file(self) -> None:
        if self._file:
            self._worker.close()
            self._syncer.close()
            self._file.close()
            self._file = None

    def _drop_memory(self) -> None:
        if self._memory:
            self._memory.connection.close()
            self._memory = None
