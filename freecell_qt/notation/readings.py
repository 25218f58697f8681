"""What a text can turn out to be."""

from dataclasses import dataclass
from functools import cached_property

from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Position
from freecell_qt.notation.errors import Message, ReadError
from freecell_qt.notation.replay import Replay, Script, replay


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
    """A record is played when it is first looked at, so that a long catalogue opens quickly."""

    title: str  # Empty if the text gives none.
    script: Script

    @cached_property
    def _replay(self) -> Replay:
        return replay(self.script)

    @property
    def game(self) -> Game:
        """The game, played as far as is legal."""
        return self._replay.game

    @property
    def notes(self) -> tuple[Message, ...]:
        return self._replay.notes

    @property
    def error(self) -> ReadError | None:
        """The first illegal move."""
        return self._replay.error


@dataclass(frozen=True)
class Records:
    records: tuple[Record, ...]  # Never empty.


Reading = DealNumber | Board | AmbiguousBoard | Records
