"""Whether one position can reach another, or the win, in so many moves, and by which line."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from freecell_qt.coach.lines import CardMove, Place
from freecell_qt.coach.study.distance import NEVER, Distance
from freecell_qt.coach.study.packed import CELL, HOME, TABLE, Packed, Shift
from freecell_qt.engine.cards import DECK, Card
from freecell_qt.engine.position import Moves, Position
from freecell_qt.engine.rules import Rules, play
from freecell_qt.solver.analysis import IS_COMPILED, Cancel, Verdict, shortest

MAX_STATES = 20_000  # About a second.
_SOLVER_STATES = 15 if IS_COMPILED else 1  # How many the solver sees in the time of one here.
_LONGEST = 200  # No search that could end goes deeper, and Python's stack has a limit.

_PLACES = {TABLE: Place.EMPTY_COLUMN, CELL: Place.CELL, HOME: Place.HOME}
# For each suit, the two of the other colour and then the other of its own.
_OTHER_SUITS = ((1, 2, 3), (0, 3, 2), (0, 3, 1), (1, 2, 0))

_Option = tuple[int, int, Shift]  # The cost plus the bound after the move, the cost, and the move.


class Answer(Enum):
    YES = auto()
    NO = auto()
    UNKNOWN = auto()


class Route(NamedTuple):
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
) -> Route:
    """Return whether *most_moves* lead from *start* to the shape of *goal*, or if None to the win.

    The line is a shortest one, unless it is a win whose proof needed more than *max_states*.

    >>> from freecell_qt.engine.deals import deal
    >>> from freecell_qt.engine.position import CELLS, COLUMNS, Move
    >>> goal = deal(1).after(Move(COLUMNS[0], CELLS[3]))
    >>> [reach(deal(1), goal, Rules(), moves).answer.name for moves in (0, 1)]
    ['NO', 'YES']
    """
    if goal is None or goal.is_won:
        found = shortest(start, rules, max_states=max_states * _SOLVER_STATES, cancel=cancel)
        if found.verdict is Verdict.WINNABLE and len(found.moves) <= most_moves:
            return Route(Answer.YES, found.moves)
        fewest = found.lower_bound or start.cards_left
        is_sure = found.verdict is Verdict.LOST or fewest > most_moves
        return Route(Answer.NO if is_sure else Answer.UNKNOWN)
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
        self.distance = Distance(Packed.of(goal))
        self.states = 0
        self._last_state = 0
        self._turns: dict[int, int] = {}
        self._too_few: dict[Packed, int] = {}

    def seek(
        self, start: Position, most_moves: int, max_states: int, like: Sequence[Card] = ()
    ) -> Route:
        """Of moves that are as good, it tries first those of the cards *like*, in their order."""
        self._turns = {DECK.index(card): -turn for turn, card in enumerate(like[::-1], start=1)}
        packed = Packed.of(start)
        going_home = cards_going_home(packed, self.distance.goal)
        self._last_state = self.states + max_states
        bound = self.distance.of(packed)
        try:
            for allowed in range(bound, min(most_moves - going_home + 1, NEVER)):
                if allowed > _LONGEST:
                    return Route(Answer.UNKNOWN)
                if (line := self._descend(packed, bound, allowed)) is not None:
                    return Route(Answer.YES, self._replayed(start, line[::-1]))
        except _OutOfStatesError:
            return Route(Answer.UNKNOWN)
        return Route(Answer.NO)

    def _descend(self, packed: Packed, bound: int, allowed: int) -> list[Shift] | None:
        """Return a way that costs no more than is *allowed*, from its last move to its first."""
        if packed == self.distance.goal:
            return []
        if self._too_few.get(packed, -1) >= allowed:
            return None
        self.states += 1
        if self.states > self._last_state or self._cancel.is_set():
            raise _OutOfStatesError
        for total, cost, move in self._options(packed, bound, allowed):
            line = self._descend(packed.after(move), total - cost, allowed - cost)
            if line is not None:
                line.append(move)
                return line
        self._too_few[packed] = allowed
        return None

    def _options(self, packed: Packed, bound: int, allowed: int) -> list[_Option]:
        """List the moves after which the goal may still be in reach, the likeliest first."""
        share, options = self.distance, []
        tops = {column[-1]: column for column in packed.columns}
        for shift in packed.shifts(self._rules):
            cards, target, source = shift
            card, cost, is_wanted_home = cards[0], 1, share.rests_on[cards[0]] == HOME
            if source:
                total = bound + share[source[: -len(cards)]] - share[source]
            elif card in packed.cells:
                total = bound - share.in_cell[card]
            else:  # A card that is taken back may have to go home again.
                total, cost = bound - share.at_home[card], 1 + is_wanted_home
            if target == HOME and is_wanted_home:
                if self._can_go_now(card, packed):
                    return [(total, 0, shift)] if total <= allowed else []
                cost = 0
            elif target in (HOME, CELL):
                total += (share.at_home if target == HOME else share.in_cell)[card]
            else:
                column = tops.get(target, b"")
                total += share[column + cards] - share[column]
            if total + cost <= allowed:
                options.append((total + cost, cost, shift))
        return sorted(options, key=lambda one: (*one[:2], self._turns.get(one[2][0][0], 0)))

    def _can_go_now(self, card: int, packed: Packed) -> bool:
        """Return whether some shortest way sends *card*, which is home in the goal, home at once.

        That is the rule of `is_safe`, where the cards that it counts on are home in the goal too.
        """
        rank, home, wanted = card // 4 + 1, packed.home, self.distance.goal.home
        one, other, twin = _OTHER_SUITS[card % 4]
        lowest = min(home[one], home[other])
        is_safe = rank <= lowest + 2 and rank <= home[twin] + 3
        return is_safe and min(wanted[one], wanted[other], wanted[twin] + 1) >= rank - 1

    def _replayed(self, position: Position, line: list[Shift]) -> Moves:
        moves = []
        for cards, target, _ in line:
            told = CardMove(
                tuple(DECK[card] for card in cards), _PLACES.get(target) or DECK[target]
            )
            move = told.in_position(position, self._rules)
            assert move, "the search moved cards that are not at hand"
            position = play(position, self._rules, move)
            moves.append(move)
        assert position.shape == self._goal.shape, "the search ended somewhere else"
        return tuple(moves)


def cards_going_home(start: Packed, goal: Packed) -> int:
    """Return how many cards are home in *goal* and not in *start*."""
    return sum(map(max, start.home, goal.home)) - sum(start.home)
