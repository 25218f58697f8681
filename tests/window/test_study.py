"""The study's *Every move*, through the real window. Its figures are tested in tests/coach."""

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
from freecell_qt.panels.study.panel import View
from freecell_qt.preferences.options import Speed
from freecell_qt.solver.analysis import Verdict, solve
from freecell_qt.storage.deal_facts import DealFacts, Effort
from freecell_qt.window.study.rows import row_words
from tests.support.boards import (
    C1,
    C2,
    C3,
    HEARTS,
    STANDARD,
    A,
    B,
    way_to_lose,
)
from tests.support.games import store_facts, stored_games
from tests.support.player import click_widget, wait_until, words_in
from tests.support.studies import (
    LOSES_ONE_TWICE,
    START,
    pace_watching,
    reasoned_games,
    spoken_rows,
    turn_to,
)


@pytest.fixture
def studied(studied):
    def at_the_first_step(moves, **options):
        player = studied(moves, size=(1366, 768), **options)
        if player.study.has_figures:
            player.keys("Home")
        return player

    return at_the_first_step


def click_row(player, row):
    moves = player.panel.moves
    click_widget(moves.viewport(), moves.visualRect(moves.model().index(row, 0)).center())


def test_the_costs_and_the_undos_add_up_to_the_moves_over_par(studied):
    player = studied("3c undo " + LOSES_ONE_TWICE)
    panel = player.panel
    assert (panel.kicker.text(), panel.title.text()) == ("Own board", "Won in 11: 4 over par")
    assert spoken_rows(player)[:3] == [
        "1, undos +2, The queen of hearts to a free cell cost 1 move",
        "Undone: The queen of diamonds to a free cell",
        "2, The queen of hearts to its foundation cost nothing",
    ]
    assert "The moves that you took back, and the undos, cost 2 moves." in player.caption
    turn_to(player, View.SAVINGS)
    account = words_in(panel.savings.account)
    assert account.strip().endswith("\n+2\nLeave a card where it is\n+2\nUndos")
    assert not stored_games()[0].aided


def test_parking_a_card_and_putting_it_straight_back_has_its_cost(studied):
    player = studied("2a a4 4a a4 1a 1h ah 4h 2h 3h 3h")
    assert player.panel.title.text().endswith(": 4 over par")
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
        (lambda: player.keys("Left", "Left"), 7),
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


def test_try_again_is_right_only_when_the_saving_is_made(studied):
    player = studied("1a a4 1h 4h 2h 2h 3h 3h")
    player.keys("Right")
    start = player.table.position
    player.push("Try again")
    assert player.table.good_arrow.move is None
    player.drag(C3, B)
    assert "Right" not in player.caption
    player.push("Try again")
    player.type("14")
    player.until_idle()
    assert player.caption.startswith("Right\n")
    player.push("Back to the study")
    assert player.caption.startswith("K♠ to an empty column cost 1 move\n")
    assert (player.table.position, player.table.bad_arrow.move.source) == (start, A)


def test_steps_that_only_send_cards_home_are_one_row(studied):
    player = studied(LOSES_ONE_TWICE)
    moves = player.panel.moves
    assert spoken_rows(player)[-2:] == ["Steps 6 to 9, 4 cards home", "The win"]
    player.keys("End", "Left", "Left")
    assert (player.study.node.depth, moves.current_words) == (7, "Steps 6 to 9, 4 cards home")
    player.keys("Up")
    assert player.study.node.depth == 4


def test_undos_that_cost_much_have_a_badge_and_are_a_stop(studied):
    player = studied("2h 3h " + "2a undo " * 5 + "1a 1h ah 2h 3h")
    assert spoken_rows(player)[1].startswith("3, undos +10, ")
    player.push("Next costly move")
    assert player.study.node.depth == 2
    assert player.caption.startswith("Undos cost 10 moves here\n")
    turn_to(player, View.SAVINGS)
    assert player.caption.startswith("Look before you move\nBefore step 3\ncost 10\n")


