"""Every screen in every language: nothing is clipped, and all can be read and reached."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize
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
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSlider,
    QTabBar,
    QToolBar,
    QWidget,
)

from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.languages import catalogues
from freecell_qt.preferences.options import Language, TextSize, WindowTheme
from freecell_qt.table.colours import TEXT_CONTRAST, contrast
from freecell_qt.table.layout import INDEX
from freecell_qt.table.pictures import Pictures
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from tests.support.clipping import clipped_in
from tests.support.player import turn_loop
from tests.support.screens import SCREENS

SMALLEST = QSize(640, 480)
LAPTOP = QSize(1366, 768)
LOOKS = (
    (LAPTOP, TextSize.LARGEST, WindowTheme.LIGHT),
    (QSize(1024, 660), TextSize.NORMAL, WindowTheme.LIGHT),  # A panel is at its narrowest here.
    (SMALLEST, TextSize.LARGEST, WindowTheme.LIGHT),
    (SMALLEST, TextSize.NORMAL, WindowTheme.DARK),
)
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


def check_text_is_large_and_clear(top):
    """Judge the contrast by the pixels: the strongest of the text against the commonest."""
    picture, notice = top.grab().toImage(), top.findChild(Notice)
    for widget in top.findChildren(QWidget):
        if not widget.isVisible():
            continue
        may_shrink = notice and notice.isAncestorOf(widget)  # Rather than cover a rank.
        assert widget.fontInfo().pixelSize() >= 0.9 * em(1) or may_shrink, widget
        has_words = isinstance(widget, QLabel | QPushButton | QCheckBox | QRadioButton)
        is_whole = widget.visibleRegion().boundingRect() == widget.rect()
        if has_words and widget.text() and widget.isEnabled() and is_whole:
            part = picture.copy(widget.rect().translated(widget.mapTo(top, QPoint())))
            counts = Counter(part.constBits().cast("I"))
            ground = QColor(counts.most_common(1)[0][0])
            strongest = max(contrast(QColor(rgb), ground) for rgb in counts)
            assert strongest >= TEXT_CONTRAST, widget.text()


def check_each_control_has_a_name_and_a_tab_stop(player, top):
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


def ranks_under_the_notice(player):
    notice, table = player.window.notice, player.table
    area = notice.geometry().toRectF() if notice.isVisible() else QRectF()
    return [
        f"the notice covers {card}"
        for card, place in table.layout.places(table.position).items()
        if area.intersects(table.layout.index(place, len(table.position[place.pile]), INDEX))
    ]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("language", catalogues())
def test_a_screen_is_whole_at_each_size(launch, monkeypatch, language, screen):
    """A dialog keeps the language that it was opened in, so only the sizes change in place."""
    room, text_size, theme = LOOKS[0]
    monkeypatch.setattr(QScreen, "availableSize", lambda _: room)
    monkeypatch.setattr(Pictures, "_draw_some", lambda _: None)  # The cards stay face down.
    options = {"language": Language(language), "text_size": text_size, "window_theme": theme}
    player = SCREENS[screen](lambda what: launch(what, size=room.toTuple(), **options))
    top = player.dialog or player.window.choosing.screen or player.window
    faults = []
    for room, text_size, theme in LOOKS:
        player.window.resize(room)
        player.prefer(text_size=text_size, window_theme=theme)
        turn_loop()
        found = clipped_in(top, room) + ranks_under_the_notice(player)
        faults += [f"{room.width()} wide, {text_size} text: {fault}" for fault in found]
        # No language changes the colours or the order of the controls.
        if language == Language.ENGLISH and room == SMALLEST:
            if text_size is TextSize.LARGEST:
                check_text_is_large_and_clear(top)
            check_each_control_has_a_name_and_a_tab_stop(player, top)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("large_print", [False, True])
def test_the_columns_make_way_for_a_long_notice_and_then_open_again(launch, large_print):
    player = launch(617, size=(640, 480), text_size="largest", large_print=large_print)
    before = player.table.layout.places(player.position)
    for count in range(5, 15):  # How many sentences reach the columns depends on the font.
        player.window.notice.say("Every word of this notice can be read. " * count)
        if player.table.layout.places(player.position) != before:
            break
    assert not ranks_under_the_notice(player)
    assert not clipped_in(player.window, SMALLEST)
    assert player.table.layout.places(player.position) != before
    player.check_table()
    player.window.notice.clear()
    assert player.table.layout.places(player.position) == before
    player.check_table()


LONG = "Donaudampfschifffahrtsgesellschaft"


@pytest.mark.parametrize(
    ("make", "area", "fault"),
    [
        (QLabel, (0, 0, 40, 90), "too narrow"),
        (QPushButton, (0, 0, 40, 90), "too narrow"),
        (QCheckBox, (0, 0, 40, 90), "too narrow"),
        (label, (0, 0, 40, 90), "too narrow"),
        (QLabel, (0, 0, 600, 4), "too low"),
        (lambda words: label(f"{words} " * 5), (0, 0, 600, 20), "too low"),
        (QPushButton, (90, 0, 600, 90), "sticks out"),
        (QLabel, (0, 420, 600, 90), "sticks out"),
        (QLabel, (0, 150, 600, 90), "overlaps"),
    ],
)
def test_the_check_finds_what_is_clipped(dressed_application, make, area, fault):
    top, widget = QWidget(), make(LONG)
    top.resize(SMALLEST)
    QLabel("A neighbour", top).setGeometry(0, 200, 600, 90)
    widget.setParent(top)
    widget.setGeometry(0, 0, 600, 190)
    assert not clipped_in(top, SMALLEST)
    widget.setGeometry(*area)
    (found,) = clipped_in(top, SMALLEST)
    assert LONG in found
    assert fault in found
