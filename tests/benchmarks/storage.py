"""Saving, a very long game, and 100,000 stored games: `python -m tests.benchmarks.storage`."""

import os
import subprocess
import sys
from contextlib import closing
from statistics import median

from freecell_qt.engine.position import Move
from freecell_qt.notation.readings import DealNumber
from freecell_qt.storage import paths
from freecell_qt.storage.schema import open_for_writing
from tests.support.boards import C1, A
from tests.support.games import played, store
from tests.support.player import Player
from tests.support.timing import ms, percentile, run_until, sandbox

GAMES, MOVES, STARTS = 100_000, 10_000, 15

UNTIL_FIRST_PAINT = """
import os
from freecell_qt.cli.main import main
from freecell_qt.table.view import TableView
TableView.paintEvent = lambda *_: os._exit(0)
main([])
"""


def store_many():
    """Copy one won game, with its whole log, under as many deal numbers."""
    store(played(1))
    with closing(open_for_writing(paths.database())) as connection, connection:
        connection.execute(
            "WITH RECURSIVE n(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM n WHERE id < ?)"
            " INSERT INTO games SELECT n.id, n.id, run_limit, cells, started, result,"
            " move_count + n.id % 37, clock_ms + n.id, aided, start, board,"
            " n.id, NULL, NULL, NULL FROM n, games",
            (GAMES,),
        )
        connection.execute(
            "INSERT INTO entries SELECT id, number, action, moves, entries.clock_ms"
            " FROM games CROSS JOIN entries WHERE id > 1 AND game = 1"
        )
    store(played(2, won=False))


def start_ms(home):
    command, environment = (
        [sys.executable, "-c", UNTIL_FIRST_PAINT],
        os.environ | {"FREECELL_QT_HOME": str(home)},
    )
    return ms(lambda: subprocess.run(command, env=environment, check=True, capture_output=True))


def measure_many_games():
    store_many()
    home = paths.database().parent
    pairs = [(start_ms(home), start_ms(home / "none")) for _ in range(STARTS)]
    full, empty = map(median, zip(*pairs, strict=True))
    size = paths.database().stat().st_size // 2**20
    print(
        f"start with {GAMES} games ({size} MB): {full:.0f} ms,"
        f" {full / empty:.2f}x the {empty:.0f} ms with none"
    )

    player = Player.launch(size=(1366, 768), sound=False, speed="off")
    player.session.par_keeper.stop()
    opening = ms(player.window.commands.statistics.trigger)
    dialog = player.dialog
    gaps = run_until(lambda: dialog.games.games)
    sorting = ms(lambda: dialog.games.sort(3))
    print(
        f"statistics: open in {opening:.0f} ms, filled {sum(gaps):.0f} ms later"
        f" with no gap over {max(gaps):.0f} ms; sorted in {sorting:.0f} ms"
    )
    dialog.reject()
    print(f"select deal: open in {ms(player.window.commands.select.trigger):.0f} ms")
    player.quit()


def measure_a_long_game():
    player = Player.launch(DealNumber(617), size=(1366, 768), sound=False)
    player.session.par_keeper.stop()
    model, recorder, saves = player.model, player.session.recorder, []
    flush = recorder._flush
    recorder._flush = lambda: saves.append(ms(flush))
    model.play(Move(C1, A))
    steps = [ms(model.undo if model.game.can_undo else model.redo) for _ in range(MOVES)]
    print(
        f"saving a move: median {median(saves):.2f} ms,"
        f" p99 {percentile(saves, 0.99):.2f}, worst {max(saves):.1f}"
    )
    early, late = median(steps[:500]), median(steps[-500:])
    print(f"undo and redo after {MOVES} moves: {late:.1f} ms, {late / early:.2f}x the first ones")
    print(f"export: {ms(player.window.commands.copy_game.trigger):.0f} ms")
    print(f"resume: {ms(recorder.resume):.0f} ms")
    player.quit()


if __name__ == "__main__":
    for measure in (measure_a_long_game, measure_many_games):
        with sandbox():
            measure()
