"""Holds the table and a side panel. The cards come first: the panel gets what they can spare."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.table.layout import Layout
from freecell_qt.widgets.look import em

_LEAST_CARD = 0.75  # The width of a card beside a panel, against its width without one.
_SMALL_CARD = 60  # In pixels. Larger cards may shrink further, as far as this width.
_USUAL_SHARE = 0.32  # Of the frame's width, for a panel beside the cards.
_STRIP_SHARE = 0.45  # The most of the frame's height, for a panel below them.
# These are in units of the text's size.
_NARROWEST, _WIDEST = 20, 29
_HIGHEST_STRIP = 24
_FOOTER = 5.5


class SidePanel(QFrame):
    """A column beside the cards where there is room, and else a strip below them."""

    footer: QWidget | None = None  # It lies under the cards while the panel is beside them.
    is_for_reading = False  # If so, a strip gets its full share, however small the cards become.

    def arrange(self, *, is_beside: bool) -> None:
        """Lay out the contents for the panel's new place."""

    def least_width(self) -> int:
        """Return the width that it needs beside the cards."""
        return em(_NARROWEST)


@lru_cache(maxsize=1)
def _spare_room(width: int, height: int) -> QSize:
    """Return how much narrower, or how much lower, the table may get."""
    least = min(_LEAST_CARD * Layout(QSize(width, height)).card.width(), _SMALL_CARD)

    def spare(side: int, size: Callable[[int], QSize]) -> int:
        return side - bisect_left(range(side), least, key=lambda n: Layout(size(n)).card.width())

    return QSize(
        spare(width, lambda less: QSize(less, height)),
        spare(height, lambda less: QSize(width, less)),
    )


class TableFrame(QWidget):
    panel_set = Signal()  # A panel wants to be seen, so the help should close.

    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self._panel: SidePanel | None = None
        self._help: SidePanel | None = None
        self._shown: SidePanel | None = None
        self._is_beside: bool | None = None
        self._table = table
        table.setParent(self)

    def set_panel(self, panel: SidePanel | None) -> None:
        """Show *panel*. The last one is hidden, and its owner may delete it."""
        self._panel = panel
        if panel:
            self.panel_set.emit()
        self._show(self._help or panel)

    def set_help(self, help_panel: SidePanel | None) -> None:
        """Show the help in the panel's place, or the panel again."""
        self._help = help_panel
        self._show(help_panel or self._panel)

    def _show(self, panel: SidePanel | None) -> None:
        if self._shown and self._shown is not panel:
            for widget in filter(None, (self._shown, self._shown.footer)):
                widget.hide()
        self._shown, self._is_beside = panel, None
        if panel and panel.parent() is not self:
            panel.setParent(self)
            if panel.footer:
                panel.footer.setParent(self)
        if layout := self.window().layout():
            layout.activate()  # The status line may have just gone, and its room is the cards'.
        self.arrange()

    def remove_panel(self, panel: SidePanel) -> None:
        """Take *panel* away, unless another has already taken its place."""
        if panel is self._panel:
            self.set_panel(None)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        right = bottom = 0
        if self._shown:
            self._shown.show()  # First, as it may bring on a resize that was waiting.
            right, bottom = self._place(self._shown)
        # A layout would follow a resize before the panel does, and lay the cards out twice.
        self._table.setGeometry(0, 0, self.width() - right, self.height() - bottom)

    def _place(self, panel: SidePanel) -> tuple[int, int]:
        """Place *panel*, and return what that takes from the table's right and bottom."""
        width, height = self.width(), self.height()
        spare = _spare_room(width, height)
        is_beside = spare.width() >= panel.least_width() and width >= height
        if is_beside != self._is_beside:
            self._is_beside = is_beside
            panel.arrange(is_beside=is_beside)
        if is_beside:
            usual = min(round(_USUAL_SHARE * width), em(_WIDEST), spare.width())
            right = max(usual, panel.least_width())
            bottom = min(em(_FOOTER), spare.height()) if panel.footer else 0
            panel.setGeometry(width - right, 0, right, height)
        else:
            right = 0
            most = height if panel.is_for_reading else spare.height()
            bottom = min(most, em(_HIGHEST_STRIP), round(_STRIP_SHARE * height))
            panel.setGeometry(0, height - bottom, width, bottom)
        if panel.footer:
            panel.footer.setGeometry(0, height - bottom, width - right, bottom)
            panel.footer.setVisible(is_beside)
        return right, bottom
