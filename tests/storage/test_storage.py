import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.notation.canonical import write_board
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage import paths, schema
from freecell_qt.storage.codec import decode_board, decode_moves
from freecell_qt.storage.games import StoredGame, load_game, save_game
from freecell_qt.storage.pars import Par, par_of, save_par
from freecell_qt.storage.statistics import statistics_of
from tests.support.boards import STANDARD, any_rules, careless_moves
from tests.support.games import played, store, stored_games

RELEASED = sorted(Path(__file__).parent.glob("version_*.sql"))


@given(st.integers(1, 2**33 - 1), any_rules, st.integers(0, 60))
def test_any_game_loads_as_it_was_saved(number, rules, length):
    line = [move for move, _ in islice(careless_moves(deal(number), rules, length), length)]
    game = Game.of_line(deal(number), rules, line)
    with closing(schema.scratch_database()) as connection:
        schema.migrate(connection, 0)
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
    assert len(RELEASED) == len(schema.MIGRATIONS)


@pytest.mark.parametrize("migration", [None, "ALTER TABLE games ADD COLUMN note TEXT"])
@pytest.mark.parametrize("sample", RELEASED, ids=lambda path: path.stem)
def test_a_file_of_any_released_version_opens_whole(sample, migration, home, monkeypatch):
    if migration:
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, migration])
    home.mkdir()
    with closing(sqlite3.connect(paths.database())) as connection:
        connection.executescript(sample.read_text())
    before = paths.database().read_bytes()
    summaries = [(game.deal, game.result, game.move_count, game.aided) for game in stored_games()]
    assert summaries == [(617, "lost", 1, True), (None, "won", 6, False), (-1, "playing", 1, False)]
    assert paths.database().read_bytes() == before

    with closing(schema.open_for_writing(paths.database())) as connection:
        assert schema.version_of(connection) == len(schema.MIGRATIONS)
        assert all(load_game(connection, game).is_whole for game in (1, 2, 3))
        assert par_of(connection, 617, STANDARD).length == 80


def test_a_failed_migration_changes_nothing(monkeypatch):
    store(played(1))
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM games; nonsense"])
        with pytest.raises(sqlite3.OperationalError):
            schema.open_for_writing(paths.database())
    assert len(stored_games()) == 1


def test_aided_wins_count_but_set_no_records():
    store(played(1, aided=True), clock_ms=1_000)
    store(played(1, undos=2), clock_ms=50_000)
    store(played(1, undos=4), clock_ms=70_000)
    store(played(2, won=False))
    with closing(schema.open_for_writing(paths.database())) as connection:
        save_par(connection, 1, STANDARD, Par(Verdict.WINNABLE, played(1).move_count))
    sums = statistics_of(stored_games())
    assert (sums.played, sums.won, sums.share, sums.streak) == (4, 3, 1, 3)
    assert (sums.fewest_moves, sums.mean_over_par) == (played(1).move_count + 4, 6)
    assert (sums.best_ms, sums.median_ms) == (50_000, 60_000)
