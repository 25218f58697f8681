"""Whether one position can reach another, or the win, in so many moves, and by which line."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from freecell_qt.coach.lines import CardMove, Place
from freecell_qt.coach.study.distance import CELL, HOLDERS, HOME, NEVER, TABLE, Distance, Layout
from freecell_qt.engine.cards import DECK
from freecell_qt.engine.position import COLUMNS, Moves, Position
from freecell_qt.engine.rules import Rules, RunLimit, play
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, Verdict, shortest

MAX_STATES = 20_000  # About a second.
_SOLVER_STATES = 15 if IS_COMPILED else 1  # How many the solver sees in the time of one here.
_LONGEST = 200  # No search that could end goes deeper, and Python's stack has a limit.

_PLACES = {TABLE: Place.EMPTY_COLUMN, CELL: Place.CELL, HOME: Place.HOME}
# For each suit, the two of the other colour and then the other of its own.
_OTHER_SUITS = ((1, 2, 3), (0, 3, 2), (0, 3, 1), (1, 2, 0))

_Move = tuple[bytes, int]  # The cards, and what they are put on.
# The cost plus the bound after it, the cost, the move, and the column that it leaves, if any.
_Option = tuple[int, int, _Move, bytes]


class Answer(Enum):
    YES = auto()
    NO = auto()
    UNKNOWN = auto()


class Reach(NamedTuple):
    answer: Answer
    moves: Moves = ()  # With `YES`, a line that the engine has replayed.


def reach(
    start: Position,
    goal: Position | None,
    rules: Rules,
    most_moves: int,
    *,
    max_states: int = MAX_STATES,
    cancel: Cancel | None = None,
) -> Reach:
    """Return whether *most_moves* lead from *start* to the shape of *goal*, or if None to the win.

    The line is a shortest one, unless it is a win whose proof needed more than *max_states*.

    >>> from freecell_qt.engine.deals import deal
    >>> from freecell_qt.engine.position import CELLS, Move
    >>> goal = deal(1).after(Move(COLUMNS[0], CELLS[3]))
    >>> [reach(deal(1), goal, Rules(), moves).answer.name for moves in (0, 1)]
    ['NO', 'YES']
    """
    if goal is None or goal.is_won:
        found = shortest(start, rules, max_states=max_states * _SOLVER_STATES, cancel=cancel)
        if found.verdict is Verdict.WINNABLE and len(found.moves) <= most_moves:
            return Reach(Answer.YES, found.moves)
        fewest = found.lower_bound or start.cards_left
        is_sure = found.verdict is Verdict.LOST or fewest > most_moves
        return Reach(Answer.NO if is_sure else Answer.UNKNOWN)
    return Seeker(goal, rules, cancel or Cancel()).seek(start, most_moves, max_states)


class _OutOfStatesError(Exception):
    pass


class Seeker:
    """Searches for shortest ways to one goal. What fails from one start is not tried again.

    It deepens a depth-first search. A move that takes a card home for good costs nothing in it, as
    every way has the same ones.
    """

    def __init__(self, goal: Position, rules: Rules, cancel: Cancel) -> None:
        self._goal, self._rules, self._cancel = goal, rules, cancel
        self.distance = Distance(Layout.of(goal))
        self.states = 0
        self._last_state = 0
        self._too_few: dict[Layout, int] = {}

    def seek(self, start: Position, most_moves: int, max_states: int) -> Reach:
        layout = Layout.of(start)
        going_home = moves_home(layout, self.distance.goal)
        self._last_state = self.states + max_states
        bound = self.distance.of(layout)
        try:
            for allowed in range(bound, min(most_moves - going_home + 1, NEVER)):
                if allowed > _LONGEST:
                    return Reach(Answer.UNKNOWN)
                if (line := self._descend(layout, bound, allowed)) is not None:
                    return Reach(Answer.YES, self._replayed(start, line[::-1]))
        except _OutOfStatesError:
            return Reach(Answer.UNKNOWN)
        return Reach(Answer.NO)

    def _descend(self, layout: Layout, bound: int, allowed: int) -> list[_Move] | None:
        """Return a way that costs no more than is *allowed*, from its last move to its first."""
        if layout == self.distance.goal:
            return []
        if self._too_few.get(layout, -1) >= allowed:
            return None
        self.states += 1
        if self.states > self._last_state or self._cancel.is_set():
            raise _OutOfStatesError
        for total, cost, move, source in self._options(layout, bound, allowed):
            line = self._descend(_after(layout, move, source), total - cost, allowed - cost)
            if line is not None:
                line.append(move)
                return line
        self._too_few[layout] = allowed
        return None

    def _options(self, layout: Layout, bound: int, allowed: int) -> list[_Option]:
        """List the moves after which the goal may still be in reach, the likeliest first."""
        share, options = self.distance, []
        columns, cells, home = layout
        tops = {column[-1]: column for column in columns}
        for card in (*cells, *tops):
            if card // 4 == home[card % 4]:
                source = tops.get(card, b"")
                total = bound - (share[source] - share[source[:-1]] if source else 0)
                if share.rests_on[card] == HOME:
                    option = (total, 0, (bytes((card,)), HOME), source)
                    if self._can_go_now(card, layout):
                        return [option] if total <= allowed else []
                    options.append(option)
                else:
                    total += 1 + share.at_home[card] - (0 if source else share.in_cell[card])
                    options.append((total, 1, (bytes((card,)), HOME), source))

        free_cells, free_columns = self._rules.cell_count - len(cells), len(COLUMNS) - len(columns)
        onto_card, onto_table = _run_limits(self._rules.run_limit, free_cells, free_columns)
        for cards, source, cost, lifted in self._lifts(layout, onto_card):
            card, total = cards[0], bound + cost + lifted
            if total > allowed:
                continue
            for holder in HOLDERS[card]:
                if target := tops.get(holder):
                    landed = total + share[target + cards] - share[target]
                    options.append((landed, cost, (cards, holder), source))
            if len(cards) <= onto_table and cards != source:
                options.append((total + share[cards], cost, (cards, TABLE), source))
            if free_cells and len(cards) == 1 and card not in cells:
                options.append((total + share.in_cell[card], cost, (cards, CELL), source))
        return sorted((option for option in options if option[0] <= allowed), key=itemgetter(0))

    def _lifts(self, layout: Layout, most: int) -> Iterator[tuple[bytes, bytes, int, int]]:
        """Yield what can be picked up, its column, its cost, and how that changes the bound."""
        share = self.distance
        for card in layout.cells:
            yield bytes((card,)), b"", 1, -share.in_cell[card]
        for column in layout.columns:
            for cards, rest in _runs(column)[:most]:
                yield cards, column, 1, share[rest] - share[column]
        for suit, top in enumerate(layout.home):
            card = 4 * (top - 1) + suit
            if top > share.goal.home[suit]:
                yield bytes((card,)), b"", 1, -share.at_home[card]
            elif top:
                yield bytes((card,)), b"", 2, 0  # It has to go home again.

    def _can_go_now(self, card: int, layout: Layout) -> bool:
        """Return whether some shortest way sends *card*, which is home in the goal, home at once.

        That is the rule of `is_safe`, where the cards that it counts on are home in the goal too.
        """
        rank, home, wanted = card // 4 + 1, layout.home, self.distance.goal.home
        one, other, twin = _OTHER_SUITS[card % 4]
        lowest = min(home[one], home[other])
        is_safe = rank <= lowest + 2 and rank <= home[twin] + 3
        return is_safe and min(wanted[one], wanted[other], wanted[twin] + 1) >= rank - 1

    def _replayed(self, position: Position, line: list[_Move]) -> Moves:
        moves = []
        for cards, target in line:
            told = CardMove(
                tuple(DECK[card] for card in cards), _PLACES.get(target) or DECK[target]
            )
            move = told.in_position(position, self._rules)
            assert move, "the search moved cards that are not at hand"
            position = play(position, self._rules, move)
            moves.append(move)
        assert position.shape == self._goal.shape, "the search ended somewhere else"
        return tuple(moves)


def moves_home(start: Layout, goal: Layout) -> int:
    """Return how many cards are home in *goal* and not in *start*."""
    return sum(map(max, start.home, goal.home)) - sum(start.home)


@cache
def _run_limits(run_limit: RunLimit, cells: int, columns: int) -> tuple[int, int]:
    """Return how many cards may move onto a card, and how many into an empty column."""
    if run_limit is RunLimit.LINEAR:
        return 1 + cells + columns, cells + columns if columns else 0
    return (1 + cells) << columns, (1 + cells) << (columns - 1) if columns else 0


def _runs(column: bytes) -> list[tuple[bytes, bytes]]:
    """Return each run at the end of *column*, shortest first, with what it leaves behind."""
    height = len(column) - 1
    runs = [(column[height:], column[:height])]
    while height and column[height - 1] in HOLDERS[column[height]]:
        height -= 1
        runs.append((column[height:], column[:height]))
    return runs


def _after(layout: Layout, move: _Move, source: bytes) -> Layout:
    (cards, target), (_, cells, home) = move, layout
    card, columns = cards[0], list(layout.columns)
    if source:
        columns.remove(source)
        if rest := source[: -len(cards)]:
            columns.append(rest)
    elif card in cells:
        cells = cells.replace(cards, b"")
    else:
        home = _with_top(home, card % 4, card // 4)
    if target == HOME:
        home = _with_top(home, card % 4, card // 4 + 1)
    elif target == CELL:
        cells = bytes(sorted(cells + cards))
    elif target == TABLE:
        columns.append(cards)
    else:
        columns = [column + cards if column[-1] == target else column for column in columns]
    columns.sort()
    return Layout(tuple(columns), cells, home)


def _with_top(home: tuple[int, ...], suit: int, rank: int) -> tuple[int, ...]:
    return (*home[:suit], rank, *home[suit + 1 :])
