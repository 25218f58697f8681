"""The small parts that every panel is made of."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from freecell_qt.assets import asset
from freecell_qt.support.guard import guarded

W = TypeVar("W", bound=QWidget)
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_WINDOW_FRAME = QSize(12, 40)
Choice = tuple[str, Callable[[], object]]  # A button's text, and what it does.


def with_properties(widget: W, **properties: object) -> W:
    """Set Qt properties by name. A constructor could, but mypy does not know the inherited ones."""
    for name, value in properties.items():
        if not widget.setProperty(name, value):
            raise AttributeError(f"{type(widget).__name__} has no property {name}")
    return widget


def label(text: str = "", *, wrap: bool = True, scale: float = 1, bold: bool = False) -> QLabel:
    """Return a label that never takes its text for markup, since some comes from files."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if scale != 1 or bold:
        font = made.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        made.setFont(font)
    return made


def quiet_label(text: str = "", *, wrap: bool = True) -> QLabel:
    made = label(text, wrap=wrap, scale=0.94)
    made.setObjectName("quiet")
    made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return made


def button(text: str, action: Callable[[], object], *, primary: bool = False) -> QPushButton:
    """Return a button. Enter presses it when it has the focus, or in a dialog if *primary*."""
    made = QPushButton(text, autoDefault=True)
    made.setDefault(primary)
    made.setObjectName("primary" if primary else "")
    made.clicked.connect(lambda: action())
    return made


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
    layout.setSpacing(8)
    fill(layout, *parts)
    return layout


def empty(layout: QLayout) -> None:
    """Remove the widgets of *layout*. They are deleted later, as one may be in mid-click."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def resize_within_screen(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(window.screen().availableSize() - _WINDOW_FRAME))


def is_cramped(widget: QWidget) -> bool:
    return widget.screen().availableSize().height() < 600


class Dialog(QDialog):
    """Deleted when closed, and never larger than the screen."""

    def __init__(self, parent: QWidget | None, wanted: QSize | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.restyle()
        self.body = QVBoxLayout(self)
        edge = 9 if is_cramped(self) else 14
        self.body.setContentsMargins(16, edge, 16, edge)
        self.body.setSpacing(10)
        if wanted:
            resize_within_screen(self, wanted)

    def restyle(self) -> None:
        """A style sheet reads the palette only once, so call this again when the theme changes."""
        self.setStyleSheet("")
        sheet = asset("dialogs.qss").read_text(encoding="utf-8")
        self.setStyleSheet(sheet.replace("@tick", asset("icons/tick.svg").as_posix()))

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        # A window does not grow by itself for text that wraps.
        needed = self.body.totalMinimumHeightForWidth(self.width())
        self.resize(self.width(), max(self.height(), needed))
        super().showEvent(event)

    def close_button(self, *, primary: bool = False) -> QPushButton:
        return button(QCoreApplication.translate("Dialog", "Close"), self.reject, primary=primary)
