"""The status line and the win panel."""

import re

import pytest

from freecell_qt.engine.deals import LAST_DEAL, deal
from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.options import TextSize
from tests.support.boards import C2, C3, C8, board, endgame
from tests.support.games import played, store, win
from tests.support.player import turn_loop, wait_until, words_in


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


def test_a_deal_that_she_has_won_shows_her_best(launch):
    store(played(1, undos=3), played(1), played(2, aided=True))
    player = launch(1)
    assert f"your best {played(1).move_count}" in status_of(player)
    player.keys("Ctrl+Shift+N")
    assert "won before" in status_of(player)
    player.keys("Ctrl+Shift+N")
    assert not re.search("best|won before", status_of(player))


def test_her_best_goes_with_a_reset_of_the_statistics(launch):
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
def test_play_again_begins_the_same_deal_and_measures_it_against_her_best(launch, undos, words):
    player = launch(3)
    best = win(player)
    player.push("Play again")
    assert (player.model.game.deal, player.position, player.move_count) == (3, deal(3), 0)
    for _ in range(undos):
        player.type("1a")
        player.keys("Ctrl+Z")
    win(player)
    assert words.format(best) in player.window.win_panel.text
