"""The study's panel at each size, by keyboard and by screen reader."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QToolTip

from freecell_qt.panels.study.panel import View
from freecell_qt.preferences.options import Language
from tests.support.player import click_widget, wait_until
from tests.support.studies import LOSES_ONE_TWICE, turn_to


@pytest.mark.parametrize("language", [Language.ENGLISH, Language("fr")])
@pytest.mark.parametrize(
    ("size", "is_beside"),
    [((640, 480), False), ((800, 1200), False), ((1100, 560), True), ((1366, 768), True)],
)
def test_the_panel_lies_where_there_is_room_and_hides_nothing(studied, language, size, is_beside):
    player = studied(LOSES_ONE_TWICE, size=size)
    player.prefer(language=language)
    panel, window = player.panel, player.window
    for view in (View.SAVINGS, View.MOVES):
        turn_to(player, view)
        assert player.caption and panel.view is view
        wait_until(lambda: (panel.x() > 0) is is_beside)
        assert (window.size().toTuple(), window.banner.isVisible()) == (size, False)
        for button in panel.findChildren(QAbstractButton):
            is_whole = button.layout() or button.width() >= button.sizeHint().width()
            assert not button.isVisible() or is_whole, button.text()
    assert panel.steps.scroller.verticalScrollBar().maximum() == 0
    assert panel.chart.isVisible() is (size != (640, 480))


def test_in_the_smallest_window_the_cards_keep_three_quarters_of_their_width(studied):
    player = studied(LOSES_ONE_TWICE, size=(640, 480))
    studied_width = player.table.layout.card.width()
    player.keys("Esc")
    assert studied_width >= 0.75 * player.table.layout.card.width()


def test_the_chart_gives_its_value_under_the_pointer(studied):
    player = studied(LOSES_ONE_TWICE, size=(1366, 768))
    chart = player.panel.chart
    player.glide(chart.mapTo(player.window, QPoint(round(chart.x_of(2)), 20)))
    assert QToolTip.text() == "3. Q♦ to a free cell cost 1 move\nAt best, 9 moves in all"
    QToolTip.hideText()


def test_the_current_step_stays_in_sight_when_the_window_shrinks(studied):
    player = studied(LOSES_ONE_TWICE, size=(1366, 768))
    moves = player.panel.moves
    player.keys("End")
    player.window.resize(640, 480)
    wait_until(lambda: moves.verticalScrollBar().maximum() > 0)
    assert moves.viewport().rect().contains(moves.visualRect(moves.currentIndex()).center())


def test_a_chart_that_is_narrower_than_its_labels_is_still_painted_and_clicked(studied):
    player = studied(LOSES_ONE_TWICE, size=(1366, 768))
    chart = player.panel.chart
    for width in range(20, 100):
        chart.setFixedWidth(width)
        chart.repaint()
        player.keys("End")
        click_widget(chart, QPoint(5, 10))
        assert chart.value() < chart.maximum()


def test_tab_reaches_the_table_where_the_arrows_move_the_cursor(studied):
    player = studied(LOSES_ONE_TWICE)
    for _ in range(16):
        if not player.view.isAncestorOf(player.window.focusWidget()):
            player.keys("Tab")
    player.keys("Left", "Right", "Space", "Up", "Space")  # The cursor was left on column 3.
    assert player.caption.startswith("Your try: Q♦ to a free cell")


def test_a_screen_reader_hears_each_thing_once(studied, monkeypatch):
    heard = []
    monkeypatch.setattr(
        "freecell_qt.window.study.game_study.announce", lambda _, x: heard.append(x)
    )
    player = studied(LOSES_ONE_TWICE, size=(1366, 768))
    assert heard
    assert not any("Working it out" in words for words in heard)
    assert heard[-1].startswith("Leave a card where it is, Steps 1 to 2, saves 1. ")
    assert "You: 2 moves. queen of hearts to a cell, " in heard[-1]
    player.keys("Home", "Right")
    assert heard[-1] == "The shortest win then takes 6 more moves."
    figures, said = player.study.figures, len(heard)
    with monkeypatch.context() as patch:
        patch.setattr(
            "freecell_qt.window.study.captions.Captions._outlook", lambda *_: "A better figure."
        )
        for is_reviewing, news in ((True, 0), (False, 1)):
            figures.is_reviewing = is_reviewing
            figures.changed.emit()
            assert len(heard) == said + news
    player.push("Next costly move")  # The list has lost the focus, so its row is not read.
    assert heard[-1].startswith("The queen of diamonds to a free cell cost 1 move. ")
    assert player.panel.steps.steppers[Qt.Key.Key_Home].accessibleDescription() == "Home"


def test_a_screen_reader_finds_the_result_of_the_game_on_the_chart(studied):
    panel = studied(LOSES_ONE_TWICE).panel
    assert panel.chart.accessibleDescription().startswith(
        "Own board. Won in 9: 2 over par. Par, the shortest win, is 7."
    )
