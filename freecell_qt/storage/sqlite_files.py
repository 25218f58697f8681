"""Database files as files: SQLite keeps up to three others beside each."""

import errno
import os
import shutil
import struct
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_ROOM_TO_SAVE = 64_000  # A `-shm` and the log of one move.


def log_of(path: Path) -> Path:
    """Return the write-ahead log, which holds the latest commits to *path*."""
    return path.with_name(f"{path.name}-wal")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def companions(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal")]


def remove_companions(path: Path) -> None:
    for companion in companions(path):
        companion.unlink(missing_ok=True)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        remove_companions(path)


def copy(source: Path, target: Path) -> None:
    """Copy the bytes of a database and of its log, or nothing."""
    try:
        for old, new in ((source, target), (log_of(source), log_of(target))):
            if old.exists():
                shutil.copyfile(old, new)
    except OSError:
        remove(target)
        raise


@contextmanager
def partial_file(folder: Path) -> Iterator[Path]:
    """Yield a new, empty file to build a database in. It is removed unless it has been renamed."""
    path = folder / f"games-{os.urandom(4).hex()}.partial"
    path.touch(exist_ok=False)
    try:
        yield path
    finally:
        remove(path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a new file to build a database in, which then takes the place of *path* at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with partial_file(path.parent) as partial:
        yield partial
        remove_companions(path)
        partial.replace(path)


def remove_partial_files(folder: Path) -> None:
    """Remove what a killed program left. Only the holder of the lock may call this."""
    for path in folder.glob("games-????????.partial"):
        remove(path)


def check_writable(path: Path) -> None:
    """Raise with the system's own cause if *path* cannot be saved. SQLite's causes are vague."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    # SQLite gave these the permissions that the file had when they were made.
    for companion in companions(path):
        if companion.exists() and not os.access(companion, os.W_OK):
            shutil.copymode(path, companion)
    with partial_file(path.parent) as probe:
        probe.write_bytes(bytes(_ROOM_TO_SAVE))


def sync_log(path: Path) -> None:
    """Wait until the commits to *path* are on the disk. SQLite keeps no lock on the log."""
    with suppress(OSError), log_of(path).open("r+b") as log:
        os.fsync(log)
        if sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(log, fcntl.F_FULLFSYNC)


def hold_reader_locks(path: Path, stack: ExitStack) -> None:
    """Take a second set of the locks that tell other programs that *path* is open.

    SQLite's own are dropped as soon as anything in this process closes one of the files, as Qt's
    file dialog does to learn their types. Another program would then cut `-shm` short under us.
    """
    if sys.platform == "linux":
        import fcntl

        for file, start, length in ((path, 2**30 + 2, 510), (companions(path)[1], 128, 1)):
            with suppress(OSError):
                lock = struct.pack("hhqqi", fcntl.F_RDLCK, os.SEEK_SET, start, length, 0)
                fcntl.fcntl(stack.enter_context(file.open("rb")), fcntl.F_OFD_SETLK, lock)
