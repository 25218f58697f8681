"""What is free in a study, and what marks a game as aided."""

import pytest

from freecell_qt.model.mode import State
from freecell_qt.notation.export import write_record
from tests.support.boards import (
    C1,
    C3,
    HEARTS,
    SPADES,
    A,
    B,
    cards,
)
from tests.support.games import played, store, stored_games
from tests.support.player import words_in
from tests.support.studies import START, spoken_rows


def test_a_won_record_of_the_game_that_waits_shows_no_figures_unasked(launch):
    player = launch(1)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    player.paste(write_record(played(1)))
    assert not player.study.has_figures
    player.keys("Esc", "Ctrl+Shift+D")
    assert (player.model.game.deal, player.model.game.aided) == (1, False)


def test_stepping_through_a_game_under_way_is_free_and_leaves_it_as_it_was(studied):
    player = studied("2a ah")
    position, log = player.position, list(player.model.game.log)
    assert player.table.position == position
    player.keys("Home", "Right")
    player.drag(A, HEARTS)  # This is the game's own move, and no variation.
    assert "cost" not in words_in(player.panel) + "".join(spoken_rows(player))
    player.keys("Home", "Esc")
    assert (player.table.position, player.model.game.log) == (position, log)
    player.type("3h")
    assert (player.move_count, player.model.game.aided) == (3, False)


@pytest.mark.parametrize("ask", [lambda p: p.push("Show the figures"), lambda p: p.drag(C3, B)])
def test_the_figures_or_a_variation_are_aid(studied, ask):
    player = studied("2a ah")
    ask(player)
    player.until_idle(player.study)
    assert player.panel.summary.text().startswith("Par, the shortest win, is 7.")
    assert [(game.aided, game.move_count) for game in stored_games()] == [(True, 2)]


def test_go_on_from_here_plays_the_line_into_the_live_game(studied):
    player = studied("2a ah 3a")
    player.keys("Left")
    player.drag(C1, B)
    player.drag(C1, SPADES)
    player.push("Go on from here")
    assert (player.dialog, player.session.mode.state) == (None, State.PLAYING)
    assert (player.position[B], player.position[A], player.position[C1]) == (cards("KS"), (), ())
    player.check_table()
    # Three moves, one undo back to where the line branches, and its two moves.
    assert [(g.result, g.aided, g.move_count) for g in stored_games()] == [("playing", True, 6)]


def test_help_seen_on_a_deal_marks_its_games_up_to_its_first_win(launch):
    player = launch(617)
    player.keys("Ctrl+E")
    player.push("Show the figures")
    player.keys("Esc", "Ctrl+Shift+N")
    assert not player.model.game.aided
    assert launch(617).model.game.aided


def test_a_won_record_of_the_live_deal_shows_no_figures_unasked(launch):
    player = launch(1)
    player.type("1a")
    player.paste(write_record(played(1)))
    assert not player.model.game.aided
    player.push("Show the figures")
    assert player.model.game.aided


@pytest.mark.parametrize("start", [1, START], ids=["a deal that was won before", "a board"])
def test_the_figures_of_a_game_that_waits_are_aid(launch, start):
    store(played(1))
    launch(start, finish_automatically=False).type("2a")
    player = launch(617)
    player.window.studying.open_stored(player.session.history.stored_game(stored_games()[1].uid))
    assert not stored_games()[1].aided
    player.push("Show the figures")
    assert [game.aided for game in stored_games()] == [False, True]
    player = launch(start)
    assert (player.move_count, player.model.game.aided) == (1, True)
    assert not player.window.banner.isVisible()
