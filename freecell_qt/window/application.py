"""From nothing to a window with cards in it."""

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QCoreApplication,
    QEventLoop,
    QMessageLogContext,
    QStandardPaths,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from freecell_qt.assets import asset
from freecell_qt.model.database import Database
from freecell_qt.model.session import Session
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.memory import keep_no_freed_tables
from freecell_qt.storage import paths
from freecell_qt.storage.opening import OpenElsewhereError
from freecell_qt.support.collector import collect_on_this_thread
from freecell_qt.support.failures import is_stderr_unread, report_without_qt, write_log
from freecell_qt.widgets.prompts import tell
from freecell_qt.widgets.theme import apply_theme
from freecell_qt.window.errors import ErrorReporter
from freecell_qt.window.main_window import SMALLEST, MainWindow
from freecell_qt.wording.language import Translators
from freecell_qt.wording.storage import path_words

if TYPE_CHECKING:
    from freecell_qt.notation.readings import Reading

translate = QCoreApplication.translate
CANNOT_OPEN = 2
_STYLE = "Fusion"  # It is the one style that follows a palette on every system.
_PORTAL = "dbus-1/services/org.freedesktop.portal.Desktop.service"


def run(request: "Reading | str | None") -> int:
    application = _start_qt()
    # Each move is saved as it is made, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        settings, database = Settings(paths.settings()), Database(paths.database())
        try:
            database.take_lock()
        except OpenElsewhereError as error:
            return _say_already_open(settings, Path(error.filename))
        window = open_window(Session(settings, database), request)
    except Exception as error:
        return _say_start_failed(error)
    sys.excepthook = ErrorReporter(window).report
    return application.exec()


def refuse(error: Exception) -> None:
    """Show why the command line was refused, to a player who has no terminal to read it in."""
    from freecell_qt.notation.errors import ReadError
    from freecell_qt.wording.refusals import reader_words

    _start_qt()
    settings = Settings(paths.settings())
    _follow(settings)
    cause = error.__cause__
    text = reader_words(cause) if isinstance(cause, ReadError) else str(error)
    tell(None, translate("Application", "FreeCell Qt cannot open this"), text).exec()


def dress(application: QApplication) -> None:
    """Give an application that was made elsewhere, as for a test, the game's own settings."""
    application.setStyle(_STYLE)
    _set_up(application)


def _set_up(application: QApplication) -> None:
    # A review runs Python on its thread, and each of Qt's calls into ours waits for the GIL.
    # At the usual 5 ms a turn, one frame would wait many turns.
    sys.setswitchinterval(0.0002)
    keep_no_freed_tables()
    collect_on_this_thread()
    application.setApplicationName("freecell-qt")
    application.setDesktopFileName("freecell-qt")
    application.setWindowIcon(QIcon(str(asset("icons/freecell-qt.svg"))))


def open_window(session: Session, request: "Reading | str | None" = None) -> MainWindow:
    """Show the window with what was asked for, else with the last game, else with a new one.

    Game records come as their text, to be read here under the player's own rules.
    """
    window = MainWindow(session)
    settings = session.settings
    if settings.trouble_at_start:
        window.banner.warn(*settings.trouble_at_start)
    if not settings.welcomed:
        window.banner.welcome()
    resumed = _resume(session)
    if not settings.welcomed:
        settings.remember_welcome(difficulty=session.dealer.first_level())
    begun = request is not None and _begin(window, request)
    if not begun and not resumed:
        session.dealer.deal_at_start()
    window.show()
    if isinstance(request, str):
        window.import_export.open_text(request)
    elif request is not None and not begun:
        window.import_export.use(request)
    return window


def _resume(session: Session) -> bool:
    """Put the last game on the table. A large file may first have to be migrated or mended."""
    resumed = session.recorder.resume()
    while not resumed and session.database.chore:
        loop = QEventLoop()
        session.database.chore_changed.connect(loop.quit)
        loop.exec()
        resumed = session.recorder.resume()
    return resumed


def _begin(window: MainWindow, request: "Reading | str") -> bool:
    from freecell_qt.notation.readings import DealNumber, SingleBoard

    if isinstance(request, DealNumber):
        window.dealing.open_deal(request.number)
    elif isinstance(request, SingleBoard) and not request.position.is_won:
        window.dealing.open_board(request.position, request.deal)
    else:
        return False
    window.import_export.show_notes(request.notes)
    return True


def _start_qt() -> QApplication:
    held_back: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        """With no display, Qt prints a page about plugins and aborts."""
        held_back.append(message)
        if kind is QtMsgType.QtFatalMsg:
            report_without_qt(f"cannot open the window: {_why_no_window(held_back)}")
            os._exit(CANNOT_OPEN)

    qInstallMessageHandler(listen)
    # Unlike `setStyle`, the option does not make PySide load QStyle, which slows the start.
    application = QApplication([*sys.argv[:1], "-style", _STYLE, *theme_options()])
    qInstallMessageHandler(None)
    _set_up(application)
    return application


def theme_options() -> list[str]:
    """Ask for the desktop's own file dialogs, which Qt does by itself only in a sandbox."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORMTHEME"):
        return []
    is_in_a_session = all(map(os.environ.get, ("XDG_CURRENT_DESKTOP", "DBUS_SESSION_BUS_ADDRESS")))
    has_portal = QStandardPaths.locate(QStandardPaths.StandardLocation.GenericDataLocation, _PORTAL)
    return ["-platformtheme", "xdgdesktopportal"] if is_in_a_session and has_portal else []


def _why_no_window(messages: list[str]) -> str:
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    if not display:
        return "there is no display"
    if any("could not connect" in text or "wl_display" in text for text in messages):
        return f"the display {display} does not answer"
    return "Qt cannot load its platform plugin (is libxcb-cursor0 installed?)"


def _say_already_open(settings: Settings, lock: Path) -> int:
    _complain(f"the game is already open: {lock} is locked")
    _follow(settings)
    heading = translate("Application", "FreeCell Qt is already open")
    text = translate(
        "Application", "Your game is going on in its other window, which locks {file}."
    )
    tell(None, heading, text.format(file=path_words(lock))).exec()
    return CANNOT_OPEN


def _say_start_failed(error: Exception) -> int:
    from traceback import format_exception

    story = "".join(format_exception(error))
    log = write_log(story)
    _complain(f"the start failed:\n{story.rstrip()}")
    if is_stderr_unread():
        text = translate("Application", "The details are in {file}\n\n{error}")
        text = text.format(file=path_words(log), error=f"{type(error).__name__}: {error}"[:300])
        tell(None, translate("Application", "FreeCell Qt could not start"), text).exec()
    return CANNOT_OPEN


def _follow(settings: Settings) -> None:
    """Take on the player's language and theme, for a message that comes without the window."""
    Translators(settings).speak(settings.preferences.language)
    apply_theme(settings.preferences, SMALLEST)


def _complain(text: str) -> None:
    if sys.stderr:
        print(f"freecell-qt: {text}", file=sys.stderr, flush=True)
