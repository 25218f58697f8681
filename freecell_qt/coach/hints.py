"""The next move of a winning line, with the plan that it serves. Each part is read off the line."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.engine.automation import finishing_moves, is_safe
from freecell_qt.engine.cards import ACE, Card
from freecell_qt.engine.position import Cards, Move, Moves, Position
from freecell_qt.engine.rules import Rules, max_run, spare_room


class Purpose(Enum):
    # Why a row of cards may go home.
    WINS = auto()
    ACES = auto()
    NEVER_NEEDED = auto()  # Whatever could be put on them can go home itself.
    NOT_NEEDED = auto()  # The line never takes them back.
    COMES_BACK = auto()  # The line takes the card back later.
    # What an aside does for the plan.
    DIGS = auto()  # Its card lies over the goal.
    DIGS_FOR_LATER = auto()  # Its card lies over the helped one, which goes home after the goal.
    MAKES_PLACE = auto()  # The helped card lands on a card that it brings or uncovers.
    EMPTIES_COLUMN = auto()  # The helped card goes there.
    EMPTIES_CELL = auto()  # The helped card takes the last free cell.
    MAKES_ROOM = auto()  # The helped card heads the longest run that can then move.
    PREPARES = auto()


class Plan(NamedTuple):
    goal: Card  # The next card that the line sends home, so the plan stays until it is there.
    in_the_way: Cards  # The cards over it that the line moves aside, in that order.


class Hint(NamedTuple):
    moves: Moves  # One aside, or a row of cards going home.
    purpose: Purpose
    plan: Plan | None = None
    helped: Card | None = None

    @property
    def move(self) -> Move:
        return self.moves[0]


def explain(position: Position, rules: Rules, line: Iterable[Move]) -> Hint:
    """Return the hint with which the winning *line* begins."""
    if finish := finishing_moves(position):
        return Hint(finish, Purpose.WINS)
    moves = tuple(line)
    if moves[0].target.is_foundation:
        return _row_going_home(position, moves)
    return _Planner(position, rules, moves).hint()


def _row_going_home(position: Position, moves: Moves) -> Hint:
    told = card_moves(position, moves)
    moved_aside = {move.card for move in told if move.is_aside}
    row = list(takewhile(lambda move: not move.is_aside and move.card not in moved_aside, told))
    if not row:
        return Hint(moves[:1], Purpose.COMES_BACK)
    if all(move.card.rank == ACE for move in row):
        return Hint(moves[: len(row)], Purpose.ACES)
    before_each = (position, *position.along(moves[: len(row) - 1]))
    are_safe = all(map(is_safe, before_each, (move.card for move in row)))
    return Hint(moves[: len(row)], Purpose.NEVER_NEEDED if are_safe else Purpose.NOT_NEEDED)


class _Planner:
    def __init__(self, position: Position, rules: Rules, moves: Moves) -> None:
        self._rules = rules
        self._moves = moves
        self._positions = (position, *position.along(moves))
        self._told: Sequence[CardMove] = card_moves(position, moves)
        self._goes_home = {m.card: turn for turn, m in enumerate(self._told) if not m.is_aside}

    def hint(self) -> Hint:
        """Explain the first aside by what it does for the plan, or else by what it does later."""
        moves, plan = self._moves[:1], self._plan()
        if plan and self._told[0].card in plan.in_the_way:
            return Hint(moves, Purpose.DIGS, plan)
        uses = ((self._use_of(later), later) for later in range(1, len(self._moves)))
        purpose, used_at = next((use for use in uses if use[0]), (None, len(self._moves)))
        source = moves[0].source
        beneath = self._positions[1][source] if source.is_column else ()
        dug = min(beneath, key=self._goes_home.__getitem__, default=None)
        if dug and (purpose is None or self._goes_home[dug] < used_at):
            return Hint(moves, Purpose.DIGS_FOR_LATER, plan, dug)
        if purpose:
            return Hint(moves, purpose, plan, self._told[used_at].card)
        return Hint(moves, Purpose.PREPARES, plan)

    def _plan(self) -> Plan | None:
        """Return the plan for the next card that goes home, unless nothing lies on it."""
        asides = list(takewhile(lambda move: move.is_aside, self._told))
        goal = self._told[len(asides)].card
        pile = next(pile for pile in self._positions[0] if goal in pile)
        over = pile[pile.index(goal) + 1 :]
        in_the_way = tuple(dict.fromkeys(move.card for move in asides if move.card in over))
        return Plan(goal, in_the_way) if in_the_way else None

    def _use_of(self, later: int) -> Purpose | None:
        """Return what the first move gives that the *later* one uses, if anything."""
        move, user = self._moves[0], self._moves[later]
        told, after = self._told[later], self._positions[1]
        if told.card in self._told[0].cards:
            return None
        if user.target in (move.source, move.target) and (told.target,) == after[user.target][-1:]:
            return Purpose.MAKES_PLACE
        if after[move.source] or move.source.is_foundation:
            return None
        there = self._positions[later]
        if told.target is Place.EMPTY_COLUMN and move.source.is_column:
            return Purpose.EMPTIES_COLUMN if spare_room(there, self._rules)[1] == 1 else None
        if told.target is Place.CELL and move.source.is_cell:
            return Purpose.EMPTIES_CELL if spare_room(there, self._rules)[0] == 1 else None
        is_longest = 1 < user.size == max_run(there, self._rules, user.target)
        takes_no_room = isinstance(self._told[0].target, Card)
        return Purpose.MAKES_ROOM if is_longest and takes_no_room else None
