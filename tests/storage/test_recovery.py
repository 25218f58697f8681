import shutil
from contextlib import closing
from pathlib import Path

import pytest

from freecell_qt.storage import connections, paths, salvage, sqlite_files
from freecell_qt.storage.backups import (
    KEPT,
    automatic_backups,
    back_up_automatically,
    is_backup_due,
)
from freecell_qt.storage.checks import check_whole
from freecell_qt.storage.connections import (
    FILE_ERRORS,
    DamagedFileError,
    is_damage,
    open_for_writing,
)
from freecell_qt.storage.games import StoredGame, forget_finished_games, save_game
from freecell_qt.storage.opening import Condition, examine, repair
from freecell_qt.storage.pages import PAGE_SIZE
from freecell_qt.storage.recovery import recover
from freecell_qt.storage.tables import table_names
from freecell_qt.storage.tally import write_tally
from tests.support.games import all_rows, fill_database, played, store, store_many, tamper

SAMPLE = sorted(Path(__file__).parent.glob("version_*.sql"))[-1]


def change(edit):
    paths.database().write_bytes(edit(bytearray(paths.database().read_bytes())))


def flip(place, bits=0xFF):
    change(lambda data: data[:place] + bytes([data[place] ^ bits]) + data[place + 1 :])


def zero_page(number):
    start = (number - 1) * PAGE_SIZE
    change(lambda data: data[:start] + bytes(PAGE_SIZE) + data[start + PAGE_SIZE :])


def check():
    if examine(paths.database()) is Condition.DAMAGED:
        raise DamagedFileError
    with closing(connections.open_as_it_is(paths.database())) as connection:
        check_whole(connection)


def mend():
    """Do as a start does, and return the recovery; the damage must be noticed."""
    with pytest.raises(FILE_ERRORS) as caught:
        check()
    assert is_damage(caught.value)
    return recover(paths.database())


def back_up():
    with closing(open_for_writing(paths.database())) as connection:
        back_up_automatically(paths.database(), connection)


def contents():
    with closing(open_for_writing(paths.database())) as connection:
        return {
            table: connection.execute(f"SELECT * FROM {table}").fetchall()
            for table in table_names(connection)
        }


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("place", [0, 18, 19, 47, 59, 60, 100, 4000])
def test_a_changed_byte_in_the_first_page_loses_no_game(place, version):
    store_many(41 if place == 0 else 9, version)
    before = all_rows()
    flip(place)
    damaged = paths.database().read_bytes()
    recovery = mend()
    assert recovery[:4] == (len(before), 0, 0, True)
    assert all_rows() == before
    assert recovery.aside.read_bytes() == damaged


@pytest.mark.parametrize("page", [1, 2])
def test_a_zeroed_first_or_second_page_loses_no_game(page):
    fill_database(300)
    before = all_rows()
    zero_page(page)
    assert mend()[:4] == (300, 0, 0, True)
    assert all_rows() == before


def test_a_version_number_that_the_tables_belie_is_damage():
    fill_database(3)
    flip(63, 0b01)
    assert mend().kept == 3


@pytest.mark.parametrize("harm", [lambda: flip(0), lambda: zero_page(1)], ids=["header", "schema"])
def test_every_table_survives_and_so_do_later_ones(harm, home, monkeypatch):
    later = """
        ALTER TABLE games ADD COLUMN note TEXT;
        CREATE TABLE diary (title TEXT NOT NULL, mood REAL, page TEXT, PRIMARY KEY (page))
            WITHOUT ROWID
    """
    monkeypatch.setattr(connections, "MIGRATIONS", [*connections.MIGRATIONS, later])
    home.mkdir()
    with closing(connections.connect(paths.database(), "mode=rwc")) as connection:
        connection.executescript(SAMPLE.read_text())
    with closing(open_for_writing(paths.database())) as connection:
        stored = StoredGame(played(1, won=False))
        save_game(connection, stored)
        connection.execute("UPDATE games SET note = 'mine' WHERE uid = ?", (stored.uid,))
        connection.execute("INSERT INTO diary VALUES (?, 0.5, 'one')", ("long " * 2000,))
        save_game(connection, stored)
    before = contents()
    assert all(before.values())
    assert before["games"][-1][-1] == "mine"
    harm()
    mend()
    assert contents() == before


