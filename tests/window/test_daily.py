import json
from datetime import date

import pytest

from freecell_qt.cli.main import main
from freecell_qt.engine.deals import deal, deal_of_the_day
from freecell_qt.preferences.options import Language
from tests.support.games import played, store, store_many, stored_games, stored_totals, win
from tests.support.player import wait_until, words_in

DAY, NEXT_DAY = date(2027, 3, 1), date(2027, 3, 2)
DAILY = deal_of_the_day(DAY)


@pytest.fixture(autouse=True)
def _on_the_day(set_today):
    set_today(DAY)


def results():
    return [(game.deal, game.day, game.result, game.move_count) for game in stored_games()]


def test_the_player_goes_back_and_forth_and_forfeits_nothing_even_across_a_restart(launch):
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    assert (player.dialog, player.position) == (None, deal(DAILY))
    assert player.window.windowTitle() == f"Daily deal of 1 March ({DAILY}) – FreeCell Qt"
    assert player.notice == "Your other game waits."
    player.push("Back to my game")
    player.keys("Ctrl+Shift+D")
    player.type("1a2b")
    player.keys("Ctrl+Shift+D")
    assert (player.model.game.deal, player.move_count) == (617, 1)
    player.keys("Ctrl+Z", "Ctrl+Shift+D")

    player = launch(language=Language("fr"))
    assert player.window.windowTitle().startswith("Donne du 1er mars")
    player.keys("Ctrl+Shift+D")
    assert results() == [(617, None, "playing", 2), (DAILY, DAY, "playing", 2)]
    assert player.position == deal(617)


def test_after_a_new_deal_both_the_daily_deal_and_the_other_game_wait(launch):
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    player.type("1a2b")
    player.keys("Ctrl+N")
    assert player.dialog is None
    wait_until(lambda: player.model.day is None)
    assert results() == [(617, None, "playing", 1), (DAILY, DAY, "playing", 2)]
    player.keys("Ctrl+Shift+D")
    assert player.move_count == 2


def test_the_command_line_finds_the_game_that_waits(launch):
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    assert launch(617).move_count == 1


def test_the_next_day_has_another_deal_and_the_old_one_is_not_lost(launch, set_today):
    player = launch(617)
    player.keys("Ctrl+Shift+D")
    player.type("1a")
    set_today(NEXT_DAY)
    player.keys("Ctrl+Shift+D")
    assert (player.model.game.deal, player.model.day) == (deal_of_the_day(NEXT_DAY), NEXT_DAY)
    assert results() == [(DAILY, DAY, "playing", 1)]


def test_the_win_names_it_and_leads_back_and_history_tells_its_day(launch, capsys):
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    win(player)
    wait_until(player.window.win_panel.isVisible)
    assert "Daily deal of 1 March" in player.window.win_panel.text
    player.push("Back to my game")
    assert (player.model.game.deal, player.move_count) == (617, 1)
    main(["history", "--json"])
    game = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (game["result"], game["daily"], game["late"]) == ("won", "2027-03-01", False)


def test_both_games_go_on_while_nothing_can_be_saved(launch, full_disk):
    player = launch(617)
    with full_disk():
        player.type("1a")
        player.keys("Ctrl+Shift+D")
        player.type("1a2b")
        player.keys("Ctrl+Shift+D")
        assert (player.model.game.deal, player.move_count) == (617, 1)
    player.keys("Ctrl+Z")
    player = launch()
    assert (player.model.game.deal, player.move_count) == (617, 2)
    player.keys("Ctrl+Shift+D")
    assert player.move_count == 2


def test_a_daily_deal_that_is_proven_lost_says_so(launch):
    player = launch(617, cells=0)
    player.keys("Ctrl+Shift+D")
    wait_until(lambda: "The day is excused" in player.notice)
    assert not player.model.game.aided
    player.push("Back to my game")
    assert player.model.game.deal == 617


def test_a_released_game_of_its_days_deal_becomes_a_daily_deal():
    first = date(2014, 1, 1)
    store_many(2, version=1, first_deal=deal_of_the_day(first))
    assert [game.day for game in stored_games()] == [first, None]


def test_leaving_a_deal_that_was_won_before_is_no_loss(launch):
    store(played(1))
    player = launch(1)
    player.type("1a")
    player.keys("Ctrl+Shift+N")
    assert "it will not count as lost" in words_in(player.dialog)
    player.push("Leave the game")
    games = stored_games()
    assert [(game.result, game.won_before) for game in games] == [("won", False), ("lost", True)]
    assert (stored_totals().share, stored_totals().streak) == (1, 1)
