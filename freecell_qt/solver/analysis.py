"""What the solver says of a position: a verdict, a short line, par, and the shortest win.

Any number of these may run at once, each on its own thread.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import inf
from time import perf_counter
from typing import TypeVar

from freecell_qt.engine.position import Move, Moves, Position
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.solver import weights

try:
    from freecell_qt.solver.search.compiled import Beam, BestFirst, Exact, Weights

    IS_COMPILED = True
except ImportError:
    from freecell_qt.solver.search.beam import Beam
    from freecell_qt.solver.search.best_first import BestFirst
    from freecell_qt.solver.search.exact import Exact
    from freecell_qt.solver.search.score import Weights

    IS_COMPILED = False

# Each beam sets out to beat the line of the one before. Par begins as a hint does, so that the
# first hint of a deal is never shorter than its par. Par must not depend on the build.
PAR_WIDTHS: Sequence[int] = (20, 100, 800, 11_000)
SHORT_LINE_WIDTHS = PAR_WIDTHS[: 3 if IS_COMPILED else 2]

# A shorter line spares a proof its last and longest round. Each pair says after how many states
# the exact search waits for a beam, and the width of that beam.
_BEAMS_IN_A_PROOF = (
    (500, 20),
    (3_000, 100),
    (15_000, 300),
    (60_000, 800),
    (300_000, 2_500),
    (1_500_000, 8_000),
)
# A win that the caller knows is mostly a shortest one, or nearly, so a wide beam seldom pays.
_BEAMS_BESIDE_A_LINE = ((500, 20), (3_000, 100), (50_000, 300), (1_000_000, 2_500))

# The budget of a proof that nobody asked for, which is about four seconds of one core and under
# 100 MB. Counted in states, it proves the same deals on every machine.
PROOF_STATES = 2_000_000

# The work between two looks at the clock and at `Cancel`, which takes a few milliseconds.
_SLICE = 1_000 if IS_COMPILED else 10
_NO_LIMIT = 2**31 - 1
_QUICK_WEIGHTS = Weights(**weights.QUICK)
_SHORT_WEIGHTS = Weights(**weights.SHORT)

# A win that eludes one set of weights can be plain to another. Each pair says after how many
# states the main search waits, and how many each of the others may then use.
_SECOND_OPINIONS = ((80_000, 20_000), (500_000, 200_000))
_OTHER_WEIGHTS = (Weights(**weights.THRIFTY), Weights(**weights.TIDY))

_Search = TypeVar("_Search", BestFirst, Beam)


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
    lower_bound: int | None = None  # No win has fewer moves. None unless winnable and asked for.

    @property
    def proven(self) -> bool:
        """Whether `moves` is known to be a shortest win."""
        return len(self.moves) == self.lower_bound


class Cancel:
    """Set it from any thread, and the searches that were given it end as if out of time."""

    def __init__(self) -> None:
        self._is_set = False

    def set(self) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set


class _Inquiry:
    """The searches that answer one question, on one budget. It begins by finding the verdict."""

    def __init__(
        self,
        position: Position,
        rules: Rules,
        cancel: Cancel | None,
        max_states: int | None = None,
        seconds: float | None = None,
        line: Sequence[Move] | None = None,
    ) -> None:
        self._began = perf_counter()
        self._position, self._rules, self._cancel = position, rules, cancel
        self._max_states = _NO_LIMIT if max_states is None else min(max_states, _NO_LIMIT)
        self._deadline = inf if seconds is None else self._began + seconds
        self._states = 0
        self._lower_bound: int | None = None
        self.verdict = Verdict.UNKNOWN if line is None else Verdict.WINNABLE
        if line is None and (search := self._decisive_search()):
            line = search.line()
            self.verdict = Verdict.LOST if line is None else Verdict.WINNABLE
        self._line: Sequence[Move] = line or ()

    def _decisive_search(self) -> BestFirst | None:
        main = self._begun(BestFirst(self._position, self._rules, _QUICK_WEIGHTS))
        for pause, states in _SECOND_OPINIONS:
            if self._complete(main, pause):
                return main
            for other_weights in _OTHER_WEIGHTS:
                if self._is_spent():
                    return None
                other = self._begun(BestFirst(self._position, self._rules, other_weights))
                if self._complete(other, states):
                    return other
                del other  # The main search may need all the memory.
        return main if self._complete(main) else None

    def _shorten(self, widths: Sequence[int]) -> bool:
        """Shorten the win, if any, with beams of these *widths*. Return False if cut short."""
        for width in widths if self.verdict is Verdict.WINNABLE else ():
            try:
                beam = Beam(self._position, self._rules, _SHORT_WEIGHTS, width, self._line)
            except MemoryError:
                return False
            if not self._complete(self._begun(beam)):
                return False
            self._line = min(beam.line() or self._line, self._line, key=len)
            if not beam.was_full:
                break
        return True

    def prove(self, exact: Exact, beams: list[tuple[int, int]]) -> None:
        """Raise the bound and shorten the win in turn, until they meet or the budget is spent.

        Each beam that is completed is taken off *beams*.
        """
        first_state = exact.states
        exact.beat(len(self._line))
        for pause, width in list(beams):
            if self._complete(exact, first_state + pause) or self._is_spent():
                break
            if self._shorten([width]):
                beams.remove((pause, width))
                exact.beat(len(self._line))
        self._complete(exact, exact.states + _NO_LIMIT)
        self._line = exact.line() or self._line
        self._lower_bound = min(exact.lower_bound, len(self._line))

    def _begun(self, search: _Search) -> _Search:
        self._states += search.states
        return search

    def _is_spent(self) -> bool:
        cancelled = self._cancel is not None and self._cancel.is_set()
        return cancelled or self._states >= self._max_states or perf_counter() >= self._deadline

    def _complete(self, search: BestFirst | Beam | Exact, pause: int = _NO_LIMIT) -> bool:
        """Return whether *search* ends within the budget, and before it has *pause* states."""
        while not search.is_over:
            before = search.states
            if before >= pause or self._is_spent():
                return False
            try:
                # Stopping on the very state keeps the outcome from depending on `_SLICE`.
                search.advance(_SLICE, min(pause, before + self._max_states - self._states))
            except MemoryError:
                return False
            finally:
                self._states += search.states - before
        return True

    def answer(self) -> Analysis:
        seconds = perf_counter() - self._began
        if self.verdict is not Verdict.WINNABLE:
            return Analysis(self.verdict, (), self._states, seconds)
        if not play_all(self._position, self._rules, self._line).is_won:
            raise AssertionError("the solver's line does not win")
        return Analysis(self.verdict, tuple(self._line), self._states, seconds, self._lower_bound)

    def shortened_answer(self, widths: Sequence[int]) -> Analysis:
        if not self._shorten(widths):
            self.verdict = Verdict.UNKNOWN  # The first win is not what was asked for.
        return self.answer()


def solve(
    position: Position,
    rules: Rules,
    *,
    max_states: int | None = None,
    seconds: float | None = None,
    cancel: Cancel | None = None,
) -> Analysis:
    """Return the first win that turns up, or the proof that there is none."""
    return _Inquiry(position, rules, cancel, max_states, seconds).answer()


def short_line(
    position: Position,
    rules: Rules,
    *,
    line: Sequence[Move] | None = None,
    cancel: Cancel | None = None,
) -> Analysis:
    """Return a short and sensible win, soon enough for a hint. It is no longer than *line*."""
    return _Inquiry(position, rules, cancel, line=line).shortened_answer(SHORT_LINE_WIDTHS)


def par(
    position: Position, rules: Rules, *, max_states: int | None = None, cancel: Cancel | None = None
) -> Analysis:
    """Return the shortest win that a fixed amount of work finds: the same on every machine."""
    return _Inquiry(position, rules, cancel, max_states).shortened_answer(PAR_WIDTHS)


class Prover:
    """Finds shortest wins from the positions of one game, and keeps what it learns on the way.

    It pays to work backwards through a game. Asked again, it goes on with a proof where the budget
    stopped it. One thread at a time may use it. Its memory is freed when it is dropped.
    """

    def __init__(self, start: Position, rules: Rules) -> None:
        """*start* is the game's first position. One of another game makes it begin afresh."""
        self._rules = rules
        self._exact = Exact(start, rules)
        self._lines: dict[Position, Moves] = {}
        self._beams_left: dict[Position, list[tuple[int, int]]] = {}

    def lower_bound(self, position: Position) -> int:
        """Return a number of moves that no win is below, from what is known and with no search."""
        self._aim(position, 0)
        return self._exact.lower_bound

    def shortest(
        self,
        position: Position,
        *,
        line: Sequence[Move] | None = None,
        lower_bound: int = 0,
        max_states: int | None = None,
        seconds: float | None = None,
        cancel: Cancel | None = None,
    ) -> Analysis:
        """Return the best win and the best lower bound that the budget allows.

        A known win may be given as *line*, and is returned unless a shorter one is found. A known
        *lower_bound* is taken on trust. The verdict is unknown only if no win at all is known.
        """
        if line is not None and not play_all(position, self._rules, line).is_won:
            raise ValueError("the given line does not win")
        known = [one for one in (line, self._lines.get(position)) if one is not None]
        best = min(known, key=len, default=None)
        inquiry = _Inquiry(position, self._rules, cancel, max_states, seconds, best)
        if inquiry.verdict is not Verdict.WINNABLE:
            return inquiry.answer()
        self._aim(position, lower_bound)
        beams = _BEAMS_IN_A_PROOF if line is None else _BEAMS_BESIDE_A_LINE
        inquiry.prove(self._exact, self._beams_left.setdefault(position, list(beams)))
        found = inquiry.answer()
        self._lines[position] = found.moves
        return found

    def _aim(self, position: Position, lower_bound: int) -> None:
        if not self._exact.aim(position, lower_bound):
            self._exact = Exact(position, self._rules)
            self._exact.aim(position, lower_bound)


def shortest(
    position: Position,
    rules: Rules,
    *,
    line: Sequence[Move] | None = None,
    lower_bound: int = 0,
    max_states: int | None = None,
    seconds: float | None = None,
    cancel: Cancel | None = None,
) -> Analysis:
    """Return what `Prover.shortest` does, for a single position."""
    return Prover(position, rules).shortest(
        position,
        line=line,
        lower_bound=lower_bound,
        max_states=max_states,
        seconds=seconds,
        cancel=cancel,
    )
