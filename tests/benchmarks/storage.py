"""Saving, a very long game, and 100,000 stored games.

`python -m tests.benchmarks.storage [moves] [growth] [start] [choose] [statistics]`
"""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import pairwise
from statistics import median
from time import perf_counter, process_time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QToolButton

from freecell_qt.engine.position import Move
from freecell_qt.model.database import Database
from freecell_qt.notation.readings import DealNumber
from freecell_qt.storage import paths
from freecell_qt.storage.backups import automatic_backups
from freecell_qt.storage.games import count_games
from freecell_qt.support.worker import Worker
from tests.support.boards import C1, A
from tests.support.games import played, store, store_many, tamper
from tests.support.player import Player
from tests.support.timing import ms, percentile, run_until, sandbox, seconds_pass

GAMES, MOVES, STARTS = 100_000, 10_000, 15

UNTIL_FIRST_PAINT = """
import os
from freecell_qt.cli.main import main
from freecell_qt.table.view import TableView
TableView.paintEvent = lambda *_: os._exit(0)
main([])
"""


def start_ms(home):
    command, environment = (
        [sys.executable, "-c", UNTIL_FIRST_PAINT],
        os.environ | {"FREECELL_QT_HOME": str(home)},
    )
    return ms(lambda: subprocess.run(command, env=environment, check=True, capture_output=True))


class Beat:
    """Times some work, and the longest gap in a 1 ms timer meanwhile.

    A gap is also given in CPU time, which other programs on the machine do not add to.
    """

    def __enter__(self):
        self._beats = []
        self._note()
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._note)
        self._timer.start()
        return self

    def _note(self):
        self._beats.append((perf_counter(), process_time()))

    def __exit__(self, *_):
        self._timer.stop()
        self._note()
        clocks = list(zip(*self._beats, strict=True))
        self.seconds, self.cpu_seconds = (times[-1] - times[0] for times in clocks)
        wall, cpu = (max(b - a for a, b in pairwise(times)) for times in clocks)
        self.longest = f"{1000 * wall:.0f} ms ({1000 * cpu:.0f} CPU)"


def launch():
    player = Player.launch(size=(1366, 768), sound=False, speed="off")
    run_until(seconds_pass(0.2))
    player.session.backlog.close()
    return player


def plain_copy_seconds(path):
    """The peer: SQLite's own copy of the file, which reads and writes every page once."""
    copy = path.with_name("peer")
    with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(copy)) as new:
        took = ms(lambda: old.backup(new)) / 1000
    copy.unlink()
    return took


def migrate_and_merge(games):
    """Return the seconds of a migration and of a merge, each done by the window."""
    home = paths.database().parent
    store_many(games, version=1)
    peer = plain_copy_seconds(paths.database())
    database = Database(paths.database())
    with Beat() as migration:
        run_until(lambda: not database.chore, lambda: database.read(count_games))
    assert database.read(count_games) == games
    database.close()

    other = paths.database().rename(home / "other")
    for file in home.glob("games*"):
        file.unlink()
    player, answers = launch(), []
    with Beat() as merge:
        run_until(lambda: answers, lambda: player.session.safekeeping.merge(other, answers.append))
    assert answers == [(games, 0)]
    player.quit()
    for name, beat in (("migrate", migration), ("merge", merge)):
        print(
            f"{name} {games} games: {beat.seconds:.1f} s ({beat.cpu_seconds:.1f} CPU),"
            f" {beat.seconds / peer:.0f}x a plain copy;"
            f" the longest frame is {beat.longest}"
        )
    return migration.cpu_seconds, merge.cpu_seconds


def measure_growth():
    times = []
    for games in (GAMES // 10, GAMES):
        with sandbox():
            times.append(migrate_and_merge(games))
    growth = [f"{large / small:.1f}x" for small, large in zip(*times, strict=True)]
    print(f"ten times the games take {growth[0]} the CPU time to migrate, and {growth[1]} to merge")


def store_a_lifetime():
    store_many(GAMES)
    tamper(
        "UPDATE games SET checksum = NULL, place = NULL, move_count = move_count + id * 7 % 37",
        "UPDATE games SET result = 'lost' WHERE id % 11 = 0",
        "INSERT INTO facts (deal, run_limit, cells, verdict, par, effort, rater, level)"
        " SELECT deal, run_limit, cells, 'winnable', 82, 2, 1, 'hard' FROM games",
        "INSERT INTO reviews SELECT id, 99, 1, 0, '', 82, 2, '{\"twice\": 5}' FROM games",
    )
    store(played(2, won=False))


def measure_the_start():
    home = paths.database().parent
    pairs = [(start_ms(home), start_ms(home / "none")) for _ in range(STARTS)]
    full, empty = map(median, zip(*pairs, strict=True))
    size = paths.database().stat().st_size // 2**20
    print(
        f"start with {GAMES} games ({size} MB): {full:.0f} ms,"
        f" {full / empty:.2f}x the {empty:.0f} ms with none"
    )


def frame_timer():
    """Return a function that notes the longest frame of an action, and one that prints them."""
    longest = {}

    def time_frames(name, act, is_done=lambda: True):
        with Beat() as beat:
            run_until(is_done, act)
            run_until(seconds_pass(0.5))
        longest[name] = beat.longest
        return beat.cpu_seconds

    def report(screen, seconds):
        frames = ", ".join(f"{name} {frame}" for name, frame in longest.items())
        print(f"{screen}: filled in {seconds:.1f} CPU s; the longest frames: {frames}")

    return time_frames, report


def measure_statistics():
    player, (time_frames, report) = launch(), frame_timer()
    run_until(lambda: automatic_backups(paths.database()))
    commands = player.window.commands
    seconds = time_frames(
        "open", commands.statistics.trigger, lambda: QApplication.activeModalWidget().overview
    )
    dialog = player.dialog
    history = player.session.history

    def is_read():
        return not any(worker.is_busy for worker in history.findChildren(Worker))

    time_frames("games", partial(dialog.tabs.setCurrentIndex, 1), is_read)
    for column in range(1, 6):
        time_frames(f"sort {column}", partial(dialog.games.games.sort, column), is_read)
    time_frames("close", dialog.reject)
    report("statistics", seconds)
    player.quit()


def measure_choosing():
    player, (time_frames, report) = launch(), frame_timer()
    run_until(lambda: automatic_backups(paths.database()))
    choosing, choose = player.window.choosing, player.window.commands.choose.trigger
    seconds = time_frames("open", choose, lambda: choosing.screen.overview)
    for link in choosing.screen.front.findChildren(QToolButton, "link"):
        time_frames(link.text(), link.click)
        time_frames("back", partial(player.keys, "Esc"))
    time_frames("close", choose)
    time_frames("open again", choose, lambda: choosing.screen.overview)
    report("choose a game", seconds)
    player.quit()


def measure_a_long_game():
    player = Player.launch(DealNumber(617), size=(1366, 768), sound=False)
    player.session.backlog.close()
    model, recorder, saves = player.model, player.session.recorder, []
    save = recorder.save
    recorder.save = lambda: saves.append(ms(save))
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


def main(parts):
    if "moves" in parts:
        with sandbox():
            measure_a_long_game()
    if "growth" in parts:
        measure_growth()
    with sandbox():
        if {"start", "statistics", "choose"} & {*parts}:
            store_a_lifetime()
        if "start" in parts:
            measure_the_start()
        if "choose" in parts:
            measure_choosing()
        if "statistics" in parts:
            measure_statistics()


if __name__ == "__main__":
    main(sys.argv[1:] or ["moves", "growth", "start", "choose", "statistics"])
