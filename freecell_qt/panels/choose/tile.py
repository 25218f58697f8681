"""One coloured tile of the map of deals or of the calendar, and the legend for such tiles."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from freecell_qt.statistics.deal_map import DealResult
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import mixed
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.look import em, look

translate = QCoreApplication.translate
Align = Qt.AlignmentFlag
GAP = QMarginsF(1.5, 1.5, 1.5, 1.5)


class Tile(NamedTuple):
    """Each result has a mark as well as a colour."""

    result: DealResult | None  # None if the deal was not played.
    corner: str = ""
    figure: str = ""  # A tile that has one shows it in place of its mark.
    note: str = ""
    is_enabled: bool = True
    number: str = ""  # It is written on a tile that was not played, if it fits.


def result_names() -> dict[DealResult | None, str]:
    return {
        DealResult.WON: translate("Tiles", "won"),
        DealResult.AT_PAR: translate("Tiles", "at par"),
        DealResult.WITH_HELP: translate("Tiles", "with help"),
        DealResult.NOT_YET_WON: translate("Tiles", "not yet won"),
        DealResult.UNWINNABLE: translate("Tiles", "cannot be won"),
        None: translate("Tiles", "not played"),
    }


def _colours(tile: Tile) -> tuple[QColor, QColor]:
    """Return the colour of a tile, and that of what is written on it."""
    shades = look()
    if not tile.is_enabled:
        return mixed(shades.window, shades.text, 0.025), shades.off
    return {
        DealResult.WON: (shades.good, shades.window),
        DealResult.AT_PAR: (shades.gold, shades.on_gold),
        DealResult.WITH_HELP: (mixed(shades.window, shades.good, 0.3), shades.text),
        DealResult.NOT_YET_WON: (mixed(shades.window, shades.bad, 0.4), shades.text),
        DealResult.UNWINNABLE: (shades.line, shades.text),
        None: (mixed(shades.window, shades.text, 0.09), shades.text),
    }[tile.result]


def _paint_tile(painter: QPainter, area: QRectF, tile: Tile) -> None:
    colour, ink = _colours(tile)
    radius = min(6, area.width() / 6)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(area, radius, radius)
    if tile.corner:
        _paint_words(painter, area.adjusted(6, 2, -5, -2), tile, ink)
    if tile.result and not tile.figure:
        reach = min(area.width(), area.height(), em(1.8)) / 5
        _paint_mark(painter, area.center(), reach, tile.result, ink)


def _paint_words(painter: QPainter, area: QRectF, tile: Tile, ink: QColor) -> None:
    strong = painter.font()
    strong.setBold(True)
    painter.setPen(ink)
    painter.drawText(area, Align.AlignLeft | Align.AlignTop, tile.corner)
    # A low tile has room for only one line, and a narrow one for no note.
    if area.height() < 2 * painter.fontMetrics().height():
        side = Align.AlignRight | Align.AlignBottom
    else:
        side = Align.AlignHCenter | Align.AlignBottom
        if painter.fontMetrics().horizontalAdvance(f"00 {tile.note}") < area.width():
            painter.drawText(area, Align.AlignRight | Align.AlignTop, tile.note)
    painter.setFont(strong)
    painter.drawText(area, side, tile.figure)


def _paint_mark(
    painter: QPainter, centre: QPointF, reach: float, result: DealResult, ink: QColor
) -> None:
    across, down = QPointF(reach, 0), QPointF(0, reach)
    painter.setPen(QPen(ink, 1.4, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(ink if result is DealResult.AT_PAR else Qt.BrushStyle.NoBrush)
    if result is DealResult.AT_PAR:
        painter.drawPolygon([centre - across, centre - down, centre + across, centre + down])
    elif result is DealResult.WON:
        dip = centre - across * 0.3 + down * 0.7
        painter.drawPolyline([centre - across, dip, centre + across - down * 0.8])
    elif result is DealResult.WITH_HELP:
        painter.drawEllipse(centre, reach, reach)
    elif result is DealResult.NOT_YET_WON:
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
        _paint_tile(painter, QRectF(QPointF(), size.toSizeF()) - GAP, tile)
    return picture


class _Key(QWidget):
    def __init__(self, result: DealResult, name: str) -> None:
        super().__init__()
        self._result = result
        self._name = name

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self._name) + QSize(em(2), 0)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top = (self.height() - em(1.2)) / 2
            _paint_tile(painter, QRectF(0, top, em(1.2), em(1.2)), Tile(self._result))
            painter.setPen(look().quiet)
            painter.drawText(self.rect().adjusted(em(1.5), 0, 0, 0), Align.AlignVCenter, self._name)


def legend() -> Flow:
    keys = Flow(*(_Key(result, name) for result, name in result_names().items() if result))
    keys.setSpacing(3)
    return keys
