"""The status line and the win panel."""

import re

import pytest

from freecell_qt.engine.deals import LAST_DEAL, deal
from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.options import Language, TextSize
from tests.support.boards import C2, C3, C8, board, endgame
from tests.support.games import played, store, win
from tests.support.player import turn_loop, wait_until, words_in
from tests.support.statistics import daily, write


def status_of(player):
    turn_loop()
    return re.sub("<[^>]*>", "", words_in(player.window.status))


def test_the_run_limit_is_worded_as_a_limit(launch):
    assert "Move up to 5 cards at once\n" in status_of(launch(1))
    full = launch(board("9S", "", "5S", "5C", "5D", "5H", "6S", cells="KS KH KD KC"))
    assert "Move up to 2 cards at once, 1 to an empty column" in status_of(full)
    full.drag(C3, C2)
    full.drag(C8, C3)
    assert "Move 1 card at a time" in status_of(full)
    roomy = launch(endgame("KS"), run_limit=RunLimit.DOUBLING)
    assert "Move up to 13 cards at once\n" in status_of(roomy)


def test_the_deal_leaves_the_status_line_only_for_want_of_room(launch):
    assert "Deal 617" in status_of(launch(617, size=(640, 480)))
    store(played(LAST_DEAL))
    player = launch(LAST_DEAL, size=(640, 480), live_verdict=True, text_size=TextSize.LARGEST)
    player.hint()
    assert "Deal" not in status_of(player)
    assert player.window.width() == 640
    player.window.resize(1600, 480)
    assert f"Deal {LAST_DEAL}" in status_of(player)


def test_help_is_marked_from_the_hint_on_and_through_a_restart(launch):
    player = launch(617, ask_before_leaving=False)
    player.type("1a")
    assert "With help" not in status_of(player)
    player.hint()
    assert "With help" in status_of(player)
    player.keys("Ctrl+R")
    assert "With help" in status_of(player)
    player.keys("Ctrl+Shift+N")
    assert "With help" not in status_of(player)


def test_a_deal_that_was_won_shows_the_best(launch):
    store(played(1, undos=3), played(1), played(2, aided=True))
    player = launch(1)
    assert f"your best {played(1).move_count}" in status_of(player)
    player.keys("Ctrl+Shift+N")
    assert "won before" in status_of(player)
    player.keys("Ctrl+Shift+N")
    assert not re.search("best|won before", status_of(player))


def test_the_best_goes_with_a_reset_of_the_statistics(launch):
    store(played(1))
    player = launch(1)
    wait_until(lambda: player.session.facts.live.par)
    player.until_idle()
    assert "your best" in status_of(player)
    player.session.safekeeping.reset(lambda _backup: None)
    player.until_idle()
    assert "your best" not in status_of(player)


@pytest.mark.parametrize(
    ("undos", "words"), [(0, "You matched your best ({})"), (2, "4 over your best ({})")]
)
def test_play_again_begins_the_same_deal_and_measures_it_against_the_best(launch, undos, words):
    player = launch(3)
    best = win(player)
    player.push("Play again")
    assert (player.model.game.deal, player.position, player.move_count) == (3, deal(3), 0)
    for _ in range(undos):
        player.type("1a")
        player.keys("Ctrl+Z")
    win(player)
    assert words.format(best) in player.window.win_panel.text


def test_the_status_line_counts_the_moves_to_spare_and_then_those_over(launch):
    player = launch(3)
    wait_until(lambda: player.session.facts.live.par)
    player.session.backlog.close()  # A proof might lower par.
    spare = player.session.facts.live.par - 52
    assert f"({spare} to spare)" in status_of(player)
    player.type("1a")
    assert f"({spare - 1} to spare)" in status_of(player)
    player.keys(*["Ctrl+Z", "Ctrl+Y"] * spare)
    assert f"({spare + 1} over at best)" in status_of(player)
    assert not player.model.game.aided
    player.prefer(show_par=False)
    assert "over" not in status_of(player)


def test_a_move_home_costs_none_of_the_moves_to_spare(launch):
    player = launch(endgame("QS KS", "KH"), finish_automatically=False)
    wait_until(lambda: "par 4" in status_of(player))
    assert "(1 to spare)" in status_of(player)
    player.double_click(C2)
    assert player.move_count == 1
    assert "(1 to spare)" in status_of(player)


def test_a_win_by_hints_is_not_called_perfect(launch):
    player = launch(endgame("QS KS", "KH"), finish_automatically=False)
    while not player.model.game.is_won:
        player.hint()
        player.keys("Ctrl+H")
    wait_until(lambda: player.session.facts.live.par)
    assert "At par (4)" in player.window.win_panel.text
    assert "Perfect" not in player.window.win_panel.text


def lines_of_win(player):
    win(player)
    player.until_idle(player.session.history)
    return player.window.win_panel.text.splitlines()


def test_the_win_leads_with_its_feats_and_keeps_them_through_a_study(launch):
    store(played(1, undos=40), played(5, won=False), played(2, undos=40), clock_ms=900_000)
    player = launch(3)
    wait_until(lambda: player.session.facts.live.par)
    feats = ["2 wins in a row: your best streak", "Your fewest moves and best time yet"]
    lines = lines_of_win(player)
    assert [line for line in lines if "first" not in line][1:3] == feats
    assert "par" in "".join(lines[3:])
    player.push("Study")
    player.keys("Esc")
    assert "\n".join(feats) in player.window.win_panel.text


@pytest.mark.usefixtures("written_figures")
def test_a_daily_win_tells_the_run_of_days_and_leads_to_a_new_deal(launch):
    write(daily(8, "won", 60, clock_ms=1), daily(9, "won", 60, clock_ms=1))
    player = launch(3)
    player.keys("Ctrl+Shift+D")
    assert lines_of_win(player)[1:3] == ["3 wins in a row", "The daily deal, 3 days in a row"]
    player.push("New deal")
    wait_until(lambda: player.model.day is None)


@pytest.mark.usefixtures("written_figures")
def test_a_win_with_many_feats_fits_the_smallest_window(launch):
    write(daily(7, "lost", 9), daily(8, "won", 200), daily(9, "won", 200))
    player = launch(3, size=(640, 480), language=Language("fr"), text_size=TextSize.LARGEST)
    player.keys("Ctrl+Shift+D")
    assert len(lines_of_win(player)) >= 6
    assert player.view.rect().contains(player.window.win_panel.geometry())
