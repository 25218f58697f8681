"""From a file's bytes to its text."""

import codecs
import re
import stat
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from freecell_qt.notation.errors import Problem, ReadError

_LIMIT_MB = 5
SIZE_LIMIT = _LIMIT_MB * 2**20

# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_MARKED_ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
# Python keeps a byte that is not UTF-8 as a lone surrogate. Only those bytes are read as
# Windows-1252, so that a title in it does not spoil the UTF-8 suit symbols below.
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 4096


def read_file(path: str | PathLike[str]) -> str:
    """Return the text of the file at *path*, or raise `ReadError`."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise _unreadable(error) from error


def read_ordinary_file(path: str) -> str:
    """Do as `read_file`, but refuse a pipe or a device, on which a window would wait for ever."""
    with suppress(OSError):
        mode = Path(path).stat().st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            raise ReadError.of(Problem.NOT_TEXT)
    return read_file(path)


def read_stream(stream: BinaryIO) -> str:
    try:
        data = stream.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise _unreadable(error) from error
    check_size(len(data))
    text = _decode(data)
    sample = text.rstrip("\0")[:_SAMPLE]
    if len(_CONTROL.findall(sample)) * 20 > len(sample):
        raise ReadError.of(Problem.NOT_TEXT)
    return text


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise ReadError.of(Problem.TOO_LARGE, megabytes=_LIMIT_MB)


def _unreadable(error: OSError) -> ReadError:
    return ReadError.of(Problem.UNREADABLE, cause=error)


def _decode(data: bytes) -> str:
    for marks, encoding in _MARKED_ENCODINGS.items():
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # In UTF-16 with no mark, every other byte of the spaces and ASCII letters is zero.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) * 8 > len(sample):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    return data.decode("utf-8-sig", "surrogateescape").translate(_WINDOWS_1252)
