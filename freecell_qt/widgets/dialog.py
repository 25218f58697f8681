"""What every dialog shares: it follows the size of the text, and stays within the screen."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QPushButton, QVBoxLayout, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import button

_WINDOW_FRAME = QSize(12, 40)
_DESIGN_PIXELS = 12
_ROOMY_SCREEN = 600  # On a lower one, the margins are narrow.


def resize_within_screen(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(window.screen().availableSize() - _WINDOW_FRAME))


class Dialog(QDialog):
    """Deleted when closed, and never larger than the screen."""

    def __init__(self, parent: QWidget | None, wanted: QSize | None = None) -> None:
        """*wanted* is the size for text of 12 pixels. The dialog grows with larger text."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout(self)
        self._wanted = wanted
        self._text_pixels = 0
        self._follow_text_size()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange and self.isVisible():
            # The labels have not heard of it yet.
            QTimer.singleShot(0, self, self._follow_text_size)

    def _follow_text_size(self) -> None:
        if self._text_pixels == em(1):
            return
        self._text_pixels, before = em(1), self.frameGeometry()
        is_cramped = self.screen().availableSize().height() < _ROOMY_SCREEN
        side, edge, gap = (14, 9, 10) if is_cramped else (em(1.6), em(1.2), em(0.7))
        self.body.setContentsMargins(side, edge, side, edge)
        self.body.setSpacing(gap)
        if not self._wanted:
            return
        if self.isVisible():
            self.body.activate()  # This renews the least size, which may have been larger.
        resize_within_screen(self, self._wanted * em(1) / _DESIGN_PIXELS)
        if self.isVisible():  # It grows from its middle, and stays on the screen.
            self._fit_height()
            frame, screen = self.frameGeometry(), self.screen().availableGeometry()
            frame.moveCenter(before.center())
            self.move(
                max(screen.left(), min(frame.left(), screen.right() - frame.width())),
                max(screen.top(), min(frame.top(), screen.bottom() - frame.height())),
            )

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self._fit_height()
        super().showEvent(event)

    def _fit_height(self) -> None:
        """A window does not grow by itself for text that wraps."""
        needed = self.body.totalMinimumHeightForWidth(self.width())
        self.resize(self.width(), max(self.height(), needed))

    def close_button(self, *, primary: bool = False) -> QPushButton:
        return button(QCoreApplication.translate("Dialog", "Close"), self.reject, primary=primary)
