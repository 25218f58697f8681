"""A few level bars, each between its name and its value."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from freecell_qt.dialogs.statistics.chart import Align
from freecell_qt.support.guard import guarded

_GAP = 8


class Bar(NamedTuple):
    name: str
    share: float  # Of the longest that a bar can be.
    value: str


class Bars(QWidget):
    def __init__(self, name: str, rows: int, colour: QColor | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.bars: list[Bar] = []
        self.empty_words = ""
        self._rows = rows
        self._colour = colour
        self.setMinimumHeight(rows * (self.fontMetrics().height() + 1))
        self.setMaximumHeight(rows * (self.fontMetrics().height() + 12))

    def show_bars(self, bars: list[Bar]) -> None:
        self.bars = bars
        spoken = "; ".join(f"{bar.name} {bar.value}" for bar in bars)
        self.setAccessibleDescription(spoken or self.empty_words)
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, advance = self.palette(), self.fontMetrics().horizontalAdvance
        left = max((advance(bar.name) for bar in self.bars), default=0) + _GAP
        room = (
            self.width() - left - max((advance(bar.value) for bar in self.bars), default=0) - _GAP
        )
        pitch, thickness = self.height() / self._rows, 0.72 * self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.bars:
                painter.setPen(palette.placeholderText().color())
                painter.drawText(self.rect(), Qt.TextFlag.TextWordWrap, self.empty_words)
            for index, bar in enumerate(self.bars):
                line = QRectF(0, index * pitch, self.width(), pitch)
                length = max(room, 0) * bar.share
                painter.setPen(palette.text().color())
                painter.drawText(line, Align.AlignVCenter, bar.name)
                painter.setPen(palette.placeholderText().color())
                after = line.adjusted(left + length + (_GAP - 2) * bool(length), 0, 0, 0)
                painter.drawText(after, Align.AlignVCenter, bar.value)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self._colour or palette.accent().color())
                top = line.center().y() - thickness / 2
                painter.drawRoundedRect(QRectF(left, top, length, thickness), 3, 3)
