"""The one owner of each deal's verdict, par and difficulty. Nothing else finds or stores them."""

import sqlite3
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.difficulty import RATER, level_of
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Moves
from freecell_qt.model.analysis.backlog import Backlog, Job, Urgency
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.solver.analysis import (
    IS_COMPILED,
    PROOF_STATES,
    Cancel,
    Verdict,
    par,
    shortest,
    solve,
)
from freecell_qt.solver.win_rate import win_rate
from freecell_qt.storage.deal_facts import (
    Deal,
    DealFacts,
    Effort,
    add_facts,
    facts_of,
    recent_deal,
)

_VERDICT_STATES = 300_000  # The few verdicts that need more are left to the search for par.

# The statistics need the facts of earlier games too, but an idle game must soon use no CPU.
_GAMES_RATED = 200
_GAMES_GIVEN_PAR = 20


class Facts(QObject):
    changed = Signal()

    def __init__(self, live: GameModel, database: Database, backlog: Backlog) -> None:
        super().__init__(live)
        self.beaten_par: int | None = None  # The par that the live game's win has replaced.
        self._live = live
        self._database = database
        self._backlog = backlog
        self._known: dict[Deal, DealFacts] = {}
        self._unsettled: list[Deal] = []
        self._when_settled: Callable[[], object] | None = None
        live.changed.connect(self._follow)
        database.games_changed.connect(self._read_again)
        backlog.serve(Urgency.VERDICTS_ON_SHOW, self._job_on_show)
        backlog.serve(Urgency.LIVE_DEAL, self._job_for_live_deal)
        backlog.serve(Urgency.OLD_DEALS, self._job_for_old_deal)

    @property
    def live(self) -> DealFacts:
        return self.of(Deal.of(self._live.game))

    def of(self, deal: Deal) -> DealFacts:
        if deal not in self._known:
            self._known[deal] = self._stored(deal)
        return self._known[deal]

    def offer(self, deal: Deal, line: Moves, lower_bound: int = 0) -> None:
        """Take a win and a proven bound from elsewhere, where they are better than the known ones.

        A rough line must not become a deal's first par, so until then only a shortest is taken.
        """
        known = self.of(deal)
        is_better = known.par is None or len(line) < known.par or lower_bound > known.lower_bound
        if is_better and (known.effort or lower_bound == len(line)):
            self._learn(deal, DealFacts(Verdict.WINNABLE, line, lower_bound, Effort.PAR))

    def settle(self, deals: Iterable[Deal], answer: Callable[[], object] | None) -> None:
        """Look for the verdicts that *deals* lack before other work, and then call *answer*."""
        self._unsettled = [deal for deal in deals if self._stored(deal).verdict is Verdict.UNKNOWN]
        self._when_settled = answer
        self._go_on_settling()

    def _stored(self, deal: Deal) -> DealFacts:
        return self._database.read(lambda connection: facts_of(connection, deal))

    def _go_on_settling(self) -> None:
        if self._unsettled:
            self._backlog.wake()
        elif answer := self._when_settled:
            self._when_settled = None
            answer()

    def _follow(self, change: Change) -> None:
        game = self._live.game
        if change.cause in (Cause.DEAL, Cause.LOAD):
            self.beaten_par = None
            # A board's facts are only here, so the live ones stay. The others can be read again.
            self._known = {deal: f for deal, f in self._known.items() if deal == Deal.of(game)}
            self._backlog.rest()
        elif game.move_count == len(game.node.step):  # The proof waits for a first move.
            self._backlog.wake()
        self._offer_win(game)

    def _offer_win(self, game: Game) -> None:
        if game.is_won:
            if (known := self.live.par) and game.move_count < known:
                self.beaten_par = known
            self.offer(Deal.of(game), game.node.moves())

    def _read_again(self) -> None:
        self._known = {deal: facts for deal, facts in self._known.items() if deal.number is None}
        self._backlog.wake()
        self.changed.emit()

    def _job_on_show(self) -> Job | None:
        def answer(found: DealFacts) -> None:
            self._unsettled = [other for other in self._unsettled if other != deal]
            self._learn(deal, found)
            self._go_on_settling()

        if not self._unsettled:
            return None
        deal = self._unsettled[0]
        return self._job(deal, _find_verdict)._replace(answer=answer)

    def _job_for_live_deal(self) -> Job | None:
        deal, known = Deal.of(self._live.game), self.live
        if known.verdict is Verdict.LOST:
            return None
        if known.rater < RATER:
            return self._job(deal, _rate)
        if not known.effort:
            return self._job(deal, _find_par)
        is_open = known.line and not known.is_proven and known.effort < Effort.PROOF
        is_due = is_open and self._live.game.has_moves and IS_COMPILED
        return self._job(deal, _prove) if is_due else None

    def _job_for_old_deal(self) -> Job | None:
        for search, among, lacks in (
            (_rate, _GAMES_RATED, f"rater < {RATER}"),
            (_find_par, _GAMES_GIVEN_PAR, "effort = 0"),
        ):
            query = partial(recent_deal, among=among, lacks=f"verdict != 'lost' AND {lacks}")
            if deal := self._database.read(query):
                return self._job(deal, search)
        return None

    def _job(self, deal: Deal, search: Callable[[Deal, DealFacts, Cancel], DealFacts]) -> Job:
        known = self.of(deal)
        return Job(
            (deal, search), lambda cancel: [search(deal, known, cancel)], partial(self._learn, deal)
        )

    def _learn(self, deal: Deal, found: DealFacts) -> None:
        """Join *found* to what is known. A win that does not replay is refused."""

        def store(connection: sqlite3.Connection) -> DealFacts:
            with connection:
                return add_facts(connection, deal, found)

        is_win_claimed = found.verdict is Verdict.WINNABLE and found.effort
        if is_win_claimed and not deal.is_won_by(found.line):
            return
        known = self.of(deal)
        is_board = deal.number is None
        best = known.joined(found) if is_board else self._database.write(store, is_play=False)
        self._known[deal] = best
        if best != known:
            self._offer_win(self._live.game)
            self._backlog.wake()
            self.changed.emit()


def _find_verdict(deal: Deal, _known: DealFacts, cancel: Cancel) -> DealFacts:
    return DealFacts(
        solve(deal.start, deal.rules, max_states=_VERDICT_STATES, cancel=cancel).verdict
    )


def _rate(deal: Deal, known: DealFacts, cancel: Cancel) -> DealFacts:
    found = _find_verdict(deal, known, cancel)
    if found.verdict is Verdict.LOST:
        return found
    level = level_of(win_rate(deal.start, deal.rules, cancel=cancel))
    return found._replace(rater=RATER, level=level)


def _find_par(deal: Deal, _known: DealFacts, cancel: Cancel) -> DealFacts:
    found = par(deal.start, deal.rules, cancel=cancel)
    return DealFacts(found.verdict, found.moves, found.lower_bound or 0, Effort.PAR)


def _prove(deal: Deal, known: DealFacts, cancel: Cancel) -> DealFacts:
    found = shortest(
        deal.start,
        deal.rules,
        line=known.line,
        lower_bound=known.lower_bound,
        max_states=PROOF_STATES,
        cancel=cancel,
    )
    return DealFacts(found.verdict, found.moves, found.lower_bound or 0, Effort.PROOF)
