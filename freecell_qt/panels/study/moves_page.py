"""The study's second view: the caption of one step, the list of all, and the buttons that step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from freecell_qt.panels.study.buttons import ButtonRow
from freecell_qt.panels.study.contents import Caption, Row, RowWords
from freecell_qt.panels.study.move_list import MoveList
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import IconButton, button, column, row, scrolled

Key = Qt.Key
_CAPTION_HEIGHT = 16.5  # In units of the text's size. Most captions fit in this.
_MOST_CAPTION_SHARE = 0.72  # Of the page's height. The rest shows a few moves.


class MovesPage(QWidget):
    key_asked = Signal(int)  # A stepping button was pressed, and stands for this key.

    def __init__(self, row_words: Callable[[Row], RowWords]) -> None:
        super().__init__()
        self._is_beside = True
        self._tallest = 0  # The caption grows but never shrinks, so that the list seldom jumps.
        self._lines = label(kind="strong"), label(), label(tone="accent")
        self._words = column(*self._lines, None)
        self.scroller = scrolled(self._words)
        self.scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons = ButtonRow()
        self._card = Box()
        self._card.body.addWidget(self.scroller, 1)
        self.moves = MoveList(row_words)
        stop = self.tr("Next costly move")
        self.steppers = {
            key: self._stepper(key, picture, name)
            for key, picture, name in (
                (Key.Key_Home, "first", self.tr("Go to the start")),
                (Key.Key_Left, "back", self.tr("Step back")),
                (Key.Key_Right, "play", self.tr("Step forward")),
                (Key.Key_End, "last", self.tr("Go to the end")),
                (Key.Key_PageDown, "skip", stop),
            )
        }
        self.next_costly = button(stop, partial(self.key_asked.emit, Key.Key_PageDown))
        self._middle = column(self._card, self.moves)
        self._foot = row(*self.steppers.values(), None, self.next_costly)
        self._foot.setSpacing(2)
        self.body = column()
        self.body.addLayout(self._middle, 1)
        self.body.addLayout(self._foot)
        self.setLayout(self.body)

    @property
    def text(self) -> str:
        return "\n".join(line.text() for line in self._lines if line.text())

    def show_caption(self, caption: Caption) -> None:
        for line, text in zip(self._lines, caption, strict=False):
            line.setText(str(text))
            line.setVisible(bool(text))
        self.buttons.show_buttons(caption.buttons)
        self._fit_caption()

    def offer_stops(self, has_any: bool) -> None:
        for each in (self.next_costly, self.steppers[Key.Key_PageDown]):
            # A button that is disabled while it has the focus would pass that on to the table.
            if each.hasFocus() and not has_any:
                self.moves.setFocus()
            each.setEnabled(has_any)

    def arrange(self, *, is_beside: bool) -> None:
        """In the strip the caption lies beside the list, and its buttons in the foot."""
        self._is_beside, directions = is_beside, QBoxLayout.Direction
        self._middle.setDirection(directions.TopToBottom if is_beside else directions.LeftToRight)
        self._middle.setStretch(0, 0 if is_beside else 8)
        self._middle.setStretch(1, 3)
        self._words.setSpacing(6 if is_beside else 0)
        self.body.setSpacing(6 if is_beside else 2)
        self._card.body.setContentsMargins(*((12, 8, 12, 8) if is_beside else (8, 2, 4, 2)))
        if is_beside:
            self._card.body.addWidget(self.buttons)
        else:
            self._foot.insertWidget(len(self.steppers), self.buttons, 100)
        self._fit()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit_caption(self) -> None:
        if not self._is_beside:
            self._card.setMinimumHeight(1)
            self._card.setMaximumHeight(self.maximumHeight())
            return
        body = self._card.body
        margins = body.contentsMargins()
        width = self.width() - margins.left() - margins.right()
        # A scroll bar that has once appeared narrows the words, and would stay for their new line.
        narrowed = width - self.scroller.verticalScrollBar().sizeHint().width()
        needed = self._words.totalHeightForWidth(narrowed) + self.buttons.heightForWidth(width)
        needed += margins.top() + body.spacing() + margins.bottom()
        self._tallest = max(self._tallest, needed, em(_CAPTION_HEIGHT))
        self._card.setFixedHeight(min(self._tallest, round(_MOST_CAPTION_SHARE * self.height())))

    def _fit(self) -> None:
        self._tallest = 0
        self._fit_caption()
        steppers = self.steppers[Key.Key_Home].sizeHint().width() * (len(self.steppers) - 1)
        needed = steppers + self.next_costly.sizeHint().width() + 5 * self._foot.spacing()
        has_room = self._is_beside and needed <= self.width()
        self.next_costly.setVisible(has_room)
        self.steppers[Key.Key_PageDown].setVisible(not has_room)
        for key in (Key.Key_Home, Key.Key_End):
            self.steppers[key].setVisible(self._is_beside)

    def _stepper(self, key: Key, picture: str, name: str) -> IconButton:
        stepper = IconButton(picture, name, partial(self.key_asked.emit, key))
        keys = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        stepper.setToolTip(f"{name} ({keys})")
        stepper.setAccessibleDescription(keys)  # Or the tool tip would repeat the name.
        return stepper
