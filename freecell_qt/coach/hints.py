"""The next move of a winning line, with the plan that it serves. Each part is read off the line."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from freecell_qt.coach.lines import CardMove, Place, card_moves
from freecell_qt.engine.automation import finishing_moves, is_safe
from freecell_qt.engine.cards import Card
from freecell_qt.engine.position import Cards, Move, Moves, Position
from freecell_qt.engine.rules import Rules, max_run, spare_room


class Purpose(Enum):
    # Why a row of cards may go home.
    WINS = auto()
    NEVER_NEEDED = auto()  # Whatever could be put on them can go home itself.
    NOT_NEEDED = auto()  # The line never takes them back.
    COMES_BACK = auto()  # The line takes the card back later.
    # What an aside does for the plan.
    DIGS = auto()  # Its card lies over the goal.
    MAKES_PLACE = auto()  # The helped card lands on a card that it brings or uncovers.
    EMPTIES_COLUMN = auto()  # The helped card goes there.
    EMPTIES_CELL = auto()  # The helped card takes the last free cell.
    MAKES_ROOM = auto()  # The helped card heads the longest run that can then move.
    PREPARES = auto()


class Plan(NamedTuple):
    goal: Card  # The card to send home.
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
    return _Planner(position, rules, moves).hint(0)


def _row_going_home(position: Position, moves: Moves) -> Hint:
    told = card_moves(position, moves)
    moved_aside = {move.card for move in told if move.is_aside}
    row = list(takewhile(lambda move: not move.is_aside and move.card not in moved_aside, told))
    if not row:
        return Hint(moves[:1], Purpose.COMES_BACK)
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

    def hint(self, turn: int) -> Hint:
        """Explain the aside at *turn* by the soonest goal that it digs for or helps towards."""
        moves = self._moves[turn : turn + 1]
        hints = []
        if plan := self._digs_for(turn):
            hints.append(Hint(moves, Purpose.DIGS, plan))
        for later in range(turn + 1, len(self._moves)):
            if purpose := self._use_of(turn, later):
                hints.append(Hint(moves, purpose, self.hint(later).plan, self._told[later].card))
                break
        return min(hints, key=self._turn_of_goal, default=Hint(moves, Purpose.PREPARES))

    def _turn_of_goal(self, hint: Hint) -> int:
        return self._goes_home[hint.plan.goal] if hint.plan else len(self._moves)

    def _digs_for(self, turn: int) -> Plan | None:
        """Return the plan for the first card to go home from under the move at *turn*."""
        now, card, source = self._positions[0], self._told[turn].card, self._moves[turn].source
        column = now[source] if source.is_column and card in now[source] else (card,)
        still_there = self._positions[turn][source]
        beneath = [under for under in column[: column.index(card)] if under in still_there]
        if not beneath:
            return None
        goal = min(beneath, key=self._goes_home.__getitem__)
        over = column[column.index(goal) + 1 :]
        before = self._told[: self._goes_home[goal]]
        in_the_way = tuple(dict.fromkeys(m.card for m in before if m.is_aside and m.card in over))
        return Plan(goal, in_the_way)

    def _use_of(self, turn: int, later: int) -> Purpose | None:
        """Return what the move at *turn* gives that the *later* one uses, if anything."""
        move, user = self._moves[turn], self._moves[later]
        told, after = self._told[later], self._positions[turn + 1]
        if told.card in self._told[turn].cards:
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
        takes_no_room = isinstance(self._told[turn].target, Card)
        return Purpose.MAKES_ROOM if is_longest and takes_no_room else None
