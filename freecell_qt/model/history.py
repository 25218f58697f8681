"""The stored games as the window asks about them, so that no widget has to run a query."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import Rules
from freecell_qt.model.database import Database
from freecell_qt.model.recorder import Recorder
from freecell_qt.solver.analysis import Cancel
from freecell_qt.storage.days import today
from freecell_qt.storage.deals import Wins, first_deal_not_won, wins_on
from freecell_qt.storage.games import StoredGame, UnreadableGameError, load_game
from freecell_qt.storage.schema import FILE_ERRORS, is_damage, open_for_reading
from freecell_qt.support.files import save_text
from freecell_qt.support.worker import Worker

if TYPE_CHECKING:
    from freecell_qt.storage.overview import Overview

_STEPS_BETWEEN_LOOKS = 100_000


class History(QObject):
    replaced = Signal()  # The games were rebuilt, so an overview is out of date.
    chore_changed = Signal()  # A merge or a reset has begun or ended, so her bests may differ.

    def __init__(self, database: Database, recorder: Recorder) -> None:
        super().__init__(database)
        self._database = database
        self._recorder = recorder
        self._worker = Worker(self)
        database.replaced.connect(self.replaced)
        database.chore_changed.connect(self.chore_changed)

    def wins_on(self, deal: int, rules: Rules) -> Wins:
        return self._database.read(lambda c: wins_on(c, deal, rules), Wins())

    def earlier_wins_on(self, deal: int, rules: Rules) -> Wins:
        """Like `wins_on`, but leave the live game out."""
        live = self._recorder.live.id
        return self._database.read(lambda c: wins_on(c, deal, rules, live), Wins())

    def first_deal_not_won(self, rules: Rules) -> int:
        return self._database.read(lambda c: first_deal_not_won(c, rules), 1)

    def game(self, game_id: int) -> Game | None:
        """Return a stored game, or None if it is damaged."""
        stored = self.stored_game(game_id)
        return stored.game if stored else None

    def stored_game(self, game_id: int) -> StoredGame | None:
        if game_id == self._recorder.live.id:
            return self._recorder.live
        try:
            return self._database.read(lambda c: load_game(c, game_id), None)
        except UnreadableGameError:
            return None

    def ask_overview(self, rules: Rules, answer: Callable[["Overview | None"], object]) -> None:
        """Answer with all the games and their figures, or with None if they cannot be read."""
        path = self._database.path

        def question(cancel: Cancel) -> "Overview | Exception":
            from freecell_qt.storage.overview import read_overview

            try:
                with closing(open_for_reading(path)) as connection, _hidden_from_collector():
                    connection.set_progress_handler(cancel.is_set, _STEPS_BETWEEN_LOOKS)
                    return read_overview(connection, rules, today(), cancel)
            except FILE_ERRORS as error:
                return error

        def take(outcome: "Overview | Exception") -> None:
            answer(None if isinstance(outcome, Exception) else outcome)
            if isinstance(outcome, Exception) and is_damage(outcome):
                self._database.mend()

        self._worker.ask(question, take)

    def cancel_overview(self) -> None:
        self._worker.cancel()
        gc.unfreeze()

    def export_csv(
        self, path: str, for_spreadsheet: bool, answer: Callable[[str | None], object]
    ) -> None:
        """Write the games to *path*, and answer with the complaint for the player, if any."""
        from freecell_qt.storage.history import csv_lines, summaries
        from freecell_qt.wording.summaries import list_separator, spreadsheet_lines

        database, unreadable = self._database.path, self.tr("Your games cannot be read.")
        separator = list_separator()

        def export() -> str | None:
            try:
                with closing(open_for_reading(database)) as connection:
                    games = summaries(connection, lambda _id: None, boards=not for_spreadsheet)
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
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
