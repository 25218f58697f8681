"""The stored games as the window asks about them, so that no widget has to run a query."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.rules import Rules
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.database import Database
from freecell_qt.model.recorder import Recorder
from freecell_qt.solver.analysis import Cancel, Verdict
from freecell_qt.storage.connections import FILE_ERRORS, is_damage
from freecell_qt.storage.days import today
from freecell_qt.storage.deals import Wins, wins_on
from freecell_qt.storage.games import StoredGame, load_by_uid
from freecell_qt.storage.summaries import Order, Summary, sorted_ids, summaries
from freecell_qt.support.saving import save_text
from freecell_qt.support.worker import Worker

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

T = TypeVar("T")

_STEPS_BETWEEN_LOOKS = 100_000
_LATEST = 20


class History(QObject):
    changed = Signal()  # A merge, a reset or a recovery has changed the games.

    def __init__(self, database: Database, recorder: Recorder, facts: Facts) -> None:
        super().__init__(database)
        self._database = database
        self._recorder = recorder
        self._facts = facts
        self._worker, self._sorter = Worker(self), Worker(self)
        self._askers: list[Callable[[Overview | None], object]] = []
        database.games_changed.connect(self.changed)

    @property
    def live_uid(self) -> str:
        return self._recorder.live.uid

    def wins_on(self, deal: int, rules: Rules) -> Wins:
        return self._database.read(lambda c: wins_on(c, deal, rules))

    def earlier_wins_on(self, deal: int, rules: Rules) -> Wins:
        """Like `wins_on`, but leave the live game out."""
        return self._database.read(lambda c: wins_on(c, deal, rules, self.live_uid))

    def under_way(self) -> list[Summary]:
        """Return the unfinished games with their boards: the live one, then the latest first."""
        order = f"place IS NOT 'table', +{Order.STARTED.value} DESC, id DESC"
        return self._summaries(where="result = 'playing'", order=order, boards=True)

    def latest_results(self) -> list[Summary]:
        """Return the last few wins and losses of numbered deals, the latest first."""
        where = "ended IS NOT NULL AND +deal IS NOT NULL"
        games = self._summaries(where=where, order="ended DESC", limit=_LATEST)
        return [game for game in games if game.is_decided]

    def games_of_deals(self, first: int, last: int) -> list[Summary]:
        return self._summaries(where=f"deal BETWEEN {first:d} AND {last:d}", order="deal")

    def summary(self, game_id: int) -> Summary | None:
        return next(iter(self._summaries(where=f"id = {game_id:d}")), None)

    def stored_game(self, uid: str) -> StoredGame | None:
        """Return a game, or None if it is damaged."""
        if uid == self.live_uid:
            return self._recorder.live
        return self._database.read(lambda c: load_by_uid(c, uid))

    def ask_overview(self, rules: Rules, answer: Callable[["Overview | None"], object]) -> None:
        """Answer with the figures of all games, or with None if they cannot be read.

        Whoever still waits for an earlier overview gets this one too.
        """
        if answer not in self._askers:
            self._askers.append(answer)
        self._read_overview(rules)

    def ask_sorted(
        self,
        order: Order,
        rules: Rules | None,
        but: Sequence[int],
        answer: Callable[[Sequence[int] | None], object],
    ) -> None:
        """Answer with the ids of the games in *order*, for `summary`."""
        self._ask(self._sorter, lambda c: sorted_ids(c, rules, order, but), answer)

    def export_csv(
        self, path: str, for_spreadsheet: bool, answer: Callable[[str | None], object]
    ) -> None:
        """Write the games to *path*, and answer with the complaint for the player, if any."""
        from freecell_qt.statistics.export import csv_lines
        from freecell_qt.wording.summaries import list_separator, spreadsheet_lines

        reader, unreadable = self._database.reader(), self.tr("Your games cannot be read.")
        separator = list_separator()

        def export() -> str | None:
            try:
                with closing(reader()) as connection:
                    games = summaries(connection, boards=not for_spreadsheet)
                    lines = (
                        spreadsheet_lines(games, separator) if for_spreadsheet else csv_lines(games)
                    )
                    text = "".join(line + "\r\n" for line in lines)
            except FILE_ERRORS:
                return unreadable
            return save_text(path, text)

        self._worker.run(export, answer)

    def _read_overview(self, rules: Rules) -> None:
        """Settle the deals on which a streak depends, and read again if it may have changed."""

        def read(connection: sqlite3.Connection) -> "Overview":
            from freecell_qt.statistics.overview import read_overview

            return read_overview(connection, rules, today())

        def settle(overview: "Overview | None") -> None:
            if overview:
                deals = overview.losses_in_doubt + overview.days_in_doubt
                self._facts.settle(deals, partial(go_on, overview))
            else:
                self._answer_askers(None)

        def go_on(overview: "Overview") -> None:
            verdicts = (self._facts.of(deal).verdict for deal in overview.days_in_doubt)
            if overview.losses_in_doubt or Verdict.LOST in verdicts:
                self._read_overview(rules)
            else:
                self._answer_askers(overview)

        self._facts.settle([], None)  # An earlier overview that still waits is out of date.
        self._ask(self._worker, read, settle)

    def _answer_askers(self, overview: "Overview | None") -> None:
        askers, self._askers = self._askers, []
        for asker in askers:
            asker(overview)

    def _summaries(self, **choice: Any) -> list[Summary]:
        return self._database.read(lambda connection: list(summaries(connection, **choice)))

    def _ask(
        self,
        worker: Worker,
        query: Callable[[sqlite3.Connection], T],
        answer: Callable[[T | None], object],
    ) -> None:
        """Run a long *query* on a thread. The answer is None if the games cannot be read."""
        reader = self._database.reader()

        def question(cancel: Cancel) -> T | Exception:
            try:
                with closing(reader()) as connection:
                    connection.set_progress_handler(cancel.is_set, _STEPS_BETWEEN_LOOKS)
                    return query(connection)
            except FILE_ERRORS as error:
                return error

        def take(outcome: T | Exception) -> None:
            answer(None if isinstance(outcome, Exception) else outcome)
            if isinstance(outcome, Exception) and is_damage(outcome):
                self._database.mend()

        worker.ask(question, take)
