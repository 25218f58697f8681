"""Sorts the records of a damaged file into the tables that they came from.

The tables are those that the migrations make, so a new table or column needs no change here.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from freecell_qt.storage.connections import latest_version, migrate, scratch_database
from freecell_qt.storage.pages import Pages, RawRow, Value
from freecell_qt.storage.sqlite_files import log_of
from freecell_qt.storage.tables import table_names

_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,)}
_ANY_TYPE = (int, float, str, bytes)


class Salvaged(NamedTuple):
    version: int
    has_gaps: bool  # So much is missing that a game may have gone without a trace.


class _Column(NamedTuple):
    name: str
    types: tuple[type, ...]


class _Shape(NamedTuple):
    """What the records of a table or of an index look like."""

    name: str
    is_table: bool
    has_rowid: bool
    columns: list[_Column]  # In the order in which they are stored.
    fewest: int  # A row keeps its old width when a migration adds a column.
    rowid_column: int | None = None

    def fits(self, record: RawRow) -> bool:
        return (
            self.has_rowid == (record.rowid is not None)
            and self.fewest <= len(record.values) <= len(self.columns)
            and all(map(isinstance, record.values, (column.types for column in self.columns)))
        )

    def row(self, record: RawRow) -> list[Value]:
        if self.rowid_column is not None:
            record.values[self.rowid_column] = record.rowid
        return record.values


def salvage(damaged: Path, into: sqlite3.Connection) -> Salvaged:
    """Give the empty database *into* the version of *damaged*, and every row that can be read."""
    log = log_of(damaged).read_bytes() if log_of(damaged).exists() else b""
    with damaged.open("rb") as file:
        pages = Pages(file, log)
        owners, free = _owners(pages), pages.free_pages()
        # The pages of a known tree come first, so their rows win over stale copies.
        numbers = sorted(
            (n for n in pages.numbers if n in owners or n not in free),
            key=lambda n: n not in owners,
        )
        samples = [
            (owners.get(n), record) for n in numbers for record in islice(pages.records(n), 1)
        ]
        version, shapes = _best_version(samples)
        migrate(into, 0, version)
        with into:
            for number in numbers:
                _insert(into, pages.records(number), shapes, owners.get(number))
        wanted = {*owners, *(child for n in numbers for child in pages.children(n))}
        holes = sum(not pages.is_tree_page(number) for number in wanted)
    # A game has rows in two tables, so one missing page cannot hide it.
    return Salvaged(version, has_gaps=holes > 1 or not samples or not (owners or wanted))


def _owners(pages: Pages) -> dict[int, str]:
    """Return the table or index of each page that the schema, if it is there, leads to."""
    owners: dict[int, str] = {}
    for number in pages.tree(1):
        for record in pages.records(number):
            match record.values:
                case ["table" | "index", str(name), str(), int(root), _]:
                    owners |= dict.fromkeys(pages.tree(root), name)
    return owners


def _best_version(samples: list[tuple[str | None, RawRow]]) -> tuple[int, list[_Shape]]:
    """Return the version that explains the most records. The header's word may be garbled."""
    names = {owner for owner, _ in samples}

    def score(candidate: tuple[int, list[_Shape]]) -> tuple[int, int]:
        shapes = candidate[1]
        fitting = sum(any(shape.fits(record) for shape in shapes) for _, record in samples)
        return fitting, sum(shape.name in names for shape in shapes)

    # Of two that explain as much, the earlier is right: the later one's changes would show.
    return max(_shapes_by_version(), key=score)


def _shapes_by_version() -> Iterable[tuple[int, list[_Shape]]]:
    earlier: dict[str, _Shape] = {}
    with closing(scratch_database()) as model:
        for version in range(1, latest_version() + 1):
            migrate(model, version - 1, version)
            shapes = [shape for table in table_names(model) for shape in _shapes_of(model, table)]
            for n, shape in enumerate(shapes):
                # A table that has only gained columns was not rebuilt, so it may have short rows.
                old = earlier.get(shape.name)
                if old and shape.columns[: len(old.columns)] == old.columns:
                    shapes[n] = shape._replace(fewest=old.fewest)
            earlier = {shape.name: shape for shape in shapes}
            yield version, shapes


def _shapes_of(model: sqlite3.Connection, table: str) -> list[_Shape]:
    """Return the shape of *table*, and of each of its indexes."""
    columns, keys = {}, []
    for position, name, kind, not_null, _, key in model.execute(f"PRAGMA table_info({table})"):
        types = _TYPES.get(kind, _ANY_TYPE)
        columns[position] = _Column(name, types if not_null else (*types, type(None)))
        keys += [(position, kind)] * bool(key)

    shapes, has_rowid = [], True
    for _, index, _, origin, _ in model.execute(f"PRAGMA index_list({table})").fetchall():
        positions = [row[1] for row in model.execute(f"PRAGMA index_xinfo({index})")]
        stored = [columns.get(position, _Column("", _ANY_TYPE)) for position in positions]
        # The primary key of a table WITHOUT ROWID is the table itself.
        is_table = origin == "pk" and -1 not in positions
        has_rowid &= not is_table
        shapes.append(_Shape(table if is_table else index, is_table, False, stored, len(stored)))
    if has_rowid:
        rowid_column = keys[0][0] if [kind for _, kind in keys] == ["INTEGER"] else None
        if rowid_column is not None:  # It is stored as null, since the rowid has its value.
            columns[rowid_column] = columns[rowid_column]._replace(types=(type(None),))
        shapes.append(_Shape(table, True, True, [*columns.values()], len(columns), rowid_column))
    return shapes


def _insert(
    into: sqlite3.Connection, records: Iterable[RawRow], shapes: list[_Shape], owner: str | None
) -> None:
    """Insert each record whose table is certain, from the schema or from its shape alone."""
    candidates = [shape for shape in shapes if shape.name == owner] or shapes
    if not any(shape.is_table for shape in candidates):
        return
    rows: dict[tuple[int, int], list[list[Value]]] = {}
    for record in records:
        fitting = [n for n, shape in enumerate(candidates) if shape.fits(record)]
        if len(fitting) == 1 and candidates[fitting[0]].is_table:
            row = candidates[fitting[0]].row(record)
            rows.setdefault((fitting[0], len(row)), []).append(row)
    for (n, width), batch in rows.items():
        names = ", ".join(column.name for column in candidates[n].columns[:width])
        marks = ", ".join("?" * width)
        into.executemany(
            f"INSERT OR IGNORE INTO {candidates[n].name} ({names}) VALUES ({marks})", batch
        )
