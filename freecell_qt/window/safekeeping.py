"""The commands to back up the games and to add others, and what is said about their file."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog

from freecell_qt.model.database import Database
from freecell_qt.model.safekeeping import Failure, Safekeeping
from freecell_qt.panels.banner import Banner
from freecell_qt.panels.notice import Notice
from freecell_qt.storage.days import today
from freecell_qt.support.trouble import Trouble
from freecell_qt.widgets.prompts import Prompter
from freecell_qt.window.commands import Commands
from freecell_qt.wording.storage import cause_words, kept_words, path_words, recovery_words

if TYPE_CHECKING:
    from freecell_qt.storage.recovery import Recovery

_PATIENCE_MS = 200  # A chore that ends sooner shows no dialog.


class SafekeepingCommands(QObject):
    quit_confirmed = Signal()

    def __init__(
        self,
        commands: Commands,
        database: Database,
        safekeeping: Safekeeping,
        banner: Banner,
        notice: Notice,
        prompter: Prompter,
    ) -> None:
        super().__init__(commands)
        self._database = database
        self._may_lose_games = False
        self._safekeeping = safekeeping
        self._banner = banner
        self._notice = notice
        self._prompter = prompter
        self._busy: QDialog | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_chore)
        commands.back_up.triggered.connect(lambda: self._choose_backup(self._on_backed_up))
        commands.add_games.triggered.connect(self._choose_source)
        database.troubled.connect(banner.warn)
        database.saving_resumed.connect(lambda: banner.withdraw(Trouble.GAMES_UNSAVED))
        database.saving_resumed.connect(lambda: banner.withdraw(Trouble.GAMES_NEWER))
        database.chore_changed.connect(self._follow_chore)
        database.mended.connect(
            lambda recovery: banner.warn(Trouble.GAMES_DAMAGED, recovery_words(*recovery))
        )
        banner.fresh_start_asked.connect(self._ask_to_start_afresh)

    def may_quit(self) -> bool:
        """Return whether quitting would lose nothing. If it would, ask what is to be done."""
        database = self._database
        database.try_to_save()
        if self._may_lose_games or not (database.has_unsaved_play and database.error):
            return True
        text = self.tr(
            "Your latest games could not be saved: {cause}. You can write them to another place,"
            " and bring them back later with “Add games from a file”."
        )
        self._prompter.offer(
            self.tr("Quit without your latest games?"),
            text.format(cause=cause_words(database.error)),
            [
                (self.tr("Quit anyway"), self._quit),
                (self.tr("Save elsewhere…"), lambda: self._choose_backup(self._quit_if_backed_up)),
            ],
        )
        return False

    def _quit_if_backed_up(self, games: int | Failure) -> None:
        if isinstance(games, Failure):
            self._on_backed_up(games)
        else:
            self._quit()

    def _quit(self) -> None:
        self._may_lose_games = True
        self.quit_confirmed.emit()

    def _kinds(self) -> str:
        return self.tr("FreeCell Qt games (*.sqlite3)")

    def _choose_backup(self, answer: Callable[[int | Failure], object]) -> None:
        def back_up(name: str) -> None:
            self._safekeeping.back_up(Path(name), answer)

        name = f"freecell-{today()}.sqlite3"
        self._prompter.choose_file(self.tr("Back up my games"), self._kinds(), back_up, name)

    def _on_backed_up(self, games: int | Failure) -> None:
        if isinstance(games, Failure):
            self._prompter.tell(self.tr("No backup was written"), self._blame(games))
        else:
            self._notice.say(self.tr("%n game(s) backed up.", "", games))

    def _choose_source(self) -> None:
        def add(name: str) -> None:
            self._safekeeping.merge(Path(name), self._on_merged)

        self._prompter.choose_file(self.tr("Add games from a file"), self._kinds(), add)

    def _on_merged(self, merged: tuple[int, int] | Failure) -> None:
        if isinstance(merged, Failure):
            self._prompter.tell(self.tr("No game was added"), self._blame(merged))
            return
        added, updated = merged
        heading = self.tr("%n game(s) added", "", added) if added else self.tr("No game was added")
        text = self.tr("You now have every game of this file.")
        if updated:
            text += " " + self.tr("%n game(s) that you had went further there.", "", updated)
        self._prompter.tell(heading, text)

    def _blame(self, failure: Failure) -> str:
        words = self.tr("{file}: {cause}.")
        return words.format(file=path_words(failure.file), cause=cause_words(failure.error))

    def _ask_to_start_afresh(self) -> None:
        question = (
            self.tr("Start afresh?"),
            self.tr(
                "The file is kept under another name. A new one is made, with the games that this"
                " version can read in it and in its backups."
            ),
        )
        answers = self.tr("Start afresh"), self.tr("Cancel")
        self._prompter.ask(
            question, answers, lambda: self._safekeeping.start_afresh(self._on_afresh)
        )

    def _on_afresh(self, outcome: "Recovery | Failure") -> None:
        if isinstance(outcome, Failure):
            self._prompter.tell(self.tr("Nothing was changed"), self._blame(outcome))
            return
        aside = path_words(outcome.aside or self._database.path)
        where = self.tr("The file is kept as {file}.").format(file=aside)
        text = f"{kept_words(outcome.kept)} {where}"
        self._prompter.tell(self.tr("Your games are saved again"), text)

    def _follow_chore(self) -> None:
        if self._busy:
            self._busy.accept()
            self._busy = None
        if self._database.chore:
            self._patience.start()

    def _show_chore(self) -> None:
        from freecell_qt.dialogs.busy import BusyDialog

        if self._database.chore:
            self._busy = self._prompter.open(BusyDialog, self._database.chore)
