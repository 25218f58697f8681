"""Connecting to a database of any version, and migrating it. See docs/storage.md."""

import os
import sqlite3
import zlib
from contextlib import closing
from functools import cache
from pathlib import Path, PurePath
from urllib.parse import quote_from_bytes

from freecell_qt.storage.migrations import MIGRATIONS, solve_for_migration
from freecell_qt.storage.sqlite_files import log_of, replacing, size_of

APPLICATION_ID = int.from_bytes(b"FCQt")
_PLAUSIBLE_VERSIONS = range(1, 256)
_CANNOT_WRITE = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class NewerFileError(Exception):
    """The file was written by a later release, and must be left as it is."""


class DamagedFileError(Exception):
    """The file does not hold what it should."""


class WrongFileError(Exception):
    """The file is not a database of this program."""


FILE_ERRORS = (OSError, sqlite3.DatabaseError, DamagedFileError, NewerFileError, WrongFileError)


def is_damage(error: BaseException) -> bool:
    """Tell a broken file from one that is only locked, read-only or on a full disk."""
    return isinstance(error, DamagedFileError) or error_code(error) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def error_code(error: BaseException) -> int:
    """Return SQLite's primary result code for *error*, or 0 if it is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def uri_of(path: PurePath) -> str:
    r"""Spell an absolute path for SQLite, which refuses the host name that `as_uri` would give.

    >>> from pathlib import PureWindowsPath
    >>> uri_of(PureWindowsPath(r"\\nas\my games\a.db")), uri_of(PureWindowsPath(r"C:\a.db"))
    ('file:////nas/my%20games/a.db', 'file:///C:/a.db')
    """
    text = quote_from_bytes(os.fsencode(path.as_posix()), "/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    return connect_to_uri(f"{uri_of(path.absolute())}?{options}")


def connect_to_uri(uri: str) -> sqlite3.Connection:
    # A save that meets a lock is tried again later, so it must not hold up the table for long.
    connection = sqlite3.connect(uri, uri=True, timeout=0.25, check_same_thread=False)
    # One garbled cell must not end a query over all the games.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    connection.create_function("crc32", 1, lambda data: zlib.crc32(data or b""))
    connection.create_function("solve", 3, solve_for_migration)
    return connection


def scratch_database() -> sqlite3.Connection:
    """Return an empty database that lives in memory, and in a temporary file once it is large."""
    return connect_to_uri("")


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    """Return the file's version, or raise if the file is not ours to use."""
    try:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > latest_version() and version in _PLAUSIBLE_VERSIONS:
            raise NewerFileError
        found = _outline(connection)
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled schema.
        raise DamagedFileError("its schema cannot be read") from error
    except sqlite3.OperationalError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # This is how it refuses an odd header.
            raise DamagedFileError(error) from error
        raise
    if not found:
        raise DamagedFileError("it is empty")
    if 1 <= version <= latest_version():
        own, following = (_outline_after(*MIGRATIONS[:n]) for n in (version, version + 1))
        if own <= found and not found & (following - own):
            return version
    raise DamagedFileError("its tables are not those of its version")


def _outline(connection: sqlite3.Connection) -> frozenset[tuple[object, ...]]:
    """Describe every column and every index."""
    columns = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c"
    indexes = "SELECT name, sql FROM sqlite_master WHERE type = 'index'"
    return frozenset(
        (*connection.execute(f"{columns} WHERE t.type = 'table'"), *connection.execute(indexes))
    )


@cache
def _outline_after(*scripts: str) -> frozenset[tuple[object, ...]]:
    with closing(scratch_database()) as model:
        model.executescript(";".join(scripts))
        return _outline(model)


def migrate(connection: sqlite3.Connection, start: int, end: int | None = None) -> None:
    """Bring a file from version *start* to *end*, or to the latest. Each step is atomic."""
    for version, script in enumerate(MIGRATIONS[start:end], start + 1):
        connection.executescript(
            f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {version}; COMMIT"
        )


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Connect to *path* with its write-ahead log, even in a read-only folder or on a full disk."""
    connection = connect(path, "mode=ro")
    try:
        connection.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:  # The caller's first query meets any other error again.
        if error_code(error) in _CANNOT_WRITE:
            connection.close()
            return _connect_without_writing(path)
    return connection


def _connect_without_writing(path: Path) -> sqlite3.Connection:
    """An ordinary reader writes an index of the log to `-shm`. This one keeps it in memory."""
    if not size_of(log_of(path)):
        return connect(path, "immutable=1")
    connection = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def open_as_it_is(path: Path) -> sqlite3.Connection:
    """Open *path* at its own version, without changing a byte of it."""
    if not path.stat().st_size:  # SQLite would delete the log, which may hold games.
        raise DamagedFileError("it is empty")
    connection = connect_read_only(path)
    try:
        version_of(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open *path*, or a migrated copy of an older file. A missing file reads as an empty one."""
    if not path.exists():
        return _migrated_copy(None)
    connection = open_as_it_is(path)
    if version_of(connection) == latest_version():
        return connection
    with closing(connection):
        return _migrated_copy(connection)


def _migrated_copy(older: sqlite3.Connection | None) -> sqlite3.Connection:
    copy = scratch_database()
    if older:
        older.backup(copy)
    migrate(copy, version_of(copy) if older else 0)
    return copy


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Open or create *path*, at the latest version."""
    if not path.exists():
        _create(path)
    connection = connect(path)
    try:
        version = version_of(connection)
        # With these a commit never waits for the disk. The window syncs the log on a thread.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the cache.
        # A checkpoint waits for the disk, so the window makes its own on a thread, before this.
        connection.execute("PRAGMA wal_autocheckpoint = 8000")
        # Deleted rows are wiped, or else a salvage would bring them back.
        connection.execute("PRAGMA secure_delete = ON")
        migrate(connection, version)
    except BaseException:
        connection.close()
        raise
    return connection


def _create(path: Path) -> None:
    """The file appears with its tables in it, so an empty file always means damage."""
    with (
        replacing(path) as file,
        closing(_migrated_copy(None)) as empty,
        closing(connect(file)) as new,
    ):
        new.execute("PRAGMA journal_mode = OFF")
        empty.backup(new)
