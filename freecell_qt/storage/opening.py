"""What comes before writing to the player's database: looking for damage, and migrating."""

import sqlite3
from contextlib import closing
from pathlib import Path

from freecell_qt.storage import files
from freecell_qt.storage.backups import every_backup, write_backup
from freecell_qt.storage.checks import check_header, check_pages
from freecell_qt.storage.paths import unused_name
from freecell_qt.storage.schema import (
    DamagedFileError,
    latest_version,
    open_as_it_is,
    open_for_writing,
    version_of,
)
from freecell_qt.storage.tally import read_tally

# Reading the pages of such a file does not slow the start, and mending it takes about a second.
_SMALL_BYTES = 1_000_000


def is_small(path: Path) -> bool:
    return files.size_of(path) <= _SMALL_BYTES


def probe(path: Path) -> bool:
    """Return whether *path* needs migrating, or raise if it is damaged or too new.

    Opening it to write could destroy the evidence. Only a small file has all its pages read.
    """
    if not path.exists():
        if read_tally(path) or files.size_of(files.log_of(path)) or every_backup(path):
            raise DamagedFileError("it is missing")
        return False
    check_header(path)
    with closing(open_as_it_is(path)) as connection:
        if is_small(path):
            check_pages(connection)
        return version_of(connection) < latest_version()


def migrate_with_copy(path: Path) -> None:
    """Bring *path* to the latest version, once a sound copy of it is kept."""
    with closing(open_as_it_is(path)) as connection:
        copy = unused_name(path, f"version-{version_of(connection)}")
        write_backup(connection, copy)
    try:
        open_for_writing(path).close()
    except sqlite3.Error:
        files.remove(copy)  # The old file is as it was, and each try would leave one more copy.
        raise
