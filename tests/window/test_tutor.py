"""The tutor stops a move that is proven to lose, and is help only once it has spoken."""

import threading

import pytest

from freecell_qt.coach.lessons.course import whole_game
from freecell_qt.model import tutor
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import Verdict, solve
from freecell_qt.storage import paths
from freecell_qt.widgets.segments import Segments
from tests.support.boards import STANDARD, careless_moves, way_to_lose
from tests.support.lessons import open_lesson
from tests.support.player import until_idle, wait_until

MOVES, BEFORE = way_to_lose(4, 3)


def play(player, moves):
    for move in moves:
        player.drag(*move)
    until_idle(player.window.findChild(tutor.Tutor))


@pytest.fixture
def player(launch):
    """The player is about to lose."""
    player = launch(4, tutor=True, ask_before_leaving=False)
    play(player, MOVES[:BEFORE])
    assert not player.notice
    assert not player.model.game.aided
    return player


def test_rethink_takes_the_move_back_and_costs_an_undo(player):
    winnable = player.position
    play(player, [MOVES[BEFORE]])
    assert player.notice.startswith(
        "7♥ to a free cell loses the game.\nAfter it, the A♣ can never be uncovered."
    )
    assert player.model.game.aided
    player.push("Rethink")
    assert (player.position, player.move_count) == (winnable, BEFORE + 2)
    assert player.table.bad_arrow.move == MOVES[BEFORE]
    assert "you can still win" in player.notice
    assert player.notice.endswith("Each undo counts as a move.")


def test_rethink_by_keys(player):
    play(player, [MOVES[BEFORE]])
    player.keys("Tab", "Return")
    assert player.model.node.depth == BEFORE


def test_after_play_anyway_it_is_silent_until_the_move_is_undone(player):
    play(player, [MOVES[BEFORE]])
    player.push("Play anyway")
    play(player, [MOVES[BEFORE + 1]])
    assert "the game" not in player.notice
    player.keys("Ctrl+Z", "Ctrl+Z")
    play(player, [MOVES[BEFORE]])
    assert "loses the game" in player.notice


def test_a_further_move_is_no_answer(player):
    play(player, [MOVES[BEFORE]])
    player.drag(*MOVES[BEFORE + 1])
    assert "lost the game, 1 move before this one" in player.notice


def test_input_does_not_wait_for_a_slow_proof(player, monkeypatch):
    gate, find_rewind = threading.Event(), tutor.find_rewind
    monkeypatch.setattr(tutor, "find_rewind", lambda *a: gate.wait(30) and find_rewind(*a))
    for move in MOVES[BEFORE:]:
        player.drag(*move)
    has_played_on = player.move_count == len(MOVES) and not player.model.game.aided
    gate.set()
    assert has_played_on
    wait_until(lambda: "lost the game, 3 moves before this one" in player.notice)
    player.push("Rethink")
    assert (player.model.node.depth, player.move_count) == (BEFORE, len(MOVES) + 4)


def test_it_is_off_at_first_and_offered_after_a_loss(launch):
    player = launch(4, ask_before_leaving=False)
    play(player, MOVES)
    assert not player.model.game.aided
    player.keys("Ctrl+N")
    wait_until(lambda: "Would you like a tutor?" in player.notice)
    player.push("Turn on the tutor")
    assert Settings(paths.settings()).preferences.tutor


def test_an_offer_that_was_declined_is_not_made_again(launch):
    player = launch(4, ask_before_leaving=False)
    for is_offered in (True, False):
        player.type("1a")
        player.keys("Ctrl+Shift+N")
        assert ("tutor" in player.notice) is is_offered
        if is_offered:
            player.push("No, thanks")


def test_it_is_on_in_the_first_whole_game_whatever_the_preference(launch):
    player = launch(617)
    open_lesson(player, "first-game")
    for seed in range(100):
        line = list(
            zip(range(30), careless_moves(whole_game().start, STANDARD, seed), strict=False)
        )
        if solve(line[-1][1][1], STANDARD).verdict is Verdict.LOST:
            break
    play(player, [move for _, (move, _) in line])
    assert "the game" in player.notice
    player.push("Rethink")
    assert solve(player.position, STANDARD).verdict is Verdict.WINNABLE
    assert not player.session.settings.preferences.tutor


def test_it_shares_one_choice_with_the_live_verdict(launch):
    player = launch(4, live_verdict=True)
    player.keys("Ctrl+,")
    choice = player.control("warning")
    assert isinstance(choice, Segments)
    assert choice.buttons[2].isChecked()
    choice.setFocus()
    for wanted in ((True, False), (False, False)):
        player.keys("Left")
        stored = Settings(paths.settings()).preferences
        assert (stored.tutor, stored.live_verdict) == wanted
