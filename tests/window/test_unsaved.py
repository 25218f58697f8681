"""What cannot be saved is not forgotten, and what is saved stays so."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from freecell_qt.cli.main import main
from freecell_qt.storage import paths, sqlite_files
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.games import StoredGame, save_game
from tests.support.games import all_rows, fill_database, played, store, stored_games, win
from tests.support.player import wait_until, words_in

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX files")


def results():
    return [(game.deal, game.result) for game in stored_games()]


@pytest.fixture
def as_ordinary_user(request):
    """Root may write anywhere, so under root the test runs in a process of another user.

    That user keeps the right to read everything, so as to reach Python and the checkout.
    """
    if os.geteuid():
        return True
    if not shutil.which("setpriv"):
        pytest.skip("root cannot become another user here")
    user = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    user += ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    with tempfile.TemporaryDirectory() as folder:
        os.chown(folder, 65534, 65534)
        options = ["-p", "no:cacheprovider", f"--basetemp={folder}/tests", request.node.nodeid]
        environment = os.environ | {"HOME": folder, "HYPOTHESIS_STORAGE_DIRECTORY": folder}
        done = subprocess.run(
            [*user, sys.executable, "-m", "pytest", *options],
            cwd=request.config.rootpath,
            env=environment,
            capture_output=True,
            text=True,
        )
    assert "1 passed" in done.stdout, done.stdout + done.stderr
    return False


@posix_only
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_saving_resumes_after_a_read_only_start(as_ordinary_user, launch, home, locked):
    if not as_ordinary_user:
        return
    store(played(1), played(2, won=False))
    path = paths.database() if locked == "file" else home
    path.chmod(0o444 if locked == "file" else 0o555)
    player = launch()
    player.keys("Ctrl+Z")
    assert "permission is denied" in player.window.banner.text
    assert stored_games()[-1].move_count == 5
    path.chmod(0o755)
    player.keys("Ctrl+Z")
    assert stored_games()[-1].move_count == player.move_count == 7
    assert "cannot be saved" not in player.window.banner.text


def overview_of(player):
    answers = []
    player.session.history.ask_overview(player.model.rules, answers.append)
    wait_until(lambda: answers)
    return answers[0]


@pytest.fixture
def two_unsaved_wins(launch, monkeypatch):
    """Only the games' own folder is full, so that a backup can go to another disk."""

    def no_room(path):
        raise OSError(28, os.strerror(28))

    store(played(1))
    for module in ("model.database", "storage.opening.sqlite_files"):
        monkeypatch.setattr(f"freecell_qt.{module}.check_writable", no_room)
    player = launch(3)
    win(player)
    player.keys("Ctrl+Shift+N")
    win(player)
    assert results() == [(1, "won")]
    return player


def test_a_start_on_a_full_disk_names_the_cause(launch, full_disk):
    store(played(1))
    with full_disk():
        player = launch(3)
        win(player)
        warning = player.window.banner.text
    assert "the disk is full" in warning
    player.quit()
    assert results() == [(1, "won"), (3, "won")]


def test_unsaved_games_are_in_the_statistics_and_in_a_backup(two_unsaved_wins, tmp_path):
    player, answers = two_unsaved_wins, []
    assert overview_of(player).all_rules.totals.streak == 3
    player.session.safekeeping.back_up(tmp_path / "mine", answers.append)
    wait_until(lambda: answers)
    assert answers == [3] == [len(all_rows(tmp_path / "mine"))]


def test_quitting_with_unsaved_games_asks_and_writes_them_elsewhere(two_unsaved_wins, tmp_path):
    player = two_unsaved_wins
    player.keys("Ctrl+Q")
    assert "could not be saved: the disk is full" in words_in(player.dialog)
    player.push("Keep playing")
    assert player.window.isVisible()
    player.keys("Ctrl+Q")
    player.push("Save elsewhere…")
    player.type(str(tmp_path / "mine"))
    player.keys("Return")
    wait_until(lambda: not player.window.isVisible())
    assert len(all_rows(tmp_path / "mine.sqlite3")) == 3


def test_the_player_may_quit_all_the_same(two_unsaved_wins):
    player = two_unsaved_wins
    player.keys("Ctrl+Q")
    player.push("Quit anyway")
    assert not player.window.isVisible()


def test_quitting_asks_nothing_if_nothing_was_played(launch, home):
    home.write_text("a file in the folder's place")
    player = launch(617)
    player.keys("Ctrl+Q")
    assert not player.window.isVisible()


