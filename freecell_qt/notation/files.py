"""From a file's bytes to its text."""

import re
import stat
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from freecell_qt.notation.errors import Problem, ReadError

_LIMIT_MB = 5
SIZE_LIMIT = _LIMIT_MB * 2**20

_WIDE_ENCODINGS = ["utf_16", "utf_16_be", "utf_16_le", "utf_32"]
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
    # UTF-16 has a zero byte for each space, digit and line end. UTF-8 has none, but for padding.
    sample = data[:_SAMPLE].rstrip(b"\0")
    if sample.count(0) * 20 > len(sample) or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        from charset_normalizer import from_bytes

        if guesses := from_bytes(data, cp_isolation=_WIDE_ENCODINGS, threshold=10):
            # Its own favourite may be Chinese, from the wrong byte order.
            return max(map(str, guesses), key=lambda text: len(text.encode("ascii", "ignore")))
    return data.decode("utf-8-sig", "surrogateescape").translate(_WINDOWS_1252)
