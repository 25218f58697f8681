"""A line at the foot of the table: why a move was refused, a hint, or a dead end."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import Choice, button, empty, fill, label

_WIDEST = 760
_MARGIN = 8
_MS_A_LETTER = 55
_LEAST_MS = 2500


class Notice(QFrame):
    """Shows the last thing said. When that is cleared, the standing message returns, if any."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view.viewport())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setObjectName("notice")
        self._view = view
        self._standing: tuple[str, Sequence[Choice]] | None = None
        self._words = label()
        self._words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = QHBoxLayout()
        self._buttons.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        body = QVBoxLayout(self)
        body.setContentsMargins(14, 8, 14, 8)
        fill(body, self._words, self._buttons)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.clear)
        view.resized.connect(self._place)
        self.hide()

    @property
    def text(self) -> str:
        return self._words.text()

    def say(self, text: str, choices: Sequence[Choice] = (), *, stays: bool = False) -> None:
        """Show *text* for long enough to read it; until it is cleared, if it *stays* or asks."""
        self._take_down()
        self._words.setText(text)
        for choice in choices:
            made = button(*choice)
            self._buttons.addWidget(made)
            made.show()
        # A mere line must never be in the way of a card.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not choices)
        if not choices and not stays:
            self._fading.start(max(_LEAST_MS, _MS_A_LETTER * len(text)))
        self._place()
        self.show()
        self.raise_()
        announce(self._view, text)

    def reset(self, text: str = "", choices: Sequence[Choice] = ()) -> None:
        """Forget what was said. *text* is the new standing message: true until the next reset."""
        self._standing = (text, choices) if text else None
        self.clear()

    def clear(self) -> None:
        if self._standing:
            self.say(*self._standing, stays=True)
        else:
            self._take_down()

    def _take_down(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus()
        self._fading.stop()
        self._words.clear()
        empty(self._buttons)
        self.hide()

    def _place(self) -> None:
        room = self._view.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        content = self._words.fontMetrics().size(0, self.text).width() + 4
        width = min(max(content, self._buttons.sizeHint().width()) + 32, room.width(), _WIDEST)
        low = QRect(0, 0, width, self.heightForWidth(width))
        low.moveCenter(room.center())
        high = QRect(low)
        low.moveBottom(room.bottom())
        high.moveTop(room.top())
        self.setGeometry(high if self._hides_a_move(low) and not self._hides_a_move(high) else low)

    def _hides_a_move(self, area: QRect) -> bool:
        arrows = (self._view.table.good_arrow, self._view.table.bad_arrow)
        return any(arrow.move and arrow.boundingRect().intersects(area) for arrow in arrows)
