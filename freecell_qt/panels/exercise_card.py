"""The goal of an exercise, the verdict on the player's moves, and the buttons that go with them."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from freecell_qt.coach.exercise.judge import Outcome
from freecell_qt.engine.position import Move
from freecell_qt.model.exercise.attempt import Attempt
from freecell_qt.support.guard import guarded
from freecell_qt.table.access import announce
from freecell_qt.table.view import TableView
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import Label, Tone, heading, label, restyle
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import Choice, button, column, empty, scrolled, set_primary
from freecell_qt.widgets.small_cards import spoken
from freecell_qt.wording import exercise as wording
from freecell_qt.wording.moves import step_words

# In units of the text's size. A panel beside the cards is never this wide.
_STRIP_WIDTH = 28
_LOW_STRIP_HEIGHT = 11


class CardWords(NamedTuple):
    """What a lesson says in place of the usual sentences. An empty one keeps the usual."""

    task: str = ""
    right: str = ""  # It is the reason for the answer too.
    rules: str = ""  # The name of the rules, if they are not the player's own.


class ExerciseCard(Box):
    """It also marks the table, and speaks. All that it shows is derived from the attempt.

    It asks for the height of what it says. With less, the words scroll and the buttons stay.
    """

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self._view = view
        self._attempt: Attempt | None = None
        self._words = CardWords()
        self._way_on: Choice | None = None
        self._skip: Choice | None = None
        self._said: list[str] = []
        self._said_at: object = None
        self.heading, self.reason, self.note = heading(), label(), label(tone="accent")
        self._wants = Flow()
        self.wants: list[Label] = []
        self._lines = column(self.heading, self.reason, self._wants, self.note, None)
        self.scroller = scrolled(self._lines)
        self.scroller.setAccessibleName(self.tr("The exercise"))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._follow_scroll_bar)
        self.go_on = button("", self._go_on)
        self.again = button(self.tr("Try again"), self._try_again)
        self.show_me = button(self.tr("Show me"), self._show_answer)
        self._buttons = self.again, self.show_me, self.go_on
        for each in self._buttons:
            each.installEventFilter(self)
        self._button_row = Flow(*self._buttons)
        self.body.addWidget(self.scroller, 1)
        self._button_room = QWidget()
        self._button_room.setLayout(self._button_row)
        self.body.addWidget(self._button_room)

    @property
    def text(self) -> str:
        lines = (self.heading, self.reason, *self.wants, self.note)
        return "\n".join(line.text() for line in lines if line.text() and not line.isHidden())

    def follow(
        self,
        attempt: Attempt | None,
        *,
        way_on: Choice | None = None,
        skip: Choice | None = None,
        words: CardWords | None = None,
    ) -> None:
        """Show *attempt*, which the table must be showing already.

        *way_on* is offered once the goal is met or the answer shown, and until then *skip*.
        """
        if self._attempt:
            self._attempt.updated.disconnect(self._refresh)
        self._attempt, self._way_on, self._skip = attempt, way_on, skip
        self._words, self._said, self._said_at = words or CardWords(), [], None
        empty(self._wants)
        self.wants = []
        if attempt:
            attempt.updated.connect(self._refresh)
            for _ in attempt.exercise.goal.wants(attempt.exercise.start):
                self.wants.append(label(wrap=False))
                self._wants.addWidget(self.wants[-1])
            self._view.setFocus()
            self._refresh()

    def hasHeightForWidth(self) -> bool:
        return False  # A layout would take that height for the least, and squeeze its neighbours.

    def sizeHint(self) -> QSize:
        margins = self.body.contentsMargins()
        width = self.width() - margins.left() - margins.right()
        # A scroll bar that has once appeared narrows the words, and would stay for their new line.
        bar = self.scroller.verticalScrollBar()
        narrowed = width - (bar.sizeHint().width() if bar.maximum() else 0)
        heights = self._lines.totalHeightForWidth(narrowed), self._button_row.heightForWidth(width)
        return QSize(em(18), sum(heights) + self.body.spacing()).grownBy(margins)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
        self._fit_lines()
        self._fit_buttons()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The first click of a double-click may have put *Show me* under the pointer.
        return event.type() is QEvent.Type.MouseButtonDblClick

    def _follow_scroll_bar(self, _top: int, bottom: int) -> None:
        policies = Qt.FocusPolicy
        self.scroller.setFocusPolicy(policies.TabFocus if bottom else policies.NoFocus)
        self.updateGeometry()

    @property
    def _is_strip(self) -> bool:
        return self.width() > em(_STRIP_WIDTH)

    @property
    def _is_low(self) -> bool:
        """Whether the card is in a strip so low that a row of buttons would fill half of it."""
        panel = self.parentWidget() or self
        return self._is_strip and panel.height() < em(_LOW_STRIP_HEIGHT)

    def _fit_buttons(self) -> None:
        """A low strip has room for two buttons, one above the other, beside the words."""
        is_low, directions = self._is_low, QBoxLayout.Direction
        self.body.setDirection(directions.LeftToRight if is_low else directions.TopToBottom)
        for each in self._buttons:
            restyle(each, "thin", is_low)
        widest = max(each.sizeHint().width() for each in self._buttons)
        self._button_room.setMaximumWidth(widest if is_low else self.maximumWidth())
        self._button_row.setSpacing(3 if is_low else 8)

    def _fit_lines(self) -> None:
        """A strip leaves out the words that lead up to the goal, so that the goal is in sight."""
        attempt, is_strip = self._attempt, self._is_strip
        is_asking = attempt and attempt.outcome is Outcome.OPEN and not attempt.is_showing
        is_short = bool(is_strip and is_asking and not self._words.task)
        self.body.setContentsMargins(*((10, 3, 6, 4) if is_strip else (12, 8, 12, 8)))
        self._lines.setSpacing(1 if is_strip else 6)
        self.heading.setVisible(not (is_short and self.wants and self.note.text()))
        self.reason.setVisible(bool(self.reason.text()) and not (is_short and self._is_low))

    def _refresh(self) -> None:
        attempt = self._attempt
        assert attempt
        title, tone, reason, note = self._sentences(attempt)
        self.heading.set_tone(tone)
        for line, text in ((self.heading, title), (self.reason, reason), (self.note, note)):
            line.setText(text)
        self.note.setVisible(bool(note))
        self._fit_lines()
        unmet = []
        wants = attempt.exercise.goal.wants(attempt.exercise.start)
        for line, want in zip(self.wants, wants, strict=True):
            is_met = want.is_met(attempt.position)
            line.setText(f"{'✓' if is_met else '○'} {wording.want_words(want)}")
            line.setContentsMargins(0, 0, em(0.5), 0)
            line.set_tone("good" if is_met else "")
            line.setVisible(not attempt.is_over)
            if not is_met and not line.isHidden():
                unmet.append(want)
        self._offer(attempt)
        self.updateGeometry()

        judgement, judged = attempt.judgement, attempt.judged
        ringed = [want.card for want in unmet]
        bad: Move | None = None
        if judgement and judgement.outcome is Outcome.WRONG:
            named = judgement.step.reason.others if judgement.step and judgement.step.reason else ()
            ringed = list(judgement.cards or named)
        elif attempt.exercise.danger and not judged.parent and not attempt.is_showing:
            bad = attempt.exercise.played[0]
        self._view.table.show_moves(attempt.next_shown, bad, ringed=ringed)
        if judgement or attempt.is_showing:
            self._announce(attempt, [title, reason, *map(wording.want_words, unmet), note])

    def _sentences(self, attempt: Attempt) -> tuple[str, Tone, str, str]:
        """Return the heading and its tone, the sentence under it, and the note at the end."""
        exercise, judgement, node = attempt.exercise, attempt.judgement, attempt.judged
        words = self._words
        if attempt.is_showing:
            reason = words.right or wording.answer_reason(exercise)
            return self.tr("The answer"), "", wording.answer_words(exercise), reason
        if judgement and judgement.outcome is Outcome.RIGHT:
            reason = words.right or wording.right_words(exercise, node, judgement.why)
            return self.tr("Right"), "good", reason, ""
        if judgement and judgement.outcome is not Outcome.OPEN:
            is_wrong = judgement.outcome is Outcome.WRONG
            title = wording.wrong_heading(exercise, node, judgement)
            reason = wording.wrong_words(exercise, node, judgement)
            note = self.tr("You have played on since that move.") * (node is not attempt.node)
            return title, "bad" if is_wrong else "", reason, note
        left = None if attempt.may_be_right else attempt.spare_left
        notes = [wording.spare_words(left)] if left is not None else []
        notes.append(words.rules and words.rules + ".")
        notes.append(wording.open_words(exercise, judgement) if judgement else "")
        if attempt.may_be_right or (not judgement and left is None and exercise.stays_winnable):
            notes.append(self.tr("Checking your move…"))
        title = wording.task_heading(exercise)
        return title, "", words.task or wording.task_words(exercise), " ".join(filter(None, notes))

    def _offer(self, attempt: Attempt) -> None:
        is_right = attempt.outcome is Outcome.RIGHT
        is_over = attempt.is_over
        is_stuck = attempt.outcome in (Outcome.WRONG, Outcome.OFF_TOPIC)
        choice = self._way_on if is_over else self._skip
        self.go_on.setText(choice[0] if choice else "")
        shown = {
            # After a right answer, "Try again" would read as a reproach. Undo is still there.
            self.again: (attempt.can_undo and not is_right) or attempt.is_showing,
            self.show_me: not is_over,
            self.go_on: choice is not None and (is_over or not (self._is_low and attempt.can_undo)),
        }
        is_news = is_right and self.heading.text() != next(iter(self._said), "")
        if any(each.hasFocus() and not shown[each] for each in shown):
            self._view.setFocus()
        for each, is_shown in shown.items():
            each.setVisible(is_shown)
        set_primary(self.again, is_stuck)
        set_primary(self.go_on, is_over)
        self._fit_buttons()
        if is_news and choice:
            self.go_on.setFocus()
        elif not is_over and self.go_on.hasFocus():
            self._view.setFocus()

    def _announce(self, attempt: Attempt, parts: list[str]) -> None:
        """Say the step that was played, and then only what has changed."""
        node, news = attempt.node, [part for part in parts if part and part not in self._said]
        if parts[0] in news:
            self.scroller.ensureVisible(0, 0)
        if node.parent and node.parent is self._said_at and not attempt.is_showing:
            news.insert(0, step_words(node.parent.position, node.step))
        self._said, self._said_at = parts, node
        if news:
            announce(self._view, " ".join(spoken(part).rstrip(".:") + "." for part in news))

    def _try_again(self) -> None:
        assert self._attempt
        self._view.setFocus()
        self._attempt.try_again()

    def _show_answer(self) -> None:
        assert self._attempt
        self._attempt.show_answer()

    def _go_on(self) -> None:
        assert self._attempt
        if choice := self._way_on if self._attempt.is_over else self._skip:
            choice[1]()
