"""The database's format, and the way from each older version of it. See docs/storage.md."""

import sqlite3
from contextlib import closing
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"FCQt")

# Script n takes a file from version n to n + 1. A released script is never edited.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        deal INTEGER,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        started TEXT NOT NULL,
        result TEXT NOT NULL,
        move_count INTEGER NOT NULL,
        clock_ms INTEGER NOT NULL,
        aided INTEGER NOT NULL,
        start TEXT NOT NULL,
        board TEXT NOT NULL
    );
    CREATE INDEX games_by_deal ON games (deal, run_limit, cells, result);
    CREATE TABLE entries (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        moves TEXT NOT NULL,
        clock_ms INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE deals (
        deal INTEGER NOT NULL,
        run_limit TEXT NOT NULL,
        cells INTEGER NOT NULL,
        verdict TEXT NOT NULL,
        par INTEGER,
        PRIMARY KEY (deal, run_limit, cells)
    ) WITHOUT ROWID;
    """,
]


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
    # One garbled cell must not end a query over all the games.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    """Return the file's version, 0 for an empty one; raise if it is not ours to use."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFileError
    with closing(sqlite3.connect(":memory:")) as model:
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
        return _migrated_in_memory(None, 0)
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
        return _migrated_in_memory(connection, version)


def _migrated_in_memory(older: sqlite3.Connection | None, version: int) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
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
