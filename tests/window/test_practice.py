"""Rounds of practice through the real window, and the reviews that supply them."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from freecell_qt.coach.exercise.judge import Outcome
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.savings import best_savings
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.model.mode import State
from freecell_qt.notation.canonical import write_board
from freecell_qt.preferences.options import Language, TextSize
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, short_line
from freecell_qt.storage import paths
from freecell_qt.storage.codec import encode_moves
from freecell_qt.storage.connections import open_for_reading
from freecell_qt.storage.reviews import review_of
from tests.support.boards import C1, C2, STANDARD, A, cards, endgame
from tests.support.exercises import line
from tests.support.games import played, store, stored_games
from tests.support.player import click_widget, turn_loop, wait_until
from tests.support.studies import START

pytestmark = pytest.mark.skipif(not IS_COMPILED, reason="nothing is reviewed unasked")

TODAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def today(launch, set_today):
    set_today(TODAY)


@pytest.fixture
def player(launch):
    """The player has just won a game, in which the K♠ stopped in a cell for nothing."""
    player = launch(START, finish_automatically=False)
    player.type("1aa41h4h2h2h3h3h")
    assert player.model.game.is_won
    return player


def panel(player):
    return player.window.practising.panel


def words(player):
    player.until_idle(player.study)
    return panel(player).card.text


def practise(player):
    player.keys("Ctrl+L")
    wait_until(lambda: player.session.mode.state is State.PRACTISING)
    return words(player)


def after(player, action, *given):
    """Return the words of the exercise that *action* leads to."""
    last = player.study
    action(*given)
    wait_until(lambda: player.study is not last)
    turn_loop()
    return words(player)


def go_on(player, button="Next"):
    return after(player, player.push, button)


def solve(player):
    attempt = player.study
    for move in attempt.exercise.answer:
        player.until_idle(attempt)
        if attempt.takes_moves:
            player.drag(*move)
    assert words(player).startswith("Right\n")
    return attempt.exercise


def is_own(player):
    return panel(player).summary.text().startswith("From ")


def test_right_after_a_win_a_round_begins_with_that_game_and_goes_on_with_endings(player):
    games = stored_games()
    practise(player)
    assert (is_own(player), panel(player).kicker.text()) == (True, "Practice, 1 of 5")
    assert not player.window.commands.hint.isEnabled()
    player.drag(C2, A)
    assert player.study.outcome is not Outcome.RIGHT and words(player)
    player.push("Try again")
    player.push("Show me")
    assert words(player).startswith("The answer\nK♠ to ")
    for level in range(1, 5):
        assert go_on(player).startswith("Win from here in ")
        assert panel(player).level.text() == f"Level {level} of 13"
        assert panel(player).summary.text() == "Nothing from your games is due now."
        length = len(solve(player).answer)
        assert words(player).startswith(f"Right\nYou won in {length} moves. The trap was ")
    assert panel(player).summary.text() == "4 of 5 right at the first try"
    assert go_on(player, "Another round").startswith("Win from here in ")
    assert panel(player).kicker.text() == "Practice, 1 of 5"
    player.keys("Esc")
    assert player.window.win_panel.isVisible()
    assert stored_games() == games


def test_a_game_gives_two_exercises_a_miss_returns_and_twice_right_retires(launch, set_today):
    start = endgame("JS QS KS", "QH KH", "QD KD")
    moves = line(start, "1a a4 2a a5 3a a6 1a 1h ah 4h 2h 5h 3h 6h")
    game = Game.of_line(start, STANDARD, moves)
    assert len(best_savings(game.node.path(), Cancel())) == 3
    store(game)
    starts = []

    def asked_on(day, *, misses=None):
        set_today(TODAY + timedelta(days=day))
        player, asked = launch(START), []
        practise(player)
        due = player.window.practising.summary().due
        while is_own(player):
            starts.extend({player.table.position} - set(starts))
            asked.append(starts.index(player.table.position))
            player.push("Show me") if asked[-1] == misses else solve(player)
            go_on(player)
        assert due == len(asked)
        return asked

    assert asked_on(0, misses=0) == [0, 1]
    assert asked_on(0) == []
    assert asked_on(1) == [0]
    assert asked_on(4) == [0, 1]
    assert asked_on(400) == []


def test_a_losing_move_that_was_rewound_comes_first_and_waiting_does_not_pass_it(launch):
    start = deal(100609)
    moves = line(start, "4a 48 4b 47 4h 31 2c 2d 25 42 45 34 35")
    game = Game(start, STANDARD, 100609, Game.of_line(start, STANDARD, moves).log)
    while not (win := short_line(game.position, STANDARD).moves):
        game.record(Entry(Action.UNDO))
    losing = moves[game.node.depth]
    for move in win:
        game.record(Entry(Action.MOVE, (move,)))
    store(game)
    player = launch(START)
    assert practise(player).startswith("Get past the losing move\nYour move ")
    assert (panel(player).title.text(), player.table.bad_arrow.move) == ("Keep a way out", losing)
    player.drag(*losing)
    assert " loses the game\n" in words(player)
    player.push("Try again")
    solve(player)


def test_practice_is_never_aid_and_leaves_out_a_deal_that_is_on_the_table_or_waits(launch):
    store(played(4))
    player = launch(START)
    practise(player)
    assert panel(player).summary.text() == "From your game of deal 4"
    player.push("Skip")
    player = launch(4)
    assert not player.model.game.aided
    practise(player)
    assert not is_own(player)
    player.keys("Esc")
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    practise(player)
    assert not is_own(player)


def test_the_answer_to_a_deal_that_was_never_won_does_not_mark_its_next_game(launch):
    store(Game(deal(4), STANDARD, 4, played(4).log[:40]), Game.dealt(5, STANDARD))
    player = launch(START)
    practise(player)
    assert is_own(player)
    player.push("Show me")
    assert not launch(4).model.game.aided


def test_a_cost_that_no_short_way_shows_is_never_an_exercise(launch, monkeypatch):
    monkeypatch.setattr("freecell_qt.coach.study.review.best_savings", lambda *_: ())
    store(Game(deal(4), STANDARD, 4, played(4).log[:12]), Game.dealt(5, STANDARD))
    player = launch(START)
    player.session.reviews.note_wanted()
    player.until_analysed()
    with closing(open_for_reading(paths.database())) as connection:
        assert review_of(connection, stored_games()[0].uid).costs
    assert player.window.practising.summary().due == 0


def test_a_goal_is_named_even_if_only_safe_cards_move(player):
    assert "○ K♠ heads a column" in practise(player)


def test_by_keys_the_player_chooses_endings_or_an_idea_and_skips_ahead(player, launch):
    practise(player)
    panel(player).topics.setFocus()
    assert after(player, player.keys, "Down").startswith("Win from here in 16 moves\n")
    assert not panel(player).easier.isEnabled()
    panel(player).harder.setFocus()
    assert after(player, player.keys, "Space").startswith("Win from here in 19 moves\n")
    assert after(player, click_widget, panel(player).harder).startswith("Win from here in 21 ")
    assert go_on(player, "Skip").startswith("Win from here in 21 ")
    assert panel(player).kicker.text() == "Practice, 1 of 5"
    assert not panel(player).lesson.isVisible()  # It would give the trap away.
    player.push("Show me")
    assert player.window.practising.summary() == (1, 1)


@pytest.mark.parametrize("idea", [Kind.TWICE, Kind.LOSES])
def test_an_idea_has_exercises_for_a_newcomer_and_leads_to_its_lesson(launch, idea, monkeypatch):
    monkeypatch.setattr("random.getrandbits", lambda _bits: 4)
    player, asked = launch(617), []
    player.type("1a")
    player.window.practising.lesson_asked.connect(lambda idea, _way_back: asked.append(idea))
    player.window.practising.open(idea)
    wait_until(lambda: player.session.mode.state is State.PRACTISING)
    assert not player.model.clock.is_running
    assert "your game" not in words(player)
    assert solve(player).idea is idea
    assert panel(player).title.text() == panel(player).topics.currentText()
    player.push("Lesson on this idea")
    player.push("Back to practice")
    player.push("Back to my game")
    assert (asked, player.table.position[A]) == ([idea], cards("JD"))
    assert [(game.move_count, game.aided) for game in stored_games()] == [(1, False)]
    assert player.window.practising.summary() == (0, 0)


def test_a_double_click_on_next_does_not_give_the_next_answer_away(player):
    practise(player)
    solve(player)
    point = panel(player).card.go_on.mapTo(player.window, QPoint(7, 7))
    window, left = player.window.windowHandle(), Qt.MouseButton.LeftButton
    assert after(player, lambda: QTest.mouseDClick(window, left, pos=point)).startswith("Win ")
    assert panel(player).kicker.text() == "Practice, 2 of 5"


@pytest.mark.parametrize("text_size", TextSize)
def test_in_the_smallest_window_the_goal_and_the_moves_to_spare_are_in_sight(player, text_size):
    player.prefer(text_size=text_size)
    player.window.resize(640, 480)
    practise(player)
    turn_loop()
    card = panel(player).card
    for shown in (*card.wants, card.note, card.show_me):
        assert shown.visibleRegion().boundingRect() == shown.rect()


def test_a_round_outlasts_a_change_of_language_and_ends_with_a_new_deal(player):
    player.window.resize(640, 480)
    practise(player)
    player.drag(C1, A)
    position = player.table.position
    player.prefer(language=Language("fr"))
    assert panel(player).card.again.text() == "Réessayer"
    assert (player.window.size().toTuple(), player.table.position) == ((640, 480), position)
    player.keys("Ctrl+N")
    wait_until(lambda: player.model.game.deal)
    assert (player.session.mode.state, player.window.practising.practice) == (State.PLAYING, None)


def test_what_version_2_stored_is_worked_out_again_and_keeps_its_progress(launch):
    """Of the two exercises that the game gives now, one was a mistake that has retired."""
    game = played(4)
    path = game.node.path()
    best = max(best_savings(path, Cancel()), key=lambda s: (s.asides > 0, s.saves, -s.asides))
    paths.database().parent.mkdir()
    with closing(sqlite3.connect(paths.database())) as connection, connection:
        connection.executescript((Path(__file__).parents[1] / "storage/version_2.sql").read_text())
        connection.executescript("DELETE FROM games WHERE id > 1; DELETE FROM entries")
        start, end = write_board(game.start), write_board(game.position)
        connection.execute(
            "UPDATE games SET (deal, result, move_count, aided, start, board, checksum)"
            " = (4, 'won', ?, 0, ?, ?, NULL)",
            (game.move_count, start, end),
        )
        connection.executemany(
            "INSERT INTO entries VALUES (1, ?, 'move', ?, 0)",
            ((n, encode_moves(node.parent.position, node.step)) for n, node in enumerate(path[1:])),
        )
        connection.execute(
            "UPDATE mistakes SET (board, times_right, due, retired) = (?, 2, '2027-01-05', 1)",
            (write_board(best.position),),
        )
    player = launch(START)
    practise(player)
    assert panel(player).summary.text() == "From your game of deal 4"
    assert player.table.position != best.position
    assert player.window.practising.summary() == (1, 3)
