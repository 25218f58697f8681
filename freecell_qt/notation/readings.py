"""What a text can turn out to be."""

from dataclasses import dataclass

from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Position
from freecell_qt.notation.errors import Message, ReadError


@dataclass(frozen=True)
class DealNumber:
    number: int


@dataclass(frozen=True)
class Board:
    """A position, whose cell cards may not fit the reader's rules: see `seat_in_cells`."""

    position: Position
    deal: int | None = None  # Set when a title names the deal that opens with this position.


@dataclass(frozen=True)
class AmbiguousBoard:
    """Lines that make one position as columns and another as rows."""

    as_columns: Position
    as_rows: Position


@dataclass(frozen=True)
class Record:
    title: str  # Empty if the text gives none.
    game: Game  # Played as far as is legal.
    notes: tuple[Message, ...] = ()
    error: ReadError | None = None  # The first illegal move.


@dataclass(frozen=True)
class Records:
    records: tuple[Record, ...]  # Never empty.


Reading = DealNumber | Board | AmbiguousBoard | Records
