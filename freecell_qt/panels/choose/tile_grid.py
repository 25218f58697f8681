"""A grid of coloured tiles, for the map of deals and the calendar.

It is a table view, so the arrow keys and screen readers work as in any table.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import (
    QHeaderView,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from freecell_qt.panels.choose.tile import GAP, Align, Tile, tile_picture
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.look import look
from freecell_qt.widgets.parts import ROOT, Index, button

Role = Qt.ItemDataRole
_WORDS = (Role.AccessibleTextRole, Role.ToolTipRole)
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_SMALLEST = 8
Describe = Callable[[int, Tile], str]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget, columns: int, describe: Describe) -> None:
        super().__init__(parent)
        self.columns = columns
        self.tiles: Sequence[Tile | None] = ()
        self.labels: Sequence[str] = ()
        self.chosen = 0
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
        tile = self.tiles[self.place(index)] if role in _WORDS else None
        return self._describe(self.place(index), tile) if tile else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        is_words = role == Role.DisplayRole and section < len(self.labels)
        return self.labels[section] if is_words else None


class _Painter(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model
        # Most of a map's 200 tiles look alike, so each look is drawn once for each painting.
        self.pictures: dict[tuple[Tile, int, int], QPixmap] = {}

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (tile := self._model.tiles[self._model.place(index)]):
            return
        rect = option.rect
        if (key := (tile._replace(number=""), rect.width(), rect.height())) not in self.pictures:
            self.pictures[key] = tile_picture(tile, rect.size(), painter)
        painter.drawPixmap(rect, self.pictures[key])
        is_numbered = tile.number and not tile.result
        if (
            is_numbered
            and option.fontMetrics.horizontalAdvance(self._model.labels[-1]) < rect.width() - 6
        ):
            painter.setPen(look().quiet)
            painter.drawText(rect, Align.AlignCenter, tile.number)
        if self._model.place(index) == self._model.chosen:
            has_focus = option.widget.hasFocus()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(look().text, 3 if has_focus else 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(rect) - GAP, 4, 4)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_SMALLEST, _SMALLEST)


class TileGrid(QTableView):
    chosen = Signal()
    turned = Signal(int)  # Page Up or Page Down asks for the page before or after: -1 or 1.

    def __init__(
        self, name: str, columns: int, labelled: Qt.Orientation, describe: Describe
    ) -> None:
        """`describe` gives the words for the tile at a place, counted along the rows from 0."""
        super().__init__(showGrid=False)
        self.setObjectName("tiles")
        self.setAccessibleName(name)
        self._model = _Model(self, columns, describe)
        self.setModel(self._model)
        self._painter = _Painter(self._model)
        self.setItemDelegate(self._painter)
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
        self.selectionModel().currentChanged.connect(self._follow)

    @property
    def tiles(self) -> Sequence[Tile | None]:
        return self._model.tiles

    @property
    def place(self) -> int:
        """That of the chosen tile."""
        return self._model.chosen

    def _follow(self, current: Index) -> None:
        if current.isValid():
            self._model.chosen = self._model.place(current)
            self.chosen.emit()

    def show_tiles(self, tiles: Sequence[Tile | None], labels: Sequence[str], place: int) -> None:
        """Show whole rows of *tiles*, with None for a gap, and choose the one at *place*."""
        self._model.beginResetModel()
        self._model.tiles, self._model.labels = tiles, labels
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(*divmod(place, self._model.columns)))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        self._painter.pictures.clear()
        super().paintEvent(event)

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
