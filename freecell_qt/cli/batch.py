"""What the commands with long work share: `--jobs`, the progress bar, and answers in order."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import TypeVar

from freecell_qt.cli.output import UsageError, emit
from freecell_qt.cli.progress import Progress

Task = TypeVar("Task")

MOST_JOBS = 256


def add_jobs_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=whole_number,
        default=1,
        metavar="N",
        help="work on N sources at once (default: 1)",
    )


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
    answers = _answers(answer, tasks, jobs, batch_size)
    with closing(answers), closing(Progress(total, sys.stderr)) as progress:
        for index, text in enumerate(answers):
            with progress.step():
                emit(gap + text if index else text)


def _answers(
    answer: Callable[[Task], str], tasks: Iterable[Task], jobs: int, batch_size: int
) -> Generator[str, None, None]:
    if jobs == 1:
        yield from map(answer, tasks)
        return
    from freecell_qt.cli.jobs import map_in_jobs

    # A job does whatever work it is sent, so one hidden option serves every command.
    yield from map_in_jobs(answer, tasks, jobs, batch_size, ["solve", "--as-job", "-"])


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)
