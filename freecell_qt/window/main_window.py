"""The main window. It only builds the widgets and the controllers, and connects them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QDialog, QMainWindow, QVBoxLayout, QWidget

from freecell_qt.model.mode import State
from freecell_qt.model.session import Session
from freecell_qt.panels.banner import Banner
from freecell_qt.panels.finish_button import FinishButton
from freecell_qt.panels.notice import Notice
from freecell_qt.panels.pause_cover import PauseCover
from freecell_qt.panels.status_line import StatusLine
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.panels.win_panel import WinPanel
from freecell_qt.storage import paths
from freecell_qt.support.guard import guarded
from freecell_qt.table.sound import Sound
from freecell_qt.table.view import TableView
from freecell_qt.widgets.prompts import Prompter
from freecell_qt.widgets.theme import apply_theme
from freecell_qt.window.appearance import Appearance
from freecell_qt.window.availability import Availability
from freecell_qt.window.choosing import Choosing
from freecell_qt.window.coaching import CoachCommands
from freecell_qt.window.commands import Commands
from freecell_qt.window.daily import DailyCommand
from freecell_qt.window.dealing import DealCommands
from freecell_qt.window.dialog_commands import DialogCommands
from freecell_qt.window.finishing import Finishing
from freecell_qt.window.helping import Helping
from freecell_qt.window.import_export import ImportExport
from freecell_qt.window.learning import Learning
from freecell_qt.window.moving import MoveCommands
from freecell_qt.window.pausing import PauseCommand
from freecell_qt.window.practising import PracticeCommand
from freecell_qt.window.presence import Presence
from freecell_qt.window.safekeeping import SafekeepingCommands
from freecell_qt.window.sounds import Sounds
from freecell_qt.window.statistics import StatisticsCommands
from freecell_qt.window.status import StatusFeed
from freecell_qt.window.studying import StudyCommands
from freecell_qt.window.tutoring import Tutoring
from freecell_qt.window.welcoming import Welcoming
from freecell_qt.window.winning import Winning
from freecell_qt.wording.games import game_name
from freecell_qt.wording.language import Translators

SMALLEST = QSize(640, 480)
_FIRST_SIZE = QSize(1180, 790)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.setParent(self)
        self._restore_geometry()
        # Widgets that are born into the look need not be styled twice.
        apply_theme(session.settings.preferences, self.size())
        self.commands = Commands(self)
        self._build_widgets()
        self._build_controllers()
        self._connect()
        self._appearance.apply()
        self.status.fit_height()  # Now, so that the cards are laid out only once.
        self.setAcceptDrops(True)
        self.view.setFocus()

    def _build_widgets(self) -> None:
        self.view = TableView(self.session.mode, paths.card_cache())
        self.banner = Banner()
        self.finish_button = FinishButton(self.view)
        self.notice = Notice(self.view, self.finish_button)
        self.win_panel = WinPanel(self.view)
        self.pause_cover = PauseCover(self.view)
        self.status = StatusLine()
        self.setStatusBar(self.status)
        self.centre = QWidget()
        self.setCentralWidget(self.centre)
        column = QVBoxLayout(self.centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        self._frame = TableFrame(self.view)
        column.addWidget(self._frame, 1)

    def _build_controllers(self) -> None:
        """Each listener of the mode connects here, once, so their order never changes."""
        session, commands, view, notice = self.session, self.commands, self.view, self.notice
        mode, settings, history = session.mode, session.settings, session.history
        facts, advisor, prompter = session.facts, session.advisor, Prompter(self)
        self._presence = Presence(self, mode)
        Availability(commands, mode)
        DialogCommands(commands, mode, settings, prompter)
        self.sounds = Sounds(mode, settings, view)
        self._moving = MoveCommands(commands, mode, session.tips, view, notice)
        # It is connected after the moves, so that a screen reader hears the move first.
        self._finishing = Finishing(mode, self.finish_button)
        self._pausing = PauseCommand(commands, mode, self.pause_cover)
        self._status_feed = StatusFeed(mode, settings, facts, advisor, history, self.status)
        self._coaching = CoachCommands(commands, mode, advisor, session.tips, view.table, notice)
        self.studying = StudyCommands(
            commands,
            mode,
            session.recorder,
            session.aid,
            session.reviews,
            view,
            self._frame,
            notice,
        )
        self.practising = PracticeCommand(
            commands, mode, settings, session.database, session.reviews, view, self._frame, notice
        )
        self.learning = Learning(
            commands,
            mode,
            settings,
            session.course,
            session.dealer,
            session.recorder,
            view,
            self._frame,
        )
        self._tutoring = Tutoring(commands, mode, settings, session.tips, view.table, notice)
        self.helping = Helping(commands, mode, settings, view, self._frame)
        self._winning = Winning(
            commands, mode, settings, facts, history, session.course, view, self.win_panel
        )
        self.dealing = DealCommands(
            commands, mode, session.dealer, session.recorder, settings, history, notice, prompter
        )
        self._daily = DailyCommand(commands, mode, session.dealer, facts, notice)
        self.choosing = Choosing(
            commands,
            mode,
            settings,
            history,
            view,
            self.centre,
            self.practising.summary,
            lambda: session.course.finished,
        )
        self.import_export = ImportExport(commands, mode, settings, notice, prompter)
        self._statistics = StatisticsCommands(
            commands, settings, history, session.reviews, session.safekeeping, notice, prompter
        )
        self._safekeeping = SafekeepingCommands(
            commands,
            session.database,
            session.safekeeping,
            self.banner,
            notice,
            prompter,
        )
        Welcoming(commands, mode, settings, self.banner, notice)
        self._translators = Translators(self)
        self._appearance = Appearance(settings, self._translators, view)

    def _connect(self) -> None:
        commands, session, banner = self.commands, self.session, self.banner
        commands.full_screen.triggered.connect(self._toggle_full_screen)
        commands.quit.triggered.connect(self.close)
        self.view.escaped.connect(commands.escaped)
        session.mode.changed.connect(self._show_title)

        session.settings.troubled.connect(banner.warn)
        self._appearance.troubled.connect(banner.warn)
        self._appearance.restyled.connect(commands.retranslate)  # That redraws the icons.
        self._appearance.restyled.connect(self.status.fit_height)
        self._appearance.restyled.connect(self._frame.arrange)
        self._appearance.restyled.connect(self.view.resized)  # Its panels take their new sizes.
        session.settings.changed.connect(self.helping.refresh)  # After the deck has changed.
        banner.dismissed.connect(self.view.setFocus)

        self._moving.refused.connect(lambda: self.sounds.play(Sound.REFUSAL))
        self._moving.refused.connect(self.learning.show_refusal)
        self._winning.celebrated.connect(lambda: self.sounds.play(Sound.WIN))
        self._winning.celebrated.connect(banner.end_welcome)
        self._tutoring.overruled.connect(self._moving.reset_notice)
        self._winning.way_on = self.learning.way_on
        self.learning.opened.connect(banner.end_welcome)
        self.studying.has_lesson = self.learning.has_lesson_on
        self.studying.lesson_asked.connect(self.learning.open_idea)
        self.practising.lesson_asked.connect(self.learning.open_idea)
        self._winning.way_back_asked.connect(self._daily.go_back)
        self.import_export.deal_opened.connect(self.dealing.open_deal)
        self.import_export.board_opened.connect(self.dealing.open_board)
        self.import_export.record_opened.connect(self.studying.open)
        self._safekeeping.quit_confirmed.connect(self.close)
        self._winning.level_asked.connect(self.dealing.new_deal_of)
        self.choosing.level_asked.connect(self.dealing.new_deal_of)
        self.choosing.deal_asked.connect(self.dealing.play_deal)
        self.choosing.day_asked.connect(self._daily.open)
        self.choosing.continue_asked.connect(self.dealing.go_on_with)
        self._statistics.continue_asked.connect(self.dealing.go_on_with)
        self._statistics.practice_asked.connect(commands.practice.trigger)
        self._statistics.play_again_asked.connect(self.dealing.play_again)
        self._statistics.study_asked.connect(self.studying.open_stored)

        for retranslate in (
            commands.retranslate,
            banner.refresh,
            self._show_title,
            self._coaching.withdraw,
            self._finishing.refresh,
            self._moving.reset_notice,
            self._pausing.refresh,
            self._status_feed.refresh,
            self.studying.retranslate,
            self.practising.retranslate,
            self.learning.retranslate,
            self.helping.refresh,
            self._winning.retranslate,
        ):
            self._translators.changed.connect(retranslate)

    def _show_title(self) -> None:
        mode = self.session.mode
        names = {
            State.STUDYING: self.tr("Study"),
            State.PRACTISING: self.tr("Practice"),
            State.LEARNING: self.tr("Learn"),
        }
        game = mode.live.game
        name = names.get(mode.state) or game_name(game.deal, mode.live.day, start=game.start)
        self.setWindowTitle(f"{name} – FreeCell Qt")

    def _restore_geometry(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(room - QSize(0, 30)))
        # Qt itself moves and shrinks a geometry that was saved on a larger screen.
        if not self.restoreGeometry(self.session.settings.geometry):
            self.resize(_FIRST_SIZE.boundedTo(room - QSize(24, 48)))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if not self.isVisible():  # The geometry is restored before there are any controllers.
            return
        if event.type() is QEvent.Type.WindowStateChange:
            self._presence.refresh()
            self.commands.full_screen.setChecked(self.isFullScreen())
        elif event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.banner.speak_once()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._presence.watch()
        self.commands.full_screen.setChecked(self.isFullScreen())

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._appearance.follow_resize(event.size() - event.oldSize())
        self.commands.fit()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.commands.escaped.emit()
        else:
            super().keyPressEvent(event)

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        # After a move action, the program that the file came from would delete it.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.import_export.take(event.mimeData())

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        if not self._safekeeping.may_quit():
            event.ignore()
            return
        self.practising.close()
        self.learning.put_away()
        self.helping.close()
        self.session.mode.play()
        self.import_export.close()
        self.session.settings.remember_geometry(self.saveGeometry())
        self.session.close()
        self.view.table.pictures.close()
        self.sounds.speaker.close()
        super().closeEvent(event)
