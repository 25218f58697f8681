"""Opens and closes the study of a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.game import Game
from freecell_qt.model.aid import Aid
from freecell_qt.model.analysis.reviews import Reviews
from freecell_qt.model.mode import Mode, State
from freecell_qt.model.recorder import Recorder
from freecell_qt.panels.notice import Notice
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.storage.games import Result, StoredGame
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import game_name

if TYPE_CHECKING:
    from freecell_qt.window.study.game_study import GameStudy


class StudyCommands(QObject):
    lesson_asked = Signal(str, object)  # An idea for which `has_lesson` is true, and the way back.

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        recorder: Recorder,
        aid: Aid,
        reviews: Reviews,
        view: TableView,
        frame: TableFrame,
        notice: Notice,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._aid = aid
        self._reviews = reviews
        self._view = view
        self._frame = frame
        self._notice = notice
        self.board: GameStudy | None = None
        self.has_lesson: Callable[[str], object] = lambda _idea: False
        commands.study.triggered.connect(lambda: self.open_stored(recorder.live))
        commands.escaped.connect(self._escape)
        mode.changed.connect(self._close_if_left)
        mode.live.changed.connect(self._follow_live_game)
        reviews.changed.connect(self._follow_review)

    def open_stored(self, stored: StoredGame) -> None:
        title = game_name(stored.game.deal, stored.day) if stored.day else ""
        is_over = stored.result in (Result.WON, Result.LOST)
        self.open(stored.game, title, stored.uid if is_over else None)

    def open(self, game: Game, title: str = "", uid: str | None = None) -> None:
        """Study *game*. One that is over has the *uid* under which its review is stored."""
        from freecell_qt.coach.study.review import MOST_MOVES
        from freecell_qt.model.study.study import Study
        from freecell_qt.window.study.game_study import GameStudy
        from freecell_qt.wording.study import too_long_words

        if game.move_count > MOST_MOVES:
            self._notice.say(too_long_words())
            return
        mode, live = self._mode, self._mode.live.game
        study = Study(game, mode.live.automation, self, self._reviews.of(game, uid))
        is_under_way = game is live and not game.is_won
        if is_under_way:
            study.go_to(study.kept[-1])
        mode.study(study)
        board = self.board = GameStudy(study, title, mode, self._view, self._frame)
        board.captions.is_of_live_game = is_under_way
        board.has_lesson = self.has_lesson
        board.lesson_asked.connect(partial(self._ask_lesson, partial(self.open, game, title, uid)))
        board.go_on_asked.connect(self._go_on)
        study.helped.connect(self._on_helped)
        board.captions.is_aid_free = is_under_way and live.aided
        self._reviews.note_wanted()
        if (game.is_won or uid) and self._aid.are_figures_free(game):
            board.show_figures()
        board.refresh()

    def retranslate(self) -> None:
        if self.board:
            self.board.retranslate()

    def _escape(self) -> None:
        """Esc leaves an exercise for its study. A lesson has its own way out."""
        if self.board and self.board.trying.attempt:
            self.board.trying.end()
        elif self._mode.state is not State.LEARNING:
            self._mode.play()

    def _ask_lesson(self, open_again: Callable[[], None], idea: str) -> None:
        assert self.board
        topic = self.board.savings.index

        def come_back() -> None:
            open_again()
            assert self.board
            self.board.show_figures()
            if self.board.savings.topics:
                self.board.savings.open(topic)

        self.lesson_asked.emit(idea, (self.tr("Back to the study"), come_back))

    def _on_helped(self) -> None:
        assert self.board
        study = self.board.study
        self._aid.note_figures_seen(study.game)
        self._reviews.show(study.figures.source)
        study.figures.follow_review()

    def _follow_review(self) -> None:
        if self.board and self.board.study.has_figures:
            self.board.study.figures.follow_review()

    def _go_on(self) -> None:
        assert self.board
        node = self.board.study.node
        self._mode.play()
        self._mode.live.go_on_from(node)

    def _follow_live_game(self) -> None:
        """A preference can finish the live game, or change its rules, behind the study."""
        if self.board:
            self.board.captions.is_of_live_game = False
            self.board.refresh()

    def _close_if_left(self) -> None:
        if self.board and not self.board.is_on_show:
            self.board.close()
            self.board = None
            self._reviews.show(None)