@posix_only
@pytest.mark.parametrize("deleted", ["folder", "file"])
def test_games_that_are_deleted_under_a_won_game_are_written_again(launch, home, deleted):
    store(played(1))
    player = launch(3)
    win(player)
    player.until_analysed()
    player.session.database._backup_delay.stop()
    player.until_idle()
    shutil.rmtree(home) if deleted == "folder" else paths.database().unlink()
    player.quit()
    assert results() == [(1, "won"), (3, "won")]
    assert not launch().window.banner.isVisible()


@posix_only
@pytest.mark.parametrize("swapped", ["folder", "file"])
def test_games_that_are_swapped_in_during_play_are_merged(launch, home, tmp_path, swapped):
    store(played(1))
    other = home.rename(tmp_path / "other")
    store(played(2))
    player = launch(617)
    player.type("1a")
    if swapped == "folder":
        home.rename(tmp_path / "old")
        other.rename(home)
    else:
        (other / "games.sqlite3").replace(paths.database())
    player.type("2b")
    assert sorted(results()) == [(1, "won"), (2, "won"), (617, "playing")]
    assert launch().move_count == 2


def test_a_reset_holds_through_a_recovery(launch):
    fill_database(5)
    launch().quit()  # This leaves an automatic backup of the five.
    player, answers = launch(617), []
    player.session.safekeeping.reset(answers.append)
    wait_until(lambda: answers)
    player.type("1a")
    player.quit()
    paths.database().write_bytes(bytes(100) + paths.database().read_bytes()[100:])
    assert launch().move_count == 1
    assert results() == [(617, "playing")]


@posix_only
def test_a_move_is_synced_soon_and_off_the_windows_thread(launch, monkeypatch):
    player, synced = launch(617), []
    player.until_analysed()
    wait_until(lambda: not player.session.database._sync_delay.isActive())
    player.until_idle(player.session.database)

    def note(file):
        synced.append((Path(file.name), threading.current_thread(), results()))

    monkeypatch.setattr(os, "fsync", note)
    player.type("1a")
    wait_until(lambda: synced)
    file, thread, held = synced[0]
    assert (file, held) == (sqlite_files.log_of(paths.database()), [(617, "playing")])
    assert thread is not threading.main_thread()


@pytest.mark.skipif(sys.platform != "linux", reason="Qt's own file dialog is Linux's")
def test_other_programs_see_the_file_as_open_after_a_file_dialog_has_read_it(launch, home):
    launch(617).type("1a")
    for file in home.glob("games.sqlite3*"):
        file.read_bytes()
    script = (
        "import fcntl, sys; file = open(sys.argv[1], 'r+b');"
        " fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, int(sys.argv[2]))"
    )
    for name, byte in (("games.sqlite3-shm", 128), ("games.sqlite3", 2**30 + 2)):
        command = [sys.executable, "-c", script, home / name, str(byte)]
        assert "BlockingIOError" in subprocess.run(command, capture_output=True, text=True).stderr


@pytest.fixture
def killed_session(home, tmp_path):
    """Leave a win and a game under way in the write-ahead log alone, as a kill does."""
    with closing(open_for_writing(tmp_path / "running" / "games.sqlite3")) as connection:
        for game in (played(1), played(2, won=False)):
            save_game(connection, StoredGame(game))
        shutil.copytree(tmp_path / "running", home)


def test_a_start_on_a_full_disk_after_a_kill_has_every_game(killed_session, launch, full_disk):
    with full_disk():
        player = launch()
        assert (player.model.game.deal, player.move_count) == (2, 5)
        assert overview_of(player).all_rules.totals.won == 1
    player.quit()
    assert results() == [(1, "won"), (2, "playing")]


@posix_only
def test_a_read_only_folder_is_read_with_its_log(
    as_ordinary_user, killed_session, home, tmp_path, monkeypatch
):
    if not as_ordinary_user:
        return
    (home / "games.sqlite3-shm").unlink()
    home.chmod(0o555)
    assert main(["backup", str(tmp_path / "mine")]) == 0
    assert len(all_rows(tmp_path / "mine")) == 2
    monkeypatch.setenv("FREECELL_QT_HOME", str(tmp_path / "new computer"))
    assert main(["merge", str(home / "games.sqlite3")]) == 0
    assert results() == [(1, "won"), (2, "playing")]
    home.chmod(0o755)
