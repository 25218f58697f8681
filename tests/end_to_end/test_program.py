"""The program as a process of its own."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from freecell_qt.engine.cards import DECK
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage import paths
from tests.end_to_end.kills import ROOT, kill_once
from tests.end_to_end.monkey import Monkey
from tests.support.boards import board
from tests.support.games import stored_games

PROGRAM = [sys.executable, "-m", "freecell_qt"]
SYSTEM_PYTHON = "/usr/bin/python3"

# Runs the real entry point, with a few lines of a test at the first turn of its event loop.
DRIVER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from freecell_qt.cli.main import main
from freecell_qt.window import application
from tests.support.player import Player, words_in
def act():
    (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
    exec(sys.argv[1], globals(), {"window": window})
set_up = application._set_up
application._set_up = lambda made: (set_up(made), QTimer.singleShot(0, act))
sys.exit(main(sys.argv[2:]))
"""


def run(command, **environment):
    environment = {key: value for key, value in (os.environ | environment).items() if value}
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def drive(lines, *arguments, **environment):
    return run([sys.executable, "-c", DRIVER, lines, *arguments], PYTHONUTF8="1", **environment)


def test_a_deal_and_a_file_are_opened_and_no_argument_resumes(tmp_path):
    title = "print(window.windowTitle(), window.session.model.game.move_count); window.close()"
    first = drive(f"Player(window).type('1a'); {title}", "--deal", "-1")
    assert (first.returncode, first.stdout) == (0, "Deal -1 – FreeCell Qt 1\n")
    assert drive(title).stdout == first.stdout
    (tmp_path / "board.txt").write_text(write_board(board("AC")))
    assert drive(title, tmp_path / "board.txt").stdout == "Own board – FreeCell Qt 0\n"


@pytest.mark.skipif(sys.platform != "linux", reason="LANGUAGE and LANG are Linux's")
@pytest.mark.parametrize(
    "variables", [{"LANGUAGE": "fi:fr"}, {"LANGUAGE": "", "LANG": "fr_FR.UTF-8"}]
)
def test_the_language_follows_the_system(variables):
    lines = "print(window.windowTitle()); window.close()"
    said = drive(lines, "--deal", "1", LC_ALL="", LC_MESSAGES="", **variables).stdout
    assert said == "Donne 1 – FreeCell Qt\n"


def test_the_feature_hook_of_pyside_is_removed_even_if_qt_was_imported_first():
    """A bundle, like the driver here, imports Qt before the game's first line runs."""
    done = drive("print(__import__ is __feature_import__); window.close()")
    assert done.stdout == "False\n"


def test_closing_while_the_solver_works_ends_cleanly():
    lines = "Player(window).keys('Ctrl+H', 'Ctrl+Q')"
    ended = drive(lines, "--deal", "-2")
    assert ended.returncode == 0
    assert all(line.startswith("This plugin") for line in ended.stderr.splitlines())


def test_a_second_launch_says_so_and_leaves_the_game_alone(launch):
    player = launch(617)
    player.type("1a")
    second = drive("print(words_in(window)); window.close()", "--deal", "1")
    assert "FreeCell Qt is already open" in second.stdout
    assert str(paths.database().with_suffix(".lock")) in second.stdout
    assert second.returncode == 2
    assert [(game.deal, game.result) for game in stored_games()] == [(617, "playing")]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_a_line():
    ended = run(PROGRAM, QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="", XDG_SESSION_TYPE="")
    assert (ended.returncode, ended.stderr) == (
        2,
        "freecell-qt: cannot open the window: there is no display\n",
    )


def test_a_win_survives_an_abrupt_end_during_the_cascade():
    lines = "from tests.support.games import win; import os; win(Player(window)); os._exit(9)"
    assert drive(lines, "--deal", "3").returncode == 9
    assert [(game.deal, game.result) for game in stored_games()] == [(3, "won")]


def test_no_painted_move_is_lost_to_a_kill(home):
    chance = random.Random(2)
    assert sum(kill_once(home, chance) for _ in range(6)) > 0


def test_a_short_run_of_the_monkey(launch):
    monkey = Monkey(launch(1), seed=7)
    monkey.run(1500)
    monkey.check_the_saved_game()
    assert len(monkey.done) > len(monkey.weights)


def has_at_spi():
    tools = all(map(shutil.which, ("dbus-run-session", "xvfb-run", "xdotool", SYSTEM_PYTHON)))
    return tools and run([SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode == 0


def test_a_screen_reader_reads_all_the_cards_in_french_and_plays(tmp_path):
    if not has_at_spi():
        pytest.skip("needs Debian's python3-pyatspi, at-spi2-core, dbus, xvfb and xdotool")
    (tmp_path / "board.txt").write_text(write_board(board("KD AC", "QH")))
    reader = [SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py")]
    ended = run(
        ["xvfb-run", "-a", "dbus-run-session", "--", *reader, *PROGRAM, tmp_path / "board.txt"],
        LANGUAGE="fr",
        QT_QPA_PLATFORM="xcb",
        QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1",
        XDG_RUNTIME_DIR=str(tmp_path),
        WAYLAND_DISPLAY="",
    )
    assert ended.returncode == 0, ended.stderr
    found = json.loads(next(line for line in ended.stdout.splitlines() if line.startswith("{")))
    ranks, suits = (
        ("as", *range(2, 11), "valet", "dame", "roi"),
        ("trèfle", "carreau", "cœur", "pique"),
    )
    read = [
        card for cards in found["before"].values() if cards != "vide" for card in cards.split(", ")
    ]
    assert sorted(read) == sorted(f"{ranks[card.rank - 1]} de {suits[card.suit]}" for card in DECK)
    assert found["before"]["Colonne 1"] == "roi de carreau, as de trèfle"
    assert found["heard"] == [
        "En main\xa0: l’as de trèfle. Mouvements possibles\xa0: dans une colonne vide,"
        " dans une cellule, sur sa fondation.",
        "L’as de trèfle sur sa fondation.",
        # The welcome waits until the window is active, which the reader brings about last.
        "Bienvenue\xa0! Vous débutez\xa0? Les règles s’apprennent en cinq minutes.",
    ]
    assert found["after"] == "as de trèfle"


def test_the_start_does_not_make_pyside_load_every_widget_class():
    """It does so to wrap one widget of a class that it does not know, and that takes 10 ms."""
    lines = "print('QCalendarWidget' in vars(sys.modules['PySide6.QtWidgets'])); window.close()"
    assert drive(lines).stdout == "False\n"
