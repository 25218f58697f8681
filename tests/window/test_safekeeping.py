"""Backups, merges and damage, as the player meets them in the window."""

import os
import shutil
import sys
import threading
from contextlib import ExitStack, closing

import pytest

from freecell_qt.engine.rules import RunLimit
from freecell_qt.model.database import Database
from freecell_qt.storage import paths, sqlite_files
from freecell_qt.storage.backups import automatic_backups
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.deals import note_help
from freecell_qt.storage.games import StoredGame, load_game, save_game
from freecell_qt.storage.opening import OpenElsewhereError, lock_games
from freecell_qt.storage.under_way import game_on_table
from tests.support.games import (
    all_rows,
    deal_anew,
    fill_database,
    played,
    store,
    store_many,
    stored_games,
    tamper,
    win,
)
from tests.support.player import wait_until, words_in
from tests.support.statistics import GAMES, open_statistics


@pytest.fixture
def large(monkeypatch):
    """Treat every file as one that is too large to check or to mend on the window's thread."""
    monkeypatch.setattr("freecell_qt.storage.opening._SMALL_BYTES", -1)
    monkeypatch.setattr("freecell_qt.model.database._BACKUP_DELAY_MS", 0)


def name_file(player, command, path):
    player.choose(command)
    player.type(str(path))
    player.keys("Return")


def add_games(player, path):
    name_file(player, player.window.commands.add_games, path)
    wait_until(lambda: not player.session.database.chore and player.dialog)
    words = words_in(player.dialog)
    player.push("Close")
    return words


def flip(place):
    data = bytearray(paths.database().read_bytes())
    data[place] ^= 0xFF
    paths.database().write_bytes(data)


def test_a_backup_from_the_menu_holds_every_game(launch, tmp_path):
    store(played(1))
    player = launch(617)
    player.type("1a")
    name_file(player, player.window.commands.back_up, tmp_path / "mine")
    wait_until(lambda: player.notice == "2 games were backed up.")
    assert all_rows(tmp_path / "mine.sqlite3").keys() == all_rows().keys()


def test_a_backup_that_meets_damage_names_the_database_and_mends_it(launch, tmp_path):
    store(played(1))
    player = launch(617)
    tamper("UPDATE games SET clock_ms = 1")
    name_file(player, player.window.commands.back_up, tmp_path / "mine")
    wait_until(
        lambda: player.dialog and f"{paths.database()}: it is damaged" in words_in(player.dialog)
    )
    assert "1 game was kept" in player.window.banner.text
    assert not list(tmp_path.glob("mine*"))


def test_a_reset_is_undone_by_adding_its_backup_even_after_a_kill(launch, home, tmp_path):
    fill_database(40)
    player = launch(617)
    open_statistics(player, GAMES)
    player.push("Reset…")
    player.push("Reset")
    wait_until(lambda: "Add games from a file" in words_in(player.dialog))
    player.keys("Esc", "Esc")
    player.type("1a")
    sqlite_files.copy(paths.database(), tmp_path / "killed")
    player.quit()
    sqlite_files.copy(tmp_path / "killed", paths.database())

    (backup,) = home.glob("games-backup-*")
    before, player = backup.read_bytes(), launch()
    assert "40 games added" in add_games(player, backup)
    assert "No game was added" in add_games(player, backup)
    player.type("2b")
    assert len(stored_games()) == 41
    assert [game.move_count for game in stored_games() if game.deal == 617] == [2]
    assert backup.read_bytes() == before


def test_a_win_that_is_still_on_the_table_stays_reset(launch):
    store(played(1))
    player = launch()
    player.session.safekeeping.reset(lambda _: None)
    player.until_idle(player.session.database)
    player.session.recorder.save()
    assert (player.model.game.is_won, stored_games()) == (True, [])


def test_a_wrong_file_is_named_and_adds_nothing(launch, tmp_path):
    wrong = tmp_path / "<b>notes.sqlite3"
    wrong.write_text("notes")
    assert f"{wrong}: it is not a file of" in add_games(launch(617), wrong)


