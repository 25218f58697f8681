"""What the panels that lie on the table share: their text grows with the cards."""

from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QLabel, QWidget

from freecell_qt.table.view import TableView

_TEXT_HEIGHT = 14  # In the layout's units, of which a card is 150 high.
_OWN_SIZE = "ownPointSize"


def scale_text(holder: QWidget, pixels: float) -> float:
    """Make plain text in *holder* *pixels* high, and other text in proportion. Return the factor.

    Text never gets smaller than the system's, which the player may have chosen to be large.
    """
    plain = QApplication.font().pointSizeF() * holder.logicalDpiY() / 72
    factor = max(1, round(pixels / plain, 1))
    # Under a style sheet, a font does not pass from a widget to its children.
    for child in (*holder.findChildren(QLabel), *holder.findChildren(QAbstractButton)):
        font = child.font()
        if child.property(_OWN_SIZE) is None:
            child.setProperty(_OWN_SIZE, font.pointSizeF())
        font.setPointSizeF(child.property(_OWN_SIZE) * factor)
        child.setFont(font)
    return factor


class TablePanel(QFrame):
    def __init__(self, view: TableView, name: str) -> None:
        # Of a view's children, screen readers see only the viewport, so the panel goes on that.
        super().__init__(view.viewport())
        self.setObjectName(name)
        self.view = view
        view.resized.connect(self.place)
        self.hide()

    def place(self) -> None:
        """Take the size and the place that suit the table as it is now."""
        raise NotImplementedError

    def scale_to_cards(self) -> float:
        """Size the text and the buttons to the cards. Return the factor, for the margins."""
        factor = scale_text(self, _TEXT_HEIGHT * self.view.table.layout.unit)
        sheet = f"QPushButton {{ padding: {round(5 * factor)}px {round(12 * factor)}px; }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        return factor

    def give_focus_back(self) -> None:
        """Call this before hiding, or Qt would hand the focus to any other widget."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.view.setFocus()
