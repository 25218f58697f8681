"""Opening a database of any version, to read or to write. See docs/storage.md."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from freecell_qt.storage.migrations import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"FCQt")


class NewerFileError(Exception):
    """The file was written by a later release, and must be left as it is."""


class DamagedFileError(Exception):
    """SQLite can open the file, but it does not hold what it should."""


def is_damage(error: BaseException) -> bool:
    """Tell a broken file from one that is only locked, read-only or on a full disk."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedFileError) or code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def connect(path: Path, options: str) -> sqlite3.Connection:
    # A short wait: a save that meets a lock is tried again later, and must not hold up the table.
    connection = sqlite3.connect(f"{path.as_uri()}?{options}", uri=True, timeout=0.05)
    return _prepared(connection)


def scratch_database() -> sqlite3.Connection:
    """Return an empty database that lives in memory, and in a temporary file once it is large."""
    return _prepared(sqlite3.connect(""))


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    # One garbled cell must not end a query over all the games.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    connection.create_function("crc32", 1, lambda data: zlib.crc32(data or b""))
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    """Return the file's version, 0 for an empty one; raise if it is not ours to use."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFileError
    with closing(scratch_database()) as model:
        migrate(model, 0, version)
        if not _columns(model) <= _columns(connection) or (version <= 0 and _columns(connection)):
            raise DamagedFileError("its tables are not those of FreeCell Qt")
    return version


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    try:
        return set(connection.execute(query))
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled schema.
        raise DamagedFileError("its schema cannot be read") from error


def migrate(connection: sqlite3.Connection, start: int, end: int | None = None) -> None:
    """Bring a file from version *start* to *end*, or to the latest. Each step is atomic."""
    for version, script in enumerate(MIGRATIONS[start:end], start + 1):
        connection.executescript(
            f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {version}; COMMIT"
        )


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open *path* without changing a byte of it. A missing file reads as one with no games."""
    if not path.exists():
        return _migrated_copy(None, 0)
    try:
        return _open_read_only(path, "mode=ro")
    except sqlite3.OperationalError:
        # A reader of a WAL file needs to create its `-shm`, which a read-only folder or a full
        # disk forbids. An immutable reader does not, but it is blind to the `-wal`.
        return _open_read_only(path, "immutable=1")


def _open_read_only(path: Path, options: str) -> sqlite3.Connection:
    connection = connect(path, options)
    try:
        version = version_of(connection)
    except BaseException:
        connection.close()
        raise
    if version == len(MIGRATIONS):
        return connection
    with closing(connection):
        return _migrated_copy(connection, version)


def _migrated_copy(older: sqlite3.Connection | None, version: int) -> sqlite3.Connection:
    copy = scratch_database()
    if older:
        older.backup(copy)
    migrate(copy, version)
    return copy


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Open or create *path*, at the latest version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = connect(path, "mode=rwc")
    try:
        version = version_of(connection)
        # With these a commit is one write and no fsync: a kill loses nothing, a power cut a little.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        # A checkpoint does fsync, so it waits for the next deal unless a game is very long.
        connection.execute("PRAGMA wal_autocheckpoint = 8000")
        migrate(connection, version)
    except BaseException:
        connection.close()
        raise
    return connection
