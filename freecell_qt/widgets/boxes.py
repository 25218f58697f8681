"""The rounded tiles that group what belongs together. The chosen one has a gold outline."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QVBoxLayout, QWidget

from freecell_qt.support.guard import guarded
from freecell_qt.widgets.look import em, look, space
from freecell_qt.widgets.parts import column


def _body(box: QWidget, parts: tuple[QWidget | QLayout | None, ...]) -> QVBoxLayout:
    body = column(*parts)
    body.setContentsMargins(space(12), space(8), space(12), space(8))
    box.setLayout(body)
    return body


def paint_box(painter: QPainter, area: QRectF, fill: QColor, *, is_chosen: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(fill)
    # On paper, the fill alone is too faint to show where a box ends.
    edge = fill if look().is_dark else look().line
    painter.setPen(QPen(look().accent, 2) if is_chosen else QPen(edge, 1))
    inset = painter.pen().widthF() / 2
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), em(0.7), em(0.7))


def paint_focus(painter: QPainter, area: QRectF) -> None:
    """Mark the keyboard's focus inside the box in *area*."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(look().text, 2))
    painter.drawRoundedRect(area.adjusted(4, 4, -4, -4), em(0.7) - 3, em(0.7) - 3)


class Box(QWidget):
    def __init__(self, *parts: QWidget | QLayout | None) -> None:
        super().__init__()
        self.is_chosen = False
        self.body = _body(self, parts)

    def set_chosen(self, is_chosen: bool) -> None:
        self.is_chosen = is_chosen
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, QRectF(self.rect()), look().box, is_chosen=self.is_chosen)


class BoxButton(QAbstractButton):
    """A box that is pressed as a whole. It shows its *parts*; *name* is for a screen reader."""

    def __init__(self, name: str, *parts: QWidget | QLayout | None) -> None:
        super().__init__()
        self.setText(name.replace("&", "&&"))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.body = _body(self, parts)

    @property
    def shows_focus(self) -> bool:
        """To a player who has only used the mouse, the mark would look like a choice."""
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        return self.hasFocus() and by_keyboard

    def nextCheckState(self) -> None:
        """A click only asks. The owner checks the box once the choice has been made."""

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        is_lit = self.isEnabled() and (self.underMouse() or self.isDown())
        with QPainter(self) as painter:
            fill = look().hover if is_lit else look().box
            paint_box(painter, QRectF(self.rect()), fill, is_chosen=self.isChecked())
            if self.shows_focus:
                paint_focus(painter, QRectF(self.rect()))