@pytest.mark.parametrize("is_won", [True, False])
def test_a_merge_brings_the_end_of_the_game_on_the_table(launch, tmp_path, is_won):
    store(played(1, won=False))
    shutil.copyfile(paths.database(), other := tmp_path / "other.sqlite3")
    with closing(open_for_writing(other)) as connection:
        stored = load_game(connection, game_on_table(connection))
        for entry in played(1).log[5:] if is_won else ():
            stored.game.record(entry)
        save_game(connection, stored)
        deal_anew(connection, StoredGame(played(2)))
    player = launch()
    assert "1 game that you had went further" in add_games(player, other)
    assert (player.model.game.is_won, player.model.game.is_under_way) == (is_won, False)
    assert [game.result for game in stored_games()] == ["won" if is_won else "lost", "won"]


def test_a_long_chore_holds_the_table_until_it_ends(launch, tmp_path, monkeypatch):
    store_many(2, path=tmp_path / "other.sqlite3")
    player, may_end = launch(617), threading.Event()
    monkeypatch.setattr("freecell_qt.storage.merge.check_whole", lambda _: may_end.wait(40))
    name_file(player, player.window.commands.add_games, tmp_path / "other.sqlite3")
    wait_until(lambda: player.dialog and words_in(player.dialog) == "Adding games…")
    player.keys("Esc")
    assert words_in(player.dialog) == "Adding games…"
    may_end.set()
    wait_until(lambda: player.dialog and "2 games added" in words_in(player.dialog))


def test_a_backup_is_written_by_itself_after_a_game(launch, large):
    win(launch(3))
    wait_until(lambda: automatic_backups(paths.database()))
    assert all_rows(automatic_backups(paths.database())[0]) == all_rows()


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_file_gives_the_last_backup_and_a_message(launch, harm):
    fill_database(5)
    launch(617).quit()
    launch().type("1a")
    launch().quit()
    harm(paths.database())
    assert "5 games were kept. 1 could not be recovered." in launch().window.banner.text
    assert len(stored_games()) == 5
    assert not launch().window.banner.isVisible()


@pytest.mark.parametrize("place", [0, 18, 47, 60])
def test_a_changed_header_is_mended_and_the_game_goes_on(launch, home, place):
    fill_database(3)
    store(played(2, won=False))
    flip(place)
    player = launch()
    (kept,) = home.glob("games-damaged-*.sqlite3")
    assert f"4 games were kept. None is missing. The damaged file is kept as {kept}." in (
        player.window.banner.text
    )
    player.keys("Ctrl+Z")
    assert stored_games()[-1].move_count == 6


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_large_old_file_is_migrated_before_its_game_resumes(launch, large, is_damaged):
    store_many(3, version=1)
    before = all_rows()
    if is_damaged:
        flip(0)
    player = launch()
    assert (player.model.game.deal, len(player.model.game.log)) == (3, len(played(1).log))
    assert ("damaged" in player.window.banner.text) == is_damaged
    assert all_rows().keys() == before.keys()


