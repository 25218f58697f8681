"""Every dialog and panel, in both languages, on the smallest screen."""

import pytest
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QSlider,
    QTabBar,
    QToolBar,
    QWidget,
)

from freecell_qt.preferences.options import Language
from tests.support.player import turn_loop
from tests.support.screens import SCREENS

SMALLEST = QSize(640, 480)
CONTROLS = (QAbstractButton, QAbstractScrollArea, QComboBox, QLineEdit, QSlider, QTabBar)


def controls_of(top):
    return [
        widget
        for widget in top.findChildren(QWidget)
        if isinstance(widget, CONTROLS)
        and not isinstance(widget, QScrollArea | QHeaderView)
        and widget.isVisible()
        and widget.isEnabled()
        # The arrow keys lead to the other segments of a choice.
        and not (isinstance(widget, QRadioButton) and not widget.isChecked())
        and not isinstance(widget.parent(), QToolBar)  # The menus have all of its commands.
    ]


def check_nothing_is_clipped(top):
    # An answer of the solver may have just changed a label. Each pass lays out one more parent.
    for _ in range(4):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    assert top.size() == top.size().boundedTo(SMALLEST)
    for widget in top.findChildren(QWidget):
        if not widget.isVisible() or not isinstance(widget, QLabel | QAbstractButton | QTabBar):
            continue
        what = getattr(widget, "text", str)()
        assert widget.parentWidget().rect().contains(widget.geometry()), what
        assert widget.mapTo(top, widget.rect().topRight()).x() < top.width(), what
        if isinstance(widget, QLabel) and widget.wordWrap():
            assert widget.heightForWidth(widget.width()) <= widget.height(), what
        else:
            assert widget.sizeHint().width() <= widget.width(), what


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.FRENCH])
@pytest.mark.parametrize("screen", SCREENS)
def test_it_fits_and_each_control_has_a_name_and_a_tab_stop(launch, monkeypatch, screen, language):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SMALLEST)
    player = SCREENS[screen](lambda what: launch(what, language=language, size=(640, 480)))
    turn_loop()
    top = player.dialog or player.window
    check_nothing_is_clipped(top)
    controls = controls_of(top)
    for control in controls:
        assert control.accessibleName() or control.text()
        # Screen readers see no child of a view but its viewport.
        assert (
            player.view.viewport().isAncestorOf(control)
            or not player.view.isAncestorOf(control)
            or control is player.view
        )

    if top is player.window:  # The piles are one stop, with the arrows to go between them.
        others = (*player.view.buttons.values(), player.view)
        controls = [control for control in controls if control not in others]
    reached = []
    for _ in range(len(controls) + 3):
        player.keys("Tab")
        reached.append(QApplication.focusWidget())
    assert not [control for control in controls if control not in reached]
