"""Holds the table, and puts a study's panel beside it where there is room, or else below it."""

from typing import Protocol

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from freecell_qt.support.guard import guarded

_LEAST_WIDTH_FOR_BESIDE = 860


class SidePanel(Protocol):
    def arrange(self, grid: QGridLayout, *, is_beside: bool) -> None:
        """Take a place in *grid*, whose first cell is the table's."""


class TableFrame(QWidget):
    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self._panel: SidePanel | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.addWidget(table, 0, 0)
        self._grid.setRowStretch(0, 1)
        self._grid.setColumnStretch(0, 1)

    def set_panel(self, panel: SidePanel | None) -> None:
        self._panel = panel
        self._arrange()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if self._panel:
            is_beside = self.width() >= max(_LEAST_WIDTH_FOR_BESIDE, self.height())
            # Each widget that appears would otherwise have the cards laid out again.
            self._grid.setEnabled(False)
            self._panel.arrange(self._grid, is_beside=is_beside)
            self._grid.setEnabled(True)
            self._grid.invalidate()
            self._grid.activate()  # Now, or a frame may show the panel before it has its place.
