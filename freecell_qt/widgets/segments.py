"""One choice among a few, all in sight, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGroupBox, QHBoxLayout, QRadioButton, QSizePolicy


class _Segment(QRadioButton):
    def hitButton(self, point: QPoint | None) -> bool:
        """A radio button would take clicks on its words only, and not on the room around them."""
        return point is not None and self.rect().contains(point)


class Segments(QGroupBox):
    """To the keyboard and to a screen reader, this is a group of radio buttons."""

    chosen = Signal(int)  # The player has chosen the segment with this index.

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.buttons = [_Segment(name) for name in names]
        self._group = QButtonGroup(self)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(1, 1, 1, 1)
        layout.setSpacing(0)
        for index, each in enumerate(self.buttons):
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            each.setCursor(Qt.CursorShape.PointingHandCursor)
            self._group.addButton(each, index)
            layout.addWidget(each)
        self._group.idClicked.connect(self.chosen)

    @property
    def index(self) -> int:
        return self._group.checkedId()

    def choose(self, index: int) -> None:
        """Show *index* as chosen, without a signal."""
        self.buttons[index].setChecked(True)
        self.setFocusProxy(self.buttons[index])
        # Qt would leave the tab stop on whichever segment last had the focus.
        policies = Qt.FocusPolicy
        for each in self.buttons:
            each.setFocusPolicy(policies.TabFocus if each.isChecked() else policies.NoFocus)
