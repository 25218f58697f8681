"""What the commands with long work share: `--jobs`, the progress bar, and answers in order."""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, closing, contextmanager
from threading import Semaphore, Thread
from typing import Any, TypeVar

from freecell_qt.cli.output import UsageError, emit, progress_bar

Task = TypeVar("Task")

MOST_JOBS = 256
_MOST_PROCESSES = 61 if sys.platform == "win32" else MOST_JOBS  # Windows can wait for no more.
_BATCHES_AHEAD = 8  # Each job may get this far ahead of a slow task, so memory stays constant.
# A job imports nothing from the current folder, and a killed run leaves no warning behind.
_JOB_ENVIRONMENT = {"PYTHONSAFEPATH": "1", "PYTHONWARNINGS": "ignore:resource_tracker"}
_at_work = Semaphore(0)  # In a job, this is free only during the work on a batch.


def add_jobs_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=whole_number,
        default=1,
        metavar="N",
        help="work on N sources at once (default: 1)",
    )


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def print_answers(
    answer: Callable[[Task], str],
    tasks: Iterable[Task],
    total: int,
    jobs: int,
    *,
    batch_size: int = 1,
    gap: str = "",
) -> None:
    """Print the *answer* to each of *total* tasks, with *gap* before all but the first."""
    if jobs > MOST_JOBS:
        raise UsageError(f"--jobs takes at most {MOST_JOBS}")
    if jobs == 1:
        answers = (answer(task) for task in tasks)
    else:
        answers = _in_jobs(answer, tasks, min(jobs, _MOST_PROCESSES), batch_size)
    with closing(answers), progress_bar(total) as advance:
        for index, text in enumerate(answers):
            emit(gap + text if index else text)
            advance()


def _in_jobs(
    answer: Callable[[Task], str], tasks: Iterable[Task], jobs: int, batch_size: int
) -> Generator[str, None, None]:
    """Share the tasks among processes, because writing a solution holds the GIL."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import Pipe, get_context

    pending: deque[Future[list[str]]] = deque()
    failures: list[UsageError] = []
    try:
        with ExitStack() as stack:
            for name in _JOB_ENVIRONMENT.keys() - os.environ.keys():
                os.environ[name] = _JOB_ENVIRONMENT[name]
                stack.callback(os.environ.pop, name)
            theirs, ours = Pipe(duplex=False)
            pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_job, (theirs,))
            for resource in (theirs, pool, ours):  # They close in the opposite order.
                stack.enter_context(resource)
            for batch in _batches(tasks, batch_size, failures):
                with _ctrl_c_held_back():
                    pending.append(pool.submit(_work_on, answer, batch))
                if len(pending) >= jobs * _BATCHES_AHEAD:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
    except BrokenExecutor as error:
        raise UsageError("a job ended before its work was done") from error
    except OSError as error:
        raise UsageError(f"cannot start a job: {error.strerror}") from error
    if failures:
        raise failures[0]


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A job that starts meanwhile inherits this, or Ctrl+C could catch it in its imports."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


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


def _start_job(pipe: Any) -> None:
    """Make this job end when the parent closes *pipe*, as even a killed parent does."""
    from multiprocessing.connection import wait

    def watch() -> None:
        wait([pipe])
        _at_work.acquire(timeout=1)  # Half an answer would leave the parent waiting for the rest.
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer.
    Thread(target=watch, daemon=True).start()


def _work_on(answer: Callable[[Task], str], batch: list[Task]) -> list[str]:
    _at_work.release()
    try:
        return [answer(task) for task in batch]
    finally:
        _at_work.acquire()
