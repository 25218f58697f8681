"""What the player can do with all the games at once: back them up, add others, or reset."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject

from freecell_qt.model.chore import Chore
from freecell_qt.model.database import Database
from freecell_qt.model.recorder import Recorder
from freecell_qt.storage.backups import back_up_automatically, write_backup
from freecell_qt.storage.connections import FILE_ERRORS, is_damage
from freecell_qt.storage.games import forget_finished_games
from freecell_qt.storage.opening import Condition, open_games
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.sqlite_files import remove_companions
from freecell_qt.storage.tally import write_tally
from freecell_qt.support.worker import Worker

if TYPE_CHECKING:
    from freecell_qt.storage.recovery import Recovery

T = TypeVar("T")


class Failure(Exception):
    """A job was stopped by *error*, which *file* is the cause of."""

    def __init__(self, file: Path, error: Exception) -> None:
        super().__init__(file, error)
        self.file = file
        self.error = error


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except FILE_ERRORS as error:
        raise Failure(file, error) from error


def _open(path: Path) -> sqlite3.Connection:
    """Any damage ends the job, and is mended where the player is told of it."""
    return open_games(path, Condition.SOUND)[0]


class Safekeeping(QObject):
    """Each job runs on a thread, and answers with its result or with its `Failure`."""

    def __init__(self, database: Database, recorder: Recorder) -> None:
        super().__init__(database)
        self._database = database
        self._recorder = recorder
        self._worker = Worker(self)

    def back_up(self, target: Path, answer: Callable[[int | Failure], object]) -> None:
        """Answer with the number of games that were written."""
        self._recorder.save()
        path, reader = self._database.path, self._database.reader()

        def task() -> int | Failure:
            try:
                with _blaming(path), closing(reader()) as ours, _blaming(target):
                    if target.exists() and path.exists() and target.samefile(path):
                        raise OSError(errno.EBUSY, "it is the game's own file")
                    games = write_backup(ours, target, overwrite=True)
                    remove_companions(target)
            except Failure as failure:  # Damage in the copy can only have come from the original.
                return Failure(path, failure.error) if is_damage(failure.error) else failure
            return games

        self._worker.run(task, partial(self._finish, answer))

    def merge(self, source: Path, answer: Callable[[tuple[int, int] | Failure], object]) -> None:
        """Answer with the numbers of games that were added and updated."""
        path = self._database.path

        def task() -> tuple[int, int]:
            from freecell_qt.storage.merge import checked_copy, merge

            with (
                _blaming(source),
                checked_copy(source, path.parent) as copy,
                _blaming(path),
                closing(_open(path)) as ours,
            ):
                merged = merge(ours, copy)
                write_tally(path, ours)
            return merged

        self._run_alone(Chore.MERGING, task, answer)

    def reset(self, answer: Callable[[Path | Failure], object]) -> None:
        """Forget the finished games, and answer with their backup. With none, nothing changes."""
        path = self._database.path

        def task() -> Path:
            backup = unused_name(path, "backup")
            with _blaming(path), closing(_open(path)) as ours:
                write_backup(ours, backup)
                forget_finished_games(ours)
                write_tally(path, ours)
                # A recovery begins with the newest backup, which must not bring the games back.
                with suppress(*FILE_ERRORS):
                    back_up_automatically(path, ours)
            return backup

        def finish(backup: Path | Failure) -> None:
            if not isinstance(backup, Failure):
                self._recorder.note_reset()
            answer(backup)

        self._run_alone(Chore.RESETTING, task, finish)

    def start_afresh(self, answer: Callable[["Recovery | Failure"], object]) -> None:
        """Set a newer file aside, and answer with what this version could read of it.

        One changed byte can make a file seem newer, so all of that is kept.
        """
        path = self._database.path

        def task() -> "Recovery":
            from freecell_qt.storage.recovery import recover

            with _blaming(path):
                return recover(path, "set-aside")

        self._run_alone(Chore.MENDING, task, answer)

    def _run_alone(
        self, chore: Chore, task: Callable[[], T], answer: Callable[[T | Failure], object]
    ) -> None:
        self._recorder.save()
        self._database.try_to_save()
        self._database.run_alone(chore, task, partial(self._finish, answer))

    def _finish(self, answer: Callable[[T | Failure], object], outcome: T | Exception) -> None:
        """These jobs read the whole database, so they may be the first to meet damage in it."""
        if isinstance(outcome, Failure):
            if outcome.file == self._database.path and is_damage(outcome.error):
                self._database.mend()
        elif isinstance(outcome, Exception):
            raise outcome
        answer(outcome)
