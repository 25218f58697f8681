"""The sheet that lies over the dimmed table, and shows one page at a time."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from freecell_qt.panels.choose.front_page import FrontPage
from freecell_qt.panels.choose.page import ChooseContents, Page, Requests
from freecell_qt.support.guard import guarded
from freecell_qt.table.access import announce
from freecell_qt.table.colours import faded
from freecell_qt.widgets.labels import title
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import IconButton, link, row, with_properties

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

# In units of the text's size.
_WIDEST, _INNER_PAGE_HEIGHT, _ROOMY_HEIGHT = 66, 38, 42


class ChooseScreen(QWidget):
    def __init__(self, parent: QWidget, contents: ChooseContents) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.requests = Requests(self)
        self.requests.page.connect(self._turn_to)
        self.overview: Overview | None = None
        self.sheet = with_properties(QFrame(self), objectName="panel")
        self.front = FrontPage(self.sheet, contents, self.requests)
        self.page: Page = self.front
        self._title = title()
        self._back = IconButton("return", self.front.accessibleName(), self._turn_back)
        way_out = self.tr("Back to my game") if contents.is_over_game else self.tr("Close")
        self._leave = link(way_out, self.requests.leave.emit, "close")
        self._body = QVBoxLayout(self.sheet)
        self._body.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._head = row(self._back, self._title, self._leave)
        self._head.setStretchFactor(self._title, 1)
        self._body.addLayout(self._head)
        self._body.addWidget(self.front, 1)
        self._came_from: QWidget = self.front
        self._placing = QTimer(self, singleShot=True, interval=0)
        self._placing.timeout.connect(self._place)
        parent.installEventFilter(self)
        self._show(self.front)
        self.show()

    def show_overview(self, overview: "Overview") -> None:
        self.overview = overview
        for page in {self.front, self.page}:
            page.show_overview(overview)
        self._place()

    def _turn_to(self, kind: type[Page]) -> None:
        self._came_from = self.focusWidget() or self.front
        page = kind(self.sheet, self.front.contents, self.requests)
        if self.overview:
            page.show_overview(self.overview)
        self._body.addWidget(page, 1)
        self._show(page)
        self.speak(page)

    def _turn_back(self) -> None:
        if self.page is not self.front:
            self.page.deleteLater()
            self._show(self.front)
            self.speak(self._came_from)

    def speak(self, focus: QWidget) -> None:
        """Give the keys to *focus*, and tell a screen reader which page it is on."""
        focus.setFocus()
        announce(self, self.page.accessibleName())

    def _show(self, page: Page) -> None:
        before, self.page = self.page, page
        before.setVisible(before is page)
        page.show()
        self._title.setText(page.accessibleName())
        self._back.setVisible(page is not self.front)
        self._place()

    def _place(self) -> None:
        self.setGeometry(self.parentWidget().rect())  # type: ignore[union-attr]
        self.sheet.ensurePolished()
        is_roomy = self.height() >= em(_ROOMY_HEIGHT)
        gap, side, edge = (em(1.2), em(1.8), em(1.4)) if is_roomy else (4, 10, 8)
        self._body.setContentsMargins(side, edge, side, edge)
        self._body.setSpacing(em(0.8) if is_roomy else 5)
        width, height = min(em(_WIDEST), self.width() - 2 * gap), em(_INNER_PAGE_HEIGHT)
        if self.page is self.front:
            around = 2 * (edge + self.sheet.frameWidth()) + self._body.spacing()
            inner = width - 2 * (side + self.sheet.frameWidth())
            around += self._head.heightForWidth(inner)
            room = QSize(inner, self.height() - 2 * gap - around)
            height = around + self.front.fit(room, is_roomy)
        height = min(height, self.height() - 2 * gap)
        top = max(gap, (self.height() - height) * 2 // 5)
        self.sheet.setGeometry(QRect((self.width() - width) // 2, top, width, height))

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        elif event.type() is QEvent.Type.FontChange:
            self._placing.start()  # The labels have not heard of it yet.
        return False

    @guarded
    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Keep Tab on the sheet: the table below takes no keys."""
        stops = [
            widget
            for widget in (*self.page.findChildren(QWidget), self._back, self._leave)
            if widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        here = stops.index(focus) if (focus := self.focusWidget()) in stops else -1
        reason = Qt.FocusReason.TabFocusReason if is_forward else Qt.FocusReason.BacktabFocusReason
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        stop = stops[(here + (1 if is_forward else -1)) % len(stops)]
        stop.setFocus(reason)
        self.front.area.ensureWidgetVisible(stop)
        return True

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.requests.leave.emit() if self.page is self.front else self._turn_back()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The press is taken, so that the release comes here too."""

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.sheet.geometry().contains(event.position().toPoint()):
            self.requests.leave.emit()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded(look().cloth.darker(250), 0.82))
