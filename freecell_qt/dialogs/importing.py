"""What the window asks about a text: to correct it, which reading is meant, or which record."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtCore import QAbstractListModel, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QListView, QPlainTextEdit, QTextEdit, QWidget

from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.boards.offers import Form
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError
from freecell_qt.notation.reader import read
from freecell_qt.notation.readings import AmbiguousBoard, Reading, Record
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import Colours, faded
from freecell_qt.widgets.boxes import BoxButton, paint_box
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.labels import heading, label, quiet_label
from freecell_qt.widgets.look import em, look
from freecell_qt.widgets.parts import ROOT, Index, button, fill, framed_list, row
from freecell_qt.widgets.small_cards import paint_sentence
from freecell_qt.wording.cards import short_name
from freecell_qt.wording.games import game_name, moves_words
from freecell_qt.wording.refusals import reader_words

_LONGEST_TITLE = 80
_PLACE = QSizeF(2.7, 1.5)  # The room of one card in a sketch, in units of the text's size.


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
        self.complaint = label(kind="strong")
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
            mark.format.setBackground(faded(look().bad, 0.3))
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


class Sketch(QWidget):
    """A position in small cards, with the cells and the foundations above the columns."""

    def __init__(self, position: Position) -> None:
        super().__init__()
        top = [position[pile][-1] if position[pile] else None for pile in CELLS + FOUNDATIONS]
        self.rows = [top, *zip_longest(*(position[pile] for pile in COLUMNS))]
        # In units of the text's size. Half a row parts the top from the columns.
        self._extent = QSizeF(_PLACE.width() * 8.3, _PLACE.height() * (len(self.rows) + 1.1))

    def sizeHint(self) -> QSize:
        return (self._extent * em(1)).toSize()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = min(self.width() / self._extent.width(), self.height() / self._extent.height())
        place, font = _PLACE * pixels, self.font()
        font.setPixelSize(max(1, int(pixels)))
        left = (self.width() - 8 * place.width()) / 2
        with QPainter(self) as painter:
            paint_box(painter, QRectF(self.rect()), look().cloth)
            painter.setFont(font)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(Colours(look().cloth.name()).ink, 0.18))
            for depth, cards in enumerate(self.rows):
                top = (depth + (0.8 if depth else 0.3)) * place.height()
                for index, card in enumerate(cards):
                    area = QRectF(QPointF(left + index * place.width(), top), place).toRect()
                    if card:
                        paint_sentence(painter, area, short_name(card), look().text, wrap=False)
                    elif depth == 0:
                        painter.drawRoundedRect(area.adjusted(0, 1, -em(0.4), -1), 3, 3)


class ChooseReadingDialog(Dialog):
    def __init__(
        self, parent: QWidget, board: AmbiguousBoard, use: Callable[[Position], object]
    ) -> None:
        super().__init__(parent, QSize(620, 340))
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
        question = heading(self.tr("This text can be read in several ways. Which is your board?"))
        advice = quiet_label(
            self.tr(
                "If neither is, a web page may have closed the gaps in its rows. "
                "Write -- in each gap, and open the text again."
            )
        )
        self.body.addWidget(question)
        self.body.addLayout(readings, 1)
        fill(self.body, advice, row(None, self.close_button(primary=True)))

    def _reading(self, name: str, position: Position) -> BoxButton:
        def choose() -> None:
            self.accept()
            self._use(position)

        caption = label(name, "strong")
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tile = BoxButton(name, Sketch(position), caption)
        tile.body.setStretch(0, 1)
        tile.setAccessibleDescription(write_board(position))
        tile.clicked.connect(choose)
        return tile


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
        self.list = framed_list(QListView(uniformItemSizes=True))
        self.list.setAccessibleName(self.tr("Games"))
        self.list.setModel(RecordList(records, self))
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.doubleClicked.connect(self.accept)
        self.accepted.connect(lambda: use(records[self.list.currentIndex().row()]))
        fill(
            self.body,
            heading(self.tr("There are %n game(s) here. Which one?", "", len(records))),
            self.list,
            row(None, self.close_button(), button(self.tr("Open"), self.accept, primary=True)),
        )
