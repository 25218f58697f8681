"""What a study and a practice have in common: the panel, the keys, and the marks on the table."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from freecell_qt.engine.tree import Node
from freecell_qt.model.study.study import Study
from freecell_qt.panels.study.contents import Caption, Header, Row, RowWords
from freecell_qt.panels.study.panel import StudyPanel
from freecell_qt.panels.table_frame import TableFrame
from freecell_qt.support.guard import guarded
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.window.study import rows

Key = Qt.Key


class StudyBoard(QObject):
    """A subclass says what the header and the caption are. All that shows is derived anew."""

    left = Signal()  # She wants to go back to her game.
    has_game = True  # Whether there are played steps, for a chart to show.

    def __init__(self, view: TableView, frame: TableFrame, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._frame = frame
        self._pointed_at: object = None
        self._announced: list[str] = []
        self._announced_at: Node | None = None
        self._was_watching = False
        self.panel = self._build_panel()
        frame.installEventFilter(self)
        view.viewport().installEventFilter(self)

    @property
    def study(self) -> Study:
        raise NotImplementedError

    def header(self) -> Header:
        raise NotImplementedError

    def caption(self, *, spoken: bool) -> Caption:
        raise NotImplementedError

    def go_to(self, node: Node) -> None:
        self.study.go_to(node)

    def press(self, key: int) -> bool:
        """Act on one of the study's keys, and return whether *key* was one."""
        study = self.study
        match key:
            case Key.Key_Left | Key.Key_Up:
                study.undo()
            case Key.Key_Right | Key.Key_Down:
                study.step_forward()
            case Key.Key_Home:
                self.go_to(study.kept[0])
            case Key.Key_End:
                self.go_to(study.kept[-1])
            case Key.Key_Space if study.watched:
                study.toggle_playing()
            case _:
                return False
        return True

    def refresh(self) -> None:
        study, panel, caption = self.study, self.panel, self.caption(spoken=False)
        had_focus = panel.isAncestorOf(panel.window().focusWidget() or self._view)
        panel.show_header(self.header())
        # Space must stop a line, and not press whatever the button that began it has become.
        begins_line = bool(study.watched) and not self._was_watching
        self._was_watching = bool(study.watched)
        leaving = panel.caption.buttons[0 if begins_line else len(caption.offers) :]
        if had_focus and any(each.hasFocus() for each in leaving):
            panel.moves.setFocus()
        panel.caption.show_caption(caption)
        row_before = panel.moves.currentIndex().row()
        origins = [study.origins[node] for node in study.variation]
        panel.moves.show_rows(*rows.listed(study), (study, study.figures.report_number, origins))
        if self.has_game:
            panel.chart.show_points(rows.points(study), rows.kept_depth(study))
        # A hint's arrow must outlast the figures that come in while it shows.
        pointed_at = study.node, caption.good, caption.bad, caption.ringed
        if pointed_at != self._pointed_at:
            self._pointed_at = pointed_at
            self._view.table.show_moves(caption.good, caption.bad, ringed=caption.ringed)
        self._announce(is_new_row=panel.moves.currentIndex().row() != row_before)

    def retranslate(self) -> None:
        self.panel.dispose()
        self.panel = self._build_panel()
        self._pointed_at = None
        self.refresh()

    def close(self) -> None:
        self._frame.removeEventFilter(self)
        self._view.viewport().removeEventFilter(self)
        self._frame.set_panel(None)
        self._view.setFocus()
        self.panel.dispose()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonPress and watched is not self._frame:
            # After a move with the mouse the arrow keys still step. Tab gives them to the table.
            self.panel.moves.setFocus()
        elif event.type() is QEvent.Type.KeyPress and watched is self._frame:
            assert isinstance(event, QKeyEvent)
            self._on_key(event)
            return event.isAccepted()
        return False

    @guarded
    def _on_key(self, event: QKeyEvent) -> None:
        """Take the keys that nothing else wanted. A move can be typed wherever the focus is."""
        event.accept()
        is_idle = self._view.hand.grip is None
        if is_idle and self.press(event.key()):
            return
        is_for_the_cursor = is_idle and event.key() in (
            Key.Key_Space,
            Key.Key_Return,
            Key.Key_Enter,
        )
        if is_for_the_cursor or self._view.isAncestorOf(QApplication.focusWidget() or self.panel):
            event.ignore()
        else:
            self._view.keyPressEvent(event)

    def _build_panel(self) -> StudyPanel:
        panel = StudyPanel(self._row_words, self._point_words if self.has_game else None)
        panel.key_asked.connect(self.press)
        panel.closed.connect(self.left)
        panel.moves.chosen.connect(self._choose)
        for signal in (panel.chart.sliderMoved, panel.chart.valueChanged):
            signal.connect(lambda depth: self.go_to(self.study.kept[depth]))
        self._frame.set_panel(panel)
        panel.moves.setFocus()
        return panel

    def _choose(self, row: Row) -> None:
        """A step of a watched line is shown from the position before it, with its arrow."""
        if row.played and row.played.parent and row.played in self.study.watched[1:]:
            self.study.go_along(row.played.parent)
        else:
            self.go_to(row.target)

    def _row_words(self, row: Row) -> RowWords:
        return rows.row_words(self.study, row)

    def _point_words(self, depth: int) -> str:
        return rows.point_words(self.study, depth)

    def _announce(self, *, is_new_row: bool) -> None:
        """A line that plays by itself would outrun the speech, so it is spoken where it stops."""
        caption = self.caption(spoken=True)
        heading = caption.heading.rstrip(".")
        parts = [f"{heading}.", caption.text, caption.advice]
        if parts == self._announced or caption.is_waiting or self.study.is_playing:
            return
        # A figure that a review keeps improving is said when first known, and again at the end.
        is_update = self.study.node is self._announced_at and parts[:1] == self._announced[:1]
        if is_update and self.study.figures.is_reviewing:
            return
        self._announced, self._announced_at = parts, self.study.node
        moves = self.panel.moves
        # A screen reader reads the row that the focus comes to, and that may be the heading.
        is_read = is_new_row and moves.hasFocus() and moves.current_words.endswith(heading)
        if words := " ".join(filter(None, parts[1:] if is_read else parts)):
            announce(self.panel, words)
