"""Keeps Python's cycle collector on the interface thread.

Left alone, it runs on whichever thread allocates, and a Qt object that it frees there can crash Qt.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher


def collect_on_this_thread() -> None:
    """Collect whenever the event loop wakes. Unlike a timer, that costs an idle game nothing."""
    gc.disable()
    QAbstractEventDispatcher.instance().awake.connect(_collect_if_due)


def _collect_if_due() -> None:
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, most) in enumerate(counts) if count > most > 0]
    if 0 in due:
        gc.collect(due[-1])
