"""The page of the preferences for the deck and the cloth, with its live preview."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QColorDialog, QComboBox, QToolButton, QWidget

from freecell_qt.dialogs.preferences.option_page import OptionPage
from freecell_qt.engine.cards import CARD_OF_CODE
from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.guard import guarded
from freecell_qt.table.decks import DeckError, OwnDeck, deck_of, try_deck
from freecell_qt.table.installed_decks import installed_decks
from freecell_qt.table.pictures import CardRenderer
from freecell_qt.table.shadows import blank, smooth_painter
from freecell_qt.widgets.parts import button, label, row, with_properties
from freecell_qt.widgets.prompts import choose_file, tell

_SHOWN = ("KS", "QH", "JC", "AD", "9S 8D 7C")
_UNIT = 0.6


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(142)
        self._preferences = Preferences()

    def show_choices(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        try:
            deck = deck_of(self._preferences)
        except DeckError:
            deck = OwnDeck(self._preferences)
        card = QSizeF((deck.size * _UNIT).toSize())
        renderer = CardRenderer(deck, card, _UNIT, self.devicePixelRatioF())
        pitch = card.width() + 16
        left = round((self.width() - pitch * len(_SHOWN)) / 2) + 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._preferences.table_colour))
            painter.drawRoundedRect(self.rect(), 8, 8)
            for column, codes in enumerate(map(str.split, _SHOWN)):
                top = (self.height() - card.height()) // 2 - 3 - 9 * (len(codes) - 1)
                for depth, code in enumerate(codes):
                    corner = QPointF(left + column * pitch, top + depth * 18)
                    painter.drawImage(corner, renderer.draw(CARD_OF_CODE[code]))


class CardsPage(OptionPage):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.preview = Preview()
        self.preview.setAccessibleName(self.tr("Preview of the cards"))
        self.add(self.preview)
        self.follow(self.preview.show_choices, self.preview)
        self._add_decks()
        for box in (
            self.check(
                "four_colours",
                self.tr("Four colours"),
                self.tr(
                    "Diamonds are orange, and count as red. Clubs are blue, and count as black."
                ),
            ),
            self.check("large_print", self.tr("Large print")),
        ):
            self.follow(partial(_enable_for_own_deck, box), box)
        self._add_cloths()

    def _add_decks(self) -> None:
        self._decks = with_properties(
            QComboBox(maxVisibleItems=14, minimumContentsLength=24), objectName="deck"
        )
        self._decks.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._decks.addItem("FreeCell Qt", "")
        for name, path in installed_decks().items():
            self._decks.addItem(name, str(path))
        self._decks.addItem(self.tr("Another SVG file…"), None)
        self._decks.activated.connect(self._on_deck_chosen)
        self.follow(self._show_deck, self._decks)
        explanation = self.tr("The decks of KDE and Aisleriot are listed where they are installed.")
        self.add_named(self.tr("Deck"), self._decks, explanation)

    def _show_deck(self, preferences: Preferences) -> None:
        if self._decks.findData(preferences.deck) < 0:
            self._decks.insertItem(1, Path(preferences.deck).name, preferences.deck)
        self._decks.setCurrentIndex(self._decks.findData(preferences.deck))

    def _on_deck_chosen(self) -> None:
        path = self._decks.currentData()
        self._show_deck(self.settings.preferences)  # The list keeps the old deck until one loads.
        if path is None:
            kinds = self.tr("SVG decks (*.svg *.svgz)")
            choose_file(self, self.tr("Choose a deck"), kinds, self._use_deck)
        else:
            self._use_deck(path)

    def _use_deck(self, path: str) -> None:
        try:
            try_deck(path)
        except DeckError as error:
            tell(self, self.tr("The deck stays as it was"), str(error))
        else:
            is_a_retry = path == self.settings.preferences.deck
            self.settings.update(deck=path)
            if is_a_retry:  # The preference is the same, but the deck may now have loaded.
                self.settings.changed.emit(self.settings.preferences)

    def _add_cloths(self) -> None:
        cloths = {
            Preferences.table_colour: self.tr("Green"),
            "#1c3c5e": self.tr("Blue"),
            "#54222c": self.tr("Wine"),
            "#3b2f52": self.tr("Plum"),
            "#30353c": self.tr("Slate"),
            "#cbbd9d": self.tr("Sand"),
        }
        swatches = [self._swatch(cloth, name) for cloth, name in cloths.items()]
        own = button(self.tr("Your own…"), self._choose_cloth)
        self.add(row(label(self.tr("Table colour"), wrap=False), None, *swatches, own))

    def _swatch(self, cloth: str, name: str) -> QToolButton:
        image = blank(QSizeF(20, 20), self.devicePixelRatioF())
        with smooth_painter(image) as painter:
            painter.setPen(QColor(128, 128, 128, 160))
            painter.setBrush(QColor(cloth))
            painter.drawEllipse(QRectF(1, 1, 18, 18))
        swatch = with_properties(
            QToolButton(autoRaise=True), text=name, toolTip=name, checkable=True
        )
        swatch.setIcon(QIcon(QPixmap.fromImage(image)))
        swatch.setIconSize(QSize(20, 20))
        swatch.clicked.connect(lambda: swatch.setChecked(True))
        swatch.clicked.connect(lambda: self.settings.update(table_colour=cloth))
        self.follow(
            lambda preferences: swatch.setChecked(preferences.table_colour == cloth), swatch
        )
        return swatch

    def _choose_cloth(self) -> None:
        dialog = QColorDialog(QColor(self.settings.preferences.table_colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(
            lambda colour: self.settings.update(table_colour=colour.name())
        )
        dialog.open()


def _enable_for_own_deck(control: QWidget, preferences: Preferences) -> None:
    control.setEnabled(not preferences.deck)
