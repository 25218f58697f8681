"""*Choose a game*: each kind of game, started by mouse and by keys."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from freecell_qt.coach.difficulty import LEVELS, Difficulty, rate
from freecell_qt.engine.deals import deal, deal_of_the_day
from freecell_qt.model.mode import State
from freecell_qt.preferences.options import Speed
from freecell_qt.statistics.deal_map import DealResult
from tests.support.boards import STANDARD, endgame
from tests.support.choosing import choose_a_game, front_page, leave_under_way, turn_to
from tests.support.games import played, store, stored_games, tamper
from tests.support.player import click_widget, wait_until, words_in
from tests.support.statistics import (
    GAMES,
    TODAY,
    cells,
    click_cell,
    daily,
    open_statistics,
    write,
    write_a_dozen,
)

TOMORROW = TODAY + timedelta(days=1)
pytestmark = pytest.mark.usefixtures("written_figures")


def by_mouse(player, control):
    click_widget(control)


def by_keys(player, control):
    for _ in range(20):
        if QApplication.focusWidget() is control:
            return player.keys("Return")
        player.keys("Tab")
    raise AssertionError("Tab does not reach it")


@pytest.fixture(params=[by_mouse, by_keys])
def press(request):
    return request.param


def named(page, name):
    buttons = page.findChildren(QPushButton)
    (found,) = (each for each in buttons if each.accessibleName() == name)
    return found


def is_open(player):
    return player.window.choosing.screen is not None


def test_each_level_is_dealt_and_new_keeps_to_it(launch, press):
    player = launch(1)
    for level in (*LEVELS, Difficulty.ANY):
        before = player.model.game
        press(player, choose_a_game(player).levels[level])
        wait_until(lambda before=before: player.model.game is not before)
        assert not is_open(player)
        assert level in (rate(player.position, STANDARD).difficulty, Difficulty.ANY)
        assert player.session.settings.preferences.difficulty is level


def test_a_level_is_kept_only_if_the_game_is_left(launch):
    player = launch(617, difficulty=Difficulty.MEDIUM)
    player.type("1a")
    click_widget(choose_a_game(player).levels[Difficulty.EXPERT])
    player.push("Keep playing")
    levels = choose_a_game(player).levels
    assert [level for level, tile in levels.items() if tile.isChecked()] == ["medium"]
    assert (player.model.game.deal, player.move_count) == (617, 1)


def test_the_daily_deal_and_the_way_back(launch, press):
    player = launch(617)
    player.type("1a")
    press(player, choose_a_game(player).daily.play)
    assert (player.model.day, player.position) == (TODAY, deal(deal_of_the_day(TODAY)))
    player.type("1a2b")
    press(player, named(choose_a_game(player), "Continue, Deal 617"))
    assert (player.model.game.deal, player.move_count) == (617, 1)
    front = choose_a_game(player)
    assert front.daily.play.text() == "Finish today’s"
    press(player, front.daily.play)
    assert (player.model.day, player.move_count) == (TODAY, 2)


def test_a_deal_by_number(launch, press):
    player = launch(1)
    player.push("Choose…")
    field = front_page(player).by_number.number
    click_widget(field) if press is by_mouse else player.keys("F3")
    player.type("618")
    player.push("Play") if press is by_mouse else player.keys("Return")
    assert (is_open(player), player.position) == (False, deal(618))


def test_practice(launch, press):
    player = launch(1)
    front = choose_a_game(player)
    assert "Endings, level 1" in words_in(front)
    press(player, named(front, "Practise, Begin"))
    wait_until(lambda: player.session.mode.state is State.PRACTISING)
    assert not is_open(player)


def test_the_number_knows_what_was_won_and_offers_the_first_that_was_not(launch):
    store(played(1), played(2, aided=True), played(3, won=False), played(4))
    player = launch(1)
    remark = choose_a_game(player, "Ctrl+D").by_number.remark
    assert f"at best in {played(1).move_count} moves" in remark.text()
    player.type("2")
    assert remark.text() == "You have won this deal, with help."
    player.keys("Backspace")
    assert remark.text() == "First not yet won: 3"
    player.push("Play")
    assert player.model.game.deal == 3


def test_the_levels_tell_their_wins(launch):
    write((1, "won", 90), (2, "won", 90), (3, "lost", 9), (4, "won", 90), (5, "won", 90))
    tamper("UPDATE facts SET rater = 1, level = iif(deal < 3, 'easy', 'hard')")
    tamper("UPDATE facts SET level = 'expert' WHERE deal = 5")
    said = [tile.accessibleDescription() for tile in choose_a_game(launch(9)).levels.values()]
    assert said == ["2 won", "None yet", "1 won", "1 won", "Whatever comes"]


@pytest.mark.parametrize(("games", "in_front"), [(0, 0), (1, 1), (3, 3), (40, 2)])
def test_the_games_under_way_are_listed_the_latest_first(launch, games, in_front):
    numbers = range(100, 100 + games)
    leave_under_way(*numbers)
    front = choose_a_game(launch())
    names = [b.accessibleName() for b in front.findChildren(QPushButton) if b.text() == "Continue"]
    assert names == [f"Continue, Deal {number}" for number in numbers[::-1][:in_front]]
    assert ("Under way" in words_in(front)) is bool(games)


def test_any_of_forty_games_goes_on_and_none_is_lost(launch, press):
    leave_under_way(*range(100, 140))
    player = launch()
    page = turn_to(player, "All 40 games ›")
    assert page.list.item(39).text().startswith("Deal 100 · 1 move · ")
    if press is by_mouse:
        click_cell(page.list, 4)
        player.push("Continue")
    else:
        player.keys(*["Down"] * 4, "Return")
    assert (is_open(player), player.model.game.deal, player.move_count) == (False, 135, 1)
    assert [game.result for game in stored_games()] == ["playing"] * 40


@pytest.mark.parametrize("way", ["Esc", "Ctrl+G", "link", "outside"])
def test_it_closes_on_the_game_as_it_was_and_the_table_took_no_input(launch, way):
    player = launch(617)
    player.type("1a")
    choose_a_game(player)
    player.type("2b")
    if way == "link":
        player.push("Back to my game")
    elif way == "outside":
        click_widget(player.window.choosing.screen, QPoint(3, 3))
    else:
        player.keys(way)
    assert (is_open(player), player.move_count) == (False, 1)
    player.type("2b")
    assert player.move_count == 2


def test_tab_stays_on_the_screen_and_a_command_uncovers_the_table(launch):
    player = launch(617)
    player.type("1a")
    choose_a_game(player)
    for key in ["Tab"] * 16 + ["Shift+Tab"] * 16:
        player.keys(key)
        assert player.window.choosing.screen.isAncestorOf(QApplication.focusWidget())
    player.keys("Ctrl+Z")
    assert (is_open(player), player.position) == (False, deal(617))


def test_a_win_that_lands_under_the_screen_leaves_it_the_keys(launch):
    player = launch(endgame("KS QH JS", "QS KH"), speed=Speed.NORMAL)
    player.keys("Ctrl+Return", "Ctrl+D")
    assert not player.window.win_panel.isVisible()
    player.type("61")
    wait_until(player.window.win_panel.isVisible)
    player.type("8")
    player.keys("Return")
    assert player.position == deal(618)


def test_the_map_shows_each_deal_and_plays_any(launch):
    write_a_dozen()
    player = launch(9)
    page = turn_to(player, "Map ›")
    assert [tile.result and tile.result.name for tile in page.grid.tiles[:9]] == [
        *("WON", "AT_PAR", "NOT_YET_WON", "WITH_HELP", "WON"),
        *("NOT_YET_WON", "WON", "NOT_YET_WON", None),
    ]
    listed = [page.list.item(row).text() for row in range(page.list.count())]
    assert (page.counts.text(), listed, page.play.text()) == ("5 won", ["6", "3"], "Play deal 3")
    click_cell(page.list, 0)
    spoken = page.grid.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Deal 6, not yet won"
    click_cell(page.grid, 1, 2)
    player.keys("PgDown", "Right", "Down")
    assert (page.title.text(), page.counts.text()) == ("Deals 201 to 400", "")
    player.keys("Return")
    assert (is_open(player), player.position) == (False, deal(244))
    click_cell(turn_to(player, "Map ›").grid, 2, 1)
    player.push("Play deal 42")
    assert player.position == deal(42)


def test_the_calendar_shows_each_day_and_a_missed_one_is_played_late(launch):
    write(
        daily(2, "won", 99),
        daily(3, "playing", 4),
        daily(5, "won", 91, begun=6),
        daily(6, "won", 80),
        daily(7, "playing", 9),
        daily(8, "won", 80, aided=True),
        daily(9, "won", 96),
    )
    tamper(f"UPDATE facts SET verdict = 'lost' WHERE deal = {deal_of_the_day(date(2027, 3, 7))}")
    player = launch(9)
    page = turn_to(player, "Calendar ›")
    # The 6th, the 8th and the 9th: the 7th is excused, the 5th was late, and today is not over.
    assert (page.title.text(), page.run.text()) == ("March 2027", "3 days in a row")
    days = [(t.result, t.figure, t.note, t.is_enabled) for t in filter(None, page.grid.tiles)]
    assert days[:11] == [
        (None, "", "", True),
        (DealResult.WON, "+19", "", True),
        (DealResult.NOT_YET_WON, "", "", True),
        (None, "", "", True),
        (DealResult.WON, "+11", "late", True),
        (DealResult.AT_PAR, "par", "", True),
        (DealResult.UNWINNABLE, "", "", True),
        (DealResult.WITH_HELP, "", "", True),
        (DealResult.WON, "+16", "", True),
        (None, "", "", True),
        (None, "", "", False),
    ]
    player.keys("Right", "PgDown")
    assert page.play.text() == "Play today’s deal"
    player.keys("Esc")
    week = front_page(player).daily.week.accessibleName()
    assert week == "Won in the last seven days: 5 March, 6 March, 8 March, 9 March"
    player.push("Calendar ›")
    player.keys("PgUp", "Left")
    player.push("Play the deal of 9 February")
    player.type("1a")
    assert player.model.game.deal == deal_of_the_day(date(2027, 2, 9))
    assert "Daily, 9 February (late)" in [r[1] for r in cells(open_statistics(player, GAMES).list)]


def test_a_missed_day_whose_deal_is_unwinnable_is_excused_unopened(launch):
    write(daily(7, "won", 90), daily(9, "won", 90))
    assert choose_a_game(launch(9)).daily.run.text() == "1 day in a row"
    assert choose_a_game(launch(9, cells=0)).daily.run.text() == "2 days in a row"


@pytest.mark.parametrize("has_noticed", [False, True])
@pytest.mark.parametrize("button", ["Play today’s", "Play today’s deal"])
def test_left_open_overnight_it_opens_the_new_days_deal(launch, set_today, button, has_noticed):
    player = launch(9)
    turn_to(player, "Calendar ›") if button.endswith("deal") else choose_a_game(player)
    set_today(TOMORROW)
    if has_noticed:
        screen = player.window.choosing.screen
        before = screen.overview
        player.window.choosing.day_timer.start(1)
        wait_until(lambda: screen.overview is not before)
    player.push(button)
    player.type("1a")
    assert [(game.day, game.is_late) for game in stored_games()] == [(TOMORROW, False)]
