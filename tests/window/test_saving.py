import sqlite3
from contextlib import closing

import pytest

from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.deals import deal
from freecell_qt.preferences.options import Speed
from freecell_qt.storage import paths
from tests.support.boards import C1, C2, C3, HEARTS, A, B, board, cards, endgame
from tests.support.games import played, stored_games, win
from tests.support.player import wait_until


def results():
    return [(game.deal, game.result, game.move_count) for game in stored_games()]


def test_a_start_resumes_position_rules_count_and_both_histories(launch):
    player = launch(617, cells=3)
    player.type("1a2b3c")
    player.keys("Ctrl+Z")
    left = player.model.game
    player = launch(cells=4)
    game = player.model.game
    assert (game.deal, game.rules, game.log, game.move_count) == (617, left.rules, left.log, 4)
    player.keys("Ctrl+Y")
    assert player.position[A + 2] == deal(617)[C3][-1:]
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert player.position == deal(617)


def test_a_move_is_on_disk_before_the_table_hears_of_it(launch, monkeypatch):
    player, seen = launch(617), []
    monkeypatch.setattr(player.table, "follow", lambda *_: seen.extend(results()))
    player.type("1a")
    assert seen == [(617, "playing", 1)]


def test_a_changed_preference_does_not_change_a_resumed_game(launch):
    player = launch(board("3S", "9C", "AD 9D", home="2H"))
    player.drag(HEARTS, C1)
    player.drag(C3, A)
    player = launch(send_home=SendHome.SAFE)
    assert player.position[C3] == cards("AD")
    player.drag(C2, B)
    assert (player.position[C3], player.position[C1]) == ((), cards("3S 2H"))


def test_a_game_counts_from_its_first_move_and_is_lost_when_left(launch):
    player = launch(1, ask_before_leaving=False)
    player.keys("Ctrl+Shift+N")
    assert results() == []
    player = launch()
    player.type("1a")
    player.keys("Ctrl+R")
    assert results() == [(2, "playing", 0)]
    player.keys("Ctrl+Shift+N")
    assert results() == [(2, "lost", 0)]


def test_a_win_counts_once_whatever_follows(launch):
    player = launch(3, speed=Speed.SLOW, finish_early=True)
    count = win(player)
    assert player.table.animator.is_moving
    player = launch()
    assert player.window.win_panel.isVisible()
    player.keys("Ctrl+Z", "Ctrl+Y")
    assert results() == [(3, "won", count)]


def test_dealing_during_the_celebration_and_winning_again_is_two_wins(launch):
    player = launch(3, speed=Speed.FAST)
    win(player)
    wait_until(lambda: player.table.celebration.is_running)
    player.keys("Ctrl+Shift+N")
    win(player)
    assert [result[:2] for result in results()] == [(3, "won"), (4, "won")]


def test_restarting_after_a_win_is_a_new_game_and_can_set_a_best(launch):
    player = launch(3)
    player.type("1a")
    player.keys("Ctrl+Z")
    first = win(player)
    assert "best" not in player.window.win_panel.text
    player.keys("Ctrl+R")
    assert win(player) == first - 2
    assert f"A new best on this deal, down from {first}!" in player.window.win_panel.text
    assert results() == [(3, "won", first), (3, "won", first - 2)]


def test_a_board_keeps_its_start_through_restart_and_resume(launch):
    start = endgame("QS KS", "KH", cells="KD")
    player = launch(start, ask_before_leaving=False)
    player.drag(C1, B)
    player.keys("Ctrl+R")
    assert launch().model.game.start == start


def test_a_full_disk_gives_one_warning_and_saving_resumes(launch, full_disk):
    player = launch(617, ask_before_leaving=False)
    banner = player.window.banner
    player.type("1a")
    with full_disk():
        player.type("2b")
        player.prefer(show_clock=False)
        warning = banner.text
        player.push("Dismiss")
        player.keys("Ctrl+Shift+N")
        player.type("1a")
    assert warning.startswith("Your game cannot be saved")
    assert "\n" not in warning
    assert "saved" not in banner.text
    player.type("2b3c")
    assert results() == [(617, "lost", 2), (618, "playing", 3)]


def test_a_folder_that_cannot_be_made_leaves_the_game_playable(launch, home, monkeypatch):
    monkeypatch.setattr("freecell_qt.model.database._RETRY_MS", 10)
    home.write_text("a file in the folder's place")
    player = launch(617)
    player.type("1a")
    assert player.move_count == 1
    assert f"cannot be saved in {home}" in player.window.banner.text
    home.unlink()
    wait_until(lambda: "saved" not in player.window.banner.text)
    assert results() == [(617, "playing", 1)]


@pytest.mark.parametrize(
    ("harm", "moves_left"),
    [
        ("UPDATE entries SET moves = 'KS:99' WHERE number = 2", 2),
        ("DELETE FROM entries WHERE number = 1", 1),
        ("UPDATE games SET start = x'ff00'", 0),
    ],
)
def test_a_damaged_game_resumes_as_far_as_it_is_sound(launch, home, harm, moves_left):
    player = launch(617)
    player.type("1a2b3c")
    player.quit()
    with closing(sqlite3.connect(paths.database())) as connection, connection:
        connection.execute(harm)
    player = launch()
    assert player.move_count == moves_left
    assert "could not be read in full" in player.window.banner.text
    assert len(list(home.glob("games-damaged-*"))) == 1
    assert not launch().window.banner.isVisible()


def test_help_on_a_deal_marks_its_games_until_the_first_win(launch):
    player = launch(3)
    player.model.note_aid()
    launch(4).session.aid.note_figures_seen(played(5))
    assert launch(5).model.game.aided
    player = launch(3)
    win(player)
    player.session.aid.note_figures_seen(played(3))
    player.keys("Ctrl+R")
    win(player)
    assert [(game.deal, game.aided) for game in stored_games()] == [(3, True), (3, False)]


def test_help_seen_elsewhere_marks_the_game_on_the_table(launch):
    player = launch(3)
    player.type("1a")
    player.session.aid.note_figures_seen(played(3))
    assert [game.aided for game in stored_games()] == [True]


def test_a_game_that_is_left_keeps_the_time_that_was_shown(launch):
    player = launch(3, ask_before_leaving=False)
    player.type("1a")
    player.model.clock.set(4_000, under_way=True)
    player.model.clock.ticked.emit()
    player.keys("Ctrl+Shift+N")
    assert stored_games()[0].clock_ms // 1000 == 4
