import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_qt.cli.main import main
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.notation.canonical import write_board
from freecell_qt.solver.analysis import Verdict, solve
from freecell_qt.storage import connections, paths
from freecell_qt.storage.codec import decode_board, decode_moves
from freecell_qt.storage.deal_facts import DealFacts
from freecell_qt.storage.games import StoredGame, load_game, save_game
from freecell_qt.storage.practice import ending_level
from freecell_qt.storage.reviews import review_of
from tests.support.boards import STANDARD, any_rules, careless_moves
from tests.support.games import (
    check_stored_facts,
    played,
    store,
    store_facts,
    stored_facts,
    stored_games,
    stored_totals,
)

RELEASED = sorted(Path(__file__).parent.glob("version_*.sql"))


@given(st.integers(1, 2**33 - 1), any_rules, st.integers(0, 60))
def test_any_game_loads_as_it_was_saved(number, rules, length):
    line = [move for move, _ in islice(careless_moves(deal(number), rules, length), length)]
    game = Game.of_line(deal(number), rules, line)
    with closing(connections.scratch_database()) as connection:
        connections.migrate(connection, 0)
        save_game(connection, StoredGame(game, 1234))
        loaded = load_game(connection, 1)
    assert (loaded.game.log, loaded.game.rules, loaded.clock_ms) == (game.log, rules, 1234)
    assert loaded.is_whole


@given(st.integers(0, 219), st.text("AKS :,-\n1h", max_size=3))
def test_damaged_text_is_a_value_error_and_never_another_board(place, noise):
    text = write_board(deal(1))
    damaged = text[:place] + noise + text[place + 1 :]
    if damaged != text:
        with pytest.raises(ValueError):
            decode_board(damaged)
    with pytest.raises(ValueError):
        decode_moves(f"KS:1a {noise}?")


def test_every_format_version_has_a_sample():
    assert len(RELEASED) == len(connections.MIGRATIONS)


@pytest.mark.parametrize("migration", [None, "ALTER TABLE games ADD COLUMN note TEXT"])
@pytest.mark.parametrize("sample", RELEASED, ids=lambda path: path.stem)
def test_a_file_of_any_released_version_opens_whole(sample, migration, home, monkeypatch):
    if migration:
        monkeypatch.setattr(connections, "MIGRATIONS", [*connections.MIGRATIONS, migration])
    home.mkdir()
    with closing(sqlite3.connect(paths.database())) as connection:
        connection.executescript(sample.read_text())
    before = paths.database().read_bytes()
    summaries = [(game.deal, game.result, game.move_count, game.aided) for game in stored_games()]
    assert summaries == [(617, "lost", 1, True), (None, "won", 6, False), (-1, "playing", 1, False)]
    assert paths.database().read_bytes() == before

    with closing(connections.open_for_writing(paths.database())) as connection:
        assert connections.version_of(connection) == len(connections.MIGRATIONS)
        assert all(load_game(connection, game).is_whole for game in (1, 2, 3))
    assert [(game.par, game.unwinnable) for game in stored_games()] == [
        *((80, False), (None, False), (None, True))
    ]


def test_a_failed_migration_changes_nothing(monkeypatch):
    store(played(1))
    with monkeypatch.context() as patch:
        patch.setattr(
            connections, "MIGRATIONS", [*connections.MIGRATIONS, "DELETE FROM games; nonsense"]
        )
        with pytest.raises(sqlite3.OperationalError):
            connections.open_for_writing(paths.database())
    assert len(stored_games()) == 1


def test_aided_wins_count_but_set_no_records():
    store(played(1, aided=True), clock_ms=1_000)
    store(played(1, undos=2), clock_ms=50_000)
    store(played(1, undos=4), clock_ms=70_000)
    store(played(2, won=False))
    store_facts(1, DealFacts(Verdict.WINNABLE, solve(deal(1), STANDARD).moves))
    sums = stored_totals()
    assert (sums.played, sums.won, sums.share, sums.streak) == (4, 3, 1, 3)
    assert (sums.fewest_moves, sums.mean_over_par) == (played(1).move_count + 4, 6)
    assert (sums.best_ms, sums.median_ms) == (50_000, 60_000)


def load_sample(version, *changes, path=None):
    path = path or paths.database()
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(";".join((RELEASED[version - 1].read_text(), *changes)))


def test_version_2_keeps_its_level_difficulty_review_and_practice():
    load_sample(2, "UPDATE mistakes SET times_right = 1, due = '2027-01-05'")
    assert stored_games()[0].difficulty == "hard"
    with closing(connections.open_for_writing(paths.database())) as connection:
        assert ending_level(connection) == 3
        assert review_of(connection, stored_games()[0].uid).costs == {"twice": 2}
        progress = connection.execute("SELECT board, times_right, due FROM practice").fetchall()
    assert progress == [(write_board(deal(617)), 1, "2027-01-05")]


@pytest.mark.parametrize("is_merged", [False, True])
def test_par_0_is_repaired_and_only_a_proof_calls_its_deal_lost(is_merged, tmp_path):
    rows = (f"({n}, 'linear', 4, 'winnable', 0, '', 0, 'review', 0)" for n in (11982, 5))
    path = tmp_path / "other" if is_merged else None
    load_sample(2, f"INSERT INTO deals VALUES {', '.join(rows)}", path=path)
    if is_merged:
        assert main(["merge", str(path)]) == 0
    assert stored_facts(11982).verdict is Verdict.LOST
    assert stored_facts(5) == DealFacts(Verdict.WINNABLE)
    check_stored_facts()
