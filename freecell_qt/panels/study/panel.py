"""The study's panel: the summary, the caption, the moves, the chart and the buttons that step."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QProgressBar,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from freecell_qt.panels.study.caption_card import CaptionCard
from freecell_qt.panels.study.chart import Chart
from freecell_qt.panels.study.contents import Header, Row, RowWords
from freecell_qt.panels.study.move_list import MoveList
from freecell_qt.panels.study.shares import ShareBar
from freecell_qt.table.colours import IVORY
from freecell_qt.widgets.parts import button, fill, label, quiet_label, with_properties
from freecell_qt.widgets.theme import ICON_SIDE, icon

Key = Qt.Key
_OWN_KEYS_OF_A_BUTTON = (Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_Tab, Key.Key_Backtab)
_LONGEST_TITLE = 70


class StudyPanel(QFrame):
    """Beside the table it is a column, and the chart lies under the cards. Below, it is a strip."""

    key_asked = Signal(int)  # A stepping button was pressed, and stands for this key.
    closed = Signal()

    def __init__(
        self, row_words: Callable[[Row], RowWords], point_words: Callable[[int], str] | None
    ) -> None:
        """Without *point_words* there is no game to step through, and so no chart."""
        super().__init__()
        self.setObjectName("study")
        self._has_game = point_words is not None
        self._is_beside: bool | None = None
        self.title, self.summary = label(scale=1.2, bold=True), quiet_label()
        self._lesson = quiet_label()
        self.shares, self.caption = ShareBar(), CaptionCard()
        self.moves = MoveList(row_words)
        self.chart = Chart(point_words or str)
        self._progress = with_properties(
            QProgressBar(textVisible=False), accessibleName=self.tr("Progress of the proofs")
        )
        policy = self._progress.sizePolicy()
        policy.setRetainSizeWhenHidden(self._has_game)
        self._progress.setSizePolicy(policy)
        self._back = self._tool("close", self.tr("Back to my game"), "Esc", self.closed.emit)
        self.steppers = {
            key: self._tool(picture, name, keys, partial(self.key_asked.emit, key))
            for key, keys, picture, name in (
                (Key.Key_Home, "Home", "first", self.tr("Go to the start")),
                (Key.Key_Left, "Left", "back", self.tr("Step back")),
                (Key.Key_Right, "Right", "play", self.tr("Step forward")),
                (Key.Key_End, "End", "last", self.tr("Go to the end")),
            )
        }
        self.next_costly = button(
            self.tr("Next costly move"), lambda: self.key_asked.emit(Key.Key_PageDown)
        )
        self.next_costly.setToolTip(_key_name("PgDown"))
        self.under_table = with_properties(QFrame(self), objectName="bar")
        self._build()
        for widget in (
            *self.findChildren(QToolButton),
            *self.caption.buttons,
            self.next_costly,
            self.chart,
        ):
            widget.installEventFilter(self)

    def _build(self) -> None:
        self._heading = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._heading.addWidget(self.title)
        self._heading.addWidget(self.summary, 1)
        self._middle = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        fill(self._middle, self.caption, self.moves)
        foot = QWidget()
        self._foot = QHBoxLayout(foot)
        self._foot.setContentsMargins(0, 0, 0, 0)
        self._foot.setSpacing(3)
        fill(self._foot, *self.steppers.values(), None, self.next_costly)
        self._body = QVBoxLayout(self)
        fill(self._body, self._heading, self.shares, self._lesson, self._progress)
        self._body.addLayout(self._middle, 1)
        self._body.addWidget(foot)
        foot.setVisible(self._has_game)
        self._under = QHBoxLayout(self.under_table)
        self._under.setContentsMargins(10, 4, 6, 2)
        self._under.addWidget(self.chart)

    def show_header(self, header: Header) -> None:
        is_long = len(header.title) > _LONGEST_TITLE
        self.title.setText(header.title[:_LONGEST_TITLE] + "…" * is_long)
        self.summary.setText(header.summary)
        self._lesson.setText(header.lesson)
        self._lesson.setVisible(bool(header.lesson and self._is_beside))
        self.shares.show_shares(header.shares)
        # Labels take no focus, so a screen reader gets the result with the chart that shows it.
        result = f"{header.title}. {header.summary} {header.lesson}".strip()
        if result != self.chart.accessibleDescription():  # Or it would be read at every step.
            self.chart.setAccessibleDescription(result)
        self._progress.setVisible(header.progress is not None)
        # A progress bar paints at once when it is set, and takes the whole window along.
        self._progress.setUpdatesEnabled(False)
        self._progress.setValue(round(100 * (header.progress or 0)))
        self._progress.setUpdatesEnabled(True)

    def arrange(self, grid: QGridLayout, *, is_beside: bool) -> None:
        frame = grid.parentWidget()
        assert frame
        if is_beside != self._is_beside:
            self._is_beside = is_beside
            self._turn(grid, is_beside)
        self._fit_text(frame.size())
        line, unlimited = self.fontMetrics().height(), QWidget().maximumSize()
        self.setMinimumSize(0, 0)
        self.setMaximumSize(unlimited)
        if is_beside:
            margins = self._body.contentsMargins()
            buttons = self._foot.sizeHint().width() + margins.left() + margins.right()
            self.setFixedWidth(max(21 * line, min(frame.width() // 4, 25 * line), buttons))
            self.chart.setMinimumHeight(0)
            self.under_table.setFixedHeight(max(4 * line, frame.height() // 8))
            self.caption.setFixedHeight(min(11 * line, frame.height() * 2 // 5))
        else:
            self.setFixedHeight(
                max((16 if self._has_game else 11) * line, frame.height() * 3 // 10)
            )
            self.chart.setMinimumHeight(max(round(2.8 * line), self.height() // 2 - 5 * line))
            self.caption.setMinimumHeight(0)
            self.caption.setMaximumSize(unlimited)
        self.show()

    def dispose(self) -> None:
        for widget in (self.under_table, self):
            widget.hide()
            widget.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pass the study's keys up from the buttons and the chart, which would use them up."""
        if event.type() is QEvent.Type.MouseButtonDblClick:
            # The first click has reworded the button, perhaps to "See the answer".
            return watched in self.caption.buttons
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in _OWN_KEYS_OF_A_BUTTON:
            return False
        event.ignore()
        return True

    def _turn(self, grid: QGridLayout, is_beside: bool) -> None:
        directions = QBoxLayout.Direction
        for layout in (self._heading, self._middle):
            layout.setDirection(directions.TopToBottom if is_beside else directions.LeftToRight)
        self._heading.setSpacing(2 if is_beside else 12)
        self._middle.setSpacing(8)
        self._middle.setStretch(0, 0 if is_beside else 7)
        self._middle.setStretch(1, 3)
        self._body.setContentsMargins(*((14, 0, 10, 10) if is_beside else (8, 4, 6, 2)))
        self._body.setSpacing(5 if is_beside else 2)
        self.title.setWordWrap(is_beside)
        self.shares.set_wrapping(is_beside)  # In the strip, a second line would cut the caption.
        # In the strip a long title is cut short, rather than make the window wider.
        self.title.setMinimumWidth(1)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid.addWidget(self.under_table, 1, 0)
        if is_beside:
            grid.addWidget(self, 0, 1, 2, 1)
            self._under.addWidget(self.chart)
            self._body.insertWidget(0, self._back, 0, Qt.AlignmentFlag.AlignRight)
        else:
            grid.addWidget(self, 2, 0)
            (self._foot if self._has_game else self._heading).addWidget(self._back)
            self._foot.insertWidget(len(self.steppers), self.chart, 1)
        styles = Qt.ToolButtonStyle
        style = styles.ToolButtonTextBesideIcon if is_beside else styles.ToolButtonIconOnly
        self._back.setToolButtonStyle(style)
        self._lesson.setVisible(is_beside and bool(self._lesson.text()))
        for key in (Key.Key_Home, Key.Key_End):
            self.steppers[key].setVisible(is_beside)
        self.under_table.setVisible(is_beside and self._has_game)
        order = (*self.caption.buttons, self.moves, self.chart, *self.steppers.values())
        for first, second in pairwise((*order, self.next_costly, self._back)):
            self.setTabOrder(first, second)

    def _fit_text(self, room: QSize) -> None:
        """The words grow with the cards in a large window."""
        short, long = sorted((room.width(), room.height()))
        scale = round(max(1, min(long / 1150, short / 620, 2)), 1)
        size = QApplication.font().pointSizeF() * scale
        sheet = f"* {{ font-size: {size}pt }} #title {{ font-size: {1.2 * size}pt }}"
        self.title.setObjectName("title")
        for widget in (self, self.under_table):
            if widget.styleSheet() != sheet:
                widget.setStyleSheet(sheet)
                widget.ensurePolished()

    def _tool(self, picture: str, name: str, key: str, action: Callable[[], object]) -> QToolButton:
        tool = with_properties(QToolButton(), iconSize=QSize(ICON_SIDE, ICON_SIDE), text=name)
        tool.setIcon(icon(picture, IVORY, self.devicePixelRatioF()))
        tool.setToolTip(f"{name} ({_key_name(key)})")
        tool.setAccessibleDescription(_key_name(key))  # Or the tool tip would repeat the name.
        tool.clicked.connect(lambda: action())
        return tool


def _key_name(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
