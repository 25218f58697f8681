"""Describes the table to screen readers, which cannot see the items of a scene."""

import sys

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from freecell_qt.engine.position import Cards, Pile
from freecell_qt.support.guard import guarded
from freecell_qt.table.scene import TableScene
from freecell_qt.wording.cards import pile_contents, pile_name


def announce(source: QWidget, text: str) -> None:
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # They are slow to load.

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
    if sys.platform == "linux" and QAccessible.isActive():
        from freecell_qt.table.old_orca import OldOrca

        window = source.window()
        (window.findChild(OldOrca) or OldOrca(window)).say(text)


class PileButton(QAbstractButton):
    """An invisible button over a pile. It takes the focus, and names the pile and its cards."""

    focused = Signal()
    interrupted = Signal()  # A menu has taken the keyboard focus.

    def __init__(self, pile: Pile, parent: QWidget) -> None:
        super().__init__(parent)
        self.pile = pile
        self._described: tuple[str, Cards] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setUpdatesEnabled(False)  # This spares each frame a call to paint nothing.

    def describe(self, scene: TableScene) -> None:
        area = scene.layout.area(scene.position, self.pile).intersected(scene.sceneRect())
        self.setGeometry(area.toRect())
        described = pile_name(self.pile), scene.position[self.pile]
        # Each setter sends an event, and a screen reader would speak piles that did not change.
        if described != self._described:
            self._described = described
            self.setAccessibleName(described[0])
            self.setAccessibleDescription(pile_contents(scene.position, self.pile))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint nothing, because the scene paints the pile and the cursor."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Space and the arrows must reach the table, not press this button.

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()

    @guarded
    def focusOutEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        if event.reason() in (reasons.PopupFocusReason, reasons.MenuBarFocusReason):
            self.interrupted.emit()
