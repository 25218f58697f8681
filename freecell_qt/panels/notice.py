"""A line on the table, clear of the cards: why a move was refused, a hint, or a dead end."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from PySide6.QtCore import QMargins, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QVBoxLayout, QWidget

from freecell_qt.panels.table_panel import TablePanel
from freecell_qt.table.access import announce
from freecell_qt.table.free_room import covers_a_rank, find_room
from freecell_qt.table.view import TableView
from freecell_qt.widgets import small_cards
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import Choice, button, empty, fill

_WIDEST = 60  # In units of the text's size. A longer line is hard to read.
_NARROWEST = 12
_SMALLEST_TEXT = 11  # In pixels.
_MS_A_LETTER = 55
_LEAST_MS = 2500


class Notice(TablePanel):
    """Shows the last thing said. When that is cleared, the standing message returns, if any."""

    def __init__(self, view: TableView, neighbour: QWidget) -> None:
        """The notice also keeps clear of *neighbour*, another panel on the table."""
        super().__init__(view, "notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._neighbour = neighbour
        self._standing: tuple[str, Sequence[Choice]] | None = None
        self._words = label()
        self._words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = Flow(align="centre")
        self._body = QVBoxLayout(self)
        fill(self._body, self._words, self._buttons)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.clear)

    @property
    def text(self) -> str:
        return self._words.text()

    def say(
        self, text: str, choices: Sequence[Choice] = (), *, stays: bool = False, spoken: str = ""
    ) -> None:
        """Show *text* for long enough to read it, or until cleared if it *stays* or has buttons.

        A screen reader gets *spoken* instead, if there is one, and else the cards in words.
        """
        self._empty()
        self._words.setText(text)
        for choice in choices:
            made = button(*choice)
            self._buttons.addWidget(made)
            made.show()
        # A notice without buttons lets clicks through to the table.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not choices)
        if not choices and not stays:
            self._fading.start(max(_LEAST_MS, _MS_A_LETTER * len(text)))
        self.place()
        self.show()
        self.raise_()
        announce(self.view, spoken or small_cards.spoken(text))

    def reset(self, text: str = "", choices: Sequence[Choice] = ()) -> None:
        """Forget what was said, and make *text* the standing message until the next reset."""
        self._standing = (text, choices) if text else None
        self.clear()

    def clear(self) -> None:
        if self._standing:
            self.say(*self._standing, stays=True)
        else:
            self._empty()
            self.view.table.make_way(QRectF())

    def place(self) -> None:
        """Nothing may hide a rank. If need be the columns close up, and then the text shrinks."""
        if not self.text:
            return
        table = self.view.table
        for pixels in (em(1), *range(em(1) - 2, _SMALLEST_TEXT - 1, -2)):
            self.setStyleSheet(f"font-size: {pixels}px" if pixels < em(1) else "")
            area = self._best_area(pixels)
            if not covers_a_rank(area, table.position, table.layout):
                break
        self.setGeometry(area.toRect())
        table.make_way(area)

    def _best_area(self, pixels: int) -> QRectF:
        """Return where the notice would lie with text of this size."""
        self.ensurePolished()
        margins = QMargins(pixels, pixels * 2 // 5, pixels, pixels * 2 // 5)
        self._body.setContentsMargins(margins)
        around = margins.left() + margins.right() + 2 * self.frameWidth() + 4
        unwrapped = small_cards.sentence_size(self.text, self._words.font()).width()
        if (lines := ceil(unwrapped / em(_WIDEST))) > 1:  # Even lines leave no word by itself.
            unwrapped = unwrapped // lines + em(4)
        unwrapped = max(unwrapped, self._buttons.sizeHint().width())
        narrowest = max(self._buttons.minimumSize().width(), min(unwrapped, em(_NARROWEST)))

        @cache
        def size_within(room: float) -> QSizeF:
            width = int(max(narrowest + around, min(unwrapped + around, room)))
            return QSizeF(width, self.heightForWidth(width))

        table = self.view.table
        return find_room(table.position, table.layout, size_within, self._shapes_to_avoid())

    def _empty(self) -> None:
        self.give_focus_back()
        self._fading.stop()
        self._words.clear()
        empty(self._buttons)
        self.hide()

    def _shapes_to_avoid(self) -> list[QPainterPath]:
        table = self.view.table
        shapes = [arrow.outline for arrow in (table.good_arrow, table.bad_arrow) if arrow.move]
        if not self._neighbour.isHidden():
            shapes.append(QPainterPath())
            shapes[-1].addRect(self._neighbour.geometry())
        return shapes
