"""Database files as files: SQLite keeps up to three others beside each."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def log_of(path: Path) -> Path:
    """Return the write-ahead log, which holds the latest commits to *path*."""
    return path.with_name(f"{path.name}-wal")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def remove_companions(path: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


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


def remove_partial_files(folder: Path) -> None:
    """Remove what a killed program left. Only the holder of the lock may call this."""
    for path in folder.glob("games-????????.partial"):
        remove(path)
