"""Opens the statistics, fills them, and does what their buttons ask."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, SignalInstance

from freecell_qt.engine.game import Game
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.model.safekeeping import Safekeeping
from freecell_qt.panels.notice import Notice
from freecell_qt.widgets.prompts import Prompter, tell
from freecell_qt.window.commands import Commands
from freecell_qt.wording.storage import cause_words, path_words

if TYPE_CHECKING:
    from freecell_qt.dialogs.statistics.dialog import StatisticsDialog


class StatisticsCommands(QObject):
    play_again_asked = Signal(Game)
    review_asked = Signal(Game)

    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        history: History,
        safekeeping: Safekeeping,
        notice: Notice,
        prompter: Prompter,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._history = history
        self._safekeeping = safekeeping
        self._notice = notice
        self._prompter = prompter
        self._dialog: StatisticsDialog | None = None
        commands.statistics.triggered.connect(self._open)
        history.replaced.connect(self._fill)

    def _open(self) -> None:
        from freecell_qt.dialogs.statistics.dialog import StatisticsDialog

        dialog = self._dialog = self._prompter.open(StatisticsDialog, self._mode.live.rules)
        dialog.play_again_asked.connect(partial(self._hand_over, dialog, self.play_again_asked))
        dialog.review_asked.connect(partial(self._hand_over, dialog, self.review_asked))
        dialog.export_asked.connect(lambda path: self._history.export_csv(path, self._on_exported))
        dialog.reset_asked.connect(lambda: self._safekeeping.reset(self._on_reset))
        dialog.finished.connect(self._on_closed)
        self._fill()

    def _fill(self) -> None:
        if self._dialog:
            self._history.ask_overview(self._dialog.show_overview)

    def _on_closed(self) -> None:
        self._dialog = None
        self._history.cancel_overview()

    def _hand_over(self, dialog: "StatisticsDialog", signal: SignalInstance, game_id: int) -> None:
        if game := self._history.game(game_id):
            dialog.accept()
            signal.emit(game)
        else:
            tell(dialog, self.tr("This game is damaged"), self.tr("Its cards cannot be read."))

    def _on_exported(self, failure: str | None) -> None:
        """The export outlives the dialog, so its outcome may have to be told on the table."""
        if failure:
            say = partial(tell, self._dialog) if self._dialog else self._prompter.tell
            say(self.tr("Nothing was exported"), failure)
        else:
            show = self._dialog.remark.setText if self._dialog else self._notice.say
            show(self.tr("Your games were exported."))

    def _on_reset(self, backup: Path | Exception) -> None:
        say = partial(tell, self._dialog) if self._dialog else self._prompter.tell
        if isinstance(backup, Exception):
            text = self.tr("The backup could not be written: {cause}.")
            say(self.tr("Nothing was reset"), text.format(cause=cause_words(backup)))
        else:
            text = self.tr(
                "Your games until now are kept in {file}. To have them back, choose"
                " “Add games from a file” in the File menu."
            )
            say(self.tr("The statistics were reset"), text.format(file=path_words(backup)))
        self._fill()
