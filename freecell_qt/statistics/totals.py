"""The figures of a set of games. None is stored: all are counted from the games, one by one."""

from collections import Counter, deque
from statistics import fmean, median

from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.games import Result
from freecell_qt.storage.summaries import Summary

RECENT_GAMES = 50


class Totals:
    """A board can be one move from home, so only numbered deals count."""

    def __init__(self) -> None:
        self.played = self.streak = self.best_streak = 0
        self.wins: Counter[str | None] = Counter()  # By level. None is for deals not rated.
        self.losses: Counter[str | None] = Counter()
        self.recent: deque[Summary] = deque(maxlen=RECENT_GAMES)  # The last wins and losses.
        # These are of the wins without help.
        self.fewest_moves: int | None = None
        self.best_ms: int | None = None
        self.deals_at_par: set[int] = set()
        self.is_last_shortest = self.is_last_fastest = False  # The last result broke that record.
        self._seconds: Counter[int] = Counter()
        self._over_par: Counter[int] = Counter()

    @property
    def won(self) -> int:
        return self.wins.total()

    @property
    def finished(self) -> int:
        return self.won + self.losses.total()

    @property
    def share(self) -> float | None:
        return self.won / self.finished if self.finished else None

    @property
    def median_ms(self) -> int | None:
        return round(1000 * median(self._seconds.elements())) if self._seconds else None

    @property
    def mean_over_par(self) -> float | None:
        return fmean(self._over_par, list(self._over_par.values())) if self._over_par else None

    def add(self, game: Summary) -> None:
        """Count *game*, whose result came after those of all the others."""
        if game.deal is None:
            return
        self.played += 1
        if not game.is_decided:
            return
        self.recent.append(game)
        self.is_last_shortest = self.is_last_fastest = False
        if game.result is Result.WON:
            self.wins[game.difficulty] += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            if not game.aided:
                self._add_to_records(game, game.deal)
        else:
            self.losses[game.difficulty] += 1
            # A loss breaks no streak if the solver has proved its deal lost, or cannot tell.
            if game.verdict not in (Verdict.LOST, Verdict.UNKNOWN):
                self.streak = 0

    def _add_to_records(self, win: Summary, deal: int) -> None:
        if self.fewest_moves is None or win.move_count < self.fewest_moves:
            self.is_last_shortest, self.fewest_moves = self.fewest_moves is not None, win.move_count
        if self.best_ms is None or win.clock_ms < self.best_ms:
            self.is_last_fastest, self.best_ms = self.best_ms is not None, win.clock_ms
        self._seconds[win.clock_ms // 1000] += 1
        if (over := win.over_par) is not None:
            self._over_par[over] += 1
            if over <= 0:
                self.deals_at_par.add(deal)
