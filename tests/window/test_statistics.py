import csv
import sqlite3
from contextlib import closing

from PySide6.QtCore import QPoint

from freecell_qt.engine.deals import deal
from tests.support.boards import C1, DOUBLING, SPADES, endgame
from tests.support.games import played, store, stored_games, tamper
from tests.support.player import click_widget, wait_until, words_in


def open_statistics(player):
    player.keys("Ctrl+T")
    wait_until(lambda: "Reading" not in player.dialog.remark.text())
    return player.dialog


def figures(dialog):
    return {name: figure.text() for name, figure in dialog.figures.items()}


def click_row(dialog, row):
    click_widget(
        dialog.list.viewport(), dialog.list.visualRect(dialog.games.index(row, 1)).center()
    )


def test_the_figures_keep_each_set_of_rules_apart(launch):
    store(played(1), played(2, undos=3), played(3, won=False), played(1, DOUBLING), played(4))
    player = launch(9)
    dialog = open_statistics(player)
    fewest = min(game.move_count for game in (played(1), played(2, undos=3), played(4)))
    shown = figures(dialog)
    assert [shown[name] for name in ("Played", "Won", "Streak", "Best streak")] == [
        "4",
        "3 (75%)",
        "1",
        "2",
    ]
    assert (shown["Fewest moves"], shown["Median time"]) == (str(fewest), "1:00")
    assert [game.deal for game in dialog.chart.games] == [1, 2, 3, 4]
    dialog.filter.setFocus()
    player.keys("Down")
    assert (dialog.filter.currentText(), figures(dialog)["Won"]) == (
        "Doubling run limit",
        "1 (100%)",
    )


def test_a_board_one_move_from_home_enters_no_statistics(launch):
    player = launch(endgame("KS"))
    player.drag(C1, SPADES)
    assert "enters no statistics" in player.window.win_panel.text
    dialog = open_statistics(player)
    assert (figures(dialog)["Played"], figures(dialog)["Fewest moves"]) == ("0", "–")
    assert [(game.deal, game.result) for game in dialog.games.games] == [(None, "won")]


def test_the_list_sorts_and_a_deal_can_be_played_again_or_reviewed(launch):
    store(played(30), played(4), played(200))
    player = launch(9)
    dialog = open_statistics(player)
    assert [game.deal for game in dialog.games.games] == [200, 4, 30]
    header = dialog.list.horizontalHeader()
    click_widget(header, QPoint(header.sectionViewportPosition(1) + 20, 8))
    assert [game.deal for game in dialog.games.games] == [4, 30, 200]
    click_row(dialog, 1)
    player.push("Play again")
    assert (player.position, player.model.game.deal) == (deal(30), 30)

    click_row(open_statistics(player), 1)
    player.push("Review")
    assert player.study.game.log == played(4).log
    assert not player.model.game.aided


def test_one_bad_game_does_not_hide_the_others(launch):
    store(played(1), played(2), played(3))
    player = launch(9)
    tamper("UPDATE games SET move_count = 'many', checksum = NULL WHERE deal = 2")
    dialog = open_statistics(player)
    assert [game.deal for game in dialog.games.games] == [3, 1]
    assert dialog.remark.text() == "1 damaged game was left out."


def test_select_deal_knows_what_was_won(launch):
    store(played(1), played(2, aided=True), played(3, won=False), played(4))
    player = launch(1)
    player.keys("Ctrl+D")
    assert f"at best in {played(1).move_count} moves" in player.dialog.remark.text()
    player.type("2")
    assert player.dialog.remark.text() == "You have won this deal, with help."
    player.push("First not yet won: 3")
    player.push("Play")
    assert player.model.game.deal == 3


def test_export_writes_every_game_as_csv(launch, tmp_path):
    store(played(1), played(2, DOUBLING, won=False))
    player = launch(9)
    dialog = open_statistics(player)
    player.push("Export CSV…")
    player.type(str(tmp_path / "out.csv"))
    player.keys("Return")
    wait_until(lambda: "exported" in dialog.remark.text())
    with (tmp_path / "out.csv").open(newline="") as file:
        rows = [(row["deal"], row["result"], row["run_limit"]) for row in csv.DictReader(file)]
    assert rows == [("1", "won", "linear"), ("2", "lost", "doubling")]


def test_reset_asks_keeps_a_backup_and_spares_the_game_in_progress(launch, home):
    store(played(1), played(2))
    player = launch(9)
    player.type("1a")
    open_statistics(player)
    player.push("Reset…")
    player.keys("Return")
    assert len(stored_games()) == 3
    player.push("Reset…")
    player.push("Reset")
    wait_until(lambda: "were reset" in words_in(player.dialog))
    (backup,) = home.glob("games-backup-*.sqlite3")
    assert str(backup) in words_in(player.dialog)
    assert [game.deal for game in stored_games()] == [9]
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (3,)
    assert launch().move_count == 1
