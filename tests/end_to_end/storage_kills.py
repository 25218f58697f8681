"""Kills a migration, a backup and a merge: `python -m tests.end_to_end.storage_kills [KILLS]`.

Each kill falls at a random moment of the work. After it, every game must be there, whole and once.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from freecell_qt.storage.backups import every_backup
from tests.support.games import all_rows, store_many

ROOT = Path(__file__).parents[2]
GAMES = 400

PROLOGUE = """
from freecell_qt.cli import backup, merge
from freecell_qt.cli.main import main
from freecell_qt.storage import backups, connections, opening, paths
path = paths.database()
print("ready", flush=True)
"""
WORK = {
    "migration": "opening.repair(path, opening.examine(path))",
    "backup": "backups.back_up_automatically(path, connections.open_as_it_is(path));"
    " main(['backup', str(path.with_name('mine'))])",
    "merge": "main(['merge', str(path.parent.with_name('other'))])",
}


def run(work, home, kill_after=None):
    """Return how long the work took, or None if it was killed first."""
    command = [sys.executable, "-c", PROLOGUE + WORK[work]]
    environment = os.environ | {"FREECELL_QT_HOME": str(home)}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        began = time.monotonic()
        try:
            assert program.wait(kill_after or 300) == 0
        except subprocess.TimeoutExpired:
            program.kill()
            return None
    return time.monotonic() - began


def kill_often(work, scratch, kills, chance):
    original, home = scratch / work, scratch / "home"
    store_many(GAMES, 1 if work == "migration" else None, original / "games.sqlite3")
    ours = all_rows(original / "games.sqlite3")
    whole = ours | all_rows(scratch / "other") if work == "merge" else ours
    seconds, path, killed = None, home / "games.sqlite3", 0
    for _ in range(3 * kills + 1):  # The first run is timed, and a later one may end unkilled.
        if killed == kills:
            break
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(original, home)
        took = run(work, home, seconds and chance.uniform(0.01, 1) * seconds)
        seconds = took or seconds
        killed += took is None
        assert all_rows(path) in (ours, whole)
        for copy in [*every_backup(path), *home.glob("mine")]:
            assert all_rows(copy) == ours
            copy.unlink()
        assert run(work, home), "the work cannot be done again"
        assert all_rows(path) == whole
    return killed


def main(kills=30, seed=1):
    chance, counts = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        store_many(GAMES, 1, Path(scratch, "other"), first_deal=GAMES + 1)
        for work in WORK:
            counts[work] = kill_often(work, Path(scratch), kills, chance)
    print(", ".join(f"{n} kills in a {work}" for work, n in counts.items()) + ": nothing was lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
