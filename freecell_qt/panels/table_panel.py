"""What the panels that lie on the table share."""

from PySide6.QtWidgets import QFrame

from freecell_qt.table.view import TableView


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

    def give_focus_back(self) -> None:
        """Call this before hiding, or Qt would hand the focus to any other widget."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.view.setFocus()
