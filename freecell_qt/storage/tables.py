"""The tables and columns as the database itself lists them, so that no code keeps a list."""

import sqlite3


def table_names(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in connection.execute(query)]


def column_names(connection: sqlite3.Connection, table: str) -> list[str]:
    return [column[1] for column in connection.execute(f"PRAGMA main.table_info({table})")]


def key_names(connection: sqlite3.Connection, table: str) -> list[str]:
    query = "SELECT name FROM pragma_table_info(?, 'main') WHERE pk ORDER BY pk"
    return [name for (name,) in connection.execute(query, (table,))]


def game_tables(connection: sqlite3.Connection) -> list[str]:
    """Return the tables whose rows belong to a game: those with a column named `game`."""
    return [name for name in table_names(connection) if "game" in column_names(connection, name)]
