"""Takes the README's picture from the real window: `python -m tools.screenshot`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from freecell_qt.model.database import Database
from freecell_qt.model.session import Session
from freecell_qt.notation.readings import DealNumber
from freecell_qt.preferences.options import Language, Speed
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import par
from freecell_qt.storage import paths
from freecell_qt.window.application import dress, open_window

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "table.png"
DEAL, MOVES_PLAYED = 4, 27


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FREECELL_QT_HOME=home, QT_QPA_PLATFORM="offscreen")
        application = QApplication([])
        dress(application)
        settings = Settings(paths.settings())
        settings.update(speed=Speed.OFF, sound=False, language=Language.ENGLISH)
        settings.remember_welcome()
        session = Session(settings, Database(paths.database(), paths.lock()))
        window = open_window(session, DealNumber(DEAL))
        window.resize(1366, 768)
        for move in par(session.model.position, session.model.rules).moves[:MOVES_PLAYED]:
            session.model.play(move)
        session.model.clock.set(167_000, under_way=False)
        session.par_keeper.changed.connect(lambda: QTimer.singleShot(500, application.exit))
        application.exec()
        window.grab().save(str(PICTURE))
        window.close()


if __name__ == "__main__":
    main()
