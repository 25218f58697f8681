"""What the window asks about a text: to correct it, which reading is meant, or which record."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtGui import QFontDatabase, QTextCursor, QTextFormat
from PySide6.QtWidgets import QLabel, QListView, QPlainTextEdit, QTextEdit, QVBoxLayout, QWidget

from freecell_qt.engine.cards import RED_SUITS, Card
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.boards.offers import Form
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError
from freecell_qt.notation.reader import read
from freecell_qt.notation.readings import AmbiguousBoard, Reading, Record
from freecell_qt.table.colours import ALARM, faded
from freecell_qt.widgets.parts import (
    ROOT,
    Dialog,
    Index,
    button,
    fill,
    label,
    quiet_label,
    row,
    with_properties,
)
from freecell_qt.wording.games import game_name, moves_words
from freecell_qt.wording.language import court_letters
from freecell_qt.wording.refusals import reader_words

_LONGEST_TITLE = 80
_EMPTY_PLACE = '<td bgcolor="#2A6151">&nbsp;&nbsp;&nbsp;&nbsp;</td>'


class CorrectTextDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        text: str,
        error: ReadError,
        rules: Rules,
        use: Callable[[Reading], object],
    ) -> None:
        super().__init__(parent, QSize(560, 420))
        self.setWindowTitle(self.tr("Correct the text"))
        self._rules, self._use = rules, use
        self.complaint = label(bold=True)
        self.editor = QPlainTextEdit(text, tabChangesFocus=True)
        self.editor.setAccessibleName(self.tr("Board or game record"))
        self.editor.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.editor.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        fill(
            self.body,
            self.complaint,
            quiet_label(self.tr("Your game is untouched. You can correct the text here.")),
            self.editor,
            row(None, self.close_button(), button(self.tr("Try again"), self._retry, primary=True)),
        )
        self._complain(error)

    def _complain(self, error: ReadError) -> None:
        self.complaint.setText(reader_words(error))
        self.editor.setAccessibleDescription(self.complaint.text())
        line = self.editor.document().findBlockByNumber((error.line or 1) - 1)
        if line.isValid():
            self.editor.setTextCursor(QTextCursor(line))
        if line.isValid() and error.line:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(line)
            mark.format.setBackground(faded(ALARM, 0.3))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            self.editor.setExtraSelections([mark])
        else:
            self.editor.setExtraSelections([])
        self.editor.setFocus()

    def _retry(self) -> None:
        try:
            reading = read(self.editor.toPlainText(), self._rules)
        except ReadError as error:
            self._complain(error)
        else:
            self.accept()
            self._use(reading)


def _card_cell(card: Card | None) -> str:
    if card is None:
        return "<td></td>"
    rank = ("A", *range(2, 11), *court_letters())[card.rank - 1]
    colour = "#C0182B" if card.suit in RED_SUITS else "#1A1D24"
    symbol = "♣♦♥♠"[card.suit]
    return f'<td bgcolor="#FCFAF5" style="color: {colour}; white-space: nowrap">{rank}{symbol}</td>'


def _sketch(position: Position) -> QLabel:
    """Draw *position* as a small table, with the cells and the foundations above the columns."""
    top = [position[pile][-1] if position[pile] else None for pile in CELLS + FOUNDATIONS]
    rows = zip_longest(*(position[pile] for pile in COLUMNS))
    cells = "".join(f"<tr>{''.join(map(_card_cell, cards))}</tr>" for cards in rows)
    places = "".join(_card_cell(card) if card else _EMPTY_PLACE for card in top)
    above = f'<tr>{places}</tr><tr><td style="font-size: 3px">&nbsp;</td></tr>'
    sketch = QLabel(f'<table cellspacing="2" cellpadding="1">{above}{cells}</table>')
    sketch.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
    sketch.setStyleSheet("background: #17493B; border-radius: 6px; padding: 6px")
    return sketch


class ChooseReadingDialog(Dialog):
    def __init__(
        self, parent: QWidget, board: AmbiguousBoard, use: Callable[[Position], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Which board?"))
        self._use = use
        names = {
            Form.COLUMNS: self.tr("Each line is a column"),
            Form.ROWS: self.tr("Each line is a row"),
            Form.COLUMNS_THEN_CELLS: self.tr("The cells come last"),
            Form.CELLS_LEFT: self.tr("The cells are top left"),
            Form.CELLS_RIGHT: self.tr("The cells are top right"),
        }
        readings = row(*(self._reading(names[form], position) for form, position in board.choices))
        question = label(
            self.tr("This text can be read in several ways. Which is your board?"), bold=True
        )
        advice = label(
            self.tr(
                "If neither is, a web page may have closed the gaps in its rows. "
                "Write -- in each gap, and open the text again."
            )
        )
        fill(self.body, question, readings, advice, row(None, self.close_button(primary=True)))

    def _reading(self, name: str, position: Position) -> QVBoxLayout:
        def choose() -> None:
            self.accept()
            self._use(position)

        chooser = button(name, choose)
        chooser.setAccessibleDescription(write_board(position))
        column = QVBoxLayout()
        column.addWidget(_sketch(position), 1)
        column.addWidget(chooser)
        return column


def record_name(record: Record) -> str:
    title = record.title[:_LONGEST_TITLE] + "…" * (len(record.title) > _LONGEST_TITLE)
    return title or game_name(record.game.deal)


class RecordList(QAbstractListModel):
    """A record is played when its row is first shown: a catalogue may hold thousands."""

    def __init__(self, records: Sequence[Record], parent: QWidget) -> None:
        super().__init__(parent)
        self._records = records

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._records)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        record = self._records[index.row()]
        if record.error:
            words = self.tr("{name} – an illegal move after {moves}")
        elif record.game.is_won:
            words = self.tr("{name} – won in {moves}")
        else:
            words = self.tr("{name} – unfinished after {moves}")
        moves = moves_words(record.game.move_count)
        return words.format(name=record_name(record), moves=moves)


class PickRecordDialog(Dialog):
    def __init__(
        self, parent: QWidget, records: Sequence[Record], use: Callable[[Record], object]
    ) -> None:
        super().__init__(parent, QSize(500, 400))
        self.setWindowTitle(self.tr("Choose a game"))
        self.list = with_properties(QListView(uniformItemSizes=True), objectName="list")
        self.list.setAccessibleName(self.tr("Games"))
        self.list.setModel(RecordList(records, self))
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.doubleClicked.connect(self.accept)
        self.accepted.connect(lambda: use(records[self.list.currentIndex().row()]))
        fill(
            self.body,
            label(self.tr("There are %n game(s) here. Which one?", "", len(records)), bold=True),
            self.list,
            row(None, self.close_button(), button(self.tr("Open"), self.accept, primary=True)),
        )
