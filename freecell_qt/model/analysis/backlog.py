"""The one queue of the solver's background work, on one thread at low priority.

It keeps no list. Whenever it is woken or a job ends, it asks each source in turn what is due,
so a job that gives way to a more urgent one simply comes up again.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

from freecell_qt.solver.analysis import Cancel
from freecell_qt.support.worker import Worker

# Long enough for the cards to be dealt, and for a player who leafs through deals to move on.
_REST_MS = 400
_THE_END = object()


class Urgency(IntEnum):
    VERDICTS_ON_SHOW = auto()  # They take a moment, and a review may take many seconds.
    REVIEW_ON_SHOW = auto()
    LIVE_DEAL = auto()
    OLD_DEALS = auto()
    OLD_GAMES = auto()


class Job(NamedTuple):
    key: object  # Jobs with equal keys do the same work.
    work: Callable[[Cancel], Iterable[Any]]
    answer: Callable[[Any], object]  # It gets each result, and after the last the job is not due.


class Backlog(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sources: dict[Urgency, Callable[[], Job | None]] = {}
        self._running: object = None
        self._worker = Worker(self, is_background=True)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._soon.timeout.connect(self._choose)
        self._rest.timeout.connect(self._choose)

    @property
    def is_idle(self) -> bool:
        return not (self._worker.is_busy or self._soon.isActive() or self._rest.isActive())

    def serve(self, urgency: Urgency, source: Callable[[], Job | None]) -> None:
        self._sources[urgency] = source

    def wake(self) -> None:
        """Note that other work may be due."""
        self._soon.start()

    def rest(self) -> None:
        """Do only what is on show for a moment, while cards fly."""
        self._rest.start()
        self.wake()

    def close(self) -> None:
        self._sources.clear()
        self._worker.close()

    def _choose(self) -> None:
        is_resting = self._rest.isActive()
        served = (u for u in sorted(self._sources) if u < Urgency.LIVE_DEAL or not is_resting)
        job = next(filter(None, (self._sources[urgency]() for urgency in served)), None)
        if job is None:
            self._running = None
            self._worker.cancel()
        elif job.key != self._running:
            self._start(job)

    def _start(self, job: Job) -> None:
        def work(cancel: Cancel) -> Iterator[object]:
            yield from job.work(cancel)
            yield _THE_END

        def answer(result: object) -> None:
            if result is _THE_END:
                self._running = None
                self.wake()
            else:
                job.answer(result)

        self._running = job.key
        self._worker.stream(work, answer)
