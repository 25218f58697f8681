"""What the benchmarks of the window share."""

import gc
import os
import tempfile
from contextlib import contextmanager
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from freecell_qt.window.application import dress


@contextmanager
def sandbox():
    """Give an application, and a home folder that is not the player's."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(lambda *_: None)
    gc.freeze()  # As the program does after its imports, or a collection would go through them all.
    with tempfile.TemporaryDirectory() as home:
        os.environ["FREECELL_QT_HOME"] = home
        dress(QApplication.instance() or QApplication([]))
        yield


def ms(work):
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def run_until(is_done, start=lambda: None):
    """Run Qt's own loop from *start* to *is_done*, and return the gaps in a 1 ms beat, in ms."""
    loop, beats = QEventLoop(), [perf_counter()]
    beat = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    beat.timeout.connect(lambda: (beats.append(perf_counter()), is_done() and loop.quit()))
    start()
    beat.start()
    loop.exec()
    beat.stop()
    return [1000 * (later - earlier) for earlier, later in pairwise(beats)]


def seconds_pass(seconds):
    end = perf_counter() + seconds
    return lambda: perf_counter() > end
