"""The one review of each game, which the study, practice and the statistics share.

The review itself is imported when first used, to keep it out of the start.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.game import Game
from freecell_qt.model.analysis.backlog import Backlog, Job, Urgency
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.database import Database
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.table_model import Cause, Change
from freecell_qt.preferences.settings import Settings
from freecell_qt.solver.analysis import IS_COMPILED
from freecell_qt.storage.games import load_by_uid
from freecell_qt.storage.reviews import (
    REVIEWER,
    StoredReview,
    game_to_review,
    review_of,
    save_exercises,
    save_review,
)

if TYPE_CHECKING:
    from freecell_qt.model.analysis.game_review import GameReview, Report

# An idle game must soon use no CPU, however many games wait for a review.
_GAMES_REVIEWED = 200
_GAMES_AT_A_TIME = 5


class Reviews(QObject):
    changed = Signal()  # The review on show has better figures.
    stored = Signal()

    def __init__(
        self,
        live: GameModel,
        settings: Settings,
        database: Database,
        facts: Facts,
        backlog: Backlog,
    ) -> None:
        super().__init__(live)
        self._settings = settings
        self._database = database
        self._facts = facts
        self._backlog = backlog
        self._shown: GameReview | None = None
        self._latest: deque[GameReview] = deque(maxlen=3)  # These go on where they stopped.
        self._allowance = _GAMES_AT_A_TIME
        self._when_reviewed: Callable[[], object] | None = None
        live.changed.connect(self._follow)
        live.finished.connect(self._allow_more)
        facts.changed.connect(lambda: self._shown and self._share_par(self._shown))
        database.games_changed.connect(self._forget)
        backlog.serve(Urgency.REVIEW_ON_SHOW, self._job_on_show)
        backlog.serve(Urgency.OLD_GAMES, self._job_for_old_game)

    def note_wanted(self) -> None:
        """Note that the player has opened something that shows reviews. None is made before."""
        self._settings.remember_reviews_wanted()
        self._allowance = _GAMES_AT_A_TIME
        self._backlog.wake()

    def of(self, game: Game, uid: str | None = None) -> "GameReview":
        """Return the review of *game*, as far as it has come. With a *uid*, it is a stored one."""
        from freecell_qt.model.analysis.game_review import GameReview

        review = GameReview(game, uid)
        for known in self._latest:
            if known.key == review.key:
                return known
        if uid and (stored := self._database.read(lambda c: review_of(c, uid))):
            review.restore(stored)
        self._latest.append(review)
        return review

    def show(self, review: "GameReview | None") -> None:
        """Work on *review* before all else, in place of the last one, which is stored as it is."""
        left, self._shown = self._shown, review
        if left:
            self._share_par(left)
            self._store(left)
        if review:
            self._share_par(review)
        self._backlog.wake()

    def find_last_exercises(self, answer: Callable[[], object] | None) -> None:
        """Store the exercises of the game that ended last, if need be, and then call *answer*."""
        self._when_reviewed = answer
        self._backlog.wake()

    def _follow(self, change: Change) -> None:
        if change.cause in (Cause.DEAL, Cause.LOAD):
            self._allow_more()

    def _allow_more(self) -> None:
        self._allowance = _GAMES_AT_A_TIME
        self._backlog.rest()

    def _forget(self) -> None:
        """After a merge a uid may stand for another copy of its game."""
        for review in self._latest:
            review.uid = None
        self._latest.clear()
        self._allow_more()

    def _job_on_show(self) -> Job | None:
        """Practice comes first, since a study stays on show until the first exercise is there."""
        if answer := self._when_reviewed:
            last = self._next_to_review(among=1)
            if last and not self._store_exercises(last):
                return self._job(last)
            self._when_reviewed = None
            answer()
        return self._job(self._shown) if self._shown and not self._shown.is_final else None

    def _job_for_old_game(self) -> Job | None:
        is_due = self._allowance > 0 and self._settings.reviews_wanted
        review = self._next_to_review(_GAMES_REVIEWED) if is_due else None
        return self._job(review) if review else None

    def _next_to_review(self, among: int) -> "GameReview | None":
        """Return the newest unfinished review *among* so many of the last games."""
        if not IS_COMPILED:
            return None
        from freecell_qt.coach.study.review import MOST_MOVES

        tried = None  # A garbled uid finds no game, so it would come up for ever.
        while (uid := self._database.read(partial(game_to_review, among=among))) and uid != tried:
            tried = uid
            stored = self._database.read(partial(load_by_uid, uid=uid))
            if stored and stored.game.move_count <= MOST_MOVES:
                review = self.of(stored.game, uid)
                if not review.is_final:
                    self._share_par(review)
                    return review
            # An empty review keeps a game that cannot have one from being tried again.
            empty = partial(save_review, uid=uid, review=StoredReview(REVIEWER))
            self._database.write(empty, is_play=False)
        return None

    def _job(self, review: "GameReview") -> Job:
        return Job(review, review.work, partial(self._take, review))

    def _take(self, review: "GameReview", report: "Report") -> None:
        review.take(report)
        self._share_par(review)
        if review.is_final:
            self._allowance -= 1
            self._store(review)
        if self._when_reviewed:
            self._backlog.wake()
        if review is self._shown:
            self.changed.emit()

    def _store_exercises(self, review: "GameReview") -> bool:
        """Return whether they are known. Practice need not wait for the proofs that follow."""
        from freecell_qt.model.exercise.stored import to_practise

        if not (review.uid and review.figures and review.figures.savings is not None):
            return False
        save = partial(save_exercises, uid=review.uid, exercises=to_practise(review.figures))
        self._database.write(save, is_play=False)
        return True

    def _share_par(self, review: "GameReview") -> None:
        """A deal has one par everywhere. Each side takes only what is better, so this ends."""
        if review.learn_par(self._facts.of(review.deal)) and review is self._shown:
            self.changed.emit()
        if review.figures and review.figures.shortest:
            start = review.figures.steps[0]
            self._facts.offer(review.deal, start.line, review.figures.lower_bound)

    def _store(self, review: "GameReview") -> None:
        if (uid := review.uid) and (news := review.news_to_store()):
            self._database.write(lambda c: save_review(c, uid, *news), is_play=False)
            self.stored.emit()
