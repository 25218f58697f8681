"""Adding the games of one database to another. No game is ever added twice."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from freecell_qt.engine.deals import is_deal
from freecell_qt.engine.rules import Rules
from freecell_qt.storage.backups import copy_into
from freecell_qt.storage.checks import broken_logs, check_whole, has_checksums
from freecell_qt.storage.files import log_of, partial_file
from freecell_qt.storage.history import unreadable_games
from freecell_qt.storage.pars import join_par, par_of
from freecell_qt.storage.schema import (
    APPLICATION_ID,
    DamagedFileError,
    WrongFileError,
    connect,
    error_code,
    migrate,
    uri_of,
    version_of,
)
from freecell_qt.storage.tables import column_names, game_tables, table_names

_MOST_REPLAYS = 300

# Of two copies of a game, a win beats anything else, and otherwise a finished game stays as it is.
# An unfinished one gives way to a longer log, or to the same log with its end.
_IS_FURTHER = """ours.result != 'won' AND (theirs.result = 'won' OR ours.result = 'playing' AND (
    (SELECT count(*) FROM other.entries WHERE game = theirs.id) + (theirs.result = 'lost')
    > (SELECT count(*) FROM main.entries WHERE game = ours.id)))"""


class Merged(NamedTuple):
    added: int
    updated: int  # Games that were here already, and have gone further in the other file.


@contextmanager
def checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """Yield a copy of *source* in *folder*, sound and at the latest version, or raise."""
    source.stat()  # This raises with the cause if the file is missing.
    if not source.is_file():
        raise WrongFileError
    # An ordinary reader would leave a `-wal` and a `-shm` beside a file that has none.
    options = "mode=ro" if log_of(source).exists() else "immutable=1"
    with closing(connect(source, options)) as theirs:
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
            yield partial


def _application_id(connection: sqlite3.Connection) -> object:
    try:
        return connection.execute("PRAGMA application_id").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_NOTADB:
            return None
        raise


def merge(connection: sqlite3.Connection, other: Path, *, is_later_self: bool = False) -> Merged:
    """Add all that *other* holds, in one transaction. It must be at the latest version.

    A game that arrives is not under way here. But if *other* `is_later_self`, a later state of
    this same database, its games keep their places, and its other rows replace the older ones.
    """
    connection.execute("ATTACH ? AS other", (f"{uri_of(other)}?mode=ro",))
    try:
        with connection:
            connection.execute("BEGIN")
            merged = _pair_games(connection, is_later_self)
            _copy_games(connection, is_later_self)
            _copy_other_rows(connection, "REPLACE" if is_later_self else "IGNORE")
            _join_pars(connection, other)
            connection.execute("DROP TABLE temp.pairs")
    finally:
        connection.execute("DETACH other")
    return merged


def _pair_games(connection: sqlite3.Connection, with_unplayed: bool) -> Merged:
    """Fill `pairs` with the id of each of their games, its id here, and what is to happen to it."""
    connection.execute(
        "CREATE TEMP TABLE pairs (their_id INTEGER PRIMARY KEY, our_id INTEGER, fate TEXT)"
    )
    connection.execute(
        "INSERT INTO pairs SELECT theirs.id, ours.id, CASE WHEN ours.id IS NULL THEN 'added'"
        f" WHEN {_IS_FURTHER} THEN 'updated'"
        " WHEN ours.checksum = theirs.checksum THEN 'same' ELSE 'ours stays' END"
        " FROM other.games theirs LEFT JOIN main.games ours USING (uid)"
        " WHERE ? OR theirs.result != 'unplayed'",
        (with_unplayed,),
    )
    (shift,) = connection.execute(
        "SELECT max(0, (SELECT ifnull(max(id), 0) FROM main.games) + 1 - min(their_id))"
        " FROM pairs WHERE fate = 'added'"
    ).fetchone()
    connection.execute("UPDATE pairs SET our_id = their_id + ? WHERE fate = 'added'", (shift,))
    counts = dict(connection.execute("SELECT fate, count(*) FROM pairs GROUP BY fate"))
    return Merged(counts.get("added", 0), counts.get("updated", 0))


def _copy_games(connection: sqlite3.Connection, with_places: bool) -> None:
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
    if with_places:
        places = connection.execute(
            "SELECT place, our_id FROM other.games JOIN pairs ON id = their_id"
            " WHERE place IS NOT NULL"
        ).fetchall()
        if places:
            connection.execute("UPDATE main.games SET place = NULL WHERE place IS NOT NULL")
        connection.executemany(
            "UPDATE main.games SET place = ? WHERE id = ? AND result != 'lost'", places
        )


def _copy_other_rows(connection: sqlite3.Connection, on_conflict: str) -> None:
    for table in table_names(connection):
        if table == "games":
            continue
        columns = column_names(connection, table)
        values = ", ".join("our_id" if name == "game" else f"t.{name}" for name in columns)
        rows = f"other.{table} t"
        if "game" in columns:
            # A game that both files hold has its log here already, but perhaps not its review.
            fates = "'added', 'updated'" + ("" if table == "entries" else ", 'same'")
            rows = f"pairs CROSS JOIN {rows} ON game = their_id WHERE fate IN ({fates})"
        connection.execute(
            f"INSERT OR {on_conflict} INTO main.{table} ({', '.join(columns)})"
            f" SELECT {values} FROM {rows}"
        )


def _join_pars(connection: sqlite3.Connection, other: Path) -> None:
    """Where both files know a deal, keep the shorter win and the higher bound."""
    differing = connection.execute(
        "SELECT deal, run_limit, cells FROM (SELECT * FROM other.deals"
        " EXCEPT SELECT * FROM main.deals) WHERE typeof(deal) = 'integer'"
        " AND run_limit IN ('linear', 'doubling') AND cells IN (0, 1, 2, 3, 4)"
    ).fetchall()
    with closing(connect(other, "mode=ro")) as theirs:
        for deal, run_limit, cells in differing:
            rules = Rules.read(run_limit, cells)
            if is_deal(deal) and (par := par_of(theirs, deal, rules)):
                join_par(connection, deal, rules, par)
