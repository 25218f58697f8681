"""Streaks and runs of days, as a person would count them."""

import time
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from freecell_qt.engine.game import Game
from freecell_qt.statistics.overview import read_overview
from freecell_qt.storage import days, paths
from freecell_qt.storage.connections import open_for_reading, open_for_writing, uri_of
from freecell_qt.storage.games import StoredGame, save_game
from freecell_qt.storage.merge import merge
from tests.support.boards import STANDARD
from tests.support.games import played, store, stored_games, win

DAY = date(2027, 3, 1)


@pytest.fixture
def set_clock(monkeypatch):
    """Return a function that sets the time and the time zone, such as "2027-03-01 23:59-08:00"."""
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")

    def set_time(text):
        moment = datetime.fromisoformat(text)
        monkeypatch.setenv("TZ", f"HERE{-moment.utcoffset() // timedelta(hours=1):+}")
        monkeypatch.setattr(days, "time", moment.timestamp)
        time.tzset()

    yield set_time
    monkeypatch.undo()
    time.tzset()


def overview():
    with closing(open_for_reading(paths.database())) as connection:
        return read_overview(connection, STANDARD, days.today())


def win_the_daily_deal(game=None):
    with closing(open_for_writing(paths.database())) as connection:
        save_game(connection, StoredGame(game or played(1), day=days.today()))


def test_a_daily_deal_counts_for_the_day_on_which_it_was_opened(launch, set_clock):
    set_clock("2027-03-01 23:59+01:00")
    player = launch(617)
    player.keys("Ctrl+Shift+D")
    set_clock("2027-03-02 00:00+01:00")
    player.prefer(cells=3)
    player.prefer(cells=4)
    win(launch())
    assert [(game.day, game.is_late) for game in stored_games()] == [(DAY, False)]
    assert overview().dailies.run == 1


def test_results_count_in_the_order_in_which_they_came(launch):
    player = launch(617, ask_before_leaving=False)
    player.keys("Ctrl+Shift+D")
    player.type("1a")
    player.keys("Ctrl+Z", "Ctrl+Shift+D")
    player.type("1a")
    player.keys("Ctrl+Shift+N", "Ctrl+Shift+D")
    win(player)
    assert {game.result for game in stored_games()} == {"won", "lost"}
    assert overview().all_rules.totals.streak == 1


def test_a_clock_that_is_put_back_makes_no_loss_of_a_deal_won_before(set_clock):
    set_clock("2027-03-01 12:00+00:00")
    store(played(5))
    set_clock("2027-03-01 11:00+00:00")
    store(played(5, won=False), Game.dealt(6, STANDARD))
    totals = overview().all_rules.totals
    assert (totals.share, totals.streak) == (1, 1)


@pytest.mark.parametrize(
    ("wins", "now", "run"),
    [
        (["03-01 23:59+00:00", "03-02 00:01+00:00"], "03-03 23:59+00:00", 2),
        (["03-01 12:00+00:00", "03-03 00:01+00:00"], "03-03 12:00+00:00", 1),
        # From Los Angeles to Sydney, the 2nd is spent in the air.
        (["03-01 21:00-08:00", "03-03 08:00+11:00"], "03-03 09:00+11:00", 2),
        # The way back lands on the day before.
        (["03-01 09:00+11:00", "03-02 09:00+11:00"], "03-01 18:00-08:00", 2),
        (["03-01 09:00+11:00", "03-02 09:00+11:00"], "02-28 23:00-08:00", 2),
    ],
)
def test_the_run_of_days_follows_the_player_round_the_world(set_clock, wins, now, run):
    for moment in wins:
        set_clock(f"2027-{moment}")
        win_the_daily_deal()
    set_clock(f"2027-{now}")
    assert overview().dailies.run == run


def test_a_win_with_help_is_not_the_days_best(set_today):
    set_today(DAY)
    win_the_daily_deal(played(1, aided=True))
    win_the_daily_deal(played(1, undos=2))
    assert not overview().dailies.best[DAY].aided


def test_the_run_of_days_stands_while_yesterdays_deal_is_still_being_played(set_clock):
    set_clock("2027-03-01 12:00+00:00")
    win_the_daily_deal()
    set_clock("2027-03-02 23:50+00:00")
    win_the_daily_deal(played(1, won=False))
    runs = []
    for day in (3, 4):
        set_clock(f"2027-03-0{day} 00:10+00:00")
        runs.append(overview().dailies.run)
    assert runs == [1, 0]


def test_two_machines_agree_on_the_streak_after_a_clock_was_far_ahead(set_clock, tmp_path):
    paths_of_both = tmp_path / "a", tmp_path / "b"
    first, second = map(open_for_writing, paths_of_both)
    with closing(first), closing(second):
        set_clock("2037-03-01 12:00+00:00")
        save_game(first, StoredGame(played(1)))
        merge(second, uri_of(paths_of_both[0]))
        # Both results get the stamp that follows the first game's.
        set_clock("2027-03-01 12:00+00:00")
        save_game(first, StoredGame(played(2, won=False), is_given_up=True))
        set_clock("2027-03-02 12:00+00:00")
        save_game(second, StoredGame(played(3)))
        merge(first, uri_of(paths_of_both[1]))
        merge(second, uri_of(paths_of_both[0]))
        overviews = [read_overview(each, STANDARD, days.today()) for each in (first, second)]
    assert [each.all_rules.totals.streak for each in overviews] == [1, 1]
