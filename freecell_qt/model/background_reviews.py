"""Reviews finished games while the player does something else, for practice and the statistics.

The review and its tables are imported when first used, to keep them out of the start.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from freecell_qt.engine.game import Game
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.history import History
from freecell_qt.model.par_keeper import ParKeeper
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.solver.analysis import IS_COMPILED, Cancel
from freecell_qt.support.worker import Worker

if TYPE_CHECKING:
    from freecell_qt.coach.study.review import Review

REVIEWER = 1  # Raise it when reviews get better, and recent games are reviewed again.

# The budget. An idle game must soon use no CPU, however many games wait for a review.
_GAMES_AT_A_TIME = 5
_PROOF_STATES = 600_000
_DELAY_MS = 3_000  # The deal, the par and the win's celebration come first.


class BackgroundReviews(QObject):
    stored = Signal()

    def __init__(
        self, live: GameModel, database: Database, history: History, par_keeper: ParKeeper
    ) -> None:
        super().__init__(live)
        self._database = database
        self._history = history
        self._par_keeper = par_keeper
        self._worker = Worker(self, is_background=True)
        self._waiting: list[int] = []
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._begin)
        if IS_COMPILED:
            live.changed.connect(self._follow)
            live.finished.connect(self._delay.start)
            database.chore_changed.connect(self._start_over)

    def stop(self) -> None:
        self._delay.stop()
        self._worker.cancel()

    def _follow(self, change: Change) -> None:
        """A game is lost when another takes its place."""
        if change.cause in (Cause.DEAL, Cause.LOAD):
            self._delay.start()

    def _start_over(self) -> None:
        """After a merge or a Reset there are other games, and an id may name another one."""
        self._worker.cancel()
        self._delay.start()

    def _begin(self) -> None:
        from freecell_qt.storage.reviews import games_to_review

        if self._worker.is_busy:
            self._delay.start()
            return
        lacking = self._database.read(lambda c: games_to_review(c, REVIEWER), None) or []
        self._waiting = lacking[:_GAMES_AT_A_TIME]
        self._review_next()

    def _review_next(self) -> None:
        if not self._waiting:
            return
        game_id = self._waiting.pop(0)
        game = self._history.game(game_id)
        par = self._par_keeper.known(game) if game else None

        def question(cancel: Cancel) -> "Review | None":
            from freecell_qt.coach.study.knowledge import Knowledge
            from freecell_qt.coach.study.review import MOST_MOVES, review

            if game is None or game.move_count > MOST_MOVES:
                return None
            knowledge = Knowledge(game.rules)
            if par and par.line:
                knowledge.learn(game.start, par.line, par.lower_bound)
            reports = review(
                game.node, game.move_count, knowledge, cancel, proof_states=_PROOF_STATES
            )
            return next((report for report in reports if report.is_final), None)

        self._worker.ask(question, partial(self._store, game_id, game))

    def _store(self, game_id: int, game: Game | None, review: "Review | None") -> None:
        """A game that cannot be reviewed gets an empty review, so that it is not tried again."""
        from freecell_qt.storage.practice import Mistake
        from freecell_qt.storage.reviews import StoredReview, save_review

        stored, mistakes = StoredReview(REVIEWER, None, 0, {}), []
        if game and review:
            costs = {kind.value: cost for kind, cost in review.cost_by_kind.items()}
            stored = StoredReview(REVIEWER, review.shortest, review.undone, costs)
            mistakes = [
                Mistake(
                    game_id, before.position, game.rules, step.node.step, step.cost, step.better
                )
                for step in review.steps
                if (before := step.node.parent) and step.reason and step.is_cost_proven
            ]
            self._par_keeper.offer(game, review.steps[0].line, review.lower_bound)
        if self._database.write(lambda c: save_review(c, game_id, stored, mistakes)):
            self.stored.emit()
            self._review_next()
