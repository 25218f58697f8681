"""The small parts that every panel is made of."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from freecell_qt.support.guard import guarded
from freecell_qt.widgets.labels import restyle
from freecell_qt.widgets.look import look, space
from freecell_qt.widgets.theme import icon, icon_size

W = TypeVar("W", bound=QWidget)
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Choice = tuple[str, Callable[[], object]]  # A button's text, and what it does.


def with_properties(widget: W, **properties: object) -> W:
    """Set Qt properties by name. A constructor could, but mypy does not know the inherited ones."""
    for name, value in properties.items():
        if not widget.setProperty(name, value):
            raise AttributeError(f"{type(widget).__name__} has no property {name}")
    return widget


def button(text: str, action: Callable[[], object], *, primary: bool = False) -> QPushButton:
    """Return a button. Enter presses it when it has the focus, or in a dialog if *primary*."""
    made = QPushButton(text, autoDefault=True)
    set_primary(made, primary)
    made.clicked.connect(lambda: action())
    return made


def set_primary(made: QPushButton, primary: bool) -> None:
    """Make it the gold button, of which a screen has only one."""
    made.setDefault(primary)
    restyle(made, "primary", primary)


class IconButton(QToolButton):
    """A flat button with a picture from `resources/icons`, in the look's colour and size."""

    def __init__(self, picture: str, name: str, action: Callable[[], object]) -> None:
        super().__init__()
        self._picture = picture
        self.setText(name)
        self.setToolTip(name)
        self.clicked.connect(lambda: action())
        self._draw()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.DevicePixelRatioChange):
            self._draw()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def _draw(self) -> None:
        if self._picture:
            self.setIconSize(icon_size())
            self.setIcon(icon(self._picture, look().text, self.devicePixelRatioF()))


def link(text: str, action: Callable[[], object], picture: str = "") -> IconButton:
    """Return a quiet button without a frame, for a way out or aside."""
    made = with_properties(IconButton(picture, text, action), objectName="link", toolTip="")
    styles = Qt.ToolButtonStyle
    made.setToolButtonStyle(
        styles.ToolButtonTextBesideIcon if picture else styles.ToolButtonTextOnly
    )
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    return made


def framed_list(view: W) -> W:
    """Return the list *view*, framed. Unless it is styled before it is filled, its rows overlap."""
    view.setObjectName("list")
    view.ensurePolished()
    return view


def tab_bar(name: str, *titles: str) -> QTabBar:
    """Return underlined tabs, which a screen reader calls *name*."""
    tabs = with_properties(QTabBar(expanding=False, usesScrollButtons=False), accessibleName=name)
    tabs.ensurePolished()  # Or it would measure its tabs in a font that is not bold.
    for title in titles:
        tabs.addTab(title)
    return tabs


def fill(layout: QBoxLayout, *parts: QWidget | QLayout | None) -> None:
    """Add *parts* in order; None is stretchable space."""
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)


def row(*parts: QWidget | QLayout | None) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(space(8))
    fill(layout, *parts)
    return layout


def column(*parts: QWidget | QLayout | None) -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(space(6))
    fill(layout, *parts)
    return layout


def scrolled(layout: QLayout) -> QScrollArea:
    """Return *layout* in an unseen area, which scrolls only when it is too low for it."""
    inside = with_properties(QWidget(), objectName="inside")
    inside.setLayout(layout)
    area = with_properties(QScrollArea(widgetResizable=True), objectName="bare")
    area.setWidget(inside)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setMinimumHeight(1)
    return area


def empty(layout: QLayout) -> None:
    """Remove the widgets of *layout*. They are deleted later, as one may be in mid-click."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
