"""Share work among copies of this program, and keep the results in order.

Threads would not do, as replaying and writing a solution hold the GIL for longer than finding it.
`multiprocessing` would need a hook at the start of the frozen program, and leaves its workers
running if the parent is killed. A job here ends as soon as its pipe closes.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from freecell_qt.cli.output import UsageError

Task = TypeVar("Task")

_BATCHES_AHEAD = 8  # Each job may get this far ahead of a slow task, so memory stays constant.
_CREATE_NEW_PROCESS_GROUP = 0x200  # `subprocess` has this name only on Windows.


def out_of_reach_of_ctrl_c(platform: str) -> dict[str, Any]:
    """Return the options of `Popen` that leave Ctrl+C to the parent, which ends its jobs."""
    if platform == "win32":
        return {"creationflags": _CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


class _Job:
    def __init__(self, words: list[str]) -> None:
        program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "freecell_qt"]
        try:
            self._process = subprocess.Popen(
                [sys.executable, *program, *words],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                **out_of_reach_of_ctrl_c(sys.platform),
            )
        except OSError as error:
            raise UsageError(f"cannot start a job: {error.strerror}") from error

    def map(self, work: Callable[[Task], str], batch: list[Task]) -> list[str]:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((work, batch), self._process.stdin)
            self._process.stdin.flush()
            results: list[str] = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise UsageError("a job ended before its work was done") from error
        return results

    def end(self) -> None:
        with suppress(OSError), self._process:  # Leaving the block closes the pipes and waits.
            self._process.kill()


def map_in_jobs(
    work: Callable[[Task], str], tasks: Iterable[Task], jobs: int, batch_size: int, words: list[str]
) -> Iterator[str]:
    """Yield the *work* on each task, done by up to so many *jobs*: commands that call `serve`."""
    idle: SimpleQueue[_Job] = SimpleQueue()
    pending: deque[Future[list[str]]] = deque()
    failures: list[UsageError] = []

    def delegate(batch: list[Task]) -> list[str]:
        job = idle.get()
        try:
            return job.map(work, batch)
        finally:
            idle.put(job)

    with ExitStack() as stack:
        threads = ThreadPoolExecutor(jobs)
        stack.callback(threads.shutdown, cancel_futures=True)
        for index, batch in enumerate(_batches(tasks, batch_size, failures)):
            if index < jobs:
                idle.put(job := _Job(words))
                stack.callback(job.end)
            pending.append(threads.submit(delegate, batch))
            if len(pending) >= jobs * _BATCHES_AHEAD:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    if failures:
        raise failures[0]


def _batches(tasks: Iterable[Task], size: int, failures: list[UsageError]) -> Iterator[list[Task]]:
    """Stop at a bad source and add it to *failures*, so that those before it are still done."""
    batch: list[Task] = []
    try:
        for task in tasks:
            batch.append(task)
            if len(batch) == size:
                yield batch
                batch = []
    except UsageError as error:
        failures.append(error)
    if batch:
        yield batch


def serve() -> int:
    """Be a job: work on each batch that the parent sends, until it has gone."""
    batches: SimpleQueue[tuple[Callable[[Any], str], list[Any]]] = SimpleQueue()
    # On Windows, loading a library hangs while another thread reads the standard input itself.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                while True:
                    batches.put(pickle.load(requests))
        finally:
            os._exit(0)  # The main thread may be deep in a search that nobody waits for.

    threading.Thread(target=listen, daemon=True).start()
    # The results bypass `sys.stdout`, which would complain of a closed pipe at the exit.
    with suppress(OSError), open(sys.stdout.fileno(), "wb", closefd=False) as results:
        while True:
            work, batch = batches.get()
            pickle.dump([work(task) for task in batch], results)
            results.flush()
    return 0
