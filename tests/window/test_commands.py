import sys

import pytest

from freecell_qt.engine.deals import LAST_DEAL, RANDOM_DEALS, deal
from freecell_qt.preferences.options import Language
from freecell_qt.storage import paths
from freecell_qt.window.errors import ErrorReporter
from tests.support.boards import C1, C2, C8, A, B, D, board
from tests.support.player import turn_loop, wait_until, words_in


@pytest.mark.parametrize(
    ("typed", "number", "following"),
    [
        ("-1", -1, 1),
        ("-2", -2, -1),
        ("2147483648", 2**31, 2**31 + 1),
        ("8589934591", LAST_DEAL, 1),
        ("#11 982", 11982, 11983),
    ],
)
def test_a_selected_deal_and_the_next(launch, typed, number, following):
    player = launch(7)
    player.keys("Ctrl+D")
    player.type(typed)
    player.keys("Return")
    assert (player.position, player.window.windowTitle()) == (
        deal(number),
        f"Deal {number} – FreeCell Qt",
    )
    player.keys("Ctrl+Shift+N")
    assert player.position == deal(following)


@pytest.mark.parametrize("typed", ["0", "-3", "8589934592", "six", "1.5"])
def test_a_bad_deal_number_is_refused_with_the_range(launch, typed):
    player = launch(7)
    player.keys("Ctrl+D")
    player.type(typed)
    player.keys("Return")
    remark = player.window.choosing.screen.front.by_number.remark
    assert remark.text() == "Deals run from 1 to 8589934591; there are also -1 and -2."
    player.keys("Esc")
    assert (player.window.choosing.screen, player.model.game.deal) == (None, 7)


def test_leaving_and_restarting_ask_first_until_told_not_to(launch):
    player = launch(7)
    player.drag(C1, A)
    player.push("New")
    assert "It will count as lost." in words_in(player.dialog)
    player.push("Keep playing")
    assert (player.model.game.deal, player.move_count) == (7, 1)

    player.push("Restart")
    player.push("Do not ask again")
    player.push("Restart")
    assert (player.position, player.move_count, player.model.clock.ms) == (deal(7), 0, 0)
    assert not player.window.commands.undo.isEnabled()
    player.drag(C1, A)
    player.push("New")
    wait_until(lambda: player.move_count == 0)
    assert player.dialog is None
    assert player.model.game.deal in RANDOM_DEALS


def test_with_no_legal_move_it_says_so_without_counting_as_help(launch):
    start = board("9S KC", "9C", "9D", "9H", "5S", "5C", "5D", "5H", cells="KS KH KD")
    player = launch(start)
    assert player.notice == ""
    player.drag(C1, D)
    assert player.notice == "There is no legal move left."
    player.keys("Ctrl+Z", "Esc")
    assert (player.position, player.notice, player.model.game.aided) == (start, "", False)


def test_going_back_and_forth_gets_the_same_notice(launch):
    player = launch(board("9S 8H KC", "9C", "JD", "JH", "5S", "5C", "5D", "5H", cells="KS KH KD"))
    player.drag(C1, D)
    player.drag(C1, C2)
    assert player.notice == "There is no move left but to go back and forth."
    assert not player.model.game.aided


def test_a_pause_hides_the_cards_and_stops_the_clock(launch):
    player = launch(7)
    player.drag(C1, A)
    player.keys("Ctrl+P")
    assert not player.model.clock.is_running
    assert player.window.pause_cover.geometry() == player.view.rect()
    player.keys("2", "B", "Ctrl+Z")
    assert player.move_count == 1
    player.push("Resume")
    assert player.model.clock.is_running
    player.keys("2", "B")
    assert player.move_count == 2


def test_the_clock_starts_at_the_first_move_and_stands_while_the_window_is_away(launch):
    player = launch(7)
    assert (player.model.clock.is_running, player.model.clock.ms) == (False, 0)
    player.drag(C8, B)
    wait_until(lambda: player.model.clock.ms >= 50)
    player.window.showMinimized()
    wait_until(lambda: not player.model.clock.is_running)
    stood_at = player.model.clock.ms
    assert stood_at >= 50
    player = launch()
    assert player.session.recorder.live.clock_ms == stood_at
    assert player.model.clock.is_running


def test_the_count_and_the_clock_can_be_hidden(launch):
    player = launch(7)
    status = player.window.status
    assert (status.moves.isVisible(), status.clock.isVisible(), status.verdict.isVisible()) == (
        True,
        True,
        False,
    )
    player.prefer(show_moves=False, show_clock=False)
    assert (status.moves.isVisible(), status.clock.isVisible()) == (False, False)


def test_the_tool_bar_keeps_every_button_at_any_width_and_in_any_language(launch):
    player = launch(7)
    bar = player.window.commands.tool_bar
    for width, language in ((640, "en"), (1366, "en"), (1366, "fr"), (900, "fr"), (800, "en")):
        player.prefer(language=Language(language))
        player.window.resize(width, 600)
        turn_loop()
        turn_loop()
        assert bar.width() >= bar.sizeHint().width()
        assert all(bar.widgetForAction(action).isVisible() for action in bar.actions())
        menus = player.window.menuBar()
        assert 0 < menus.actionGeometry(menus.actions()[-1]).right() < bar.x()
        assert bar.geometry().right() < width == player.window.width()


def test_full_screen_comes_and_goes(launch):
    player = launch(7)
    player.keys("F11")
    assert player.window.isFullScreen()
    player.keys("F11")
    assert not player.window.isFullScreen()


def test_only_the_very_first_start_offers_the_lessons(launch):
    player = launch(7)
    assert "New to FreeCell?" in player.window.banner.text
    player.push("Learn to play")
    assert "all 52 cards home" in player.window.learning.panel.card.text
    assert not player.window.banner.isVisible()
    assert not launch().window.banner.isVisible()


def test_a_bug_is_logged_and_shown_once_and_the_game_goes_on(launch, monkeypatch):
    player = launch(7)
    with monkeypatch.context() as patch:
        patch.setattr("sys.excepthook", ErrorReporter(player.window).report)
        patch.setattr("sys.stderr", None)
        patch.setattr(player.view.mouse, "press", lambda event: {}["<b>oops"])
        player.click(C1)
        sys.excepthook(ValueError, ValueError("and again"), None)
    assert "KeyError: '<b>oops'" in words_in(player.dialog)
    assert "Traceback" in paths.log().read_text()
    assert "ValueError: and again" in paths.log().read_text()
    player.push("Close")
    assert player.dialog is None
    player.drag(C1, A)
    assert player.move_count == 1


def test_a_slot_cannot_write_to_the_model(launch, qtbot):
    player = launch(7)
    player.model.changed.connect(lambda: player.model.undo())
    with qtbot.captureExceptions() as raised:
        player.drag(C1, A)
    assert [kind for kind, _, _ in raised] == [RuntimeError]
    assert player.move_count == 1
