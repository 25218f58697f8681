"""What is stored beside the games: par, difficulty, reviews, practice and help."""

from contextlib import closing
from datetime import date

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage import paths, practice
from freecell_qt.storage.deals import is_helped, note_help
from freecell_qt.storage.difficulties import (
    StoredDifficulty,
    deals_without_difficulty,
    difficulty_of,
    save_difficulty,
)
from freecell_qt.storage.games import (
    StoredGame,
    forget_finished_games,
    game_on_table,
    load_game,
    save_game,
    waiting_game,
)
from freecell_qt.storage.pars import Par, deal_without_par, par_of, save_par
from freecell_qt.storage.practice import Mistake
from freecell_qt.storage.reviews import StoredReview, games_to_review, review_of, save_review
from freecell_qt.storage.schema import open_for_writing
from tests.support.boards import STANDARD
from tests.support.games import played, store, stored_games

DAY = date(2027, 3, 4)


@pytest.fixture
def connection():
    with closing(open_for_writing(paths.database())) as opened:
        yield opened


def line_of(number):
    return tuple(entry.moves[0] for entry in played(number).log)


def test_par_only_gets_better(connection):
    line = line_of(1)
    found = Par(Verdict.WINNABLE, len(line), line, 60, "quick")
    assert save_par(connection, 1, STANDARD, Par(Verdict.UNKNOWN)) == Par(Verdict.UNKNOWN)
    assert save_par(connection, 1, STANDARD, found) == found
    save_par(connection, 1, STANDARD, Par(Verdict.WINNABLE, len(line) + 1, (), 70, "other", True))
    save_par(connection, 1, STANDARD, Par(Verdict.UNKNOWN))
    assert par_of(connection, 1, STANDARD) == found._replace(lower_bound=70, proof_tried=True)
    assert par_of(connection, 1, Rules(cell_count=3)) is None


def test_a_line_that_does_not_win_is_no_par(connection):
    save_par(connection, 1, STANDARD, Par(Verdict.WINNABLE, 5, line_of(1)[:5]))
    assert par_of(connection, 1, STANDARD) is None


def test_a_deal_whose_par_is_unknown_is_tried_once(connection):
    store(played(1), played(2))
    assert deal_without_par(connection) == (2, STANDARD)
    save_par(connection, 2, STANDARD, Par(Verdict.UNKNOWN))
    assert deal_without_par(connection) == (1, STANDARD)


def test_difficulty_is_kept_for_a_deal_and_its_rules(connection):
    store(played(1), played(2), played(3))
    save_difficulty(connection, 2, STANDARD, StoredDifficulty(1, "easy"))
    assert difficulty_of(connection, 2, STANDARD) == (1.0, "easy", 1)
    assert [number for number, _ in deals_without_difficulty(connection)] == [3, 1]
    assert len(deals_without_difficulty(connection, rater=2)) == 3


def test_finished_games_are_reviewed_newest_first_and_again_by_a_later_reviewer(connection):
    store(played(1), played(2, won=False), played(3), played(4, won=False))
    review = StoredReview(1, 80, 2, {"twice": 3})
    save_review(connection, 2, review)
    save_review(connection, 4, review)  # It is under way.
    assert (review_of(connection, 2), review_of(connection, 4)) == (review, None)
    assert (games_to_review(connection, 1), games_to_review(connection, 2)) == ([3, 1], [3, 2, 1])


def test_mistakes_come_in_order_on_their_day_and_go_with_their_game(connection):
    store(played(1), played(2))

    def mistake(number, step, cost):
        position, line = played(number).visits[step].node.position, line_of(number)
        return Mistake(number, position, STANDARD, line[step : step + 1], cost, line[step:])

    old, small, big, losing = (
        mistake(1, 0, 9),
        mistake(2, 1, 1),
        mistake(2, 2, 3),
        mistake(2, 3, None),
    )
    review = StoredReview(1, 80, 0, {})
    save_review(connection, 1, review, [old])
    save_review(connection, 2, review, [small, big, losing])
    assert practice.due_mistakes(connection, DAY, 5) == [losing, big, small, old]
    later = big._replace(times_right=1, due=date(2027, 3, 5))
    practice.save_progress(connection, later)
    practice.save_progress(connection, losing._replace(retired=True))
    save_review(connection, 2, review, [small, big, losing])
    assert practice.due_mistakes(connection, DAY, 5) == [small, old]
    assert practice.due_mistakes(connection, later.due, 1) == [later]
    forget_finished_games(connection)
    assert connection.execute("SELECT count(*) FROM mistakes").fetchone() == (0,)


def test_the_level_for_endings_starts_at_zero(connection):
    assert practice.ending_level(connection) == 0
    for level in (3, 2):
        practice.save_ending_level(connection, level)
        assert practice.ending_level(connection) == level


def test_help_holds_until_the_first_win_and_is_free_after_it(connection):
    note_help(connection, 1)
    store(played(1, won=False), played(2))
    assert (is_helped(connection, 1), is_helped(connection, 2)) == (True, False)
    store(played(1))
    note_help(connection, 1)
    forget_finished_games(connection)
    assert not is_helped(connection, 1)


def test_a_daily_deal_and_an_ordinary_game_wait_for_each_other(connection):
    ordinary = StoredGame(played(1, won=False))
    daily = StoredGame(played(2, won=False), day=DAY)
    untouched = StoredGame(Game(deal(3), STANDARD, 3), day=date(2027, 3, 1))
    for stored in (ordinary, daily, untouched, ordinary):
        save_game(connection, stored)
    assert (game_on_table(connection), waiting_game(connection, DAY)) == (ordinary.id, daily.id)
    assert waiting_game(connection, untouched.day) is None
    assert load_game(connection, daily.id).day == DAY
    store(played(4))
    assert [game.result for game in stored_games()] == ["lost", "playing", "won"]
