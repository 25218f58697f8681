"""The study's panel at each size, by keyboard and by screen reader."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton

from freecell_qt.panels.study.contents import COSTLY, Share
from freecell_qt.preferences.options import Language
from tests.support.player import click_widget, wait_until
from tests.support.studies import LOSES_ONE_TWICE


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.FRENCH])
@pytest.mark.parametrize(
    ("size", "is_beside"),
    [((640, 480), False), ((800, 1200), False), ((900, 560), True), ((1366, 768), True)],
)
def test_the_panel_lies_where_there_is_room_and_hides_nothing(studied, language, size, is_beside):
    player = studied(LOSES_ONE_TWICE, size=size)
    player.prefer(language=language)
    assert player.caption
    panel, window = player.panel, player.window
    wait_until(lambda: (panel.x() > 0) is is_beside and panel.caption.height() > 60)
    assert (window.size().toTuple(), window.banner.isVisible()) == (size, False)
    assert panel.caption.scroller.verticalScrollBar().maximum() == 0
    for button in panel.findChildren(QAbstractButton):
        assert not button.isVisible() or button.width() >= button.sizeHint().width(), button.text()


def test_a_long_legend_takes_no_room_from_the_caption_in_a_small_window(studied):
    panel = studied(LOSES_ONE_TWICE, size=(640, 480)).panel
    wait_until(lambda: panel.x() == 0 and panel.width() == 640)
    height = panel.shares.height()
    panel.shares.show_shares(
        tuple(Share(f"{n} of a long name", n, COSTLY) for n in range(9, 0, -1))
    )
    assert panel.shares.height() == height
    assert panel.shares.toolTip().endswith("1 of a long name")


def test_the_current_step_stays_in_sight_when_the_window_shrinks(studied):
    player = studied(LOSES_ONE_TWICE, size=(1366, 768))
    moves = player.panel.moves
    player.keys("End")
    player.window.resize(640, 480)
    wait_until(lambda: moves.verticalScrollBar().maximum() > 0)
    assert moves.viewport().rect().contains(moves.visualRect(moves.currentIndex()).center())


def test_a_chart_that_is_narrower_than_its_labels_is_still_painted_and_clicked(studied):
    player = studied(LOSES_ONE_TWICE)
    chart = player.panel.chart
    for width in range(20, 100):
        chart.setFixedWidth(width)
        chart.repaint()
        player.keys("End")
        click_widget(chart, QPoint(5, 10))
        assert chart.value() < chart.maximum()


def test_tab_reaches_the_table_where_the_arrows_move_the_cursor(studied):
    player = studied(LOSES_ONE_TWICE)
    for _ in range(12):
        if not player.view.isAncestorOf(player.window.focusWidget()):
            player.keys("Tab")
    player.keys("Left", "Right", "Space", "Up", "Space")  # The cursor was left on column 3.
    assert player.caption.startswith("Your try: Q♦ to a free cell")


def test_a_screen_reader_hears_each_thing_once(studied, monkeypatch):
    heard = []
    monkeypatch.setattr("freecell_qt.window.study.board.announce", lambda _, x: heard.append(x))
    player = studied(LOSES_ONE_TWICE)
    assert heard
    assert not any("Working it out" in words for words in heard)
    player.keys("Right")
    assert heard[-1] == "The shortest win then takes 6 more moves."
    figures, said = player.study.figures, len(heard)
    with monkeypatch.context() as patch:
        patch.setattr("freecell_qt.window.study.captions.outlook", lambda _: "A better figure.")
        for is_reviewing, news in ((True, 0), (False, 1)):
            figures.is_reviewing = is_reviewing
            figures.changed.emit()
            assert len(heard) == said + news
    player.push("Next costly move")  # The list has lost the focus, so its row is not read.
    assert heard[-1].startswith("The queen of diamonds to a free cell cost 1 move. ")
    assert player.panel.steppers[Qt.Key.Key_Home].accessibleDescription() == "Home"


def test_a_screen_reader_finds_the_result_of_the_game_on_the_chart(studied):
    panel = studied(LOSES_ONE_TWICE).panel
    assert panel.chart.accessibleDescription().startswith(
        "Own board, won in 9. 2 over par. No win is shorter than 7."
    )
