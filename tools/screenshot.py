"""Takes the manual's pictures from the real window: `python -m tools.screenshot`."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from freecell_qt.coach.lessons.course import lessons
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import Rules
from freecell_qt.model.database import Database
from freecell_qt.model.session import Session
from freecell_qt.notation.readings import DealNumber
from freecell_qt.preferences.options import Language, Speed
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import par, solve
from freecell_qt.storage import paths
from freecell_qt.window.application import dress, open_window
from freecell_qt.window.main_window import MainWindow

FOLDER = Path(__file__).parent.parent / "docs" / "images"
DEAL, MOVES_PLAYED = 4, 27
STUDIED_DEAL = 26


def save_when(window: MainWindow, is_ready: Callable[[], object], name: str = "") -> None:
    """Let the window run until it *is_ready*, and then take its picture, if that has a *name*."""
    loop = QEventLoop()
    while True:
        QTimer.singleShot(500, loop.quit)
        loop.exec()
        if is_ready() and window.view.table.pictures.are_sharp:
            break
    if name:
        path = FOLDER / f"{name}.webp"  # The grain of the cloth makes a PNG five times as large.
        if not window.grab().save(str(path), quality=90):
            raise OSError(f"cannot write {path}")


def take_table(window: MainWindow) -> None:
    session = window.session
    for move in par(session.model.position, session.model.rules).moves[:MOVES_PLAYED]:
        session.model.play(move)
    session.model.clock.set(167_000, under_way=False)
    save_when(window, lambda: session.facts.live.is_proven, "table")


def take_choose(window: MainWindow) -> None:
    window.commands.choose.trigger()
    save_when(window, lambda: window.choosing.screen and window.choosing.screen.overview, "choose")
    window.choosing.close()


def take_lesson(window: MainWindow) -> None:
    window.learning.open(lessons()[2])
    save_when(window, lambda: True, "learn")
    window.learning.close()


def take_study(window: MainWindow) -> None:
    """The solver's first win wastes moves much as a person's does."""
    start, rules = deal(STUDIED_DEAL), Rules()
    log = Game.of_line(start, rules, solve(start, rules).moves).log
    window.studying.open(Game(start, rules, STUDIED_DEAL, log))
    assert window.studying.board
    study = window.studying.board.study
    save_when(window, lambda: not study.figures.is_reviewing, "study")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FREECELL_QT_HOME=home, QT_QPA_PLATFORM="offscreen")
        dress(QApplication([]))
        settings = Settings(paths.settings())
        settings.update(speed=Speed.OFF, sound=False, language=Language.ENGLISH)
        settings.remember_welcome()
        session = Session(settings, Database(paths.database()))
        window = open_window(session, DealNumber(DEAL))
        window.resize(1366, 768)
        take_table(window)
        take_choose(window)
        take_lesson(window)
        take_study(window)
        window.close()


if __name__ == "__main__":
    main()
