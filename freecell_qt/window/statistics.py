"""Opens the statistics, fills them, and does what their buttons ask."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, SignalInstance

from freecell_qt.engine.game import Game
from freecell_qt.model.analysis.reviews import Reviews
from freecell_qt.model.history import History
from freecell_qt.model.safekeeping import Failure, Safekeeping
from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.settings import Settings
from freecell_qt.storage.games import Result, StoredGame
from freecell_qt.widgets.prompts import Prompter, tell
from freecell_qt.window.commands import Commands
from freecell_qt.wording.storage import cause_words, path_words

if TYPE_CHECKING:
    from freecell_qt.dialogs.statistics.dialog import StatisticsDialog
    from freecell_qt.statistics.overview import Overview

_MOST_GAMES_READ_AGAIN = 5_000


class StatisticsCommands(QObject):
    play_again_asked = Signal(Game)
    continue_asked = Signal(str)  # With the uid of a game that is under way.
    study_asked = Signal(StoredGame)
    practice_asked = Signal()

    def __init__(
        self,
        commands: Commands,
        settings: Settings,
        history: History,
        reviews: Reviews,
        safekeeping: Safekeeping,
        notice: Notice,
        prompter: Prompter,
    ) -> None:
        super().__init__(commands)
        self._settings = settings
        self._history = history
        self._reviews = reviews
        self._safekeeping = safekeeping
        self._notice = notice
        self._prompter = prompter
        self._dialog: StatisticsDialog | None = None
        commands.statistics.triggered.connect(self._open)
        history.changed.connect(self._fill)
        reviews.stored.connect(self._follow_review)

    def _open(self) -> None:
        from freecell_qt.dialogs.statistics.dialog import StatisticsDialog

        dialog = self._dialog = self._prompter.open(StatisticsDialog, self._history)
        dialog.results.practice_asked.connect(partial(self._close_and_emit, self.practice_asked))
        dialog.games.play_asked.connect(self._play_again)
        dialog.games.study_asked.connect(self._study)
        dialog.games.export_asked.connect(self._export)
        dialog.games.reset_asked.connect(lambda: self._safekeeping.reset(self._on_reset))
        dialog.finished.connect(self._on_closed)
        self._reviews.note_wanted()
        # The dialog is painted first, since the thread that counts the games would slow that.
        QTimer.singleShot(1, self, self._fill)

    def _fill(self) -> None:
        if self._dialog:
            self._history.ask_overview(self._settings.preferences.rules, self._show)

    def _show(self, overview: "Overview | None") -> None:
        if self._dialog:
            self._dialog.show_overview(overview)

    def _follow_review(self) -> None:
        """Show a review that has just been stored, unless reading all again would take long."""
        dialog = self._dialog
        overview = dialog.overview if dialog and dialog.results.isVisible() else None
        if overview and overview.all_rules.totals.played <= _MOST_GAMES_READ_AGAIN:
            self._fill()

    def _on_closed(self) -> None:
        self._dialog = None

    def _close_and_emit(self, signal: SignalInstance, *values: object) -> None:
        if self._dialog:
            self._dialog.accept()
        signal.emit(*values)

    def _play_again(self, uid: str) -> None:
        if stored := self._load(uid):
            if stored.result is Result.PLAYING:
                self._close_and_emit(self.continue_asked, uid)
            else:
                self._close_and_emit(self.play_again_asked, stored.game)

    def _study(self, uid: str) -> None:
        if stored := self._load(uid):
            self._close_and_emit(self.study_asked, stored)

    def _load(self, uid: str) -> StoredGame | None:
        stored = self._history.stored_game(uid)
        if not stored:
            heading, text = self.tr("This game is damaged"), self.tr("Its cards cannot be read.")
            tell(self._dialog, heading, text)
        return stored

    def _export(self, path: str, for_spreadsheet: bool) -> None:
        self._history.export_csv(path, for_spreadsheet, self._on_exported)

    def _on_exported(self, failure: str | None) -> None:
        """The export outlives the dialog, so its outcome may have to be told on the table."""
        if failure:
            say = partial(tell, self._dialog) if self._dialog else self._prompter.tell
            say(self.tr("Nothing was exported"), failure)
        else:
            show = self._dialog.remark.setText if self._dialog else self._notice.say
            show(self.tr("Your games were exported."))

    def _on_reset(self, backup: Path | Failure) -> None:
        say = partial(tell, self._dialog) if self._dialog else self._prompter.tell
        if isinstance(backup, Failure):
            text = self.tr("The backup could not be written: {cause}.")
            say(self.tr("Nothing was reset"), text.format(cause=cause_words(backup.error)))
        else:
            text = self.tr(
                "Your games until now are kept in {file}. To have them back, choose"
                " “Add games from a file” under “Files and backups” in the Game menu."
            )
            say(self.tr("The statistics were reset"), text.format(file=path_words(backup)))
