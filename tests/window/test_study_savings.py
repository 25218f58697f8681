"""The view that the study opens on: the move that lost, and the savings."""

from contextlib import closing

import pytest

from freecell_qt.coach.study import review
from freecell_qt.engine.position import Move
from freecell_qt.model.mode import State
from freecell_qt.panels.study.panel import View
from freecell_qt.preferences.options import Language
from freecell_qt.solver.analysis import short_line
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_reading
from freecell_qt.storage.games import load_by_uid
from tests.support.boards import C1, C2, C3, HEARTS, A, B
from tests.support.games import stored_games, win
from tests.support.player import click_widget, wait_until, words_in
from tests.support.studies import LOSES_ONE_TWICE, START, pace_watching, spoken_rows, turn_to

WIDE = (1366, 768)
DEAD_END = "4a 48 4b 47 4h 31 2c 2d 25 42 45 34 35"  # On deal 100609. Its twelfth step loses.
FIRST = """Leave a card where it is
Steps 1 to 2
saves 1
You: 2 moves
Q♥ to a cell
Q♥ home
Shorter: 1 move
Q♥ home
The Q♥ can go home from where it lies, with no detour."""


@pytest.fixture(autouse=True)
def few_proofs(monkeypatch):
    monkeypatch.setattr(review, "_ROUNDS", ())


def test_the_study_opens_on_its_savings_with_both_ways_side_by_side(studied):
    player = studied(LOSES_ONE_TWICE, size=WIDE)
    page = player.panel.savings
    assert (
        player.panel.summary.text()
        == "Par, the shortest win, is 7. Two changes would have saved 2 moves."
    )
    assert player.caption == FIRST
    arrows = player.table.bad_arrow.move, player.table.good_arrow.move
    assert arrows == (Move(C2, A), Move(C2, HEARTS))
    [other] = (tile for tile in page.tiles if tile.isVisible())
    click_widget(other)
    assert "Steps 3 to 4" in player.caption and player.table.bad_arrow.move == Move(C3, A)
    player.keys("PgUp")
    assert (player.caption, player.table.position) == (FIRST, START)


def test_in_a_small_window_two_arrows_turn_the_savings(studied):
    player = studied(LOSES_ONE_TWICE, size=(640, 480))
    player.push("Next")
    assert "Steps 3 to 4" in player.caption and "Q♦ to a cell, Q♦ home" in player.caption


@pytest.mark.parametrize("way", ["Watch yours", "Watch shorter"])
def test_either_way_is_watched_and_stops_where_they_meet(studied, monkeypatch, way):
    pace_watching(monkeypatch, 0)
    player = studied(LOSES_ONE_TWICE, size=WIDE)
    player.push(way)
    wait_until(lambda: not player.study.is_playing)
    assert player.table.position.shape == player.study.kept[2].position.shape
    assert player.caption == f"{FIRST}\nBoth ways meet here: yours in 2 moves, the shorter in 1."


def test_the_arrow_keys_step_through_a_saving_and_then_on_through_every_move(studied):
    player = studied(LOSES_ONE_TWICE, size=WIDE)
    player.keys("Right", "Right")
    assert (player.panel.view, player.study.node.depth) == (View.SAVINGS, 2)
    player.keys("Right")
    assert (player.panel.view, player.study.node.depth) == (View.MOVES, 3)
    turn_to(player, View.SAVINGS)
    player.drag(C3, B)
    assert player.caption.startswith("Your try: Q♦ to a free cell cost 1 move")


