"""One choice among a few, all in sight: side by side, or on two lines if they are too long."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGroupBox, QRadioButton, QSizePolicy

from freecell_qt.widgets.flow import Flow


class _Segment(QRadioButton):
    def hitButton(self, point: QPoint | None) -> bool:
        """A radio button would take clicks on its words only, and not on the room around them."""
        return point is not None and self.rect().contains(point)


class Segments(QGroupBox):
    """To the keyboard and to a screen reader, this is a group of radio buttons."""

    chosen = Signal(int)  # The player has chosen the segment with this index.

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.buttons = [_Segment(name) for name in names]
        self._group = QButtonGroup(self)
        layout = Flow(*self.buttons)
        layout.setSpacing(0)
        self.setLayout(layout)
        for index, each in enumerate(self.buttons):
            each.setCursor(Qt.CursorShape.PointingHandCursor)
            self._group.addButton(each, index)
        self._group.idClicked.connect(self.chosen)

    def choose(self, index: int) -> None:
        """Show *index* as chosen, without a signal."""
        self.buttons[index].setChecked(True)
        self.setFocusProxy(self.buttons[index])
        # Qt would leave the tab stop on whichever segment last had the focus.
        policies = Qt.FocusPolicy
        for each in self.buttons:
            each.setFocusPolicy(policies.TabFocus if each.isChecked() else policies.NoFocus)
