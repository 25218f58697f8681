"""The steps of a game with their costs, and the variations under the steps that they replace."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from freecell_qt.panels.study.contents import Row, RowWords
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.look import look
from freecell_qt.widgets.parts import ROOT, Index
from freecell_qt.widgets.small_cards import paint_sentence

Align = Qt.AlignmentFlag
# These are joined once, because PySide takes as long to join two flags as to paint a word.
_AT_THE_RIGHT = Align.AlignRight | Align.AlignVCenter
_CENTRED = Align.AlignCenter | Qt.TextFlag.TextDontClip
_ROWS_REMEMBERED = 200


class _Rows(QAbstractListModel):
    """A row is put into words only when it is shown, since a game may have thousands."""

    def __init__(self, words_of: Callable[[Row], RowWords], parent: QListView) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.words_of = lru_cache(_ROWS_REMEMBERED)(words_of)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        return self.words_of(self.rows[index.row()]).spoken


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: _Rows, view: QListView) -> None:
        super().__init__(view)
        self._rows, self._view = rows, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(self._view.fontMetrics().height() * 1.55))

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, metrics = self._rows.rows[index.row()], self._view.fontMetrics()
        words, area = self._rows.words_of(row), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(
                QPen(look().accent) if self._view.hasFocus() else QPen(Qt.PenStyle.NoPen)
            )
            painter.setBrush(look().hover)
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        margin = metrics.horizontalAdvance("000") + 4
        painter.setPen(look().quiet)
        number = QRectF(area.left(), area.top(), margin - 2, area.height())
        painter.drawText(number, _AT_THE_RIGHT, words.number)
        if row.is_variation:
            painter.fillRect(QRectF(area.left() + 12, area.top(), 2, area.height()), look().good)
        area.adjust(22 if row.is_variation else margin + 8, 0, -6, 0)
        area.setRight(self._paint_badge(painter, area, words) - 6)
        painter.setFont(self._view.font())
        colour = look().good if row.is_variation else look().quiet if row.steps > 1 else look().text
        paint_sentence(painter, area.toRect(), words.text, colour, wrap=False)
        painter.restore()

    def _paint_badge(self, painter: QPainter, area: QRectF, words: RowWords) -> float:
        """Paint the cost at the right of *area*, hollow unless proven. Return its left edge."""
        font = QFont(self._view.font())
        is_loud = words.tone != "quiet"
        font.setBold(is_loud)
        painter.setFont(font)
        width = painter.fontMetrics().horizontalAdvance(words.badge) + 14 * is_loud
        badge = QRectF(area.right() - width, area.top() + 3, width, area.height() - 6)
        painter.setPen(getattr(look(), words.tone))
        if is_loud:
            is_bad = words.tone == "bad"
            fill, ink = (look().bad, look().window) if is_bad else (look().gold, look().on_gold)
            painter.setBrush(fill if words.is_proven else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)
            if words.is_proven:
                painter.setPen(ink)
        painter.drawText(badge, _CENTRED, words.badge)
        return badge.left()


class MoveList(QListView):
    chosen = Signal(object)  # A Row.

    def __init__(self, words_of: Callable[[Row], RowWords]) -> None:
        super().__init__(uniformItemSizes=True)
        self.setViewport(QWidget())  # To wrap Qt's own, PySide would load every widget class.
        self.setObjectName("moves")
        self.setAccessibleName(self.tr("Moves"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(1, 1)
        self._edition: object = None
        self._rows = _Rows(words_of, self)
        self.setModel(self._rows)
        self.setItemDelegate(_RowPainter(self._rows, self))
        self.clicked.connect(self._choose)

    @property
    def rows(self) -> list[Row]:
        return self._rows.rows

    @property
    def current_words(self) -> str:
        """What a screen reader says of the current row."""
        return self.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole) or ""

    def show_rows(self, rows: list[Row], current: int, edition: object) -> None:
        """The words of the rows are taken to be the same for as long as *edition* is."""
        if edition != self._edition:
            self._edition = edition
            self._rows.words_of.cache_clear()
            self.viewport().update()
        if rows != self.rows:
            scrolled = self.verticalScrollBar().value()
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        if current != self.currentIndex().row():
            # The player should see what comes next, as well as the step itself.
            self.scrollTo(self._rows.index(min(current + 2, len(rows) - 1)))
            self.setCurrentIndex(self._rows.index(current))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only Up and Down are the list's. The other keys belong to the whole study."""
        steps = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if steps:
            self._choose(self._rows.index(self.currentIndex().row() + steps))
        else:
            event.ignore()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.rows[index.row()])
