"""From a file's bytes to its text."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from freecell_qt.notation.errors import Problem, ReadError

SIZE_LIMIT_MB = 5


def read_file(path: str | PathLike[str]) -> str:
    """Return the text of the file at *path*, or raise `ReadError`."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise ReadError.of(Problem.UNREADABLE, cause=error.strerror or str(error)) from error


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(SIZE_LIMIT_MB * 2**20 + 1)
    if len(data) > SIZE_LIMIT_MB * 2**20:
        raise ReadError.of(Problem.TOO_LARGE, megabytes=SIZE_LIMIT_MB)
    return data.decode("utf-8-sig", errors="replace")
