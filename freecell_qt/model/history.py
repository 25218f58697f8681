"""The stored games as the window asks about them, so that no widget has to run a query."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.rules import Rules
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.database import Database
from freecell_qt.model.recorder import Recorder
from freecell_qt.solver.analysis import Cancel, Verdict
from freecell_qt.storage.connections import FILE_ERRORS, is_damage
from freecell_qt.storage.days import today
from freecell_qt.storage.deals import Wins, first_deal_not_won, wins_on
from freecell_qt.storage.games import StoredGame, load_by_uid
from freecell_qt.support.saving import save_text
from freecell_qt.support.worker import Worker

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

_STEPS_BETWEEN_LOOKS = 100_000


class History(QObject):
    changed = Signal()  # A merge, a reset or a recovery has changed the games.

    def __init__(self, database: Database, recorder: Recorder, facts: Facts) -> None:
        super().__init__(database)
        self._database = database
        self._recorder = recorder
        self._facts = facts
        self._worker = Worker(self)
        database.games_changed.connect(self.changed)

    def wins_on(self, deal: int, rules: Rules) -> Wins:
        return self._database.read(lambda c: wins_on(c, deal, rules))

    def earlier_wins_on(self, deal: int, rules: Rules) -> Wins:
        """Like `wins_on`, but leave the live game out."""
        return self._database.read(lambda c: wins_on(c, deal, rules, self._recorder.live.uid))

    def first_deal_not_won(self, rules: Rules) -> int:
        return self._database.read(lambda c: first_deal_not_won(c, rules))

    def stored_game(self, uid: str) -> StoredGame | None:
        """Return a game, or None if it is damaged."""
        if uid == self._recorder.live.uid:
            return self._recorder.live
        return self._database.read(lambda c: load_by_uid(c, uid))

    def ask_overview(self, rules: Rules, answer: Callable[["Overview | None"], object]) -> None:
        """Answer with all the games and their figures, or with None if they cannot be read."""
        reader = self._database.reader()

        def question(cancel: Cancel) -> "Overview | Exception":
            from freecell_qt.statistics.overview import read_overview

            try:
                with closing(reader()) as connection, _hidden_from_collector():
                    connection.set_progress_handler(cancel.is_set, _STEPS_BETWEEN_LOOKS)
                    return read_overview(connection, rules, today())
            except FILE_ERRORS as error:
                return error

        def take(outcome: "Overview | Exception") -> None:
            if isinstance(outcome, Exception):
                answer(None)
                if is_damage(outcome):
                    self._database.mend()
            else:
                deals = outcome.losses_in_doubt + outcome.days_in_doubt
                self._facts.settle(deals, partial(answer_or_read_again, outcome))

        def answer_or_read_again(overview: "Overview") -> None:
            verdicts = (self._facts.of(deal).verdict for deal in overview.days_in_doubt)
            if overview.losses_in_doubt or Verdict.LOST in verdicts:
                self.ask_overview(rules, answer)
            else:
                answer(overview)

        self._worker.ask(question, take)

    def cancel_overview(self) -> None:
        self._worker.cancel()
        self._facts.settle((), lambda: None)
        gc.unfreeze()

    def export_csv(
        self, path: str, for_spreadsheet: bool, answer: Callable[[str | None], object]
    ) -> None:
        """Write the games to *path*, and answer with the complaint for the player, if any."""
        from freecell_qt.statistics.export import csv_lines
        from freecell_qt.storage.summaries import summaries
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


@contextmanager
def _hidden_from_collector() -> Iterator[None]:
    """Keep what is made here from the cycle collector, until `gc.unfreeze`.

    A collection stops every thread, and one over 100,000 games takes longer than a frame.
    """
    try:
        yield
    finally:
        gc.freeze()
