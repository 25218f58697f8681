"""The window: it puts the table and the bars together, and ties them to the session."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QVBoxLayout, QWidget

from freecell_qt.model.session import Session
from freecell_qt.panels.banner import Banner
from freecell_qt.panels.notice import Notice
from freecell_qt.panels.pause_cover import PauseCover
from freecell_qt.panels.status_line import StatusLine
from freecell_qt.storage import paths
from freecell_qt.support.guard import guarded
from freecell_qt.table.view import TableView
from freecell_qt.window.appearance import Appearance
from freecell_qt.window.coaching import Coaching
from freecell_qt.window.commands import Commands
from freecell_qt.window.dealing import Dealing
from freecell_qt.window.exchange import Exchange
from freecell_qt.window.feedback import Feedback
from freecell_qt.window.viewing import Viewing
from freecell_qt.wording.games import game_name

SMALLEST = QSize(640, 480)
_FIRST_SIZE = QSize(1180, 790)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.setParent(self)
        self.commands = Commands(self)
        self.view = TableView(session.model, paths.card_cache())
        self.banner = Banner(self._show_help)
        self.notice = Notice(self.view)
        self.status = StatusLine(session)
        self.pause_cover = PauseCover(self.view, lambda: self.commands.pause.setChecked(False))
        self.centre = QWidget()
        self.setCentralWidget(self.centre)
        self.column = QVBoxLayout(self.centre)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self.banner)
        self.column.addWidget(self.view, 1)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)

        self.dealing = Dealing(self)
        self.viewing = Viewing(self)
        self.feedback = Feedback(self)
        self.coaching = Coaching(self)
        self.exchange = Exchange(self)
        self._connect()
        Appearance(self).apply()
        self._restore_geometry()
        self.view.setFocus()

    def _connect(self) -> None:
        commands, session = self.commands, self.session
        commands.undo.triggered.connect(lambda: session.model.undo())
        commands.redo.triggered.connect(session.model.redo)
        commands.pause.toggled.connect(self._pause)
        commands.statistics.triggered.connect(self._show_statistics)
        commands.preferences.triggered.connect(self._show_preferences)
        commands.full_screen.triggered.connect(self._toggle_full_screen)
        commands.help.triggered.connect(self._show_help)
        commands.about.triggered.connect(self._show_about)
        commands.quit.triggered.connect(self.close)
        session.model.changed.connect(lambda: commands.pause.setChecked(False))
        session.model.changed.connect(self.refresh)
        session.database.troubled.connect(self.banner.warn)
        session.database.recovered.connect(self.banner.withdraw_save_warning)
        session.settings.troubled.connect(self.banner.warn)
        self.banner.dismissed.connect(self.view.setFocus)
        self.view.escaped.connect(self._escape)

    def refresh(self) -> None:
        """Bring the title and the commands in line with the game."""
        commands, game, replay = self.commands, self.session.model.game, self.viewing.replay
        name = self.tr("Replay") if replay else game_name(game.deal)
        self.setWindowTitle(f"{name} – FreeCell Qt")
        is_live = not game.is_won and replay is None
        may_play = is_live and not commands.pause.isChecked()
        for action in (commands.send_home, commands.hint, commands.verdict, commands.show_me):
            action.setEnabled(may_play)
        for action in (commands.undo, commands.rewind):
            action.setEnabled(may_play and game.can_undo)
        for action in (commands.replay, commands.review):
            action.setEnabled(game.has_moves)
        commands.redo.setEnabled(may_play and game.can_redo)
        commands.restart.setEnabled(game.move_count > 0 and replay is None)
        for action in (
            commands.copy_board,
            commands.copy_game,
            commands.save_board,
            commands.save_game,
        ):
            action.setEnabled(not commands.pause.isChecked())
        commands.pause.setEnabled(is_live)
        commands.next.setEnabled(game.deal is not None)
        commands.by_difficulty[self.session.settings.preferences.difficulty].setChecked(True)
        self.status.refresh()

    def retranslate(self) -> None:
        self.commands.retranslate()
        self.banner.refresh()
        self.coaching.hush()
        self.viewing.close()
        self.feedback.win_panel.dismiss()
        self.feedback.show_outcome()
        self.feedback.tell_dead_end()

    def _restore_geometry(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(room - QSize(0, 30)))
        # Qt itself moves and shrinks a geometry that was saved on a larger screen.
        if not self.restoreGeometry(self.session.settings.geometry):
            self.resize(_FIRST_SIZE.boundedTo(room - QSize(24, 48)))

    def _pause(self, is_paused: bool) -> None:
        self.view.mouse.cancel()
        self.view.set_blind(is_paused)
        self.coaching.hush()
        self.session.model.clock.hold("paused", is_paused)
        if not is_paused:
            self.feedback.tell_dead_end()
        self.pause_cover.cover(is_paused)
        self.refresh()

    def _escape(self) -> None:
        if self.viewing.replay:
            self.viewing.close()
        else:
            self.coaching.hush()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    # Each dialog is imported when it is first opened, to keep it out of the start.

    def _show_preferences(self) -> None:
        from freecell_qt.dialogs.preferences.dialog import PreferencesDialog

        PreferencesDialog(self, self.session).open()

    def _show_statistics(self) -> None:
        from freecell_qt.dialogs.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(self, self.session)
        dialog.play_again.connect(
            lambda game: self.dealing.play_board(game.start, game.deal, game.rules)
        )
        dialog.review.connect(self.viewing.review)
        dialog.open()

    def _show_help(self) -> None:
        from freecell_qt.dialogs.help.dialog import HelpDialog

        HelpDialog(self, self.commands.shortcuts()).open()

    def _show_about(self) -> None:
        from freecell_qt.dialogs.about import AboutDialog

        AboutDialog(self).open()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.WindowStateChange:
            self.session.model.clock.hold("minimised", self.isMinimized())
            self.commands.full_screen.setChecked(self.isFullScreen())

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.commands.fit()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif not self.viewing.press(event.key()):
            super().keyPressEvent(event)

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # Never a move: the source would delete it.
        event.accept()
        self.exchange.take(event.mimeData())

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.viewing.close()
        self.exchange.close()
        self.session.settings.remember_geometry(self.saveGeometry())
        self.session.close()
        self.view.table.pictures.close()
        self.feedback.speaker.close()
        super().closeEvent(event)
