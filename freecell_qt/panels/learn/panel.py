"""The lesson on show, above the list of all the lessons."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from freecell_qt.coach.lessons.course import Lesson, Stage, lessons
from freecell_qt.panels.learn.lesson_list import Contents
from freecell_qt.panels.learn.step_card import StepCard
from freecell_qt.panels.panel_frame import PanelFrame
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.dots import Dot, Dots
from freecell_qt.widgets.labels import label, restyle
from freecell_qt.widgets.parts import button, column, link, row, scrolled
from freecell_qt.wording.lessons import lesson_title, lesson_words


class LearnPanel(PanelFrame):
    chosen = Signal(object)  # With a `Lesson`.

    def __init__(self, view: TableView, ask_hint: Callable[[], object]) -> None:
        switch = QWidget()
        super().__init__(switch)
        self._view = view
        self.dots = Dots(0.9)
        self._menu_link = link(self.tr("Lessons"), self._open_menu, "down")
        switch.setLayout(column(row(self.dots, self._menu_link, None)))
        self.card = StepCard(view)

        self._advice, self._task = label(), label(tone="accent")
        self._hint = button(self.tr("Hint"), ask_hint)
        self.game_card = Box(self._advice, self._task, row(self._hint, None))
        self.contents = Contents()
        self.contents.chosen.connect(self.chosen)
        self._rest = scrolled(column(self.game_card, self.contents, None))
        self.body.addWidget(self.card)
        self.body.addWidget(self._rest, 1)

        self._menu = QMenu(self)
        self._entries: list[tuple[Lesson, QAction]] = []
        for lesson in lessons():
            if not self._entries or self._entries[-1][0].part is not lesson.part:
                self._menu.addSeparator()
            action = self._menu.addAction(lesson_title(lesson), partial(self.chosen.emit, lesson))
            action.setCheckable(True)
            self._entries.append((lesson, action))

    def arrange(self, *, is_beside: bool) -> None:
        """A strip has room only for the lesson on show, so a menu lists the others."""
        super().arrange(is_beside=is_beside)
        for line in (self._advice, self._task):
            restyle(line, "kind", "lead" if is_beside else "body")
        self._show_parts()

    def show_lesson(self, lesson: Lesson, step: int, finished: Container[str]) -> str:
        """Show where the player is in the course, and return that in words."""
        number, count = lessons().index(lesson) + 1, len(lesson.steps)
        kicker = self.tr("Lesson {number} of {count}").format(number=number, count=len(lessons()))
        self.show_heading(kicker, lesson_title(lesson))
        place = self.tr("Position {number} of {count}").format(number=step + 1, count=count)
        dots = [Dot.DONE] * step + [Dot.NOW] + [Dot.AHEAD] * (count - step - 1)
        self.dots.show_dots(dots if count else [], place)
        self.contents.show_progress(lesson, finished)
        for each, action in self._entries:
            action.setChecked(each.name in finished)
        self.card.setVisible(bool(count))
        self.game_card.setVisible(not count)
        self._show_parts()
        return place if step else f"{kicker}. {lesson_title(lesson)}"

    def show_stage(self, stage: Stage, introduction: str = "") -> None:
        """Show the advice for the whole game, and say it if it is new."""
        advice, task = lesson_words(stage.say), stage.task and lesson_words(stage.task)
        if introduction or advice != self._advice.text():
            announce(self._view, f"{introduction}. {advice} {task}".strip(". "))
        self._advice.setText(advice)
        self._task.setText(task)
        self._task.setVisible(bool(task))
        self._hint.setVisible(bool(task))

    def _show_parts(self) -> None:
        self.contents.setVisible(self.is_beside)
        self._menu_link.setVisible(not self.is_beside)
        self._rest.setVisible(self.is_beside or self.card.isHidden())
        self.body.setStretch(0, 0 if self.is_beside else 1)

    def _open_menu(self) -> None:
        self._menu.popup(self._menu_link.mapToGlobal(QPoint(0, 0)))
