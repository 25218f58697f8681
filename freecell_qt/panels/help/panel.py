"""How to play: a few pages that stay open beside the table."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from freecell_qt.panels.help.pictures import draw
from freecell_qt.panels.help.text import HelpPage
from freecell_qt.panels.panel_frame import PanelFrame
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import Colours
from freecell_qt.table.scene import TableScene
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import tab_bar, with_properties

_PICTURE = "picture"
_WIDEST_PICTURE = 26  # In units of the text's size.
_STRIP_SHARE = 0.36  # Of a strip's width, for the picture beside the text.
_REDRAW_MS = 80  # Drawing the cards at each step of a resize would slow it.


class HelpPanel(PanelFrame):
    is_for_reading = True

    def __init__(self, table: TableScene, pages: Callable[[], list[HelpPage]]) -> None:
        topics = tab_bar("")
        super().__init__(topics)
        self.topics = topics
        self._table = table
        self._pages = pages
        self.page = with_properties(QTextBrowser(), objectName="bare", tabChangesFocus=True)
        flags = Qt.TextInteractionFlag
        self.page.setTextInteractionFlags(
            flags.TextSelectableByMouse | flags.TextSelectableByKeyboard
        )
        self.page.setMinimumHeight(1)
        self.page.document().setDocumentMargin(1)
        self.page.document().setDefaultStyleSheet("p { margin-top: 0; margin-bottom: 8px }")
        self.body.addWidget(self.page)
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self.refresh)
        for page in pages():
            self.topics.addTab(page.name)
        self.topics.currentChanged.connect(self._turn)

    def _turn(self) -> None:
        self.refresh()
        self.page.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        """Follow the language, the deck and the rules, and keep the player's place."""
        pages, index = self._pages(), self.topics.currentIndex()
        self.show_heading("", self.tr("How to play"))
        self.name_way_out(self.tr("Close"))
        self.topics.setAccessibleName(self.tr("Topics"))
        for number, page in enumerate(pages):
            self.topics.setTabText(number, page.name)
        self.page.setAccessibleName(pages[index].name)

        room = self.width() - em(3) - 12 if self.is_beside else round(_STRIP_SHARE * self.width())
        width, font = min(room, em(_WIDEST_PICTURE)), self.font()
        font.setPixelSize(min(em(0.92), width // 19))
        colours = Colours(self._table.preferences.table_colour)
        image = draw(
            pages[index].picture, width, self._table.deck, colours, font, self.devicePixelRatioF()
        )
        picture, text = f'<img src="{_PICTURE}" width="{width}">', pages[index].html
        html = f"<p>{picture}</p>{text}"
        if not self.is_beside:
            cells = f'<td>{text}</td><td width="{width + 8}" align="right">{picture}</td>'
            html = f'<table width="100%"><tr>{cells}</tr></table>'
        place, document = self.page.verticalScrollBar().value(), self.page.document()
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(_PICTURE), image)
        self.page.setHtml(html)
        self.page.verticalScrollBar().setValue(place)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._redraw.start()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
