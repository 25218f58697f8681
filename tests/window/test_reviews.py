"""One review a game, made only for a player who wants it, with what is on show first."""

from contextlib import closing
from dataclasses import replace
from time import sleep

import pytest

from freecell_qt.coach.study.review import review
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import legal_moves
from freecell_qt.model.analysis import game_review
from freecell_qt.model.mode import State
from freecell_qt.solver.analysis import IS_COMPILED, Verdict, solve
from freecell_qt.statistics.overview import read_overview
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_reading, open_for_writing
from freecell_qt.storage.days import today
from freecell_qt.storage.games import StoredGame, save_game
from freecell_qt.storage.reviews import review_of
from tests.support.boards import STANDARD
from tests.support.games import played, store, stored_facts, stored_games, tamper, win
from tests.support.player import wait_until
from tests.support.studies import LOSES_ONE_TWICE, START

pytestmark = pytest.mark.skipif(not IS_COMPILED, reason="nothing is reviewed unasked")


@pytest.fixture(autouse=True)
def reviewed(monkeypatch):
    """Return a list of the starts of the games whose review was begun. Proofs are left out."""
    begun = []

    def noted(last, *arguments, **options):
        begun.append(last.path()[0].position)
        return review(last, *arguments, **options | {"proof_states": 0})

    monkeypatch.setattr(game_review, "review", noted)
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 0)
    return begun


def stored_reviews():
    with closing(open_for_reading(paths.database())) as connection:
        return [review_of(connection, game.uid) for game in stored_games()]


def overview():
    with closing(open_for_reading(paths.database())) as connection:
        return read_overview(connection, STANDARD, today())


def win_the_ending(launch):
    player = launch(START, finish_automatically=False)
    player.type(LOSES_ONE_TWICE.replace(" ", ""))
    assert player.model.game.is_won
    return player


def costs(study):
    return [(step.cost, step.is_cost_proven, step.reason) for step in study.figures.review.steps]


def test_the_review_of_a_lost_deal_leaves_it_lost_and_the_streak_whole(launch, monkeypatch):
    monkeypatch.setattr("freecell_qt.model.analysis.reviews._GAMES_AT_A_TIME", 1)
    store(*[played(3)] * 3)
    player = launch(11982, ask_before_leaving=False)
    player.type("1a")
    player.keys("Ctrl+Shift+N")
    player.session.reviews.note_wanted()
    player.until_analysed()
    assert [bool(each) for each in stored_reviews()] == [False, False, False, True]
    assert (stored_facts(11982).verdict, stored_facts(11982).par) == (Verdict.LOST, None)
    assert overview().all_rules.totals.streak == 3


@pytest.mark.parametrize("keys", ["Ctrl+E", "Ctrl+L", "Ctrl+T"])
def test_nothing_is_reviewed_until_the_player_opens_what_shows_reviews(launch, reviewed, keys):
    win_the_ending(launch).until_analysed()
    player = launch(START)
    player.until_analysed()
    assert (reviewed, stored_reviews()) == ([], [None])
    player.keys(keys)
    player.quit()
    win_the_ending(launch).until_analysed()
    assert [each.shortest for each in stored_reviews()] == [7, 7]


def test_a_study_that_was_opened_before_has_its_figures_at_once(launch, reviewed):
    player = win_the_ending(launch)
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    first, savings = costs(player.study), player.study.figures.review.savings
    player.keys("Esc")
    for is_restarted in (False, True):
        player = launch() if is_restarted else player
        player.window.commands.study.trigger()
        assert (costs(player.study), player.study.figures.is_reviewing) == (first, False)
        assert player.study.figures.review.savings == savings
        player.keys("Esc")
        player.until_analysed()
    assert reviewed == [START]


def test_the_statistics_have_the_figures_of_the_study(launch, reviewed):
    player = launch(3)
    player.type("1a")
    player.keys("Ctrl+Z")
    player.type("2a")
    win(player)
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    shown = player.study.figures.review
    player.keys("Esc")
    player.until_analysed()
    waste = {kind.value: cost for kind, cost in shown.cost_by_kind.items()} | {"undone": 2}
    assert overview().all_rules.waste == waste
    assert len(reviewed) == 1


@pytest.mark.parametrize(
    "findings", ["'nonsense'", "'[]'", "replace(findings, 'winnable', 'x')", "'{\"steps\": []}'"]
)
def test_a_damaged_review_is_made_again(launch, reviewed, findings):
    player = win_the_ending(launch)
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    first, stored = costs(player.study), stored_reviews()
    player.quit()
    tamper(f"UPDATE reviews SET findings = {findings}")
    player = launch()
    player.keys("Ctrl+E")
    player.until_idle(player.study)
    assert (costs(player.study), stored_reviews()) == (first, stored)


def test_what_is_on_show_comes_first_then_the_newest_games(launch, reviewed, monkeypatch):
    monkeypatch.setattr("freecell_qt.model.analysis.facts._GAMES_GIVEN_PAR", 0)
    monkeypatch.setattr("freecell_qt.model.analysis.reviews._GAMES_AT_A_TIME", 3)
    starts = [START.after(move) for move in legal_moves(START, STANDARD)[:3]]
    store(*(Game.of_line(each, STANDARD, solve(each, STANDARD).moves) for each in starts))
    player = win_the_ending(launch)
    player.window.studying.open_stored(player.session.history.stored_game(stored_games()[0].uid))
    player.until_analysed()
    assert reviewed == [starts[0], START, starts[2]]


def test_a_move_runs_no_query_but_those_that_save_it(launch, monkeypatch):
    player, queries = launch(3), []
    player.type("1a")
    player.until_analysed()
    monkeypatch.setattr(player.session.database, "read", queries.append)
    player.type("2b")
    player.keys("Ctrl+Z")
    player.until_analysed()
    assert queries == []


def test_a_game_whose_uid_is_garbled_does_not_hang_the_window(launch, monkeypatch):
    monkeypatch.setattr("freecell_qt.model.analysis.facts._GAMES_GIVEN_PAR", 0)
    store(played(1, won=False), Game.dealt(2, STANDARD))
    tamper("UPDATE games SET uid = CAST(x'ff' AS TEXT), checksum = NULL WHERE deal = 1")
    player = launch()
    player.session.reviews.note_wanted()
    player.until_analysed()


def test_the_statistics_do_not_wait_for_the_review_on_show(launch, monkeypatch):
    def endless(_last, _moves, _knowledge, cancel, **_options):
        while not cancel.is_set():
            sleep(0.01)
        return ()

    monkeypatch.setattr(game_review, "review", endless)
    player = win_the_ending(launch)
    player.keys("Ctrl+E")
    # This loss may be on a deal that nobody can win, so the streak needs its verdict.
    with closing(open_for_writing(paths.database())) as connection:
        save_game(connection, StoredGame(played(2, won=False), is_given_up=True))
    player.keys("Ctrl+T")
    wait_until(lambda: player.dialog.overview)


def test_practice_does_not_wait_for_the_proofs_of_an_open_study(launch, monkeypatch):
    def never_final(last, moves, knowledge, cancel, **options):
        yield replace(next(review(last, moves, knowledge, cancel, **options)), is_final=False)
        while not cancel.is_set():
            sleep(0.01)

    monkeypatch.setattr(game_review, "review", never_final)
    player = win_the_ending(launch)
    player.keys("Ctrl+E", "Ctrl+L")
    wait_until(lambda: player.session.mode.state is State.PRACTISING)
