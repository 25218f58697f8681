"""The Finish button, the welcome, and what is said only until it has been learnt."""

import pytest
from PySide6.QtWidgets import QPushButton

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import PILES
from freecell_qt.preferences.options import Speed
from freecell_qt.solver.analysis import Verdict, solve
from tests.support.boards import C1, C2, C3, C4, DOUBLING, A, D, board, endgame
from tests.support.player import turn_loop, wait_until

ONE_IN_THE_WAY = endgame("QS KS", "QH KD", "KH", cells="KC")
LONG = "2C 2D 2S 3C 3D 3S KS QH JS TH 9S 8H 7S 6H 5S 4H 3H 4S 9C"


def choices(player):
    return [b.text() for b in player.window.notice.findChildren(QPushButton) if b.isVisible()]


def cards_under(player, panel):
    layout, position = player.table.layout, player.position
    piles = (pile for pile in PILES if position[pile])
    return [pile for pile in piles if layout.area(position, pile).intersects(panel.geometry())]


def test_finish_is_offered_while_foundation_moves_alone_win_the_live_game(launch):
    player = launch(ONE_IN_THE_WAY)
    finish = player.window.finish_button
    player.drag(C1, C4)
    assert finish.isVisible()
    assert not cards_under(player, finish)
    for keys, is_offered in (("Ctrl+Z", False), ("Ctrl+Y", True), ("Ctrl+P", False)):
        player.keys(keys)
        assert finish.isVisible() is is_offered
    player.keys("Ctrl+P", "Ctrl+E")
    assert not finish.isVisible()
    player.keys("Esc")
    player.push("Finish")
    assert (player.model.game.is_won, player.move_count) == (True, 3 + 6)
    assert not finish.isVisible()


def test_finish_is_offered_in_a_resumed_game_and_by_keyboard(launch):
    launch(ONE_IN_THE_WAY).drag(C1, C4)
    player = launch()
    player.keys("Tab", "Space")
    assert player.model.game.is_won


def test_the_welcome_sets_the_rules_of_windows_in_one_click(launch):
    player = launch(617)
    player.push("Play like Windows")
    assert player.model.rules == DOUBLING
    assert player.session.settings.preferences.send_home is SendHome.WINDOWS
    assert not player.window.banner.isVisible()
    assert "longer runs can move" in player.notice


@pytest.mark.parametrize("way", ["help", "win"])
def test_the_welcome_goes_after_the_help_or_a_win(launch, way):
    player = launch(endgame("KS"), speed=Speed.FAST)
    assert player.window.banner.isVisible()
    if way == "help":
        player.keys("F1")
    else:
        player.drag(C1, C2)
        height = player.view.height()
        wait_until(lambda: player.view.height() > height)
        assert player.table.celebration.is_running
        assert player.window.focusWidget().text() == "New deal"
    assert not player.window.banner.isVisible()


def test_the_first_row_of_undos_says_what_they_cost(launch):
    player = launch(617)
    player.type("1a2b3c")
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.notice == "Each undo counts as a move."
    player.keys("Ctrl+Y", "Ctrl+Z")
    assert player.notice == ""
    player = launch()
    player.keys("Ctrl+Z")
    assert (player.position, player.notice) == (deal(617), "")


def test_the_first_hint_says_what_it_costs_and_how_to_play_it(launch):
    player = launch(617)
    player.hint()
    assert player.notice.splitlines()[1:] == [
        "Ask again to play it.",
        "With help, a win still counts, but it sets no record.",
    ]
    assert player.dialog is None
    player.keys("Ctrl+H")
    player = launch(618)
    player.hint()
    assert len(player.notice.splitlines()) == 1


def test_a_refusal_stops_repeating_the_rule(launch):
    player, said = launch(617), []
    for _ in range(4):
        player.drag(C1, C2)
        said.append(player.notice)
    assert all("cards go down by one" in words for words in said[:3])
    assert said[3] == said[0].split(":")[0] + "."


def test_a_dead_end_offers_the_same_ways_out_asked_or_not(launch):
    player = launch(board("9S KC", "9C", "9D", "9H", "5S", "5C", "5D", "5H", cells="KS KH KD"))
    player.drag(C1, D)
    assert choices(player) == ["Rewind", "Restart", "New deal"]
    player.keys("Ctrl+K")
    wait_until(lambda: "cannot be won" in player.notice)
    assert choices(player) == ["Rewind", "Restart", "New deal"]


@pytest.mark.parametrize("size", [(640, 480), (800, 1200), (1920, 1080)])
@pytest.mark.parametrize("column", [0, 3, 6])
def test_a_notice_covers_no_card_of_a_long_column(launch, size, column):
    columns = ["9D", "5C", "5D", "5H", "6C", "6D"]
    columns.insert(column, LONG)
    player = launch(board(*columns, "KD", home="AC AD 2H AS"), size=size)
    player.click_move(C3, A)
    player.click_move(C2, A)
    notice = player.window.notice
    assert notice.isVisible()
    assert not cards_under(player, notice)
    assert player.view.rect().contains(notice.geometry())


def test_text_on_the_table_grows_with_the_cards(launch):
    player, heights = launch(617), []
    for size in ((1000, 700), (2400, 1680), (1000, 700)):
        player.window.resize(*size)
        turn_loop()
        player.drag(C1, C2)
        heights.append(player.window.notice.height())
    assert heights[1] > 1.6 * heights[0] == 1.6 * heights[2]


@pytest.mark.parametrize("is_resumed", [False, True])
def test_an_untouched_random_deal_is_replaced_when_new_rules_lose_it(
    launch, monkeypatch, is_resumed
):
    with monkeypatch.context() as patch:
        patch.setattr("random.choice", lambda _: 617)
        player = launch()
    player = launch() if is_resumed else player
    player.prefer(cells=1)
    wait_until(lambda: player.model.game.deal != 617)
    assert solve(player.position, player.model.rules).verdict is Verdict.WINNABLE


def test_a_deal_that_she_chose_stays_though_new_rules_lose_it(launch):
    player = launch(617)
    player.prefer(cells=1)
    player.until_idle(player.session.dealer)
    assert solve(player.position, player.model.rules).verdict is Verdict.LOST
    assert player.model.game.deal == 617
