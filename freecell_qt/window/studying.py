"""Opens and closes the study of a game, and marks the help that it gives as aid."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from freecell_qt.engine.game import Game
from freecell_qt.model.mode import Mode
from freecell_qt.model.par_keeper import ParKeeper
from freecell_qt.model.recorder import Recorder
from freecell_qt.panels.notice import Notice
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import game_name

if TYPE_CHECKING:
    from freecell_qt.window.study.game_study import GameStudy


class StudyCommands(QObject):
    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        recorder: Recorder,
        par_keeper: ParKeeper,
        view: TableView,
        frame: TableFrame,
        notice: Notice,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._recorder = recorder
        self._par_keeper = par_keeper
        self._view = view
        self._frame = frame
        self._notice = notice
        self.board: GameStudy | None = None
        self._seen_for_par: object = None
        commands.study.triggered.connect(lambda: self.open(mode.live.game))
        commands.escaped.connect(mode.play)
        mode.changed.connect(self._close_if_left)
        mode.live.changed.connect(self._follow_live_game)
        par_keeper.changed.connect(self._take_par)

    def open(self, game: Game, title: str = "", *, is_over: bool = False) -> None:
        """Study *game*. One that is won, or *is_over* because it was left, opens with figures."""
        from freecell_qt.coach.study.review import MOST_MOVES
        from freecell_qt.model.study.study import Study
        from freecell_qt.window.study.game_study import GameStudy
        from freecell_qt.wording.study import too_long_words

        if game.move_count > MOST_MOVES:
            self._notice.say(too_long_words())
            return
        mode, live = self._mode, self._mode.live.game
        study = Study(game, mode.live.automation, self)
        is_under_way = game is live and not game.is_won
        if is_under_way:
            study.go_to(study.kept[-1])
        if game is live and mode.live.day:
            title = game_name(game.deal, mode.live.day)
        mode.study(study)
        board = self.board = GameStudy(study, title, self._view, self._frame, self)
        board.is_of_live_game = is_under_way
        board.left.connect(mode.play)
        board.go_on_asked.connect(self._go_on)
        study.helped.connect(self._on_helped)
        study.figures.changed.connect(self._give_par)
        # An old game of a deal that she is playing must not make that one aided unasked.
        is_harmless = not mode.shows_live_deal or live.is_won or live.aided
        is_harmless &= not self._recorder.would_aid_waiting_game(game.deal)
        board.is_aid_free = is_under_way and live.aided
        if is_harmless and not is_under_way and (game.is_won or is_over):
            study.note_aid()
        board.refresh()

    def open_stored(self, game: Game, is_over: bool) -> None:
        self.open(game, is_over=is_over)

    def retranslate(self) -> None:
        if self.board:
            self.board.retranslate()

    def _on_helped(self) -> None:
        assert self.board
        study = self.board.study
        self._recorder.note_help(study.game.deal)
        # A copy of the live game, or an earlier try at its deal, tells as much as the game itself.
        if self._mode.shows_live_deal:
            self._mode.live.note_aid()
        self._take_par()
        study.figures.start_review()

    def _take_par(self) -> None:
        """A deal has one par everywhere, so the study and the par keeper tell each other theirs."""
        if self.board and self.board.study.has_figures:
            study = self.board.study
            if (par := self._par_keeper.known(study.game)) and par.line:
                study.figures.learn_par(par.line, par.lower_bound)

    def _give_par(self) -> None:
        assert self.board
        game, figures = self.board.study.game, self.board.study.figures
        review = figures.review
        if review is None or not review.shortest:
            return
        # Most reports are about other positions, and reading the stored par takes time.
        seen = review.shortest, review.lower_bound, figures.is_reviewing
        if seen == self._seen_for_par:
            return
        self._seen_for_par, par = seen, self._par_keeper.known(game)
        if par and par.length and par.line:
            is_news = review.shortest < par.length or review.lower_bound > par.lower_bound
        else:  # The first figures are rough, and must not become the deal's first par.
            is_news = not figures.is_reviewing
        if is_news:
            self._par_keeper.offer(game, review.steps[0].line, review.lower_bound)

    def _go_on(self) -> None:
        assert self.board
        node = self.board.study.node
        self._mode.play()
        self._mode.live.go_on_from(node)

    def _follow_live_game(self) -> None:
        """A preference can finish the live game, or change its rules, behind the study."""
        if self.board:
            self.board.is_of_live_game = False
            self.board.refresh()

    def _close_if_left(self) -> None:
        if self.board and self.board.study is not self._mode.shown:
            self.board.study.close()
            self.board.close()
            self.board = self._seen_for_par = None
