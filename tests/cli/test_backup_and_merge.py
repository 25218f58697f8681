import json
import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

from freecell_qt.cli.main import main
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.solver.analysis import Verdict, shortest, solve
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.deal_facts import DealFacts
from freecell_qt.storage.games import StoredGame, load_by_uid, load_game, save_game
from freecell_qt.storage.reviews import StoredReview, review_of, save_review
from freecell_qt.storage.under_way import game_on_table
from tests.support.boards import STANDARD
from tests.support.games import (
    all_rows,
    played,
    store,
    store_facts,
    store_many,
    stored_facts,
    stored_games,
    tamper,
)


@pytest.fixture
def elsewhere(tmp_path):
    """Return a context in which the home is another machine's, and which gives its database."""

    @contextmanager
    def context():
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("FREECELL_QT_HOME", str(tmp_path / "other machine #1?"))
            yield paths.database()

    return context


@pytest.fixture
def merge(capsys):
    def run(path):
        assert main(["merge", str(path), "--json"]) == 0
        return tuple(json.loads(capsys.readouterr().out).values())

    return run


def connected():
    return closing(open_for_writing(paths.database()))


def test_backup_works_beside_the_window_and_never_overwrites(launch, tmp_path, capsys):
    store(played(1))
    launch(617).type("1a")
    target = tmp_path / "out" / "mine.sqlite3"
    assert main(["backup", str(target)]) == 2
    assert f"{target}: cannot be written: No such file" in capsys.readouterr().err
    target.parent.mkdir()
    assert main(["backup", str(target)]) == 0
    assert capsys.readouterr().out == f"wrote 2 games to {target}\n"
    assert all_rows(target) == all_rows()
    written = target.read_bytes()
    assert main(["backup", str(target)]) == 2
    assert "exists already" in capsys.readouterr().err
    assert (target.read_bytes(), list(target.parent.iterdir())) == (written, [target])


def test_a_damaged_database_is_not_passed_off_as_a_backup(tmp_path, capsys):
    store(played(1))
    tamper("DELETE FROM entries WHERE number > 9")
    assert main(["backup", str(tmp_path / "out")]) == 2
    assert f"{paths.database()}: damaged" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_merge_refuses_while_the_window_is_open(launch, capsys):
    launch(617)
    assert main(["merge", "any"]) == 2
    assert str(paths.database().with_suffix(".lock")) in capsys.readouterr().err


def test_merging_in_any_direction_never_doubles_a_game(elsewhere, merge):
    store(played(1), played(1))
    here = paths.database()
    with elsewhere() as there:
        store(played(1), played(2, won=False), played(3))
        assert merge(here) == (2, 0)
    before = there.read_bytes(), set(there.parent.iterdir())
    assert [merge(there), merge(there), merge(here)] == [(3, 0), (0, 0), (0, 0)]
    assert (there.read_bytes(), set(there.parent.iterdir())) == before
    assert all_rows() == all_rows(there)
    assert len(stored_games()) == 5


def test_a_released_file_merges_once_with_its_own_migrated_self(elsewhere, merge, capsys):
    store(played(2))
    store_many(4, version=1, path=(old := paths.database().with_name("old")))
    assert main(["merge", str(old)]) == 0
    assert capsys.readouterr().out == "added 4 games\n"
    assert [game.deal for game in stored_games()] == [1, 2, 3, 4, 2]  # In the order of play.
    with elsewhere() as there:
        store_many(6, version=1)
        store(played(3))
    assert [merge(there), merge(old)] == [(3, 0), (0, 0)]


def test_an_unfinished_game_arrives_undecided_and_a_later_merge_brings_its_end(elsewhere, merge):
    whole = played(1)
    stored = StoredGame(Game(whole.start, STANDARD, 1, whole.log[:5]))
    with elsewhere() as there, connected() as connection:
        save_game(connection, stored)
    store(played(2, won=False))
    assert merge(there) == (1, 0)
    with connected() as connection:
        assert load_game(connection, game_on_table(connection)).game.deal == 2
    store(played(3))
    assert {game.deal: game.result for game in stored_games()} == {
        1: "playing",
        2: "lost",
        3: "won",
    }

    early = there.with_name("early")
    early.write_bytes(there.read_bytes())
    for entry in whole.log[5:]:
        stored.game.record(entry)
    with elsewhere(), connected() as connection:
        save_game(connection, stored)
    assert [merge(there), merge(early)] == [(0, 1), (0, 0)]
    assert all_rows()[stored.uid] == all_rows(there)[stored.uid]


