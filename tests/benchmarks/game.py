"""The CPU and memory of whole games in the window, for a player who never opens the coach.

    python -m tests.benchmarks.game [--deals 600001-600020] [--beside CHECKOUT]

Each game has a process and a home folder of its own, and is dragged move by move along the solver's
first win. It is timed from the deal until all background work has ended. The other checkout needs
its own `.venv`; it plays the same moves in turn, with its own `tests.support`.
"""

import json
import os
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from resource import RUSAGE_SELF, getrusage
from statistics import mean
from time import process_time, thread_time

from PySide6.QtCore import QEventLoop, QTimer

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import PILES
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.readings import DealNumber
from freecell_qt.solver.analysis import solve
from freecell_qt.support.worker import Worker
from tests.support.player import Player
from tests.support.timing import sandbox

ROOT = Path(__file__).resolve().parents[2]
LOOK_MS = 50  # Seldom enough for the waiting itself to cost next to nothing.
QUIET_LOOKS = 80  # Longer than any delay before a piece of background work.


def wait_while(is_busy, looks=1):
    """Run Qt's own loop until *is_busy* has been false for so many *looks* in a row."""
    loop, calm = QEventLoop(), 0
    while calm < looks:
        QTimer.singleShot(LOOK_MS, loop.quit)
        loop.exec()
        calm = 0 if is_busy() else calm + 1


def play(number, moves):
    with sandbox():
        player = Player.launch(DealNumber(number))
        began, thread_began = process_time(), thread_time()

        def is_moving():
            return player.table.animator.is_moving

        def is_working():
            return any(worker.is_busy for worker in player.window.findChildren(Worker))

        for turn, (source, target, size) in enumerate(moves):
            wait_while(is_moving)
            if player.model.game.is_won:
                break
            player.drag(PILES[source], PILES[target], size)
            if turn == 0:  # A person thinks for long enough to let the proof of par end.
                wait_while(is_working, QUIET_LOOKS)
        assert player.model.game.is_won, number
        wait_while(lambda: is_moving() or is_working(), QUIET_LOOKS)
        figures = process_time() - began, thread_time() - thread_began
        player.quit()
    return *figures, getrusage(RUSAGE_SELF).ru_maxrss / 1024


def play_in(checkout, number, moves):
    python = sys.executable if checkout == ROOT else checkout / ".venv/bin/python"
    words = [python, __file__, "--play", json.dumps([number, moves])]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.check_output(words, cwd=checkout, env=environment))


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", default="600001-600020", metavar="FIRST-LAST")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--play", type=json.loads, help=SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        print(json.dumps(play(*arguments.play)))
        return
    games = {checkout.resolve(): [] for checkout in (ROOT, arguments.beside) if checkout}
    first, last = map(int, arguments.deals.split("-"))
    for number in range(first, last + 1):
        moves = solve(deal(number), Rules()).moves
        for checkout, figures in games.items():
            figures.append(play_in(checkout, number, moves))
        latest = ("{:.1f} s ({:.1f}), {:.0f} MB".format(*one[-1]) for one in games.values())
        print(number, *latest, sep="   ", flush=True)
    for checkout, figures in games.items():
        seconds, in_window, megabytes = zip(*figures, strict=True)
        print(
            f"{checkout}: CPU mean {mean(seconds):.2f} s ({mean(in_window):.2f} on the window's"
            f" thread), most {max(seconds):.1f}; memory mean {mean(megabytes):.0f} MB,"
            f" most {max(megabytes):.0f}"
        )


if __name__ == "__main__":
    main()
