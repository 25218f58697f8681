"""What the player can do with all her games at once: back them up, add others, or reset."""

import errno
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject

from freecell_qt.model.chore import Chore
from freecell_qt.model.database import Database
from freecell_qt.model.recorder import Recorder
from freecell_qt.storage.backups import write_backup
from freecell_qt.storage.files import remove_companions
from freecell_qt.storage.games import forget_finished_games
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.schema import FILE_ERRORS, is_damage, open_for_reading, open_for_writing
from freecell_qt.storage.tally import write_tally
from freecell_qt.support.worker import Worker

T = TypeVar("T")


class Safekeeping(QObject):
    """Each job runs on a thread, and answers with its result or with the error that stopped it."""

    def __init__(self, database: Database, recorder: Recorder) -> None:
        super().__init__(database)
        self._database = database
        self._recorder = recorder
        self._worker = Worker(self)

    def back_up(self, target: Path, answer: Callable[[int | Exception], object]) -> None:
        """Answer with the number of games that were written."""
        path = self._database.path

        def task() -> int | Exception:
            try:
                if target.exists() and path.exists() and target.samefile(path):
                    raise OSError(errno.EBUSY, "it is the game's own file")
                with closing(open_for_reading(path)) as connection:
                    games = write_backup(connection, target, overwrite=True)
                remove_companions(target)
            except FILE_ERRORS as error:
                return error
            return games

        self._recorder.save()
        self._worker.run(task, self._mending(answer))

    def merge(self, source: Path, answer: Callable[[tuple[int, int] | Exception], object]) -> None:
        """Answer with the numbers of games that were added and updated."""
        from freecell_qt.storage.merge import checked_copy, merge

        path = self._database.path

        def task() -> tuple[int, int]:
            with checked_copy(source, path.parent) as copy, closing(open_for_writing(path)) as ours:
                merged = merge(ours, copy)
                write_tally(path, ours)
            return merged

        self._recorder.save()
        self._database.run_alone(Chore.MERGING, task, answer)

    def reset(self, answer: Callable[[Path | Exception], object]) -> None:
        """Forget the finished games, and answer with their backup. With none, nothing changes."""
        path = self._database.path

        def task() -> Path:
            backup = unused_name(path, "backup")
            with closing(open_for_writing(path)) as connection:
                write_backup(connection, backup)
                forget_finished_games(connection)
                write_tally(path, connection)
            return backup

        self._recorder.save()
        self._database.run_alone(Chore.RESETTING, task, self._mending(answer))

    def _mending(
        self, answer: Callable[[T | Exception], object]
    ) -> Callable[[T | Exception], None]:
        """A backup reads the whole database, so it may be the first to meet damage in it."""

        def mend_and_answer(outcome: T | Exception) -> None:
            if isinstance(outcome, Exception) and is_damage(outcome):
                self._database.mend()
            answer(outcome)

        return mend_and_answer
