"""One game: a start, its rules, and a log from which everything else follows."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from freecell_qt.engine.automation import (
    Automation,
    Moves,
    finishing_moves,
    qualifies,
    rising_cards,
)
from freecell_qt.engine.cards import Card
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Move, Position
from freecell_qt.engine.rules import Rules, play, play_all


class Action(StrEnum):
    """These words are stored, so they must never change."""

    MOVE = auto()  # A step: the player's move, then the cards that went home by themselves.
    HOME = auto()  # A step of foundation moves alone: *Send cards home*, or a finish.
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    AID = auto()


class Entry(NamedTuple):
    """One line of the log."""

    action: Action
    moves: Moves = ()
    clock_ms: int = 0


class Stage(NamedTuple):
    """Where a step led."""

    moves: Moves
    position: Position
    held_back: frozenset[Card]


class Moment(NamedTuple):
    """The game between two entries of its log."""

    position: Position
    move_count: int


class ImpossibleActionError(Exception):
    """An undo or redo with nothing to do, an empty step, or any action after the win."""


class Game:
    def __init__(
        self, start: Position, rules: Rules, deal: int | None = None, log: Iterable[Entry] = ()
    ) -> None:
        self.start = start
        self.rules = rules
        self.deal = deal
        self.log: list[Entry] = []
        self.moments = [Moment(start, 0)]  # Before each entry, and after the last.
        self.move_count = 0
        self.has_moves = False  # Stays true through undo and restart.
        self.aided = False
        self._stages = [Stage((), start, frozenset())]
        self._undone: list[Stage] = []
        for entry in log:
            self.record(entry)

    @classmethod
    def dealt(cls, number: int, rules: Rules) -> "Game":
        return cls(deal(number), rules, number)

    @property
    def position(self) -> Position:
        return self._stages[-1].position

    @property
    def stages(self) -> tuple[Stage, ...]:
        """The start, then each step that has not been undone."""
        return tuple(self._stages)

    @property
    def last_step(self) -> Moves:
        return self._stages[-1].moves

    @property
    def next_step(self) -> Moves:
        """The step that a redo would play."""
        return self._undone[-1].moves if self._undone else ()

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def can_undo(self) -> bool:
        return len(self._stages) > 1 and not self.is_won

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def plan(self, move: Move, automation: Automation) -> Moves:
        """Return *move* with its automatic sequel, or raise `IllegalMoveError`."""
        position = play(self.position, self.rules, move)
        if move.source.is_foundation:
            return (move,)
        risen, position = rising_cards(position, automation.send_home, self._held_back_after(move))
        # A board that qualifies from the start has only been waiting for the first move.
        finishes = qualifies(position, automation.finish) or (
            len(self._stages) == 1 and qualifies(self.start, automation.finish)
        )
        return (move, *risen, *(finishing_moves(position) if finishes else ()))

    def record(self, entry: Entry) -> tuple[Position, ...]:
        """Append *entry* to the log, and return the positions that it passes through.

        An entry that cannot be played raises, and leaves the game as it was.
        """
        if self.is_won:
            raise ImpossibleActionError("the game is already won")
        frames: tuple[Position, ...] = ()
        match entry.action:
            case Action.MOVE | Action.HOME:
                frames = self._advance(self._stage_after(entry))
                self._undone.clear()
                self.has_moves = True
            case Action.REDO:
                if not self.can_redo:
                    raise ImpossibleActionError("there is nothing to redo")
                frames = self._advance(self._undone.pop())
            case Action.UNDO:
                if not self.can_undo:
                    raise ImpossibleActionError("there is nothing to undo")
                self._undone.append(self._stages.pop())
                self.move_count += 1
                frames = (self.position,)
            case Action.RESTART:
                del self._stages[1:]
                self._undone.clear()
                self.move_count = 0
                frames = (self.start,)
            case Action.AID:
                self.aided = True
        self.log.append(entry)
        self.moments.append(Moment(self.position, self.move_count))
        return frames

    def _advance(self, stage: Stage) -> tuple[Position, ...]:
        frames = self.position.along(stage.moves)
        self._stages.append(stage)
        self.move_count += len(stage.moves)
        return frames

    def _stage_after(self, entry: Entry) -> Stage:
        if not entry.moves:
            raise ImpossibleActionError("a step needs a move")
        position = play_all(self.position, self.rules, entry.moves)
        held_back = self._held_back_after(entry.moves[0])
        if held_back:
            held_back = frozenset(c for c in held_back if c.rank > position.home_rank(c.suit))
        return Stage(entry.moves, position, held_back)

    def _held_back_after(self, move: Move) -> frozenset[Card]:
        """A card taken back stays out of the automation's reach until the player moves it."""
        held_back, cards = self._stages[-1].held_back, self.position.cards_of(move)
        if move.source.is_foundation:
            return held_back.union(cards)
        return held_back.difference(cards) if held_back else held_back
