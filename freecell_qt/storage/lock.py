"""Keeps a second program from writing the games. The system lifts the lock when its holder ends."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """The file itself means nothing, so one that was left behind keeps nobody out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """Return False if another program has the lock. Where none can be had, go on without."""
        with suppress(OSError):
            if self._descriptor is not None and os.path.samestat(
                os.fstat(self._descriptor), self.path.stat()
            ):
                return True
        self.release()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            mode = os.O_RDWR if os.access(self.path, os.W_OK) else os.O_RDONLY
            self._descriptor = os.open(self.path, mode | os.O_CREAT, 0o644)
        except OSError:
            return True
        try:
            _lock(self._descriptor)
        except OSError as error:
            self.release()
            return error.errno not in (errno.EWOULDBLOCK, errno.EACCES)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