def test_the_lost_games_of_a_zeroed_page_are_counted_and_a_backup_brings_them_back(home):
    fill_database(60)
    before, data = all_rows(), paths.database().read_bytes()
    page = data.index(b"Foundations", len(data) // 2) // PAGE_SIZE + 1
    zero_page(page)
    recovery = mend()
    assert (recovery.kept, recovery.lost) == (len(all_rows()), 60 - len(all_rows()))
    assert recovery.lost > 0

    paths.database().write_bytes(data)
    back_up()
    store(played(2))
    zero_page(page)
    assert mend()[:4] == (61, 0, 0, True)
    assert before.items() <= all_rows().items()


@pytest.mark.parametrize("has_tally", [True, False])
def test_a_file_cut_in_half_gives_no_false_comfort(has_tally):
    fill_database(100)
    if has_tally:
        with closing(open_for_writing(paths.database())) as connection:
            write_tally(paths.database(), connection)
    change(lambda data: data[: len(data) * 2 // 3])
    recovery = mend()
    assert 30 < recovery.kept == len(all_rows()) < 100
    assert recovery.is_sure == has_tally
    assert recovery.lost == 100 - recovery.kept or not has_tally


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE games SET clock_ms = 1 WHERE id = 2",
        "UPDATE games SET uid = 'garbled' WHERE id = 2",
        "UPDATE games SET board = 'garbled' WHERE id = 2",
        "DELETE FROM entries WHERE game = 2 AND number = 4",
    ],
)
def test_a_game_that_changed_is_noticed_and_comes_back_from_the_backup(harm):
    fill_database(4)
    before = all_rows()
    back_up()
    tamper(harm)
    assert mend()[:4] == (4, 0, 0, True)
    assert all_rows() == before

    shutil.rmtree(automatic_backups(paths.database())[0].parent)
    tamper(harm)
    assert mend()[:4] == (4, 0, 1, True)
    check()


def test_games_that_are_only_in_the_write_ahead_log_are_salvaged(tmp_path):
    fill_database(3)
    with closing(open_for_writing(paths.database())) as connection:
        save_game(connection, StoredGame(played(2)))
        sqlite_files.copy(paths.database(), tmp_path / "killed")
    before = all_rows()
    sqlite_files.copy(tmp_path / "killed", paths.database())
    flip(0)
    assert recover(paths.database()).kept == 4
    assert all_rows() == before


@pytest.mark.parametrize("spoil", ["page", "size", "huge size"])
def test_a_damaged_last_commit_of_the_log_costs_that_commit_alone(spoil, tmp_path):
    fill_database(49)
    with closing(open_for_writing(paths.database())) as connection:
        save_game(connection, StoredGame(played(2)))
        before = all_rows()
        save_game(connection, StoredGame(played(3)))
        sqlite_files.copy(paths.database(), killed := tmp_path / "killed")
    sqlite_files.copy(killed, paths.database())
    log = bytearray(sqlite_files.log_of(killed).read_bytes())
    if spoil == "page":
        log[-PAGE_SIZE:] = bytes(PAGE_SIZE)
    else:
        log[-PAGE_SIZE - 20 : -PAGE_SIZE - 16] = (1 if spoil == "size" else 2**31).to_bytes(4)
    sqlite_files.log_of(paths.database()).write_bytes(log)
    flip(0)
    assert recover(paths.database()).kept == 50
    assert all_rows() == before


def test_reset_games_do_not_come_back_from_free_pages(tmp_path):
    fill_database(100)
    store(played(2, won=False))
    with closing(open_for_writing(paths.database())) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        forget_finished_games(connection)
    with closing(connections.scratch_database()) as found:
        salvage.salvage(paths.database(), found)
        assert found.execute("SELECT deal FROM games").fetchall() == [(2,)]


def test_a_damaged_backup_is_passed_over_for_an_older_one():
    for number in (1, 2):
        store(played(number))
        back_up()
    tamper("UPDATE games SET aided = 1", path=automatic_backups(paths.database())[0])
    paths.database().write_bytes(b"")
    assert mend().kept == 1


def test_backups_rotate_but_one_with_games_that_the_later_ones_lack_stays():
    def sizes():
        return [len(all_rows(backup)) for backup in automatic_backups(paths.database())]

    for _ in range(KEPT + 2):
        store(played(1, won=False), played(1))
        back_up()
    assert sizes() == [10, 8, 6]
    with closing(open_for_writing(paths.database())) as connection:
        assert not is_backup_due(paths.database(), connection)
        forget_finished_games(connection)
        assert not is_backup_due(paths.database(), connection)
    for _ in range(KEPT + 2):
        store(played(1))
        back_up()
    assert sizes() == [5, 4, 3, 10]


def test_a_damaged_file_is_never_backed_up():
    fill_database(3)
    back_up()
    before = list(automatic_backups(paths.database())[0].parent.iterdir())
    tamper("UPDATE entries SET moves = '' WHERE game = 1")
    with pytest.raises(DamagedFileError):
        back_up()
    assert list(before[0].parent.iterdir()) == before


def test_a_copy_of_the_old_file_is_kept_before_the_migration(home):
    store_many(3, version=1)
    before = all_rows()
    assert examine(paths.database()) is Condition.OLD
    repair(paths.database(), Condition.OLD)
    assert examine(paths.database()) is Condition.SOUND
    (copy,) = home.glob("games-version-1-*")
    with closing(connections.open_as_it_is(copy)) as connection:
        assert connections.version_of(connection) == 1
    assert all_rows(copy) == all_rows() == before
