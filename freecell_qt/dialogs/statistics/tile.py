"""One coloured tile of the map of deals or of the calendar, and the legend for such tiles."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import (
    QLineF,
    QMarginsF,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QWidget,
)

from freecell_qt.dialogs.statistics.chart import GOLD, RED, Align
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import SHADE, mixed
from freecell_qt.widgets.parts import fill, quiet_label

GAP = QMarginsF(1.5, 1.5, 1.5, 1.5)


class Look(Enum):
    """Those that a player must tell apart have a mark as well as a colour."""

    BLANK = auto()
    OPEN = auto()
    WON = auto()
    AT_PAR = auto()
    WITH_HELP = auto()
    NOT_YET_WON = auto()
    UNWINNABLE = auto()


class Tile(NamedTuple):
    look: Look
    corner: str = ""
    figure: str = ""  # A tile that has one shows it in place of its mark.
    note: str = ""
    is_enabled: bool = True


def _colours(look: Look, palette: QPalette) -> tuple[QColor, QColor]:
    """Return the colour of a tile, and that of what is written on it."""
    base, text, accent = palette.base().color(), palette.text().color(), palette.accent().color()
    match look:
        case Look.WON:
            return accent, base
        case Look.AT_PAR:
            return GOLD, SHADE
        case Look.WITH_HELP:
            return mixed(base, accent, 0.42), text
        case Look.NOT_YET_WON:
            return RED, QColor("white")
        case Look.UNWINNABLE:
            return palette.mid().color(), text
        case Look.OPEN:
            return base, text
    return mixed(palette.window().color(), text, 0.07), palette.placeholderText().color()


def _paint_tile(painter: QPainter, area: QRectF, tile: Tile, palette: QPalette) -> None:
    colour, ink = _colours(tile.look, palette)
    radius = min(6, area.width() / 6)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(area, radius, radius)
    if tile.corner:
        _paint_words(painter, area.adjusted(6, 2, -5, -2), tile, ink)
    if not tile.figure:
        _paint_mark(
            painter, area.center(), min(area.width(), area.height(), 22) / 5, tile.look, ink
        )


def _paint_words(painter: QPainter, area: QRectF, tile: Tile, ink: QColor) -> None:
    plain = painter.font()
    small, strong = painter.font(), painter.font()
    small.setPointSizeF(0.88 * plain.pointSizeF())
    strong.setPointSizeF(1.1 * plain.pointSizeF())
    strong.setBold(True)
    painter.setPen(ink)
    painter.setFont(small)
    painter.drawText(area, Align.AlignLeft | Align.AlignTop, tile.corner)
    painter.drawText(area, Align.AlignRight | Align.AlignTop, tile.note)
    painter.setFont(strong)
    painter.drawText(area.adjusted(0, area.height() / 3, 0, 0), Align.AlignCenter, tile.figure)
    painter.setFont(plain)


def _paint_mark(painter: QPainter, centre: QPointF, reach: float, look: Look, ink: QColor) -> None:
    if look in (Look.BLANK, Look.OPEN, Look.WON):
        return
    across, down = QPointF(reach, 0), QPointF(0, reach)
    painter.setPen(QPen(ink, 1.4, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(ink if look is Look.AT_PAR else Qt.BrushStyle.NoBrush)
    if look is Look.AT_PAR:
        painter.drawPolygon([centre - across, centre - down, centre + across, centre + down])
    elif look is Look.WITH_HELP:
        painter.drawEllipse(centre, reach, reach)
    elif look is Look.NOT_YET_WON:
        for arm in ((across + down) * 0.8, (across - down) * 0.8):
            painter.drawLine(QLineF(centre - arm, centre + arm))
    else:
        painter.drawLine(QLineF(centre - across, centre + across))


def tile_picture(tile: Tile, size: QSize, like: QPainter) -> QPixmap:
    ratio = like.device().devicePixelRatioF()
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(like.font())
        # The view's own palette is transparent.
        _paint_tile(
            painter, QRectF(QPointF(), size.toSizeF()) - GAP, tile, QGuiApplication.palette()
        )
    return picture


class _Swatch(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setFixedSize(14, 14)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_tile(painter, QRectF(self.rect()), Tile(self._look), self.palette())


def legend(names: dict[Look, str]) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(5)
    for look, name in names.items():
        fill(layout, _Swatch(look), quiet_label(name, wrap=False))
        layout.addSpacing(10)
    layout.addStretch()
    return layout
