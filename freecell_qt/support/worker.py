"""Slow work, off the interface thread."""

import os
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal, SignalInstance

from freecell_qt.solver.analysis import Cancel

T = TypeVar("T")

# Not the idle class: a thread that never runs could not be closed, nor give the GIL back.
_BACKGROUND_NICENESS = 10


class _Job(NamedTuple):
    work: Callable[[Cancel], Iterable[Any]]
    answer: Callable[[Any], object]
    cancel: Cancel


class Worker(QObject):
    """One thread, which takes two kinds of job in turn.

    A *question* is cancelled by the next question, and a cancelled question is never answered.
    A *task* always finishes, even if the worker is closed first.
    A worker in the background gives way to other threads and programs.
    """

    _produced = Signal(object, object)
    _ended = Signal()

    def __init__(self, parent: QObject, *, is_background: bool = False) -> None:
        super().__init__(parent)
        self._is_background = is_background
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._question: Cancel | None = None
        self._thread: threading.Thread | None = None
        self._unfinished = 0
        self._produced.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._count_down, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        """Whether a job, cancelled or not, has yet to end and to have its answers delivered."""
        return self._unfinished > 0

    def ask(self, question: Callable[[Cancel], T], answer: Callable[[T], object]) -> None:
        """Run *question* on the worker's thread, then *answer* with its result on this one."""
        self.stream(lambda cancel: [question(cancel)], answer)

    def stream(
        self, question: Callable[[Cancel], Iterable[T]], answer: Callable[[T], object]
    ) -> None:
        """Like `ask`, but call *answer* with each result that *question* yields."""
        self.cancel()
        self._question = Cancel()
        self._submit(_Job(question, answer, self._question))

    def run(self, task: Callable[[], T], answer: Callable[[T], object] = lambda _: None) -> None:
        """Run *task* to its end on the worker's thread, then *answer* with its result."""
        self._submit(_Job(lambda _cancel: [task()], answer, Cancel()))

    def cancel(self) -> None:
        """Cancel the open question, if there is one."""
        if self._question:
            self._question.set()
            self._question = None

    def close(self, *, wait: bool = True) -> None:
        """End the thread once its tasks are done.

        A worker that runs no tasks, and whose questions are slow to cancel, need not *wait*.
        """
        self.cancel()
        if self._thread:
            self._jobs.put(None)
            self._thread.join(None if wait else 0)
            self._thread = None

    def _submit(self, job: _Job) -> None:
        self._unfinished += 1
        self._jobs.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        if self._is_background:
            _lower_thread_priority()
        while job := self._jobs.get():
            self._do(job)
            self._emit(self._ended)

    def _do(self, job: _Job) -> None:
        """This is a method of its own so that the idle thread does not keep the last result."""
        try:
            for result in () if job.cancel.is_set() else job.work(job.cancel):
                self._emit(self._produced, job, result)
        except Exception as error:
            self._emit(self._produced, job._replace(answer=_raise, cancel=Cancel()), error)

    def _emit(self, signal: SignalInstance, *arguments: object) -> None:
        # A worker that was closed without waiting may be deleted before its thread has ended.
        with suppress(RuntimeError):
            signal.emit(*arguments)

    def _deliver(self, job: _Job, result: object) -> None:
        if not job.cancel.is_set():
            job.answer(result)

    def _count_down(self) -> None:
        self._unfinished -= 1


def _lower_thread_priority() -> None:
    if sys.platform == "linux":
        # Qt's priorities mean nothing to Linux, where each thread has a niceness of its own.
        with suppress(OSError):
            os.nice(_BACKGROUND_NICENESS)
    else:
        QThread.currentThread().setPriority(QThread.Priority.LowestPriority)


def _raise(error: Exception) -> None:
    """A bug on the thread is raised on the interface thread, to be logged and shown like any."""
    raise error
