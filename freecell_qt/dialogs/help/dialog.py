"""How to play: a list of topics beside their text."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import QFont, QImage, QTextDocument
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from freecell_qt.dialogs.help.text import RUN_LIMIT_PICTURE, HelpText
from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.engine.position import Pile
from freecell_qt.preferences.options import Preferences
from freecell_qt.table.colours import GOLD, Colours
from freecell_qt.table.decks import OwnDeck
from freecell_qt.table.pictures import CardRenderer
from freecell_qt.table.shadows import blank, smooth_painter
from freecell_qt.table.slots import slot_picture
from freecell_qt.widgets.parts import Dialog, fill, framed_list, row, with_properties

_STYLE = (
    ".key { font-weight: 600; white-space: nowrap; padding-right: 10px } li { margin-bottom: 6px }"
)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, shortcuts: Iterable[tuple[str, str]]) -> None:
        super().__init__(parent, QSize(700, 500))
        self.setWindowTitle(self.tr("How to play"))
        self._pages = HelpText(self).topics(shortcuts)
        self.topics = framed_list(with_properties(QListWidget(), accessibleName=self.tr("Topics")))
        self.topics.addItems(list(self._pages))
        self.topics.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, self._pages)) + 34)
        self.page = with_properties(
            QTextBrowser(), accessibleName=self.tr("Help"), tabChangesFocus=True
        )
        self.page.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        document = self.page.document()
        document.setDocumentMargin(14)
        document.setDefaultStyleSheet(_STYLE)
        document.setIndentWidth(18)
        document.addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(RUN_LIMIT_PICTURE), self._picture()
        )
        fill(self.body, row(self.topics, self.page), row(None, self.close_button(primary=True)))
        self.topics.currentTextChanged.connect(self._turn_to)
        self.topics.setCurrentRow(0)

    def _turn_to(self, topic: str) -> None:
        self.page.setHtml(f"<h2>{topic}</h2>{self._pages[topic]}")

    def _picture(self) -> QImage:
        """Draw the sum: four cards = 1 + an empty cell + two empty columns."""
        ratio, unit, card = self.devicePixelRatioF(), 0.5, QSizeF(56, 75)
        preferences = Preferences()
        colours, renderer = (
            Colours(preferences.table_colour),
            CardRenderer(OwnDeck(preferences), card, unit, ratio),
        )
        area = QRectF(0, 0, 384, 160)
        image = blank(area.size(), ratio)
        big = QFont(self.font().family(), weight=QFont.Weight.Bold)
        big.setPixelSize(22)
        small = QFont(self.font())
        small.setPixelSize(12)
        with smooth_painter(image) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.cloth)
            painter.drawRoundedRect(area, 8, 8)
            for depth, code in enumerate(("9S", "8H", "7C", "6D")):
                painter.drawImage(QPointF(14, 12 + 19 * depth), renderer.draw(CARD_OF_CODE[code]))
            slots = {160: Pile.CELL_A, 252: Pile.COLUMN_1, 314: Pile.COLUMN_2}
            for left, pile in slots.items():
                painter.drawPixmap(left, 30, slot_picture(pile, card, unit, ratio, colours))
            painter.setFont(big)
            painter.setPen(GOLD)
            for centre, sign in (
                (94, "="),
                (118, "1"),
                (142, "+"),
                (234, "+"),
                *((x + 28, "1") for x in slots),
            ):
                painter.drawText(
                    QRectF(centre - 20, 30, 40, 75), Qt.AlignmentFlag.AlignCenter, sign
                )
            painter.setFont(small)
            painter.setPen(colours.ink)
            for centre, words in ((188, self.tr("free cell")), (311, self.tr("empty columns"))):
                painter.drawText(
                    QRectF(centre - 62, 108, 124, 24), Qt.AlignmentFlag.AlignCenter, words
                )
        return image
