"""A row that wraps, so that large text and long translations still fit a small window."""

from typing import Literal

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from freecell_qt.widgets.look import space


class Flow(QHBoxLayout):
    """Puts its widgets in lines, each at its own size. The base class only keeps the list."""

    def __init__(
        self, *widgets: QWidget, align: Literal["left", "centre", "right"] = "left"
    ) -> None:
        super().__init__()
        self._share_before = {"left": 0, "centre": 0.5, "right": 1}[align]
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(space(8))
        for widget in widgets:
            self.addWidget(widget)

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width).values()), default=0)

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def minimumSize(self) -> QSize:
        least = QSize(0, 0)
        for size in self._sizes().values():
            least = least.expandedTo(size)
        return least

    def maximumSize(self) -> QSize:
        return QSize(2**19, 2**19)

    def setGeometry(self, area: QRect) -> None:
        super(QHBoxLayout, self).setGeometry(area)
        for index, place in self._places(area.width()).items():
            if item := self.itemAt(index):
                item.setGeometry(place.translated(area.topLeft()))

    def _sizes(self) -> dict[int, QSize]:
        items = enumerate(map(self.itemAt, range(self.count())))
        return {index: item.sizeHint() for index, item in items if item and not item.isEmpty()}

    def _places(self, width: int) -> dict[int, QRect]:
        sizes, gap = self._sizes(), self.spacing()
        lines: list[dict[int, QSize]] = []

        def length(line: dict[int, QSize]) -> int:
            return sum(size.width() + gap for size in line.values()) - gap

        for index, size in sizes.items():
            if not lines or length(lines[-1] | {index: size}) > width:
                lines.append({})
            lines[-1][index] = size
        places, height = {}, max((size.height() for size in sizes.values()), default=0)
        for number, line in enumerate(lines):
            x = int(max(0, width - length(line)) * self._share_before)
            for index, size in line.items():
                places[index] = QRect(x, number * (height + gap), size.width(), height)
                x += size.width() + gap
        return places
