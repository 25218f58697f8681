"""The player's progress through the lessons."""

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.game import Game
from freecell_qt.model.database import Database
from freecell_qt.storage.lessons import finished_lessons, note_finished


def is_first_game(game: Game) -> bool:
    """Return whether *game* is the course's whole game. As a board, it enters no statistics."""
    if game.deal is not None:
        return False
    from freecell_qt.coach.lessons.course import whole_game

    return game.start == whole_game().start


class Course(QObject):
    changed = Signal()

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database = database
        database.games_changed.connect(self.changed)

    @property
    def finished(self) -> frozenset[str]:
        """The names of the lessons."""
        return self._database.read(finished_lessons)

    def note_finished(self, name: str) -> None:
        if name not in self.finished:
            self._database.write(lambda connection: note_finished(connection, name))
            self.changed.emit()
