"""Any unfinished game can go on. Only giving it up in the window loses it."""

from freecell_qt.cli.main import main
from freecell_qt.engine.deals import deal, deal_of_the_day
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage.days import today
from tests.support.boards import endgame
from tests.support.games import stored_games, win
from tests.support.statistics import GAMES, click_cell, open_statistics

BOARD = endgame("QS KS", "KH QH", "KD QD")


def results():
    return [(game.deal, game.result, game.move_count) for game in stored_games()]


def test_the_command_line_makes_the_game_wait_and_resumes_one_that_waits(launch):
    launch(617, ask_before_leaving=False).type("1a")
    player = launch(BOARD)
    assert player.notice == "Your other game waits."
    player.type("1a2b")
    launch(618).type("1a2b3c")
    assert results() == [(617, "playing", 1), (None, "playing", 2), (618, "playing", 3)]
    assert [launch(what).move_count for what in (617, 617, BOARD, 618)] == [1, 1, 2, 3]
    player = launch(619)
    player.push("Back to my game")
    assert (player.model.game.deal, player.move_count, len(results())) == (618, 3, 3)


def test_what_is_pasted_makes_the_game_wait_with_no_question(launch):
    player = launch(617)
    player.type("1a")
    player.paste(write_board(BOARD))
    assert (player.dialog, player.position) == (None, BOARD)
    player.paste("617")
    assert (player.move_count, results()) == (1, [(617, "playing", 1)])


def test_the_next_deal_resumes_its_game_and_gives_nothing_up(launch):
    launch(618).type("1a2b")
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+N")
    assert (player.dialog, player.move_count) == (None, 2)
    assert results() == [(618, "playing", 2), (617, "playing", 1)]


def test_a_game_is_not_lost_until_the_new_deal_has_come(launch):
    player = launch(617, ask_before_leaving=False)
    player.type("1a")
    player.window.commands.new.trigger()
    player.window.commands.escaped.emit()
    player.until_idle(player.session.dealer)
    assert (player.model.game.deal, results()) == (617, [(617, "playing", 1)])


def test_the_list_of_games_continues_one_that_waits(launch):
    launch(3).type("1a")
    player = launch(617)
    player.type("1a2b")
    click_cell(open_statistics(player, GAMES).list, 1)
    player.push("Continue")
    assert (player.model.game.deal, player.move_count) == (3, 1)
    count = win(player)
    assert results() == [(3, "won", count), (617, "playing", 2)]


def test_games_under_way_go_on_after_a_move_to_another_computer(launch, tmp_path, monkeypatch):
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    player.type("1a2b")
    assert main(["backup", str(tmp_path / "mine")]) == 0
    player.quit()
    monkeypatch.setenv("FREECELL_QT_HOME", str(tmp_path / "new computer"))
    assert main(["merge", str(tmp_path / "mine")]) == 0
    player = launch()
    player.keys("Ctrl+Shift+D")
    assert (player.model.game.start, player.move_count) == (deal(deal_of_the_day(today())), 2)
    assert launch(617).move_count == 1
    assert [result for _, result, _ in results()] == ["playing", "playing"]
