"""Boards and games in and out: files, the clipboard, and what is dropped on the window.

The readers and their dialogs are imported when first used, to keep them out of the start.
"""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Position
from freecell_qt.model.mode import Mode
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import Message, ReadError
from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.saving import save_text
from freecell_qt.support.worker import Worker
from freecell_qt.widgets.prompts import Prompter
from freecell_qt.window.commands import Commands
from freecell_qt.wording.refusals import reader_words

if TYPE_CHECKING:
    from freecell_qt.notation.readings import Reading, Record

# A text of more characters is not offered for correction, since it would stall the editor.
_LONGEST_TO_CORRECT = 200_000


class ImportExport(QObject):
    deal_opened = Signal(object)  # The number, which may not fit a C++ int.
    board_opened = Signal(object, object)  # The position, and its deal or None.
    record_opened = Signal(Game, str)  # With its title.

    def __init__(
        self, commands: Commands, mode: Mode, settings: Settings, notice: Notice, prompter: Prompter
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._settings = settings
        self._notice = notice
        self._prompter = prompter
        self._reader = Worker(self)
        self.is_reading = False
        commands.open.triggered.connect(self._choose_file)
        commands.paste.triggered.connect(lambda: self.take(QGuiApplication.clipboard().mimeData()))
        commands.copy_board.triggered.connect(lambda: self._copy(self._board()))
        commands.copy_game.triggered.connect(lambda: self._copy(self._record()))
        commands.save_board.triggered.connect(lambda: self._save(self._board(), "board"))
        commands.save_game.triggered.connect(lambda: self._save(self._record(), "game"))

    def close(self) -> None:
        self._reader.close(wait=False)

    def take(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, or else text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self._open_file(files[0])
        else:
            self.open_text(data.text() if data else "")

    def use(self, reading: "Reading") -> None:
        from freecell_qt.dialogs.importing import ChooseReadingDialog, PickRecordDialog
        from freecell_qt.notation.readings import AmbiguousBoard, DealNumber, SingleBoard

        if isinstance(reading, DealNumber):
            self.deal_opened.emit(reading.number)
            self.show_notes(reading.notes)
        elif isinstance(reading, SingleBoard) and reading.position.is_won:
            self._notice.say(self.tr("This board is already won."))
        elif isinstance(reading, SingleBoard):
            self.board_opened.emit(reading.position, reading.deal)
            self.show_notes(reading.notes)
        elif isinstance(reading, AmbiguousBoard):
            self._prompter.open(ChooseReadingDialog, reading, self._open_board)
        elif len(reading.records) > 1:
            self._prompter.open(PickRecordDialog, reading.records, self._watch)
        else:
            self._watch(reading.records[0])

    def _open_board(self, position: Position) -> None:
        self.board_opened.emit(position, None)

    def _watch(self, record: "Record") -> None:
        from freecell_qt.dialogs.importing import record_name

        self.record_opened.emit(record.game, record_name(record))
        self.show_notes((record.error, *record.notes))

    def show_notes(self, notes: Iterable[ReadError | Message | None]) -> None:
        if remarks := [reader_words(note) for note in notes if note]:
            self._notice.say("\n".join(remarks), [(self.tr("OK"), self._notice.clear)])

    def _choose_file(self) -> None:
        kinds = self.tr("Boards and games (*.txt *.board *.fc *.csv *.kpat)")
        self._prompter.choose_file(self.tr("Open a board or a game"), kinds, self._open_file)

    def _open_file(self, path: str) -> None:
        from freecell_qt.notation.files import read_ordinary_file

        try:
            text = read_ordinary_file(path)
        except ReadError as error:
            heading = self.tr("{file} cannot be opened").format(file=Path(path).name)
            self._prompter.tell(heading, reader_words(error))
        else:
            self.open_text(text)

    def open_text(self, text: str) -> None:
        """Read off this thread, since a catalogue of thousands of games takes seconds."""
        from freecell_qt.notation.reader import read
        from freecell_qt.notation.readings import GameRecords

        rules = self._settings.preferences.rules

        def job(_cancel: object) -> "Reading | ReadError":
            try:
                reading = read(text, rules)
            except ReadError as error:
                return error
            if isinstance(reading, GameRecords):
                _ = reading.records[0].game  # A record is played when first looked at.
            return reading

        self.is_reading = True
        if len(text) > _LONGEST_TO_CORRECT:
            self._notice.say(self.tr("Reading…"))
        self._reader.ask(job, partial(self._on_read, text))

    def _on_read(self, text: str, outcome: "Reading | ReadError") -> None:
        from freecell_qt.dialogs.importing import CorrectTextDialog

        self.is_reading = False
        if not isinstance(outcome, ReadError):
            self.use(outcome)
        elif len(text) > _LONGEST_TO_CORRECT:
            self._prompter.tell(self.tr("This text cannot be opened"), reader_words(outcome))
        else:
            rules = self._settings.preferences.rules
            self._prompter.open(CorrectTextDialog, text, outcome, rules, self.use)

    def _board(self) -> str:
        return write_board(self._mode.shown.position)

    def _record(self) -> str:
        from freecell_qt.notation.export import write_record

        return write_record(self._mode.shown.game)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._notice.say(self.tr("Copied."))

    def _save(self, text: str, kind: str) -> None:
        def write(path: str) -> None:
            if failure := save_text(path, text):
                self._prompter.tell(self.tr("Nothing was saved"), failure)
            else:
                self._notice.say(self.tr("Saved as {file}.").format(file=Path(path).name))

        title = self.tr("Save the board") if kind == "board" else self.tr("Save the game")
        self._prompter.choose_file(
            title, self.tr("Text files (*.txt)"), write, f"freecell-{kind}.txt"
        )