def test_damage_deep_in_a_large_file_is_found_and_mended_during_play(launch, large):
    fill_database(100)
    data = paths.database().read_bytes()
    flip(data.index(b"Foundations", len(data) // 2))
    player = launch(617)
    wait_until(lambda: "1 game could be read only in part" in player.window.banner.text)
    player.type("1a")
    assert player.move_count == 1
    wait_until(lambda: len(stored_games()) == 101)


def test_a_win_with_a_bad_row_in_its_log_stays_a_win(launch):
    store(played(1))
    tamper("UPDATE entries SET moves = 'KS:99' WHERE number = 50")
    launch().type("1a")
    launch(9)
    assert (stored_games()[0].result, stored_games()[0].move_count) == ("won", played(1).move_count)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
def test_a_data_folder_that_is_deleted_during_play_is_written_again(launch, home):
    store(played(1))
    player = launch(617)
    player.type("1a")
    shutil.rmtree(home)
    player.type("2b")
    assert [(game.deal, game.result) for game in stored_games()] == [(1, "won"), (617, "playing")]
    with pytest.raises(OpenElsewhereError), ExitStack() as stack:
        lock_games(paths.database(), stack)
    assert launch().move_count == 2


def test_a_newer_file_is_left_untouched_until_the_player_starts_afresh(launch, home):
    fill_database(2)
    tamper("PRAGMA user_version = 99")
    before = paths.database().read_bytes()
    player = launch(617)
    player.type("1a")
    assert "newer version" in player.window.banner.text
    assert paths.database().read_bytes() == before
    player.push("Start afresh…")
    player.push("Start afresh")
    wait_until(lambda: player.dialog and "2 games were kept" in words_in(player.dialog))
    (kept,) = home.glob("games-set-aside-*.sqlite3")
    assert kept.read_bytes() == before
    assert "newer" not in player.window.banner.text
    wait_until(lambda: len(stored_games()) == 3)


def test_the_lock_is_held_while_the_window_is_open(launch):
    player = launch(617)
    with closing(Database(paths.database())) as second:
        second.read(lambda connection: None)
        assert isinstance(second.error, OpenElsewhereError)
        player.quit()
        second.try_to_save()
        assert second.error is None


@pytest.mark.parametrize("leave", [lambda lock: lock.write_text("1\nold\n"), os.mkdir])
def test_a_lock_that_was_left_and_cannot_be_removed_keeps_nobody_out(launch, home, leave):
    home.mkdir()
    leave(home / "games.lock")
    (home / "games.lock").chmod(0o444)
    launch(617).type("1a")
    assert len(stored_games()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_home_whose_name_is_not_utf_8_holds_games_and_preferences(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("FREECELL_QT_HOME", os.fsdecode(bytes(tmp_path) + b"/ren\xe9e"))
    launch(617, cells=3).type("1a")
    player = launch(as_saved=True)
    assert (player.move_count, player.session.settings.preferences.cells) == (1, 3)
    assert os.listdir(bytes(tmp_path)) == [b"ren\xe9e"]  # noqa: PTH208


def test_preferences_are_read_in_any_letter_case(launch, home):
    home.mkdir()
    paths.settings().write_text("[General]\nrun_limit=Doubling\nsound=FALSE\n")
    settings = launch(as_saved=True).session.settings
    assert (settings.preferences.run_limit, settings.preferences.sound) == (
        RunLimit.DOUBLING,
        False,
    )
    assert settings.trouble_at_start is None


def test_a_win_on_the_table_that_a_recovery_lacks_is_written_again(launch, monkeypatch):
    player = launch(3)
    count = win(player)
    monkeypatch.setattr("freecell_qt.storage.recovery._copy_aside", lambda *_: None)
    monkeypatch.setattr("freecell_qt.storage.recovery.every_backup", lambda _: [])
    player.session.database.mend()
    player.keys("Esc")
    assert [(game.result, game.move_count) for game in stored_games()] == [("won", count)]


def test_help_that_a_merge_brings_marks_the_game_on_the_table(launch, tmp_path):
    with closing(open_for_writing(tmp_path / "other.sqlite3")) as connection:
        save_game(connection, StoredGame(played(3, won=False, aided=True), is_given_up=True))
        note_help(connection, 3)
    player = launch(3)
    player.type("1a")
    add_games(player, tmp_path / "other.sqlite3")
    assert [game.aided for game in stored_games()] == [True, True]


def test_help_that_a_merge_brings_does_not_cut_short_the_further_copy(launch, tmp_path):
    store(played(1, won=False))
    shutil.copyfile(paths.database(), other := tmp_path / "other.sqlite3")
    with closing(open_for_writing(other)) as connection:
        stored = load_game(connection, game_on_table(connection))
        for entry in played(1).log[5:8]:
            stored.game.record(entry)
        save_game(connection, stored)
        note_help(connection, 1)
    add_games(launch(), other)
    assert [(game.aided, game.move_count) for game in stored_games()] == [(True, 8)]
