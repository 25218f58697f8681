"""A few level bars, each between its name and its value."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from freecell_qt.dialogs.statistics.chart import Align
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.look import em, look

_PITCH = 1.7  # In units of the text's size.


class Bar(NamedTuple):
    name: str
    share: float  # Of the longest that a bar can be.
    value: str


class Bars(QWidget):
    def __init__(self, name: str, colour: Literal["good", "gold"]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.bars: list[Bar] = []
        self._colour = colour

    def show_bars(self, bars: Iterable[Bar]) -> None:
        self.bars = list(bars)
        self.setAccessibleDescription("; ".join(f"{bar.name} {bar.value}" for bar in self.bars))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, len(self.bars) * em(_PITCH))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        advance = self.fontMetrics().horizontalAdvance
        left = max((advance(bar.name) for bar in self.bars), default=0) + em(1)
        right = max((advance(bar.value) for bar in self.bars), default=0) + em(1)
        room = max(self.width() - left - right, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bar in enumerate(self.bars):
                line = QRectF(0, index * em(_PITCH), self.width(), em(_PITCH))
                painter.setPen(look().text)
                painter.drawText(line, Align.AlignVCenter, bar.name)
                painter.drawText(line, Align.AlignVCenter | Align.AlignRight, bar.value)
                painter.setPen(Qt.PenStyle.NoPen)
                for share, fill in ((1, look().hover), (bar.share, getattr(look(), self._colour))):
                    painter.setBrush(fill)
                    area = QRectF(left, line.center().y() - em(0.4), room * share, em(0.8))
                    painter.drawRoundedRect(area, 3, 3)
