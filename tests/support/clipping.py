"""Finds the words on a screen that a player could not read in full."""

from itertools import combinations

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from freecell_qt.table.access import PileButton

_OVERFLOW_BUTTONS = ("qt_menubar_ext_button", "qt_toolbar_ext_button")


def clipped_in(top, room):
    """Return a line for each thing in the widget *top* that is cut off on a screen of *room*."""
    # An answer of the solver may have just changed a label. Each pass lays out one more parent.
    for _ in range(4):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    shown = [each for each in top.findChildren(QWidget) if each.isVisibleTo(top)]
    shown = [each for each in shown if each.window() is top.window()]
    worded = [each for each in shown if _has_words(each)]
    faults = [f"{_name(each)}: {fault}" for each in shown for fault in _faults(each)]
    faults += [f"{_name(each)}: sticks out" for each in worded if _sticks_out(each, top)]
    faults += [
        f"{_name(one)}: overlaps {_name(other)}"
        for one, other in combinations(worded, 2)
        if one.parent() is other.parent() and one.geometry().intersects(other.geometry())
    ]
    if top.size() != top.size().boundedTo(room):
        faults.append(f"{_name(top)}: larger than the screen")
    return faults


def _has_words(widget):
    if isinstance(widget, QLabel | QAbstractButton):
        return bool(widget.text()) and not isinstance(widget, PileButton)
    return isinstance(widget, QTabBar | QComboBox)


def _name(widget):
    return repr(getattr(widget, "text", str)() or widget.objectName() or type(widget).__name__)


def _faults(widget):
    if widget.objectName() in _OVERFLOW_BUTTONS:
        yield "its bar is too short"
    elif isinstance(widget, QScrollArea):
        if widget.widget().width() > widget.viewport().width():
            yield "wider than its scroll area"
    elif isinstance(widget, QHeaderView):
        model, across = widget.model(), Qt.Orientation.Horizontal
        for section in range(widget.count() if widget.orientation() is across else 0):
            words = model.headerData(section, across)
            if widget.fontMetrics().horizontalAdvance(words) > widget.sectionSize(section):
                yield f"the column {words} is too narrow"
    elif isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        option.initFrom(widget)
        field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(*field, widget).width()
        if widget.fontMetrics().horizontalAdvance(widget.currentText()) > room:
            yield f"too narrow for {widget.currentText()}"
    elif _has_words(widget) and not widget.layout():  # A tile's labels are checked themselves.
        is_wrapped = isinstance(widget, QLabel) and widget.wordWrap()
        if (_widest_word(widget) if is_wrapped else widget.sizeHint().width()) > widget.width():
            yield "too narrow"
        line = widget.fontMetrics().height()
        if (widget.heightForWidth(widget.width()) if is_wrapped else line) > widget.height():
            yield "too low"


def _widest_word(label):
    """A label breaks its lines between words only."""
    document = QTextDocument(defaultFont=label.font(), documentMargin=0)
    document.setPlainText(label.text())
    option = document.defaultTextOption()
    option.setWrapMode(option.WrapMode.WordWrap)
    document.setDefaultTextOption(option)
    document.setTextWidth(1)
    return int(document.idealWidth())


def _sticks_out(widget, top):
    """Return whether any parent cuts *widget* off, other than one that scrolls to show it."""
    parent = widget
    while parent is not top and parent.objectName() != "inside":
        parent = parent.parentWidget()
        if not parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
            return True
    return False
