"""One game: a start, its rules, and a log from which everything else follows."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.engine.tree import Node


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


class Visit(NamedTuple):
    """Where the game stood between two entries of its log, and its move count then."""

    node: Node
    move_count: int


class ImpossibleActionError(Exception):
    """An undo or redo with nothing to do, an empty step, or any action after the win."""


class Game:
    """Builds the tree of positions from the log, and walks it. Nothing else reads undos.

    >>> from freecell_qt.engine.position import CELLS, COLUMNS
    >>> game = Game.dealt(617, Rules())
    >>> game.record(Entry(Action.MOVE, (Move(COLUMNS[0], CELLS[0]),)))
    >>> game.record(Entry(Action.UNDO))
    >>> game.position == game.start, game.move_count, len(game.root.children)
    (True, 2, 1)
    """

    def __init__(
        self, start: Position, rules: Rules, deal: int | None = None, log: Iterable[Entry] = ()
    ) -> None:
        self.start = start
        self.rules = rules
        self.deal = deal
        self.log: list[Entry] = []
        self.root = Node(start, rules)  # A restart begins a new tree.
        self.node = self.root  # Its path is the kept line.
        self.visits = [Visit(self.root, 0)]  # One before each entry, and one after the last.
        self.move_count = 0
        self.has_moves = False  # It stays true through undos and restarts.
        self.aided = False
        self._undone: list[Node] = []
        for entry in log:
            self.record(entry)

    @classmethod
    def dealt(cls, number: int, rules: Rules) -> "Game":
        return cls(deal(number), rules, number)

    @classmethod
    def of_line(cls, start: Position, rules: Rules, line: Iterable[Move]) -> "Game":
        """Return a game that plays each move of *line* as a step of its own."""
        return cls(start, rules, log=(Entry(Action.MOVE, (move,)) for move in line))

    @property
    def position(self) -> Position:
        return self.node.position

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def is_under_way(self) -> bool:
        return self.has_moves and not self.is_won

    @property
    def can_undo(self) -> bool:
        return self.node is not self.root and not self.is_won

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def record(self, entry: Entry) -> None:
        """Append *entry* to the log. One that cannot be played raises, and changes nothing."""
        if self.is_won:
            raise ImpossibleActionError("the game is already won")
        match entry.action:
            case Action.MOVE | Action.HOME:
                if not entry.moves:
                    raise ImpossibleActionError("a step needs a move")
                self._advance(self.node.grow(entry.moves))
                self._undone.clear()
                self.has_moves = True
            case Action.REDO:
                if not self.can_redo:
                    raise ImpossibleActionError("there is nothing to redo")
                self._advance(self._undone.pop())
            case Action.UNDO:
                if self.node.parent is None:
                    raise ImpossibleActionError("there is nothing to undo")
                self._undone.append(self.node)
                self.node = self.node.parent
                self.move_count += 1
            case Action.RESTART:
                self.node = self.root = Node(self.start, self.rules)
                self._undone.clear()
                self.move_count = 0
            case Action.AID:
                self.aided = True
        self.log.append(entry)
        self.visits.append(Visit(self.node, self.move_count))

    def _advance(self, child: Node) -> None:
        self.node = child
        self.move_count += len(child.step)
