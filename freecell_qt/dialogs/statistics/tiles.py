"""A grid of coloured tiles, for the map of deals and the calendar.

It is a table view, so the arrow keys and screen readers work as in any table.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from freecell_qt.dialogs.statistics.chart import GOLD, RED, Align
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import SHADE, mixed
from freecell_qt.widgets.parts import ROOT, Index, button, fill, quiet_label

Role = Qt.ItemDataRole
_WORDS = (Role.AccessibleTextRole, Role.ToolTipRole)
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_SMALLEST = 8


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


def paint_tile(painter: QPainter, area: QRectF, tile: Tile, palette: QPalette) -> None:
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


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget, columns: int, describe: Callable[[int], str]) -> None:
        super().__init__(parent)
        self.columns = columns
        self.tiles: Sequence[Tile | None] = ()
        self.labels: Sequence[str] = ()
        self._describe = describe

    def place(self, index: Index) -> int:
        return index.row() * self.columns + index.column()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.tiles) // self.columns

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.columns

    def flags(self, index: Index) -> Qt.ItemFlag:
        tile = self.tiles[self.place(index)] if index.isValid() else None
        return _SELECTABLE if tile and tile.is_enabled else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        is_words = role in _WORDS and self.tiles[self.place(index)]
        return self._describe(self.place(index)) if is_words else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        is_words = role == Role.DisplayRole and section < len(self.labels)
        return self.labels[section] if is_words else None


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (tile := self._model.tiles[self._model.place(index)]):
            return
        area = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        palette = QGuiApplication.palette()  # The view's own is transparent.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_tile(painter, area, tile, palette)
        if option.state & QStyle.StateFlag.State_Selected:
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(palette.text(), 3 if has_focus else 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area, 4, 4)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_SMALLEST, _SMALLEST)


class TileGrid(QTableView):
    chosen = Signal()
    turned = Signal(int)  # Page Up or Page Down asks for the page before or after: -1 or 1.

    def __init__(
        self, name: str, columns: int, labelled: Qt.Orientation, describe: Callable[[int], str]
    ) -> None:
        """`describe` gives the words for the tile at a place, counted along the rows from 0."""
        super().__init__(showGrid=False)
        self.setObjectName("tiles")
        self.setAccessibleName(name)
        self._model = _Model(self, columns, describe)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self._model))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(_SMALLEST)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
            header.setHidden(header.orientation() is not labelled)
        self.verticalHeader().setDefaultAlignment(Align.AlignRight | Align.AlignVCenter)
        self.selectionModel().currentChanged.connect(self.chosen)

    @property
    def tiles(self) -> Sequence[Tile | None]:
        return self._model.tiles

    @property
    def place(self) -> int:
        """That of the chosen tile."""
        return max(0, self._model.place(self.currentIndex()))

    def show_tiles(self, tiles: Sequence[Tile | None], labels: Sequence[str], place: int) -> None:
        """Show whole rows of *tiles*, with None for a gap, and choose the one at *place*."""
        self._model.beginResetModel()
        self._model.tiles, self._model.labels = tiles, labels
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(*divmod(place, self._model.columns)))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.turned.emit(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def turn_buttons(self, before: str, after: str) -> tuple[QPushButton, QPushButton]:
        """Return two buttons that do what Page Up and Page Down do, with these names."""
        buttons = (
            button("‹", lambda: self.turned.emit(-1)),
            button("›", lambda: self.turned.emit(1)),
        )
        for each, name in zip(buttons, (before, after), strict=True):
            each.setObjectName("turn")
            each.setAccessibleName(name)
            each.setToolTip(name)
        return buttons


class _Swatch(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setFixedSize(14, 14)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_tile(painter, QRectF(self.rect()), Tile(self._look), self.palette())


def legend(names: dict[Look, str]) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(5)
    for look, name in names.items():
        fill(layout, _Swatch(look), quiet_label(name, wrap=False))
        layout.addSpacing(10)
    layout.addStretch()
    return layout
