"""Slow work, off the interface thread."""

import threading
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from freecell_qt.solver.analysis import Cancel

T = TypeVar("T")


class _Request(NamedTuple):
    job: Callable[[Cancel], Iterable[Any]]
    answer: Callable[[Any], object]
    cancel: Cancel


class Worker(QObject):
    """One thread. A new request cancels the last, and a cancelled request is never answered."""

    _produced = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._current: _Request | None = None
        self._thread: threading.Thread | None = None
        self._produced.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, job: Callable[[Cancel], T], answer: Callable[[T], object]) -> None:
        """Run *job* on the thread, then *answer* with its result on this one."""
        self.stream(lambda cancel: [job(cancel)], answer)

    def stream(self, job: Callable[[Cancel], Iterable[T]], answer: Callable[[T], object]) -> None:
        self.cancel()
        self._current = _Request(job, answer, Cancel())
        self._requests.put(self._current)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()

    def cancel(self) -> None:
        if self._current:
            self._current.cancel.set()
            self._current = None

    def close(self, *, wait: bool = True) -> None:
        """End the thread. A job that cannot be cancelled, and writes nothing, needs no *wait*."""
        self.cancel()
        if self._thread:
            self._requests.put(None)
            self._thread.join(None if wait else 0)
            self._thread = None

    def _serve(self) -> None:
        while request := self._requests.get():
            try:
                for result in () if request.cancel.is_set() else request.job(request.cancel):
                    if not request.cancel.is_set():
                        self._produced.emit(request, result)
            except Exception as error:
                self._produced.emit(request._replace(answer=_raise, cancel=Cancel()), error)

    def _deliver(self, request: _Request, result: object) -> None:
        if not request.cancel.is_set():
            request.answer(result)


def _raise(error: Exception) -> None:
    """A bug on the thread is raised on the interface thread, to be logged and shown like any."""
    raise error
