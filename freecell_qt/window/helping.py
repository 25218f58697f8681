"""Opens and closes the help. It is imported when first opened, to keep it out of the start."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from freecell_qt.engine.rules import Rules
from freecell_qt.model.mode import Mode
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.preferences.settings import Settings
from freecell_qt.table.view import TableView
from freecell_qt.window.commands import Commands

if TYPE_CHECKING:
    from freecell_qt.panels.help.panel import HelpPanel
    from freecell_qt.panels.help.text import HelpPage


class Helping(QObject):
    def __init__(
        self, commands: Commands, mode: Mode, settings: Settings, view: TableView, frame: TableFrame
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._settings = settings
        self._view = view
        self._frame = frame
        self.panel: HelpPanel | None = None
        self._rules: Rules | None = None  # Those that the help on show describes.
        commands.help.triggered.connect(self._toggle)
        frame.panel_set.connect(self.close)
        mode.changed.connect(self._follow_rules)

    def refresh(self) -> None:
        if self.panel:
            self.panel.refresh()

    def close(self) -> None:
        panel, self.panel = self.panel, None
        if panel:
            if panel.isAncestorOf(panel.window().focusWidget()):
                self._view.setFocus()
            self._frame.set_help(None)
            panel.deleteLater()

    def _toggle(self) -> None:
        if self.panel:
            self.close()
            return
        from freecell_qt.panels.help.panel import HelpPanel

        self.panel = HelpPanel(self._view.table, self._pages)
        self.panel.closed.connect(self.close)
        self._frame.set_help(self.panel)
        self.panel.refresh()
        self.panel.topics.setFocus()

    def _pages(self) -> list["HelpPage"]:
        from freecell_qt.panels.help.text import HelpText

        self._rules = self._mode.shown.rules
        return HelpText(self._rules, self._settings.preferences).pages(self._commands.shortcuts())

    def _follow_rules(self) -> None:
        if self._rules != self._mode.shown.rules:
            self.refresh()
