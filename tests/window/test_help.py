"""The help lies beside the table, and says what holds for this player."""

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.options import Language
from tests.support.boards import C1, A
from tests.support.lessons import open_lesson
from tests.support.player import click_widget


def page(player, index):
    panel = player.window.helping.panel
    click_widget(panel.topics, panel.topics.tabRect(index).center())
    return panel.page.toPlainText()


def picture(player):
    document = player.window.helping.panel.page.document()
    return document.resource(document.ResourceType.ImageResource, "picture")


def test_the_help_stays_open_while_the_player_plays(launch):
    player = launch(617, size=(1366, 768))
    player.keys("F1")
    panel = player.window.helping.panel
    assert panel.topics.count() == 5
    assert not panel.geometry().intersects(player.view.geometry())
    player.drag(C1, A)
    player.type("2b")
    player.keys("Esc")
    assert player.move_count == 2
    assert panel.isVisible()
    player.push("Close")
    assert player.window.helping.panel is None


def test_the_help_by_keys(launch):
    player = launch(617)
    player.keys("F1", "Right", "Right")
    assert "Ctrl+Z" in player.window.helping.panel.page.toPlainText()
    player.keys("Esc")
    player.type("1a")
    assert (player.window.helping.panel, player.move_count) == (None, 1)


def test_the_help_follows_the_rules_the_deck_and_the_language(launch):
    player = launch(617, size=(1366, 768))
    player.keys("F1")
    assert "You have 4" in page(player, 0)
    assert "by themselves" not in page(player, 0)
    assert "plus one for each empty column" in page(player, 1)
    linear = picture(player)
    player.prefer(run_limit=RunLimit.DOUBLING, cells=2, send_home=SendHome.WINDOWS)
    assert "Each empty column doubles" in page(player, 1)
    assert picture(player) != linear
    assert "You have 2" in page(player, 0)
    assert "by themselves, as in Windows" in page(player, 0)
    for change in (
        {"large_print": True},
        {"table_colour": "#223355"},
        {"language": Language("fr")},
    ):
        before = picture(player)
        player.prefer(**change)
        assert picture(player) != before
    assert "Montez les 52 cartes" in page(player, 0)


def test_a_game_under_way_keeps_its_rules_in_the_help(launch):
    player = launch(617, size=(1366, 768))
    player.type("1a")
    player.prefer(run_limit=RunLimit.DOUBLING)
    player.keys("F1")
    assert "plus one for each empty column" in page(player, 1)


def test_the_help_gives_its_place_back_to_a_lesson_and_gives_way_to_the_study(launch):
    player = launch(617)
    learning = open_lesson(player, "home")
    player.keys("F1")
    assert not learning.panel.isVisible()
    player.keys("F1")
    assert learning.panel.isVisible()
    player.keys("Esc", "F1", "Ctrl+E")
    assert player.window.helping.panel is None
    assert player.panel.isVisible()


def test_the_tabs_are_whole_when_the_help_opens_over_another_panel(launch):
    player = launch(617, size=(1176, 724), language=Language("de"), text_size="largest")
    player.keys("Ctrl+E", "F1")
    tabs = player.window.helping.panel.topics
    tabs.setTabText(0, tabs.tabText(0))  # This makes it measure the tabs again.
    assert tabs.width() >= tabs.sizeHint().width()
