"""Kills the real program at random moments: `python -m tests.end_to_end.kills [KILLS [SEED]]`.

The program plays itself with real input events, and reports each game that its table paints.
After each kill, the database must hold all that was painted.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from freecell_qt.notation.canonical import write_board
from freecell_qt.storage.connections import open_for_reading
from freecell_qt.storage.games import load_by_uid

ROOT = Path(__file__).parents[2]


def play_until_killed(seed):
    from PySide6.QtCore import QEvent, QObject, QTimer

    from freecell_qt.cli.main import main
    from freecell_qt.engine.rules import legal_moves
    from freecell_qt.window import application
    from tests.support.player import Player

    chance, open_window = random.Random(seed), application.open_window

    class Witness(QObject):
        def __init__(self, window):
            super().__init__(window)
            self.player = Player(window)
            window.view.viewport().installEventFilter(self)
            QTimer.singleShot(0, self, self.act)

        def eventFilter(self, _watched, event):
            game = self.player.model.game
            if event.type() is QEvent.Type.Paint and game.has_moves:
                uid = self.player.session.recorder.live.uid
                shown = uid, len(game.log), write_board(self.player.table.position)
                os.write(1, json.dumps(shown).encode() + b"\n")
            return False

        def act(self):
            player = self.player
            moves = legal_moves(player.position, player.model.rules)
            if moves and chance.random() < 0.7:
                player.drag(*chance.choice(moves))
            else:
                player.keys(chance.choice(["Ctrl+Z"] * 20 + ["Ctrl+Y"] * 8 + ["Ctrl+R", "Ctrl+N"]))
            QTimer.singleShot(1, self, self.act)

    def open_and_play(session, request):
        session.settings.update(ask_before_leaving=False, sound=False)
        window = open_window(session, request)
        Witness(window)
        return window

    application.open_window = open_and_play
    main([])


def kill_once(home, chance):
    """Return how many paints were reported and checked."""
    command = [sys.executable, "-m", "tests.end_to_end.kills", "--play", str(chance.random())]
    environment = os.environ | {"FREECELL_QT_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as program:
        watchdog = threading.Timer(60, program.kill)
        watchdog.start()
        # One kill in five falls while it starts, and the others in mid-play.
        first = program.stdout.readline() if chance.random() < 0.8 else b""
        time.sleep(chance.uniform(0, 0.4))
        assert program.poll() is None, "the program ended by itself"
        program.kill()
        watchdog.cancel()
        reports = [json.loads(line) for line in (first + program.stdout.read()).splitlines()]

    with closing(open_for_reading(home / "games.sqlite3")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        games = {uid: load_by_uid(connection, uid) for uid in {r[0] for r in reports}}
    for uid, entries, board in reports:
        assert games[uid].is_whole
        assert write_board(games[uid].game.visits[entries].node.position) == board
    assert not list(home.glob("*damaged*")) + list(home.glob("errors.log"))
    return len(reports)


def main(kills=500, seed=1):
    chance = random.Random(seed)
    with tempfile.TemporaryDirectory() as home:
        paints = sum(kill_once(Path(home), chance) for _ in range(kills))
    print(f"{kills} kills: each of the {paints} painted tables was in the database")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        play_until_killed(sys.argv[2])
    else:
        main(*map(int, sys.argv[1:]))
