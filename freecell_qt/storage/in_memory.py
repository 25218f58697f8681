"""A copy of the games in memory, which takes the file's place while that cannot be written."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from freecell_qt.storage.backups import copy_into
from freecell_qt.storage.checks import check_pages
from freecell_qt.storage.connections import (
    FILE_ERRORS,
    connect_to_uri,
    migrate,
    open_as_it_is,
    version_of,
)
from freecell_qt.storage.sqlite_files import replacing


class InMemory:
    def __init__(self, source: sqlite3.Connection | Path | None = None) -> None:
        """Copy *source* if it can be read and is sound. Otherwise begin empty."""
        # A shared cache lets a merge attach it.
        self.uri = f"file:games-{os.urandom(8).hex()}?mode=memory&cache=shared"
        self.is_whole = False  # Whether it holds all that the file held.
        with suppress(*FILE_ERRORS):
            if isinstance(source, Path):
                with closing(open_as_it_is(source)) as opened:
                    self._fill(opened)
            elif source:
                self._fill(source)
        if not self.is_whole:
            self.connection = connect_to_uri(self.uri)
            migrate(self.connection, 0)

    def merge_into(self, connection: sqlite3.Connection) -> None:
        from freecell_qt.storage.merge import merge

        merge(connection, self.uri, takes_table=True)

    def write_as(self, path: Path) -> None:
        """Make a database file of it, where there is none."""
        with replacing(path) as file:
            copy_into(self.connection, file)

    def _fill(self, source: sqlite3.Connection) -> None:
        self.connection = connect_to_uri(self.uri)
        try:
            source.backup(self.connection)
            check_pages(self.connection)
            migrate(self.connection, version_of(self.connection))
            self.is_whole = True
        finally:
            if not self.is_whole:
                self.connection.close()
