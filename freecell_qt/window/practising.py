"""Opens and closes a round of practice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from freecell_qt.model.analysis.reviews import Reviews
from freecell_qt.model.database import Database
from freecell_qt.model.mode import Mode
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.preferences.settings import Settings
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands

if TYPE_CHECKING:
    from freecell_qt.model.study.practice import Practice
    from freecell_qt.window.study.practice_board import PracticeBoard


class PracticeCommand(QObject):
    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        database: Database,
        reviews: Reviews,
        view: TableView,
        frame: TableFrame,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._settings = settings
        self._database = database
        self._reviews = reviews
        self._view = view
        self._frame = frame
        self.practice: Practice | None = None
        self._board: PracticeBoard | None = None
        commands.practice.triggered.connect(self._open)
        commands.escaped.connect(self.close)
        mode.changed.connect(self._close_if_left)

    def retranslate(self) -> None:
        if self._board:
            self._board.retranslate()

    def close(self) -> None:
        """End the round, or stop waiting for its first position."""
        practice, board = self.practice, self._board
        self.practice = self._board = None
        if board:
            board.close()
            if self._mode.shown is board.study:
                self._mode.play()
        if practice:
            self._reviews.review_last_game(None)
            practice.close()

    def _open(self) -> None:
        from freecell_qt.model.study.practice import Practice

        self.close()
        rules = self._settings.preferences.rules
        self.practice = Practice(self._mode.live, rules, self._database, self)
        self.practice.advanced.connect(self._show_exercise)
        self._reviews.note_wanted()
        self._reviews.review_last_game(self.practice.advance)

    def _show_exercise(self) -> None:
        from freecell_qt.window.study.practice_board import PracticeBoard

        assert self.practice and self.practice.exercise
        self._mode.practise(self.practice.exercise.challenge.study)
        if self._board is None:
            self._board = PracticeBoard(self.practice, self._view, self._frame, self)
            self._board.left.connect(self.close)
        self._board.show_exercise()

    def _close_if_left(self) -> None:
        exercise = self.practice.exercise if self.practice else None
        if exercise is None or exercise.challenge.study is not self._mode.shown:
            self.close()
