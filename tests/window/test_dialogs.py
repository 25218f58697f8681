"""Every dialog and panel, in both languages and themes, on the smallest screen."""

from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QPoint, QSize
from PySide6.QtGui import QColor, QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSlider,
    QTabBar,
    QToolBar,
    QWidget,
)

from freecell_qt.preferences.options import Language, TextSize, WindowTheme
from freecell_qt.table.colours import TEXT_CONTRAST, contrast
from freecell_qt.widgets.look import em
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
    for bar in top.findChildren(QMenuBar):
        assert not bar.findChild(QWidget, "qt_menubar_ext_button").isVisible()
    for area in top.findChildren(QScrollArea):
        assert not area.isVisible() or area.widget().width() <= area.viewport().width()
    for widget in top.findChildren(QWidget):
        if not widget.isVisible() or not isinstance(widget, QLabel | QAbstractButton | QTabBar):
            continue
        what = getattr(widget, "text", str)()
        assert widget.parentWidget().rect().contains(widget.geometry()), what
        assert widget.mapTo(top, widget.rect().topRight()).x() < top.width(), what
        if isinstance(widget, QLabel) and widget.wordWrap():
            assert widget.heightForWidth(widget.width()) <= widget.height(), what
        elif not widget.layout():  # The labels on a tile are checked for themselves.
            assert widget.sizeHint().width() <= widget.width(), what
            assert widget.fontMetrics().height() <= widget.height() or not what, what


def check_text_is_large_and_clear(top):
    """Judge the contrast by the pixels: the strongest of the text against the commonest."""
    picture = top.grab().toImage()
    for widget in top.findChildren(QWidget):
        if not widget.isVisible():
            continue
        assert widget.fontInfo().pixelSize() >= 0.9 * em(1), widget
        has_words = isinstance(widget, QLabel | QPushButton | QCheckBox | QRadioButton)
        is_whole = widget.visibleRegion().boundingRect() == widget.rect()
        if has_words and widget.text() and widget.isEnabled() and is_whole:
            part = picture.copy(widget.rect().translated(widget.mapTo(top, QPoint())))
            counts = Counter(part.constBits().cast("I"))
            ground = QColor(counts.most_common(1)[0][0])
            strongest = max(contrast(QColor(rgb), ground) for rgb in counts)
            assert strongest >= TEXT_CONTRAST, widget.text()


LOOKS = {
    "en": {"language": Language.ENGLISH},
    "fr": {"language": Language.FRENCH},
    "largest": {
        "language": Language.FRENCH,
        "text_size": TextSize.LARGEST,
        "window_theme": WindowTheme.LIGHT,
    },
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("screen", SCREENS)
def test_it_fits_and_each_control_has_a_name_and_a_tab_stop(launch, monkeypatch, screen, look):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SMALLEST)
    player = SCREENS[screen](lambda what: launch(what, size=(640, 480), **LOOKS[look]))
    turn_loop()
    top = player.dialog or player.window.choosing.screen or player.window
    check_nothing_is_clipped(top)
    if look == "largest":
        check_text_is_large_and_clear(top)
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