def test_reviews_follow_their_games_and_the_shorter_par_stays(elsewhere, merge):
    review, start = StoredReview(1, shortest=80, costs={"twice": 1}), played(3).start
    store(played(2))
    store_facts(3, DealFacts(Verdict.WINNABLE, solve(start, STANDARD).moves, 70))
    with elsewhere() as there, connected() as connection:
        store(played(1))
        save_review(connection, stored_games()[0].uid, review)
        store_facts(3, DealFacts(Verdict.WINNABLE, shortest(start, STANDARD).moves))
    merge(there)
    with connected() as connection:
        reviews = {game.deal: review_of(connection, game.uid) for game in stored_games()}
    assert reviews == {1: review, 2: None}
    assert stored_facts(3).is_proven


def test_the_better_review_of_a_game_that_both_hold_is_brought_over(elsewhere, merge):
    store(played(1))
    here, uid = paths.database(), stored_games()[0].uid
    rough, final = StoredReview(2, is_final=False, proven=90), StoredReview(2, proven=90)
    for review in (rough, final, rough):
        with elsewhere() as there:
            merge(here)
            with connected() as connection:
                save_review(connection, uid, review)
        with connected() as connection:
            best = max(review, review_of(connection, uid) or review)
            assert merge(there) == (0, 0)
            assert review_of(connection, uid) == best


def test_an_older_backup_does_not_cut_short_a_game_under_way(merge, tmp_path, capsys):
    stored = StoredGame(Game(played(1).start, STANDARD, 1, played(1).log[:5]))
    with connected() as connection:
        save_game(connection, stored)
        main(["backup", str(tmp_path / "older")])
        stored.game.record(played(1).log[5])
        save_game(connection, stored)
    capsys.readouterr()
    assert merge(tmp_path / "older") == (0, 0)
    assert stored_games()[0].move_count == 6


def test_of_two_wins_of_one_game_both_machines_keep_the_better(elsewhere, merge):
    def win_on(undos):
        with connected() as connection:
            stored = load_by_uid(connection, uid)
            detours = [Entry(Action.UNDO), Entry(Action.REDO)] * undos
            for entry in detours + played(1).log[5:]:
                stored.game.record(entry)
            save_game(connection, stored)

    store(played(1, won=False))
    here, uid = paths.database(), stored_games()[0].uid
    with elsewhere() as there:
        merge(here)
        win_on(undos=0)
    win_on(undos=3)
    with elsewhere():
        assert merge(here) == (0, 0)
    assert merge(there) == (0, 1)
    assert all_rows() == all_rows(there)
    assert [game.move_count for game in stored_games()] == [played(1).move_count]


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE games (name); PRAGMA user_version = 7")


def released_with_a_bad_move(path):
    path.unlink()
    store_many(2, version=1, path=path)
    tamper("UPDATE entries SET moves = 'KS:99' WHERE number = 9", path=path)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_text(""), "not a file of"),
        (lambda path: path.write_text("Deal 617\n" * 99), "not a file of"),
        (lambda path: (path.unlink(), path.mkdir()), "not a file of"),
        (foreign, "not a file of"),
        (lambda path: os.truncate(path, path.stat().st_size - 4096), "damaged"),
        (lambda path: tamper("UPDATE games SET move_count = 52", path=path), "damaged"),
        (released_with_a_bad_move, "damaged"),
        (lambda path: tamper("PRAGMA user_version = 9", path=path), "newer version"),
    ],
)
def test_a_wrong_damaged_or_newer_file_changes_nothing(spoil, cause, elsewhere, home, capsys):
    store(played(1))
    before = paths.database().read_bytes()
    with elsewhere() as there:
        store(played(2), played(3))
    spoil(there)
    assert main(["merge", str(there)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"freecell-qt: {there}: ")
    assert cause in line
    assert paths.database().read_bytes() == before
    assert {file.name for file in home.iterdir()} == {"games.sqlite3", "games.lock"}


def test_merge_mends_the_database_that_it_adds_to(tmp_path, capsys):
    store(played(1), played(2))
    main(["backup", str(tmp_path / "mine")])
    paths.database().write_bytes(b"")
    assert main(["merge", str(tmp_path / "mine")]) == 0
    assert "was damaged" in capsys.readouterr().err
    assert all_rows() == all_rows(tmp_path / "mine")
