"""Adding one database to another, so that any order and direction of merges ends the same.

Of two copies of anything the better one stays, by a rank that does not ask where each came from.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from freecell_qt.storage.backups import copy_into
from freecell_qt.storage.checks import broken_logs, check_whole, has_checksums
from freecell_qt.storage.connections import (
    APPLICATION_ID,
    DamagedFileError,
    WrongFileError,
    connect,
    connect_read_only,
    error_code,
    migrate,
    uri_of,
    version_of,
)
from freecell_qt.storage.deal_facts import add_facts, deals_in, facts_of
from freecell_qt.storage.deals import forget_help_on_won_deals
from freecell_qt.storage.games import Result, delete_games
from freecell_qt.storage.sqlite_files import log_of, partial_file
from freecell_qt.storage.summaries import unreadable_games
from freecell_qt.storage.tables import column_names, game_tables, key_names, table_names

_MOST_REPLAYS = 300


class Merged(NamedTuple):
    added: int
    updated: int  # Games that were here already, and have gone further in the other file.


@contextmanager
def checked_copy(source: Path, folder: Path) -> Iterator[str]:
    """Yield the URI of a copy of *source* in *folder*, sound and of the latest version."""
    source.stat()  # This raises with the cause if the file is missing.
    if not source.is_file():
        raise WrongFileError
    # An ordinary reader would leave a `-wal` and a `-shm` beside a file that has none.
    has_log = log_of(source).exists()
    theirs = connect_read_only(source) if has_log else connect(source, "immutable=1")
    with closing(theirs):
        if _application_id(theirs) != APPLICATION_ID:
            raise WrongFileError
        version = version_of(theirs)
        folder.mkdir(parents=True, exist_ok=True)
        with partial_file(folder) as partial:
            copy_into(theirs, partial)
            with closing(connect(partial)) as copy:
                check_whole(copy)
                had_checksums = has_checksums(copy)
                migrate(copy, version)
                damaged = broken_logs(copy, had_checksums, _MOST_REPLAYS)
                damaged += [] if had_checksums else unreadable_games(copy)
                if damaged:
                    raise DamagedFileError(f"game {damaged[0]} cannot be read")
            yield f"{uri_of(partial.absolute())}?mode=ro"


def _application_id(connection: sqlite3.Connection) -> object:
    try:
        return connection.execute("PRAGMA application_id").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_NOTADB:
            return None
        raise


def merge(connection: sqlite3.Connection, other_uri: str, *, takes_table: bool = False) -> Merged:
    """Add all that the other database holds, in one transaction. It must be at the latest version.

    A game that arrives unfinished waits. If the other database *takes_table*, it is a later state
    of this one, and says which game is on the table.
    """
    connection.execute("ATTACH ? AS other", (other_uri,))
    try:
        with connection:
            connection.execute("BEGIN")
            merged = _pair_games(connection, with_unplayed=takes_table)
            _copy_games(connection)
            if takes_table:
                _copy_places(connection)
            for table in set(table_names(connection)) - {"games", "facts"}:
                _copy_rows(connection, table)
            _join_facts(connection)
            forget_help_on_won_deals(connection)
            connection.execute("DROP TABLE temp.pairs")
    finally:
        connection.execute("DETACH other")
    return merged


def _pair_games(connection: sqlite3.Connection, *, with_unplayed: bool) -> Merged:
    """Fill `pairs` with the id of each of their games, its id here, and what is to happen to it."""
    connection.execute(
        "CREATE TEMP TABLE pairs (their_id INTEGER PRIMARY KEY, our_id INTEGER, fate TEXT)"
    )
    connection.execute(
        "INSERT INTO pairs SELECT theirs.id, ours.id, CASE WHEN ours.id IS NULL THEN 'added'"
        " WHEN (ours.checksum, ours.ended) = (theirs.checksum, theirs.ended) THEN 'same' END"
        " FROM other.games theirs LEFT JOIN main.games ours USING (uid)"
        " WHERE ? OR theirs.result != 'unplayed'",
        (with_unplayed,),
    )
    undecided = connection.execute("SELECT their_id, our_id FROM pairs WHERE fate IS NULL")
    for their_id, our_id in undecided.fetchall():
        theirs, ours = _rank(connection, "other", their_id), _rank(connection, "main", our_id)
        fate = "updated" if theirs > ours else "same" if theirs == ours else "ours stays"
        connection.execute("UPDATE pairs SET fate = ? WHERE their_id = ?", (fate, their_id))
    (shift,) = connection.execute(
        "SELECT max(0, (SELECT ifnull(max(id), 0) FROM main.games) + 1 - min(their_id))"
        " FROM pairs WHERE fate = 'added'"
    ).fetchone()
    connection.execute("UPDATE pairs SET our_id = their_id + ? WHERE fate = 'added'", (shift,))
    counts = dict(connection.execute("SELECT fate, count(*) FROM pairs GROUP BY fate"))
    return Merged(counts.get("added", 0), counts.get("updated", 0))


def _rank(connection: sqlite3.Connection, side: str, game_id: int) -> tuple[object, ...]:
    """Rank a copy of a game: the better win, or else the copy that was played further."""
    # The plus sign makes a number of whatever damage has left in a column.
    result, aided, moves, clock_ms, ended = connection.execute(
        "SELECT result, aided + 0, move_count + 0, clock_ms + 0, ifnull(ended + 0, 0)"
        f" FROM {side}.games WHERE id = ?",
        (game_id,),
    ).fetchone()
    query = f"SELECT action, moves, clock_ms FROM {side}.entries WHERE game = ? ORDER BY number"
    log = connection.execute(query, (game_id,)).fetchall()
    if result == Result.WON:
        return True, -aided, -moves, -clock_ms, -ended, repr(log)
    return False, len(log), result == Result.LOST, clock_ms, -ended, repr(log)


def _copy_games(connection: sqlite3.Connection) -> None:
    columns = [name for name in column_names(connection, "games") if name not in ("id", "place")]
    for table in game_tables(connection):
        connection.execute(
            f"DELETE FROM main.{table}"
            " WHERE game IN (SELECT our_id FROM pairs WHERE fate = 'updated')"
        )
    connection.execute(
        f"REPLACE INTO main.games (id, place, {', '.join(columns)})"
        " SELECT our_id, CASE WHEN theirs.result != 'lost' THEN ours.place END,"
        f" {', '.join(f'theirs.{name}' for name in columns)}"
        " FROM pairs CROSS JOIN other.games theirs ON theirs.id = their_id"
        " LEFT JOIN main.games ours ON ours.id = our_id WHERE fate IN ('added', 'updated')"
    )


def _copy_places(connection: sqlite3.Connection) -> None:
    places = connection.execute(
        "SELECT place, our_id FROM other.games JOIN pairs ON id = their_id WHERE place IS NOT NULL"
    ).fetchall()
    if places:
        connection.execute("UPDATE main.games SET place = NULL WHERE place IS NOT NULL")
    connection.executemany(
        "UPDATE main.games SET place = ? WHERE id = ? AND result != 'lost'", places
    )
    delete_games(connection, "result = 'unplayed' AND place IS NULL")


def _copy_rows(connection: sqlite3.Connection, table: str) -> None:
    """Of two rows with one key the greater stays, so the order of the columns says what counts."""
    columns, keys = column_names(connection, table), key_names(connection, table)
    values = ", ".join("our_id" if name == "game" else f"t.{name}" for name in columns)
    rows = f"other.{table} t WHERE TRUE"
    if "game" in columns:
        # A game that both files hold has its log here already, but perhaps not its review.
        fates = "'added', 'updated'" + ("" if table == "entries" else ", 'same'")
        rows = f"pairs CROSS JOIN other.{table} t ON game = their_id WHERE fate IN ({fates})"
    ours, theirs = (", ".join(side + name for name in columns) for side in ("", "excluded."))
    connection.execute(
        f"INSERT INTO main.{table} ({ours}) SELECT {values} FROM {rows}"
        f" ON CONFLICT ({', '.join(keys)}) DO UPDATE SET ({ours}) = ({theirs})"
        f" WHERE ({theirs}) > ({ours})"
    )


def _join_facts(connection: sqlite3.Connection) -> None:
    """Only the deals that both files know are joined, since that replays their lines."""
    connection.execute("INSERT OR IGNORE INTO main.facts SELECT * FROM other.facts")
    differing = "(SELECT * FROM other.facts EXCEPT SELECT * FROM main.facts)"
    for deal in deals_in(connection, differing):
        add_facts(connection, deal, facts_of(connection, deal, "other.facts"))
