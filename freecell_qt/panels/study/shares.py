"""A bar divided into shares, with a legend that names each and gives its size."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from freecell_qt.panels.study.contents import Share
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import IVORY, faded

_BAR = 8
_GAP = 5
_SWATCH = 9


class ShareBar(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._shares: tuple[Share, ...] = ()
        self._wraps = True
        self.hide()

    def set_wrapping(self, wraps: bool) -> None:
        """Without wrapping, the legend's last entries are left to the tool tip."""
        self._wraps = wraps
        self._fit()

    def show_shares(self, shares: tuple[Share, ...]) -> None:
        if shares != self._shares:
            self._shares = shares
            self.setAccessibleName(", ".join(share.name for share in shares if share.name))
            self.setToolTip(self.accessibleName())
            self.setVisible(bool(shares))
            self._fit()
            self.update()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, left = self.fontMetrics(), 0.0
        total = sum(share.size for share in self._shares)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share in self._shares:
                width = (self.width() + 2) * share.size / total
                painter.setBrush(share.colour)
                painter.drawRoundedRect(QRectF(left, 0, max(1, width - 2), _BAR), 2, 2)
                left += width
            for share, corner in self._legend():
                swatch = QRectF(
                    corner.x(), corner.y() + (metrics.height() - _SWATCH) / 2, _SWATCH, _SWATCH
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(share.colour)
                painter.drawRoundedRect(swatch, 2, 2)
                painter.setPen(faded(IVORY, 0.8))
                painter.drawText(corner + QPointF(_SWATCH + _GAP, metrics.ascent()), share.name)

    def _legend(self) -> Iterator[tuple[Share, QPointF]]:
        """Yield each named share with the top left corner of its entry. Entries wrap like words."""
        metrics, x, y = self.fontMetrics(), 0, _BAR + _GAP
        for share in self._shares:
            if share.name:
                width = _SWATCH + _GAP + metrics.horizontalAdvance(share.name)
                if x and x + width > self.width():
                    if not self._wraps:
                        return
                    x, y = 0, y + metrics.height() + 1
                yield share, QPointF(x, y)
                x += width + 14

    def _fit(self) -> None:
        bottoms = (corner.y() + self.fontMetrics().height() for _, corner in self._legend())
        self.setFixedHeight(round(max(bottoms, default=_BAR)))
