"""The list of the lessons, in which one part at a time is unfolded."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from freecell_qt.coach.lessons.course import Lesson, Part, lessons
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.boxes import BoxButton, paint_box, paint_focus
from freecell_qt.widgets.dots import Dot, paint_dot
from freecell_qt.widgets.labels import label, restyle
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import column, row
from freecell_qt.wording.lessons import lesson_title, part_name


class _Row(BoxButton):
    """A lesson with its dot, or a part with its count."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        name, count = label(text, "strong"), label(tone="quiet", wrap=False)
        line = row(name, count)
        line.setStretch(0, 1)
        super().__init__(text, line)
        self.count, self._name = count, name
        self._dot: Dot | None = None
        self._is_current = False
        self._indent()
        self.clicked.connect(lambda: action())

    def show_lesson(self, dot: Dot, *, is_current: bool) -> None:
        self._dot, self._is_current = dot, is_current
        self._indent()
        restyle(self._name, "kind", "strong" if is_current else "body")
        self._name.set_tone("quiet" if dot is Dot.AHEAD else "")

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._indent()

    def _indent(self) -> None:
        above = em(0.4 if self._dot else 0.55)
        self.body.setContentsMargins(em(2 if self._dot else 0.5), above, em(0.5), above)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        whole, side = QRectF(self.rect()), em(0.95)
        with QPainter(self) as painter:
            if self.underMouse() or self._is_current:
                paint_box(painter, whole, look().hover if self.underMouse() else look().box)
            if self.hasFocus():
                paint_focus(painter, whole.adjusted(-3, -3, 3, 3))
            if self._dot:
                place = QRectF(em(0.5), whole.center().y() - side / 2, side, side)
                paint_dot(painter, place, self._dot)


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
            entry = _Row(lesson_title(lesson), partial(self.chosen.emit, lesson))
            self._rows.append((lesson, entry))
            rows.addWidget(entry)

    def show_progress(self, current: Lesson, finished: Container[str]) -> None:
        for lesson, entry in self._rows:
            is_done, is_current = lesson.name in finished, lesson is current
            dot = Dot.DONE if is_done else Dot.NOW if is_current else Dot.AHEAD
            entry.show_lesson(dot, is_current=is_current)
            entry.setAccessibleDescription(self.tr("done") if is_done else "")
        for part, entry in self._parts.items():
            are_done = [lesson.name in finished for lesson in lessons() if lesson.part is part]
            count = self.tr("{done} of {count}").format(done=sum(are_done), count=len(are_done))
            entry.count.setText(count)
            entry.setAccessibleDescription(count)
        self._unfold(current.part)
        self.update()

    def _unfold(self, part: Part) -> None:
        for lesson, entry in self._rows:
            entry.setVisible(lesson.part is part)