def test_the_shorter_way_stops_where_its_gain_shows_and_wins_nothing(studied, monkeypatch):
    pace_watching(monkeypatch, 0)
    player = studied(LOSES_ONE_TWICE, speed=Speed.FAST)
    player.push("Watch the shorter way")
    wait_until(lambda: not player.study.is_playing)
    assert player.caption.startswith("This way saves 1 move\n")
    assert player.caption.endswith(" 1 move later.") and not player.table.position.is_won
    player.push("Watch the rest")
    wait_until(lambda: player.table.position.is_won)
    player.keys("End")
    player.push("Watch par")
    wait_until(lambda: player.caption == "That line wins in 7 moves")
    player.check_table()
    assert not player.window.win_panel.isVisible()
    assert [(game.result, game.move_count) for game in stored_games()] == [("won", 9)]


def test_space_stops_a_watched_line_and_the_arrows_step_along_it(studied, monkeypatch):
    pace_watching(monkeypatch, 10**6)
    player = studied(LOSES_ONE_TWICE)
    player.keys("End")
    player.push("Watch par")
    player.keys("Space")
    assert not player.study.is_playing
    player.keys("Right", "Right")
    assert player.caption.startswith("Move 3 of 7")
    moves = player.panel.moves
    assert moves.rows[moves.currentIndex().row()].played.step == (player.table.good_arrow.move,)


def test_the_rows_of_a_watched_line_lead_along_it(studied, monkeypatch):
    pace_watching(monkeypatch, 10**6)
    player = studied(LOSES_ONE_TWICE)
    player.keys("End")
    player.push("Watch par")
    for step, number in (
        (lambda: player.keys("Down"), 2),
        (lambda: click_row(player, 4), 4),
        (lambda: player.keys("Up"), 3),
    ):
        step()
        assert player.caption.startswith(f"Move {number} of 7")


def test_space_stops_a_line_though_its_button_has_become_go_on_from_here(studied, monkeypatch):
    pace_watching(monkeypatch, 10**6)
    player = studied("2a ah")
    player.push("Show the figures")
    player.until_idle(player.study)
    player.keys("Home")
    player.push("Watch the shorter way")
    player.keys("Space", "Space")
    assert player.study.is_playing
    player.keys("Space")
    assert (player.study.is_playing, player.move_count) == (False, 2)


def test_an_unproven_step_that_cost_nothing_has_no_mark(studied, monkeypatch):
    monkeypatch.setattr(Step, "is_cost_proven", False)
    player = studied(LOSES_ONE_TWICE)
    badges = [row_words(player.study, row).badge for row in player.panel.moves.rows]
    assert list(filter(None, badges)) == ["+1?", "+1?"]


def test_a_deep_cost_is_called_deep_and_drawn_quietly(launch):
    player = launch(617)
    player.paste(write_record(reasoned_games()[1]))
    player.until_idle(player.study)
    figures = player.study.figures
    deep = next(step for step in figures.review.steps if figures.is_deep(step))
    player.panel.chart.setValue(deep.node.depth)
    player.keys("Left")
    assert "\nA deep cost: " in player.caption
    moves = player.panel.moves
    words = row_words(player.study, moves.rows[moves.currentIndex().row()])
    assert (words.badge, words.tone) == (f"+{deep.cost} deep", "quiet")
    assert not any(button.text() == "Try again" for button in player.panel.steps.buttons.buttons)


def test_the_losing_move_of_a_game_is_shown_with_a_move_that_wins(launch):
    player = launch(4)
    moves, before = way_to_lose(4, 2)
    for move in moves:
        player.drag(*move)
    player.keys("Ctrl+E")
    player.push("Show the figures")
    wait_until(lambda: player.study.kept[before] in player.study.stops())
    player.keys("End", "PgUp")
    assert "lost the game\n" in player.panel.steps.text
    assert player.table.bad_arrow.move == moves[before]
    assert player.table.good_arrow.move


def test_the_study_and_the_status_line_have_one_par(launch):
    store_facts(3, DealFacts(Verdict.WINNABLE, solve(deal(3), STANDARD).moves, effort=Effort.PAR))
    player = launch(3)
    player.keys("Ctrl+E")
    player.push("Show the figures")
    player.until_idle(player.study)
    assert player.panel.summary.text() == "Par, the shortest win, is 70."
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
