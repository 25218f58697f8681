"""The preferences. Every change applies at once, so there is nothing to confirm."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from freecell_qt.dialogs.preferences.general_page import GeneralPage
from freecell_qt.dialogs.preferences.look_page import LookPage
from freecell_qt.dialogs.preferences.play_page import PlayPage
from freecell_qt.engine.game import Game
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.parts import button, column, empty, row


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, live_game: Callable[[], Game]) -> None:
        super().__init__(parent, QSize(640, 550))
        self._live_game = live_game
        self._settings = settings
        self._rebuilding = QTimer(self, singleShot=True)
        self._rebuilding.timeout.connect(self._rebuild)
        self._build()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self._rebuilding.start(0)

    def _rebuild(self) -> None:
        page = self.tabs.currentIndex()
        empty(self.body)
        self._build()
        self.tabs.setCurrentIndex(page)
        if language := self.tabs.findChild(QWidget, "language"):
            language.setFocus()

    def _build(self) -> None:
        self.setWindowTitle(self.tr("Preferences"))
        content = QWidget()
        self.body.addWidget(content)
        self.tabs = QTabWidget(content)
        self.tabs.tabBar().setAccessibleName(self.tr("Pages of preferences"))
        pages = {
            self.tr("Play"): PlayPage(self._settings, self._live_game),
            self.tr("Look"): LookPage(self._settings),
            self.tr("General"): GeneralPage(self._settings),
        }
        for name, page in pages.items():
            self.tabs.addTab(page, name)
        restore = button(
            self.tr("Restore this page"),
            lambda: list(pages.values())[self.tabs.currentIndex()].restore(),
        )
        content.setLayout(column(self.tabs, row(restore, None, self.close_button(primary=True))))
