"""The list of the lessons, in which one part at a time is unfolded."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from freecell_qt.coach.lessons.course import Lesson, Part, lessons
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.boxes import BoxButton, paint_box, paint_focus
from freecell_qt.widgets.dots import Dot, paint_dot
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import column
from freecell_qt.wording.lessons import lesson_title, part_name


class _Row(BoxButton):
    """A lesson with its dot, or a part with its count."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        super().__init__(text)
        self.dot: Dot | None = None
        self.count = ""
        self.is_current = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        return QSize(em(16), em(2 if self.dot else 2.3))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        whole, middle = QRectF(self.rect()), Qt.AlignmentFlag.AlignVCenter
        area = whole.adjusted(em(0.5), 0, -em(0.5), 0)
        with QPainter(self) as painter:
            if self.underMouse() or self.is_current:
                paint_box(painter, whole, look().hover if self.underMouse() else look().box)
            if self.hasFocus():
                paint_focus(painter, whole.adjusted(-3, -3, 3, 3))
            if self.dot:
                side = em(0.95)
                place = QRectF(area.left(), area.center().y() - side / 2, side, side)
                paint_dot(painter, place, self.dot)
                area.setLeft(area.left() + em(1.5))
            painter.setPen(look().quiet)
            painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, self.count)
            area.setRight(area.right() - self.fontMetrics().horizontalAdvance(self.count + " "))
            font = QFont(self.font())
            font.setBold(self.is_current or not self.dot)
            painter.setFont(font)
            painter.setPen(look().quiet if self.dot is Dot.AHEAD else look().text)
            elide = Qt.TextElideMode.ElideRight
            text = painter.fontMetrics().elidedText(self.text(), elide, int(area.width()))
            painter.drawText(area, middle, text)


class Contents(QWidget):
    chosen = Signal(object)  # With the `Lesson`.

    def __init__(self) -> None:
        super().__init__()
        rows = column()
        rows.setSpacing(0)
        self.setLayout(rows)
        self._parts: dict[Part, _Row] = {}
        self._rows: list[tuple[Lesson, _Row]] = []
        for lesson in lessons():
            if (part := lesson.part) not in self._parts:
                self._parts[part] = _Row(part_name(part), partial(self._unfold, part))
                rows.addWidget(self._parts[part])
            row = _Row(lesson_title(lesson), partial(self.chosen.emit, lesson))
            self._rows.append((lesson, row))
            rows.addWidget(row)

    def show_progress(self, current: Lesson, finished: Container[str]) -> None:
        for lesson, row in self._rows:
            is_done, row.is_current = lesson.name in finished, lesson is current
            row.dot = Dot.DONE if is_done else Dot.NOW if row.is_current else Dot.AHEAD
            row.setAccessibleDescription(self.tr("done") if is_done else "")
        for part, row in self._parts.items():
            are_done = [lesson.name in finished for lesson in lessons() if lesson.part is part]
            row.count = self.tr("{done} of {count}").format(done=sum(are_done), count=len(are_done))
            row.setAccessibleDescription(row.count)
        self._unfold(current.part)
        self.update()

    def _unfold(self, part: Part) -> None:
        for lesson, row in self._rows:
            row.setVisible(lesson.part is part)
