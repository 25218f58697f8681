"""The study board, through the real window. The figures themselves are tested in tests/coach."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from freecell_qt.coach.study.review import MOST_MOVES
from freecell_qt.coach.study.steps import Step
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move
from freecell_qt.model.mode import State
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.export import write_record
from freecell_qt.preferences.options import Speed
from freecell_qt.solver.analysis import Verdict, solve
from freecell_qt.storage.deal_facts import DealFacts, Effort
from tests.support.boards import (
    C1,
    C2,
    C3,
    C4,
    HEARTS,
    STANDARD,
    A,
    B,
    C,
    way_to_lose,
)
from tests.support.games import store_facts, stored_games
from tests.support.player import click_widget, wait_until
from tests.support.studies import LOSES_ONE_TWICE, START, spoken_rows


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr("freecell_qt.model.study.study._MS_BEFORE_AN_ASIDE", 0)
    monkeypatch.setattr("freecell_qt.model.study.study._MS_BEFORE_GOING_HOME", 0)


@pytest.fixture
def slowly(monkeypatch):
    monkeypatch.setattr("freecell_qt.model.study.study._MS_BEFORE_AN_ASIDE", 10**6)
    monkeypatch.setattr("freecell_qt.model.study.study._MS_BEFORE_GOING_HOME", 10**6)


def click_row(player, row):
    moves = player.panel.moves
    click_widget(moves.viewport(), moves.visualRect(moves.model().index(row, 0)).center())


def test_the_costs_and_the_undos_add_up_to_the_moves_over_par(studied):
    player = studied("3c undo " + LOSES_ONE_TWICE)
    panel = player.panel
    assert panel.title.text() == "Own board, won in 11"
    assert panel.summary.text() == "4 over par. No win is shorter than 7."
    assert panel.shares.accessibleName() == "2 on undoing, 2 need not move"
    assert spoken_rows(player)[:3] == [
        "1, The queen of hearts to a free cell cost 1 move",
        "Undone: The queen of diamonds to a free cell",
        "2, The queen of hearts to its foundation cost nothing",
    ]
    assert "Before it, undoing cost 2 moves." in player.caption
    assert not stored_games()[0].aided


def test_parking_a_card_and_putting_it_straight_back_has_its_cost(studied):
    player = studied("2a a4 4a a4 1a 1h ah 4h 2h 3h 3h")
    assert player.panel.summary.text().startswith("4 over par.")
    assert [row.endswith("cost 1 move") for row in spoken_rows(player)[:5]] == [True] * 4 + [False]


def test_the_caption_and_two_arrows_are_about_the_step_played_from_the_position_on_show(studied):
    player = studied(LOSES_ONE_TWICE)
    assert player.table.position == START
    assert player.caption.startswith("Q♥ to a free cell cost 1 move\n")
    assert player.table.bad_arrow.move == Move(C2, A)
    assert player.table.good_arrow.move not in (None, Move(C2, A))
    player.keys("Right")
    assert player.caption.startswith("Q♥ to its foundation cost nothing\n")
    assert (player.table.good_arrow.move, player.table.bad_arrow.move) == (Move(A, HEARTS), None)


def test_every_way_of_stepping_leads_to_the_same_positions(studied):
    player = studied(LOSES_ONE_TWICE)
    positions = [node.position for node in player.model.node.path()]
    chart = player.panel.chart
    for step, depth in (
        (lambda: player.keys("End"), 9),
        (lambda: player.keys("Left", "Up"), 7),
        (lambda: player.keys("Home"), 0),
        (lambda: player.push("Next costly move"), 2),
        (lambda: player.keys("PgUp"), 0),
        (lambda: player.push("Step forward"), 1),
        (lambda: player.keys("Right"), 2),
        (lambda: click_row(player, 4), 4),
        (lambda: click_widget(chart, QPoint(round(chart.x_of(6)), 10)), 6),
        (lambda: player.keys("Left"), 5),
        (lambda: chart.setValue(3), 3),  # A screen reader does this.
    ):
        step()
        assert (player.table.position, chart.value()) == (positions[depth], depth)
    player.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text() == write_board(positions[3])


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_move_starts_a_variation_that_is_no_game(studied, by_keys):
    player = studied(LOSES_ONE_TWICE)
    before = stored_games()
    player.type("3b") if by_keys else player.drag(C3, B)
    assert player.caption.startswith("Your try: Q♦ to a free cell cost 1 move\n")
    player.keys("Ctrl+Z")
    player.type("1b") if by_keys else player.drag(C1, B)
    assert player.caption.startswith("Your try: K♠ to a free cell cost nothing\n")
    assert [row[:13] for row in spoken_rows(player)[1:3]] == ["Your try: The"] * 2
    player.keys("Left")
    assert player.table.position == START
    player.keys("Ctrl+Y", "Ctrl+Return")
    assert player.table.position.is_won
    player.keys("Esc")
    assert player.window.win_panel.isVisible()
    assert stored_games() == before


def test_the_hint_and_the_verdict_work_in_a_variation(studied):
    player = studied(LOSES_ONE_TWICE)
    player.keys("Ctrl+K")
    assert player.table.bad_arrow.move == Move(C2, A)
    player.drag(C3, B)
    player.keys("Ctrl+K")
    wait_until(lambda: player.notice == "Yes: you can still win.")
    player.hint()
    player.keys("Ctrl+H")
    assert "cost nothing" in player.caption
    assert (player.study.node.depth, player.move_count) == (2, 9)


def test_try_again_hides_the_answer_takes_any_good_move_and_goes_on(studied):
    player = studied(LOSES_ONE_TWICE)
    player.push("Try again")
    assert player.caption.startswith("Find a better move")
    assert player.table.good_arrow.move is None
    player.drag(C3, B)
    assert player.caption.startswith("Q♦ to a free cell cost 1 move\n")
    assert "Shorter" not in player.caption
    player.push("Try again")
    player.drag(C2, A)  # Her old move is wrong too.
    assert player.caption.startswith("Q♥ to a free cell cost 1 move\n")
    player.push("Try again")
    player.drag(C1, C4)
    assert player.caption.startswith("Right\n")
    player.push("Next position")
    assert (player.study.node.depth, player.table.bad_arrow.move) == (2, Move(C3, A))
    player.push("See the answer")
    assert "Shorter" in player.caption
    player.push("Try again")
    player.drag(C1, C)
    assert "the last costly move" in player.caption


def test_the_shorter_way_and_par_play_to_the_end_and_win_nothing(studied, quickly):
    player = studied(LOSES_ONE_TWICE, speed=Speed.FAST)
    player.keys("PgDown")
    player.push("Watch the shorter way")
    wait_until(lambda: player.table.position.is_won)
    assert (player.caption, player.study.node.depth) == ("That line wins in 6 moves", 8)
    player.keys("End")
    player.push("Watch par")
    wait_until(lambda: player.caption == "That line wins in 7 moves")
    player.check_table()
    assert not player.window.win_panel.isVisible()
    assert [(game.result, game.move_count) for game in stored_games()] == [("won", 9)]


def test_space_stops_a_watched_line_and_the_arrows_step_along_it(studied, slowly):
    player = studied(LOSES_ONE_TWICE)
    player.push("Watch the shorter way")
    player.keys("Space")
    assert not player.study.is_playing
    player.keys("Right", "Right")
    assert player.caption.startswith("The best line, move 3 of 7")
    moves = player.panel.moves
    assert moves.rows[moves.currentIndex().row()].played.step == (player.table.good_arrow.move,)


def test_the_rows_of_a_watched_line_lead_along_it(studied, slowly):
    player = studied(LOSES_ONE_TWICE)
    player.push("Watch the shorter way")
    for step, number in (
        (lambda: player.keys("Down"), 2),
        (lambda: click_row(player, 4), 4),
        (lambda: player.keys("Up"), 3),
    ):
        step()
        assert player.caption.startswith(f"The best line, move {number} of 7")


def test_space_stops_a_line_though_its_button_has_become_go_on_from_here(studied, slowly):
    player = studied("2a ah")
    player.push("Show the figures")
    player.keys("Home")
    player.until_idle(player.study)
    player.push("Watch the shorter way")
    player.keys("Right", "Space")
    assert player.study.is_playing
    player.keys("Space")
    assert (player.study.is_playing, player.move_count) == (False, 2)


def test_her_old_move_is_wrong_at_once_though_its_cost_is_not_proven(studied, monkeypatch):
    monkeypatch.setattr(Step, "is_cost_proven", False)
    player = studied(LOSES_ONE_TWICE)
    player.push("Try again")
    player.drag(C2, A)
    assert player.caption.startswith("Q♥ to a free cell cost")


def test_the_losing_move_of_a_game_is_shown_with_a_move_that_wins(launch):
    player = launch(4)
    moves, before = way_to_lose(4, 2)
    for move in moves:
        player.drag(*move)
    player.keys("Ctrl+E")
    player.push("Show the figures")
    wait_until(lambda: player.study.kept[before] in player.study.costly_nodes())
    player.keys("PgUp")
    assert "lost the game\n" in player.panel.caption.text
    assert player.table.bad_arrow.move == moves[before]
    assert player.table.good_arrow.move


def test_the_study_and_the_status_line_have_one_par(launch):
    store_facts(3, DealFacts(Verdict.WINNABLE, solve(deal(3), STANDARD).moves, effort=Effort.PAR))
    player = launch(3)
    player.keys("Ctrl+E")
    player.push("Show the figures")
    player.until_idle(player.study)
    assert player.panel.summary.text() == "No win is shorter than 70."
    assert (player.session.facts.live.par, player.session.facts.live.is_proven) == (70, True)
    assert launch().session.facts.live.par == 70


def test_a_long_row_of_undos_is_one_branch_and_too_long_a_game_is_refused(launch):
    def record(pairs):
        log = [Entry(Action.MOVE, (Move(C1, A),)), Entry(Action.UNDO)] * pairs
        return write_record(Game(deal(1), STANDARD, 1, log))

    player = launch(617)
    player.paste(record(MOST_MOVES // 2 + 1))
    assert "too long to review" in player.notice
    assert player.session.mode.state is State.PLAYING
    player.paste(record(MOST_MOVES // 2))
    assert len(spoken_rows(player)) == 2
