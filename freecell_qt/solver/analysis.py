"""What the solver says of a position: a verdict, a short line, par, and the cells that it needs.

Any number of these may run at once, each on its own thread.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import inf
from time import perf_counter

from freecell_qt.engine.position import CELLS, Move, Position
from freecell_qt.engine.rules import Rules, RunLimit, play_all, seat_in_cells
from freecell_qt.solver import weights

try:
    from freecell_qt.solver.search.compiled import Beam, BestFirst, Weights

    IS_COMPILED = True
except ImportError:
    from freecell_qt.solver.search.beam import Beam
    from freecell_qt.solver.search.best_first import BestFirst
    from freecell_qt.solver.search.score import Weights

    IS_COMPILED = False

NEVER = len(CELLS) + 1  # From `fewest_cells`: no number of cells wins.

PAR_WIDTH = 20_000
SHORT_LINE_WIDTH = 3_000 if IS_COMPILED else 150

# The states between two looks at the clock and at `Cancel`: a millisecond or two of work.
_SLICE = 2_000 if IS_COMPILED else 20
_QUICK_WEIGHTS = Weights(**weights.QUICK)
_SHORT_WEIGHTS = Weights(**weights.SHORT)


class Verdict(StrEnum):
    WINNABLE = auto()
    LOST = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Analysis:
    verdict: Verdict
    moves: tuple[Move, ...]  # To the 52nd card home, if winnable. The engine has replayed them.
    states: int
    seconds: float  # All of the search, without the replay.


class Cancel:
    """Set it from any thread, and the searches that were given it end as `UNKNOWN`."""

    def __init__(self) -> None:
        self._is_set = False

    def set(self) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set


class _Inquiry:
    """The searches that answer one question, on one budget."""

    def __init__(
        self,
        position: Position,
        rules: Rules,
        cancel: Cancel | None,
        max_states: int | None = None,
        seconds: float | None = None,
    ) -> None:
        self._began = perf_counter()
        if any(position[cell] for cell in CELLS[rules.cell_count :]):
            raise ValueError(f"a card lies in a cell that a game with {rules.cell_count} lacks")
        self._position, self._rules, self._cancel = position, rules, cancel
        self._max_states = inf if max_states is None else max_states
        self._deadline = inf if seconds is None else self._began + seconds
        self._states = 0
        self._guide: BestFirst | None = None
        self.verdict = Verdict.UNKNOWN
        self._line: Sequence[Move] = ()

    def decide(self) -> None:
        """Look for a first win, or the proof that there is none."""
        search = BestFirst(self._position, self._rules, _QUICK_WEIGHTS)
        if not self._complete(search):
            return
        if (line := search.line()) is None:
            self.verdict = Verdict.LOST
        else:
            self.verdict, self._line, self._guide = Verdict.WINNABLE, line, search

    def shorten(self, width: int) -> bool:
        """Look for a shorter win, and return whether that search ran to its end."""
        if self._guide is None:
            return False
        beam = Beam(self._guide, width, _SHORT_WEIGHTS)
        if not self._complete(beam):
            return False
        self._line = min(beam.line(), self._line, key=len)
        return True

    def _complete(self, search: BestFirst | Beam) -> bool:
        allowance = self._max_states - self._states
        try:
            while not (self._cancel and self._cancel.is_set()):
                if search.is_over:
                    return True
                if search.states >= allowance or perf_counter() >= self._deadline:
                    break
                search.advance(int(min(_SLICE, allowance - search.states)))
        except MemoryError:
            pass
        finally:
            self._states += search.states
        return False

    def give_up(self) -> None:
        self.verdict, self._line = Verdict.UNKNOWN, ()

    def answer(self) -> Analysis:
        self._guide = None  # Freeing its memory is part of the time.
        seconds = perf_counter() - self._began
        if (
            self.verdict is Verdict.WINNABLE
            and not play_all(self._position, self._rules, self._line).is_won
        ):
            raise AssertionError("the solver's line does not win")
        return Analysis(self.verdict, tuple(self._line), self._states, seconds)


def solve(
    position: Position,
    rules: Rules,
    *,
    max_states: int | None = None,
    seconds: float | None = None,
    cancel: Cancel | None = None,
) -> Analysis:
    """Return the first win that turns up, or the proof that there is none."""
    inquiry = _Inquiry(position, rules, cancel, max_states, seconds)
    inquiry.decide()
    return inquiry.answer()


def _shortened(inquiry: _Inquiry, width: int) -> Analysis:
    inquiry.decide()
    if inquiry.verdict is Verdict.WINNABLE and not inquiry.shorten(width):
        inquiry.give_up()
    return inquiry.answer()


def short_line(position: Position, rules: Rules, *, cancel: Cancel | None = None) -> Analysis:
    """Return a short and sensible win, soon enough for a hint."""
    return _shortened(_Inquiry(position, rules, cancel), SHORT_LINE_WIDTH)


def par(
    position: Position, rules: Rules, *, max_states: int | None = None, cancel: Cancel | None = None
) -> Analysis:
    """Return the shortest win that a fixed amount of work finds: the same on every machine."""
    return _shortened(_Inquiry(position, rules, cancel, max_states), PAR_WIDTH)


def fewest_cells(
    position: Position, run_limit: RunLimit, *, cancel: Cancel | None = None
) -> int | None:
    """Return the fewest cells that win, or `NEVER`; None if that could not be proven."""
    for cell_count in range(NEVER):
        rules = Rules(run_limit, cell_count)
        if (seated := seat_in_cells(position, rules)) is None:
            continue
        match solve(seated, rules, cancel=cancel).verdict:
            case Verdict.WINNABLE:
                return cell_count
            case Verdict.UNKNOWN:
                return None
    return NEVER
