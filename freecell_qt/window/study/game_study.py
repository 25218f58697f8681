"""The study of one game on the screen. All that shows is derived anew at each change."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from freecell_qt.engine.tree import Node
from freecell_qt.model.exercise.attempt import Attempt
from freecell_qt.model.mode import Mode
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import Marks, Row
from freecell_qt.panels.study.panel import StudyPanel, View
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.widgets.small_cards import spoken
from freecell_qt.window.study import rows
from freecell_qt.window.study.captions import Captions
from freecell_qt.window.study.keys import StudyKeys
from freecell_qt.window.study.savings_view import SavingsView
from freecell_qt.window.study.summary import account_of, header_of
from freecell_qt.window.study.trying import Trying

Key = Qt.Key


class GameStudy(QObject):
    go_on_asked = Signal()  # The player wants the position on show in the live game.
    lesson_asked = Signal(str)  # The name of an idea.

    def __init__(
        self, study: Study, title: str, mode: Mode, table: TableView, frame: TableFrame
    ) -> None:
        super().__init__(mode)
        self.study, self._title, self._mode, self._table, self._frame = (
            study,
            title,
            mode,
            table,
            frame,
        )
        self.has_lesson: Callable[[str], object] = lambda _idea: False
        self.trying = Trying(study, mode)
        self.captions = Captions(study, self.trying, self.show_figures, self.go_on_asked.emit)
        self.savings = SavingsView(study, self.trying, self.captions.pause_button)
        self._view = View.MOVES
        # The study opens on its first topic, unless the player has left this node by then.
        self._waiting_at: Node | None = None
        self._report_number = 0
        self._followed: Attempt | None = None
        self._pointed_at: object = None
        self._announced: list[str] = []
        self._announced_at: Node | None = None
        self._was_watching = False
        self.panel = self._build_panel()
        self._keys = StudyKeys(table, frame, self.press, self)
        # After a move with the mouse the arrow keys still step. Tab gives them to the table.
        self._keys.table_pressed.connect(lambda: self.panel.take_focus())
        study.updated.connect(self.refresh)
        self.trying.changed.connect(self.refresh)
        mode.changed.connect(self.refresh)  # It is connected last, as the table clears its marks.

    @property
    def is_on_show(self) -> bool:
        return self._mode.shown in (self.study, self.trying.attempt)

    def show_figures(self) -> None:
        """Unlike a hint or a try, which bring the figures too, this goes on to the first topic."""
        self._view, self._waiting_at = View.SAVINGS, self.study.node
        self.study.note_aid()

    def press(self, key: int) -> bool:
        """Act on one of the study's keys, and return whether *key* was one."""
        study, is_at_savings = self.study, self._view is View.SAVINGS and self.savings.topics
        if self.trying.attempt:
            return False
        match key:
            case Key.Key_PageDown | Key.Key_PageUp if is_at_savings:
                self.savings.open(self.savings.index + (1 if key == Key.Key_PageDown else -1))
            case Key.Key_PageDown | Key.Key_PageUp:
                self._go_to_stop(backwards=key == Key.Key_PageUp)
            case Key.Key_Down | Key.Key_Up if is_at_savings:
                self.panel.savings.scroll_by(2 if key == Key.Key_Down else -2)
            case Key.Key_Left | Key.Key_Up:
                study.undo()
            case Key.Key_Right | Key.Key_Down:
                (self.savings if is_at_savings else study).step_forward()
            case Key.Key_Home | Key.Key_End:
                self._go_to(study.kept[0 if key == Key.Key_Home else -1])
            case Key.Key_Space if study.watched:
                study.toggle_playing()
            case _:
                return False
        return True

    def refresh(self) -> None:
        study, panel, savings = self.study, self.panel, self.savings
        if study.figures.report_number != self._report_number:
            self._report_number = study.figures.report_number
            savings.update()
        self._settle_view()
        attempt = self.trying.attempt
        panel.show_view(View.EXERCISE if attempt else self._view, has_tabs=study.has_figures)
        panel.show_header(header_of(study, self._title))
        is_at_savings = self._view is View.SAVINGS
        span = savings.topic.span if is_at_savings and savings.topic else None
        panel.chart.show_points(rows.points(study), rows.kept_depth(study), span)
        if attempt is not self._followed:
            self._follow(attempt)
        if not attempt:
            self._point_at(self._show_savings() if is_at_savings else self._show_moves())

    def retranslate(self) -> None:
        old, self.panel = self.panel, self._build_panel()
        old.dispose()
        self._pointed_at = self._followed = None
        self.savings.update()
        self.refresh()

    def close(self) -> None:
        self._mode.changed.disconnect(self.refresh)
        self._keys.close()
        self._frame.remove_panel(self.panel)
        self._table.setFocus()
        self.panel.dispose()
        self.trying.close()
        self.study.close()
        self.deleteLater()

    def _build_panel(self) -> StudyPanel:
        study = self.study
        panel = StudyPanel(
            self._table,
            lambda row: rows.row_words(study, row),
            lambda depth: rows.point_words(study, depth),
        )
        panel.closed.connect(self._mode.play)
        panel.view_asked.connect(self._turn_to)
        panel.savings.chosen.connect(self.savings.open)
        panel.savings.card.lesson_asked.connect(lambda: self.lesson_asked.emit(self.savings.idea))
        panel.steps.key_asked.connect(self.press)
        panel.moves.chosen.connect(self._choose)
        for signal in (panel.chart.sliderMoved, panel.chart.valueChanged):
            signal.connect(lambda depth: self._go_to(study.kept[depth]))
        self._frame.set_panel(panel)
        return panel

    def _settle_view(self) -> None:
        """*Savings* gives way to *Every move* when the table shows something else."""
        study, savings = self.study, self.savings
        review = study.figures.review
        if self._waiting_at is study.node:
            if review is None or review.savings is None:
                return
            self._waiting_at = None
            if savings.topics:
                savings.open(0)
            else:
                self._view = View.MOVES
        elif self._waiting_at or (savings.topics and not savings.is_on_show):
            self._view, self._waiting_at = View.MOVES, None
        elif not (savings.topics or study.is_on_kept_line):
            self._view = View.MOVES

    def _turn_to(self, view: int) -> None:
        self._view, self._waiting_at = View(view), None
        if self._view is View.SAVINGS and self.savings.topics and not self.savings.is_on_show:
            self.savings.open(self.savings.index)
        elif self._view is View.SAVINGS and not self.savings.topics:
            self.study.go_to(self.study.kept[rows.kept_depth(self.study)])
        else:
            self.refresh()

    def _go_to(self, node: Node) -> None:
        self._view, self._waiting_at = View.MOVES, None
        self.study.go_to(node)

    def _go_to_stop(self, *, backwards: bool) -> None:
        nodes, here = self.study.stops()[:: -1 if backwards else 1], rows.kept_depth(self.study)
        beyond = [node for node in nodes if (node.depth < here if backwards else node.depth > here)]
        if nodes:
            self._go_to((beyond or nodes)[0])

    def _choose(self, row: Row) -> None:
        """A step of a watched line is shown from the position before it, with its arrow."""
        if row.played and row.played.parent and row.played in self.study.watched[1:]:
            self.study.go_along(row.played.parent)
        else:
            self._go_to(row.target)

    def _follow(self, attempt: Attempt | None) -> None:
        self._followed, self._pointed_at, self._announced = attempt, None, []
        back = way_on = self.tr("Back to the study"), self.trying.end
        if self._view is View.SAVINGS and self.savings.topics[self.savings.index + 1 :]:
            way_on = self.tr("Next"), self._end_and_go_on
        self.panel.exercise.follow(attempt, way_on=way_on, skip=back)
        self.panel.take_focus()

    def _end_and_go_on(self) -> None:
        self.trying.end()
        self.savings.open(self.savings.index + 1)

    def _show_savings(self) -> Marks:
        savings, page, review = self.savings, self.panel.savings, self.study.figures.review
        inside = savings.inside(has_lesson=bool(savings.idea and self.has_lesson(savings.idea)))
        page.show_tiles(tuple(topic.tile for topic in savings.topics), savings.index, inside)
        if review is None or review.savings is None:
            note = self.tr("Looking for savings…")
        else:
            note = (
                "" if inside else self.tr("No short stretch was found that fewer moves would do.")
            )
        page.show_notes(note, account_of(review))
        if inside and savings.topic:
            ways = (f"{w.heading}. {', '.join(text for text, _ in w.lines)}." for w in inside.ways)
            words = ", ".join(savings.topic.tile[:3]) + ".", inside.why, *ways
            self._announce([spoken(part) for part in ((inside.note,) if inside.note else words)])
        return savings.marks()

    def _show_moves(self) -> Marks:
        study, page, caption = self.study, self.panel.steps, self.captions.caption()
        # Space must stop a line, and not press whatever the button that began it has become.
        begins_line = bool(study.watched) and not self._was_watching
        self._was_watching = bool(study.watched)
        leaving = page.buttons.buttons[0 if begins_line else len(caption.buttons) :]
        if any(each.hasFocus() for each in leaving):
            page.moves.setFocus()
        page.show_caption(caption)
        page.offer_stops(bool(study.stops()))
        row_before = page.moves.currentIndex().row()
        branches = [study.branches[node] for node in study.variation]
        page.moves.show_rows(*rows.listed(study), (study.figures.report_number, branches))
        if not caption.is_waiting:
            said = self.captions.caption(spoken=True)
            heading = said.heading.rstrip(".")
            # A screen reader reads the row that the focus comes to, and that may be the heading.
            is_new_row = page.moves.currentIndex().row() != row_before and page.moves.hasFocus()
            is_read = is_new_row and page.moves.current_words.endswith(heading)
            self._announce([f"{heading}.", said.text, said.advice], is_heading_read=is_read)
        return caption.marks

    def _point_at(self, marks: Marks) -> None:
        # A hint's arrow must outlast the figures that come in while it shows.
        if (self.study.node, marks) != self._pointed_at:
            self._pointed_at = self.study.node, marks
            self._table.table.show_moves(marks.good, marks.bad, ringed=marks.ringed)

    def _announce(self, parts: list[str], *, is_heading_read: bool = False) -> None:
        """A line that plays by itself would outrun the speech, so it is spoken where it stops."""
        if parts == self._announced or self.study.is_playing:
            return
        # A figure that a review keeps improving is said when first known, and again at the end.
        is_update = self.study.node is self._announced_at and parts[:1] == self._announced[:1]
        if is_update and self.study.figures.is_reviewing:
            return
        self._announced, self._announced_at = parts, self.study.node
        if words := " ".join(filter(None, parts[is_heading_read:])):
            announce(self.panel, words)
