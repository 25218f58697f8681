"""The table for screen readers, to which the items of a scene are invisible."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from freecell_qt.engine.position import Cards, Pile
from freecell_qt.support.guard import guarded
from freecell_qt.table.scene import TableScene
from freecell_qt.wording.cards import pile_contents, pile_name


def announce(source: QObject, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class PileButton(QAbstractButton):
    """An unseen button over a pile: it has the name, the cards, the focus and the action."""

    focused = Signal()
    interrupted = Signal()  # A menu took the keys.

    def __init__(self, pile: Pile, parent: QWidget) -> None:
        super().__init__(parent)
        self.pile = pile
        self._described: tuple[str, Cards] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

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
        """The scene paints the pile and the cursor."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # A button would use Space and the arrows itself; they are the table's.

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
