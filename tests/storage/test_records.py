"""What is stored beside the games: par, difficulty, reviews, practice and help."""

from contextlib import closing
from datetime import date
from functools import reduce
from itertools import permutations

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage import paths, practice
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.deal_facts import DealFacts, Effort, recent_deal
from freecell_qt.storage.deals import is_helped, note_help
from freecell_qt.storage.games import (
    StoredGame,
    forget_finished_games,
    id_of,
    load_game,
    save_game,
)
from freecell_qt.storage.practice import StoredExercise
from freecell_qt.storage.reviews import (
    REVIEWER,
    StoredReview,
    game_to_review,
    review_of,
    save_review,
)
from freecell_qt.storage.under_way import daily_under_way, game_on_table, game_to_go_back_to
from tests.support.boards import C1, C2, STANDARD, A
from tests.support.games import played, store, store_facts, stored_facts, stored_games

DAY = date(2027, 3, 4)


@pytest.fixture
def connection():
    with closing(open_for_writing(paths.database())) as opened:
        yield opened


def line_of(number):
    return tuple(entry.moves[0] for entry in played(number).log)


def test_facts_only_get_better_in_any_order():
    line = line_of(1)
    detour = (Move(C1, A), Move(A, C2), *line)
    known = [
        DealFacts(),
        DealFacts(Verdict.WINNABLE, line, 60, Effort.PAR),
        DealFacts(Verdict.WINNABLE, detour, 70, Effort.PROOF),
        DealFacts(Verdict.WINNABLE, rater=1, level="easy"),
    ]
    best = DealFacts(Verdict.WINNABLE, line, 70, Effort.PROOF, 1, "easy")
    assert {reduce(DealFacts.joined, order) for order in permutations(known)} == {best}
    store_facts(1, best)
    assert (stored_facts(1), stored_facts(1, Rules(cell_count=3))) == (best, DealFacts())


def test_a_line_that_does_not_win_is_no_par():
    store_facts(1, DealFacts(Verdict.WINNABLE, line_of(1)[:5]))
    assert stored_facts(1) == DealFacts()


def test_the_latest_deal_that_lacks_a_fact_comes_first(connection):
    store(played(1), played(2), played(3))
    store_facts(3, DealFacts(effort=Effort.PAR))
    assert recent_deal(connection, 3, "effort = 0").number == 2
    assert recent_deal(connection, 1, "effort = 0") is None


def test_finished_games_are_reviewed_newest_first_and_again_by_a_later_reviewer(connection):
    store(played(1), played(2, won=False), played(3), played(4, won=False))
    first, second, third, _ = (game.uid for game in stored_games())
    done = StoredReview(REVIEWER, shortest=80, costs={"twice": 3})
    for uid in (third, second, first):
        for unfinished in (done._replace(is_final=False), done._replace(reviewer=REVIEWER - 1)):
            save_review(connection, uid, unfinished)
            assert game_to_review(connection, 9) == uid
        save_review(connection, uid, done)
    assert (game_to_review(connection, 9), review_of(connection, first)) == (None, done)


def test_exercises_come_in_order_on_their_day_and_go_with_their_game(connection):
    store(played(1), played(2))

    def exercise(number, step, idea):
        position, line = played(number).visits[step].node.position, line_of(number)
        return StoredExercise(position, STANDARD, idea, line[step : step + 1], line[step:], number)

    def due(day=DAY, **asked):
        return list(practice.due_exercises(connection, day, **asked))

    old, losing, saving = exercise(1, 0, "twice"), exercise(2, 3, "loses"), exercise(2, 1, "twice")
    review, (first, second) = StoredReview(1), (game.uid for game in stored_games())
    save_review(connection, first, review, [old])
    save_review(connection, second, review, [losing, saving])
    assert due() == [losing, saving, old]
    assert (due(idea="twice"), due(on_table=played(2).start)) == ([saving, old], [old])
    later = saving._replace(times_right=1, due=date(2027, 3, 5))
    practice.save_progress(connection, later)
    practice.save_progress(connection, losing._replace(retired=True))
    save_review(connection, second, review, [losing, saving])
    assert (due(), due(later.due)) == ([old], [later, old])
    assert practice.summary(connection, DAY) == (1, 0)
    connection.execute("UPDATE exercises SET better = 'KS:hh' WHERE idea = 'twice'")
    assert due() == []
    forget_finished_games(connection)
    assert connection.execute("SELECT count(*) FROM exercises").fetchone() == (0,)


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
        if stored.day:
            assert game_to_go_back_to(connection) == id_of(connection, ordinary.uid)
    assert game_on_table(connection) == id_of(connection, ordinary.uid)
    assert load_game(connection, daily_under_way(connection, DAY)).uid == daily.uid
    assert id_of(connection, untouched.uid) is None
    save_game(connection, StoredGame(played(4)))
    assert [game.result for game in stored_games()] == ["playing", "playing", "won"]