def test_a_saving_is_tried_after_watching_and_leads_on_to_the_next(studied, monkeypatch):
    pace_watching(monkeypatch, 0)
    player = studied("1a a4 1h 2a ah 3h 3h 2h 4h", size=WIDE)
    player.push("Watch yours")
    wait_until(lambda: "Both ways meet here" in player.caption)
    player.push("Try it")
    player.keys("Esc")
    assert "Steps 1 to 2" in player.caption and player.table.bad_arrow.move == Move(C1, A)
    player.push("Try it")
    assert player.caption.startswith("Find the shorter way")
    player.prefer(language=Language("fr"))
    player.prefer(language=Language.ENGLISH)
    assert player.caption.startswith("Find the shorter way")
    player.type("14")
    player.until_idle()
    assert player.caption.startswith("Right\n")
    player.push("Next")
    assert "Steps 4 to 5" in player.caption and player.table.bad_arrow.move == Move(C2, A)
    assert "Try it" not in words_in(player.panel)  # Its shorter way only sends the queen home.
    player.keys("PgUp")
    player.push("Try it")
    player.push("Back to my game")
    assert (player.session.mode.state, player.window.studying.board) == (State.PLAYING, None)


def test_a_hint_brings_the_figures_but_leaves_the_table_where_it_is(studied):
    player = studied("2a ah 3a", size=WIDE)
    position, hinted = player.table.position, player.hint()
    assert player.caption.startswith("Your game stands here")
    assert (player.table.position, player.table.good_arrow.move) == (position, hinted)
    turn_to(player, View.SAVINGS)
    assert player.caption == FIRST


def test_a_savings_idea_can_lead_to_its_lesson(launch):
    player, asked = launch(START, size=WIDE, finish_automatically=False), []
    player.window.studying.lesson_asked.connect(lambda idea, _way_back: asked.append(idea))
    player.window.studying.has_lesson = lambda idea: idea == "Leave a card where it is"
    player.type(LOSES_ONE_TWICE.replace(" ", ""))
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    player.push("Learn this idea")
    assert asked == ["Leave a card where it is"]


@pytest.mark.parametrize(
    ("hints", "words"),
    [(0, "Perfect: no win is shorter."), (1, "Won with help. No win is shorter.")],
)
def test_only_a_win_without_help_is_perfect(launch, hints, words):
    player = launch(START)
    for _ in range(hints):
        player.hint()
    assert win(player) == 7
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    assert (player.panel.title.text(), player.panel.summary.text()) == ("Won in 7: at par", words)


def at_the_dead_end(launch):
    player = launch(100609, size=WIDE)
    player.type(DEAD_END.replace(" ", ""))
    return player


def test_a_lost_game_leads_with_the_move_that_lost_and_what_it_shut_in(launch):
    player = at_the_dead_end(launch)
    player.keys("Ctrl+E")
    player.push("Show the figures")
    assert player.caption.startswith(
        "The move that lost\nStep 12\nloses\nYou\n5♣ to a column\nStill"
    )
    assert player.caption.endswith("After this, the A♣ can never be freed.")
    assert (player.panel.title.text(), words_in(player.panel.savings.account)) == (
        "Lost at step 12",
        "",
    )
    position, rules = player.table.position, player.study.rules
    assert short_line(position.after(player.table.good_arrow.move), rules).moves
    player.keys("End")
    assert player.caption == "Your game stands here\nIt was lost at step 12."
    player.push("See that move")
    player.push("Try again")
    assert player.panel.view is View.EXERCISE and player.table.position == position


def test_a_rewound_game_leads_with_it_too_and_a_stored_review_has_it_at_once(launch, monkeypatch):
    player = at_the_dead_end(launch)
    player.keys("Ctrl+Z", "Ctrl+Z")
    for move in short_line(player.position, player.model.rules).moves:
        if not player.model.game.is_won:
            player.model.play(move)
    player.keys("Ctrl+E")
    caption = player.caption
    assert caption.startswith("The move that lost\nStep 12, which you undid\n")
    assert caption.endswith("freed. The moves that you took back, and the undos, cost 4 moves.")
    turn_to(player, View.MOVES)
    assert "Undone: The 5 of clubs to an empty column lost the game" in spoken_rows(player)
    [game] = stored_games()

    monkeypatch.setattr("freecell_qt.model.analysis.game_review.review", None)
    player = launch(617, size=WIDE)
    with closing(open_for_reading(paths.database())) as connection:
        player.window.studying.open_stored(load_by_uid(connection, game.uid))
    assert player.panel.savings.card.text == caption
