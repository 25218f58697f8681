"""Boards and games in and out: files, the clipboard, and what is dropped on the window.

The readers and their dialogs are imported when first used, to keep them out of the start.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError
from freecell_qt.support.files import save_text
from freecell_qt.support.worker import Worker
from freecell_qt.widgets.prompts import choose_file, tell
from freecell_qt.wording.refusals import reader_words

if TYPE_CHECKING:
    from freecell_qt.notation.readings import Reading, Record
    from freecell_qt.window.main_window import MainWindow

_LONGEST_TO_CORRECT = 200_000  # Characters. More is not a slip to mend, and would stall an editor.


class Exchange(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._reader = Worker(self)
        self.is_reading = False
        commands = window.commands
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
            self._open_text(data.text() if data else "")

    def use(self, reading: "Reading") -> None:
        from freecell_qt.dialogs.importing import ChooseReadingDialog, PickRecordDialog
        from freecell_qt.notation.readings import AmbiguousBoard, Board, DealNumber

        dealing = self._window.dealing
        if isinstance(reading, DealNumber):
            dealing.play_deal(reading.number)
        elif isinstance(reading, Board) and reading.position.is_won:
            self._window.notice.say(self.tr("This board is already won."))
        elif isinstance(reading, Board):
            dealing.play_board(reading.position, reading.deal)
        elif isinstance(reading, AmbiguousBoard):
            ChooseReadingDialog(self._window, reading, dealing.play_board).open()
        elif len(reading.records) > 1:
            PickRecordDialog(self._window, reading.records, self._watch).open()
        else:
            self._watch(reading.records[0])

    def _watch(self, record: "Record") -> None:
        from freecell_qt.dialogs.importing import record_name

        window = self._window
        window.viewing.watch(record.game, record_name(record))
        remarks = [reader_words(note) for note in (record.error, *record.notes) if note]
        if remarks:
            window.notice.say("\n".join(remarks), [(self.tr("OK"), window.notice.clear)])

    def _choose_file(self) -> None:
        kinds = self.tr("Boards and games (*.txt *.board *.fc *.csv)")
        choose_file(self._window, self.tr("Open a board or a game"), kinds, self._open_file)

    def _open_file(self, path: str) -> None:
        from freecell_qt.notation.reader import read_file

        try:
            text = read_file(path)
        except ReadError as error:
            heading = self.tr("{file} cannot be opened").format(file=Path(path).name)
            tell(self._window, heading, reader_words(error))
        else:
            self._open_text(text)

    def _open_text(self, text: str) -> None:
        """Read off this thread, since a catalogue of thousands of games takes seconds."""
        from freecell_qt.notation.reader import read

        rules = self._window.session.settings.preferences.rules

        def job(_cancel: object) -> "Reading | ReadError":
            try:
                return read(text, rules)
            except ReadError as error:
                return error

        self.is_reading = True
        if len(text) > _LONGEST_TO_CORRECT:
            self._window.notice.say(self.tr("Reading…"))
        self._reader.ask(job, partial(self._on_read, text))

    def _on_read(self, text: str, outcome: "Reading | ReadError") -> None:
        from freecell_qt.dialogs.importing import CorrectTextDialog

        self.is_reading = False
        if not isinstance(outcome, ReadError):
            self.use(outcome)
        elif len(text) > _LONGEST_TO_CORRECT:
            tell(self._window, self.tr("This text cannot be opened"), reader_words(outcome))
        else:
            rules = self._window.session.settings.preferences.rules
            CorrectTextDialog(self._window, text, outcome, rules, self.use).open()

    def _board(self) -> str:
        return write_board(self._window.view.model.position)

    def _record(self) -> str:
        from freecell_qt.notation.export import write_record

        replay = self._window.viewing.replay
        return write_record(replay.game if replay else self._window.session.model.game)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._window.notice.say(self.tr("Copied."))

    def _save(self, text: str, kind: str) -> None:
        def write(path: str) -> None:
            if failure := save_text(path, text):
                tell(self._window, self.tr("Nothing was saved"), failure)
            else:
                self._window.notice.say(self.tr("Saved as {file}.").format(file=Path(path).name))

        title = self.tr("Save the board") if kind == "board" else self.tr("Save the game")
        choose_file(
            self._window, title, self.tr("Text files (*.txt)"), write, f"freecell-{kind}.txt"
        )
