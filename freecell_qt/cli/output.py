"""Everything that the command line prints goes through here."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import RLock
from typing import TextIO

from freecell_qt.engine.cards import CODE_OF_CARD
from freecell_qt.engine.position import Move, Position

PROGRAM = "freecell-qt"


class UsageError(Exception):
    """Bad usage or input. Its text becomes one line on standard error, and the status is 2."""


def emit(text: str) -> None:
    """Print *text* and a newline at once, so that a pipe gets each result as it comes."""
    # After `>&-`, all further work would be wasted. On Windows, this only means having no console.
    if sys.stdout is None and sys.platform != "win32":
        raise BrokenPipeError
    try:
        _write(sys.stdout, text)
    except OSError as error:
        # Python would try the unwritten text again as it exits, and complain.
        with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL for a closed pipe.
            raise BrokenPipeError from error
        raise UsageError(f"cannot write the output: {error.strerror}") from error


def emit_json(fields: Mapping[str, object]) -> None:
    emit(json.dumps(fields))


def warn(text: str) -> None:
    """Print one line on standard error."""
    with suppress(OSError):
        _write(sys.stderr, f"{PROGRAM}: {printable(text)}")


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], object]]:
    """Draw a bar if standard error is a terminal, and yield what advances it by one."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    from tqdm import tqdm

    tqdm.set_lock(RLock())  # Its own lock may start a process.
    with tqdm(total=total, leave=False, unit="", miniters=1) as bar:
        yield bar.update


def printable(text: str) -> str:
    """Return a file's name or title without line breaks, or codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def move_as_json(position: Position, move: Move) -> dict[str, object]:
    """Return the JSON object of *move*, about to be played in *position*."""
    cards = [CODE_OF_CARD[card] for card in position.cards_of(move)]
    return {"cards": cards, "from": move.source.letter, "to": move.target.letter}


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # A program without a console has no streams on Windows.
        return
    if stream.isatty() and (bars := sys.modules.get("tqdm")):
        bars.tqdm.write(text, stream)  # This keeps the progress bar below the text.
    else:
        stream.write(text + "\n")
    stream.flush()
