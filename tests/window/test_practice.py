"""Rounds of practice through the real window, and the background reviews that supply them."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move
from freecell_qt.model.mode import State
from freecell_qt.preferences.options import Language
from freecell_qt.solver.analysis import IS_COMPILED, solve
from freecell_qt.storage import paths
from freecell_qt.storage.practice import Mistake
from freecell_qt.storage.reviews import REVIEWER, StoredReview, save_review
from tests.support.boards import C1, C2, HEARTS, SPADES, STANDARD, A, B, cards
from tests.support.games import played, store, stored_games
from tests.support.player import wait_until
from tests.support.studies import START

pytestmark = pytest.mark.skipif(not IS_COMPILED, reason="nothing is reviewed unasked")

TODAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def review_at_once(launch, monkeypatch, set_today):
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 0)
    set_today(TODAY)


def until_reviewed(player):
    player.session.reviews.note_wanted()
    player.until_analysed()


@pytest.fixture
def player(launch):
    """She has won one game. Its first move cost one, and its take-back of the Q♥ cost two."""
    player = launch(START, finish_automatically=False)
    player.type("3aah2h")
    player.drag(HEARTS, B)
    player.type("bh1a1hah2h3h")
    assert player.model.game.is_won
    until_reviewed(player)
    return player


def practise(player):
    player.keys("Ctrl+L")
    wait_until(lambda: player.session.mode.state is State.PRACTISING)
    return player.caption


def go_on(player, button="Next position"):
    last = player.study
    player.push(button)
    wait_until(lambda: player.study is not last)
    return player.caption


def solve_ending(player):
    answer = player.window.practising.practice.exercise.answer
    for move in answer[player.study.node.depth :]:
        if not player.table.position.is_won:
            player.drag(*move)
    return len(answer)


def test_a_round_begins_with_her_costliest_move_and_goes_on_with_endings(player):
    games = stored_games()
    assert "Q♥ to a free cell cost 2 moves here." in practise(player)
    assert player.panel.title.text() == "Practice, 1 of 5"
    assert (player.table.bad_arrow.move, player.table.good_arrow.move) == (Move(HEARTS, B), None)
    assert not player.window.commands.hint.isEnabled()
    player.drag(C2, A)
    assert player.caption.startswith("K♥ to a free cell cost 1 move\nThe K♥ could have ")
    player.push("Try again")
    player.drag(C1, A)
    assert player.caption.startswith("Right\n")

    assert "Q♦ to a free cell cost 1 move here." in go_on(player)
    player.type("2h")
    assert player.caption.startswith("Right\n")
    for _ in range(3):
        assert go_on(player).startswith("Win from here in ")
        length = solve_ending(player)
        assert player.caption == f"Right\nYou won in {length} moves. No win is shorter."
    assert player.panel.summary.text() == "4 of 5 right at the first try"
    assert go_on(player, "Another round").startswith("Win from here in ")
    assert player.panel.title.text() == "Practice, 1 of 5"
    player.keys("Esc")
    assert player.window.win_panel.isVisible()
    assert stored_games() == games


def test_a_miss_returns_on_a_later_day_and_twice_right_retires(player, launch, set_today):
    def questions_on(day, answer):
        set_today(TODAY + timedelta(days=day))
        player, costs = launch(), []
        caption = practise(player)
        for _ in range(2):
            if "In one of your games" in caption:
                costs.append(2 if "2 moves" in caption else 1)
                player.drag(C1, A) if answer[costs[-1]] else player.push("See the answer")
                assert player.caption
                caption = go_on(player)
        return costs

    right = {1: True, 2: True}
    assert questions_on(0, {1: True, 2: False}) == [2, 1]
    assert questions_on(0, right) == []
    assert questions_on(1, right) == [2]
    assert questions_on(3, right) == [1]
    assert questions_on(4, right) == [2]
    assert questions_on(400, right) == []


def test_the_answer_is_an_arrow_and_can_be_stepped_through(player):
    practise(player)
    start = player.table.position
    player.push("See the answer")
    move = player.table.good_arrow.move
    player.keys("Right")
    assert player.table.position == start.after(move)
    assert player.panel.summary.text() == "0 of 1 right at the first try"


def test_a_newcomer_gets_endings_that_grow_as_she_succeeds(launch):
    player = launch(617)
    player.type("1a")
    practise(player)
    assert not player.model.clock.is_running
    lengths = [solve_ending(player)]
    for _ in range(4):
        assert player.caption.startswith("Right")
        go_on(player)
        lengths.append(solve_ending(player))
    assert player.caption.startswith("Right")
    player.push("Back to my game")
    assert player.table.position[A] == cards("JD")
    assert [(game.move_count, game.aided) for game in stored_games()] == [(1, False)]
    player = launch()
    practise(player)
    assert solve_ending(player) > lengths[0]


def test_a_wrong_move_in_an_ending_is_taken_back_alone(launch, monkeypatch):
    from freecell_qt.coach.endings import make_ending

    monkeypatch.setattr(
        "freecell_qt.model.study.practice.make_ending",
        lambda _level, _seed, *rest: make_ending(2, 1, *rest),
    )
    player = launch(617)
    practise(player)
    answer = player.window.practising.practice.exercise.answer
    player.drag(*answer[0])
    assert player.caption.startswith(f"Win from here in {len(answer) - 1} moves")
    position = player.table.position
    home = next(pile for pile in (HEARTS, SPADES) if position[pile])
    player.drag(home, next(cell for cell in player.table.rules.cells if not position[cell]))
    assert " cost " in player.caption or "lost the game" in player.caption
    player.push("Try again")
    assert player.table.position == position
    solve_ending(player)
    assert player.caption.startswith("Right")
    assert player.panel.summary.text() == "0 of 1 right at the first try"


def test_she_can_take_over_from_an_answer_that_has_played_by_itself(launch, monkeypatch):
    monkeypatch.setattr("freecell_qt.model.study.study._MS_BEFORE_AN_ASIDE", 0)
    monkeypatch.setattr("freecell_qt.model.study.study._MS_BEFORE_GOING_HOME", 0)
    player = launch(617)
    practise(player)
    player.push("See the answer")
    wait_until(lambda: player.table.position.is_won)
    player.keys("Left")
    solve_ending(player)
    assert player.caption.startswith("Right")
    assert player.panel.summary.text() == "0 of 1 right at the first try"


@pytest.fixture
def lost_deal_4(launch, monkeypatch):
    """She left deal 4 with one mistake, which is stored as a review would store it."""
    store(played(4, won=False), Game.dealt(617, STANDARD))
    start, win = deal(4), solve(deal(4), STANDARD).moves
    mistake = Mistake(start, STANDARD, (Move(C1, A),), None, win)
    with closing(sqlite3.connect(paths.database())) as connection, connection:
        save_review(connection, stored_games()[0].uid, StoredReview(REVIEWER), [mistake])
    return launch(617)


def test_practice_is_never_aid(lost_deal_4, launch):
    games = stored_games()
    assert "In one of your games" in practise(lost_deal_4)
    lost_deal_4.push("See the answer")
    assert stored_games() == games
    assert not launch(4).model.game.aided


def test_the_deal_that_waits_behind_the_daily_one_is_not_practised(lost_deal_4, launch):
    player = launch(4)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    assert practise(player).startswith("Win from here")


def test_a_double_click_on_next_position_does_not_give_the_next_answer_away(player):
    practise(player)
    player.drag(C1, A)
    assert player.caption.startswith("Right")
    button = player.panel.caption.buttons[0]
    point = button.mapTo(player.window, QPoint(7, 7))
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert player.caption.startswith("Find a move")
    assert player.panel.summary.text() == "1 of 1 right at the first try"


def test_a_round_outlasts_a_change_of_language_and_ends_with_a_new_deal(player):
    player.window.resize(640, 480)
    practise(player)
    player.prefer(language=Language.FRENCH)
    assert player.caption.startswith("Trouvez")
    assert player.window.size().toTuple() == (640, 480)
    player.keys("Ctrl+N")
    wait_until(lambda: player.model.game.deal)
    assert (player.session.mode.state, player.window.practising.practice) == (State.PLAYING, None)
