"""What a text can turn out to be."""

from dataclasses import dataclass, field
from functools import cached_property

from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Position
from freecell_qt.notation.boards.offers import Choice, ambiguity
from freecell_qt.notation.errors import Message, ReadError
from freecell_qt.notation.replay import PlayedRecord, Script, replay


@dataclass(frozen=True)
class DealNumber:
    number: int
    notes: tuple[Message, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class SingleBoard:
    """A position with no moves. It may use cells that the rules lack: see `reader.seated`."""

    position: Position
    deal: int | None = None  # It is set if a title names the deal that opens with this position.
    notes: tuple[Message, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class AmbiguousBoard:
    """Lines that make different positions in different forms, with equal evidence."""

    choices: tuple[Choice, ...]

    @property
    def error(self) -> ReadError:
        """What to tell someone who cannot be asked: how to settle the doubt."""
        return ambiguity(choice.form for choice in self.choices)


@dataclass(frozen=True)
class Record:
    """A record is played when it is first looked at, so that a long catalogue opens quickly."""

    title: str  # It is empty if the text gives none.
    script: Script

    @cached_property
    def _played(self) -> PlayedRecord:
        return replay(self.script)

    @property
    def game(self) -> Game:
        """The game, played as far as is legal."""
        return self._played.game

    @property
    def notes(self) -> tuple[Message, ...]:
        return self._played.notes

    @property
    def error(self) -> ReadError | None:
        """The first illegal move."""
        return self._played.error


@dataclass(frozen=True)
class GameRecords:
    records: tuple[Record, ...]  # There is at least one.


Reading = DealNumber | SingleBoard | AmbiguousBoard | GameRecords
