"""Opens and closes practice."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.model.analysis.reviews import Reviews
from freecell_qt.model.database import Database
from freecell_qt.model.mode import Mode, State
from freecell_qt.panels.notice import Notice
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage.days import today
from freecell_qt.storage.practice import PracticeSummary, summary
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands

if TYPE_CHECKING:
    from freecell_qt.model.exercise.practice import Practice, Topic
    from freecell_qt.panels.practice_panel import PracticePanel

_PATIENCE_MS = 400


class PracticeCommand(QObject):
    lesson_asked = Signal(object, object)  # With the `Kind` of an idea, and the way back.

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        settings: Settings,
        database: Database,
        reviews: Reviews,
        view: TableView,
        frame: TableFrame,
        notice: Notice,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._settings = settings
        self._database = database
        self._reviews = reviews
        self._view = view
        self._frame = frame
        self._notice = notice
        self.practice: Practice | None = None
        self.panel: PracticePanel | None = None
        self._is_searching = False
        self._is_at_lesson = False  # The round waits meanwhile.
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._say_searching)
        commands.practice.triggered.connect(self._go_on)
        commands.escaped.connect(lambda: None if self._is_at_lesson else self.close())
        mode.changed.connect(self._close_if_left)

    def summary(self) -> PracticeSummary:
        """Return how many exercises are due from the player's games, and the endings' level."""
        game = self._mode.live.game
        on_table = None if game.is_won else game.start
        return self._database.read(lambda connection: summary(connection, today(), on_table))

    def open(self, topic: "Topic | None" = None) -> None:
        """Begin with *topic*, or with the player's own games, the last of them first."""
        from freecell_qt.model.exercise.practice import Practice, Source

        self.close()
        live, rules = self._mode.live, self._settings.preferences.rules
        self.practice = Practice(topic or Source.OWN_GAMES, live, rules, self._database, self)
        self.practice.searching.connect(self._patience.start)
        self.practice.advanced.connect(self._show_exercise)
        self._patience.start()
        self._reviews.note_wanted()
        if topic is Source.ENDINGS:
            self.practice.advance()
        else:
            self._reviews.find_last_exercises(self.practice.advance)

    def retranslate(self) -> None:
        if self.panel:
            self._drop_panel()
            self._show_panel()

    def close(self) -> None:
        """End practice, or stop waiting for its first exercise."""
        practice, self.practice, self._is_at_lesson = self.practice, None, False
        if practice is None:
            return
        self._reviews.find_last_exercises(None)
        self._end_search()
        self._drop_panel()
        if self._mode.shown is practice.attempt:
            self._mode.play()
            self._view.setFocus()
        practice.close()

    def _go_on(self) -> None:
        if self._is_at_lesson:
            self._come_back()
        else:
            self.open()

    def _say_searching(self) -> None:
        self._is_searching = True
        self._notice.say(self.tr("Looking for an exercise…"), stays=True)

    def _end_search(self) -> None:
        self._patience.stop()
        if self._is_searching:
            self._is_searching = False
            self._notice.clear()

    def _show_exercise(self) -> None:
        assert self.practice and self.practice.attempt
        self._end_search()
        if not self._is_at_lesson:
            self._mode.practise(self.practice.attempt)
            self._show_panel()

    def _ask_lesson(self, idea: object) -> None:
        self._is_at_lesson = True
        self._end_search()
        self._drop_panel()
        self.lesson_asked.emit(idea, (self.tr("Back to practice"), self._come_back))

    def _come_back(self) -> None:
        self._is_at_lesson = False
        self._show_exercise()

    def _show_panel(self) -> None:
        from freecell_qt.panels.practice_panel import PracticePanel

        assert self.practice
        if self.panel is None:
            self.panel = PracticePanel(self.practice, self._view)
            self.panel.closed.connect(self.close)
            self.panel.lesson_asked.connect(self._ask_lesson)
            self._frame.set_panel(self.panel)
        self.panel.show_exercise()

    def _drop_panel(self) -> None:
        panel, self.panel = self.panel, None
        if panel:
            panel.card.follow(None)
            self._frame.remove_panel(panel)
            panel.deleteLater()

    def _close_if_left(self) -> None:
        is_waiting = self._is_at_lesson and self._mode.state is State.LEARNING
        if self.practice and self.practice.attempt is not self._mode.shown and not is_waiting:
            self.close()
