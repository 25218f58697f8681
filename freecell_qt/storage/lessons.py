"""The lessons that the player has finished."""

import sqlite3

from freecell_qt.storage.days import next_stamp


def finished_lessons(connection: sqlite3.Connection) -> frozenset[str]:
    return frozenset(name for (name,) in connection.execute("SELECT name FROM lessons"))


def note_finished(connection: sqlite3.Connection, name: str) -> None:
    stamp = next_stamp(connection, "lessons", "finished")
    with connection:
        connection.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (name, stamp))
