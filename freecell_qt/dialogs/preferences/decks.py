"""The decks to choose from, as pictures: our two, and those that other games have installed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.worker import Worker
from freecell_qt.table.decks import Deck, DeckError, OwnDeck
from freecell_qt.table.foreign_decks import foreign_deck, try_deck
from freecell_qt.table.installed_decks import installed_decks
from freecell_qt.widgets.boxes import BoxButton
from freecell_qt.widgets.dialog import Dialog
from freecell_qt.widgets.fan import CardFan
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import button, fill, row, scrolled
from freecell_qt.widgets.prompts import choose_file, tell

translate = QCoreApplication.translate
_TILE_WIDTH = 11  # In the gallery, in units of the text's size.


class DeckTile(BoxButton):
    def __init__(self, name: str, action: Callable[[], object]) -> None:
        self.fan, caption = CardFan("7C QH AS"), label(name)
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        super().__init__(name, self.fan, caption)
        self.setCheckable(True)
        self.clicked.connect(lambda: action())


def _deck_if_usable(path: str) -> Deck | None:
    try:
        return foreign_deck(Path(path)) if path else None
    except DeckError:
        return None


def _choose_deck_file(parent: QWidget, use: Callable[[str], object]) -> None:
    kinds = translate("Decks", "SVG decks (*.svg *.svgz)")
    choose_file(parent, translate("Decks", "Choose a deck"), kinds, use)


class DeckGallery(Dialog):
    """A large deck takes a while to read, so the pictures come one by one."""

    def __init__(
        self, parent: QWidget, decks: Mapping[str, Path], chosen: str, use: Callable[[str], object]
    ) -> None:
        super().__init__(parent, QSize(600, 470))
        self.setWindowTitle(translate("Decks", "Choose a deck"))
        self._use = use
        self.tiles = {
            str(path): DeckTile(name, partial(self._take, str(path)))
            for name, path in decks.items()
        }
        grid, across = QGridLayout(), max(2, self.width() // em(_TILE_WIDTH))
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (path, tile) in enumerate(self.tiles.items()):
            tile.setChecked(path == chosen)
            grid.addWidget(tile, *divmod(index, across))
            grid.setColumnStretch(index % across, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        from_file = button(self.tr("From a file…"), lambda: _choose_deck_file(self, self._take))
        fill(self.body, scrolled(grid), row(from_file, None, self.close_button(primary=True)))

        from freecell_qt.table.deck_samples import samples  # `multiprocessing` is slow to import.

        cards = next(iter(self.tiles.values())).fan.cards
        self._painter = Worker(self, is_background=True)
        self._painter.stream(partial(samples, list(self.tiles), cards), self._show_sample)
        self.finished.connect(lambda: self._painter.close(wait=False))

    def _show_sample(self, found: tuple[str, Deck | None]) -> None:
        path, sample = found
        self.tiles[path].fan.show_deck(sample)
        self.tiles[path].setEnabled(sample is not None)

    def _take(self, path: str) -> None:
        self.accept()
        self._use(path)


class DeckChoice(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("deck")
        self._settings = settings
        self.classic = DeckTile(self.tr("Classic"), partial(self._use_own, large_print=False))
        self.large = DeckTile(self.tr("Large print"), partial(self._use_own, large_print=True))
        self.other = DeckTile(self.tr("Another deck…"), self._choose_other)
        tiles = row()
        tiles.setContentsMargins(0, 0, 0, 4)
        for tile in (self.classic, self.large, self.other):
            tiles.addWidget(tile, 1)
        self.setLayout(tiles)

    def show_choice(self, preferences: Preferences) -> None:
        foreign = _deck_if_usable(preferences.deck)
        for tile, large_print in ((self.classic, False), (self.large, True)):
            tile.fan.show_deck(OwnDeck(replace(preferences, large_print=large_print)))
            tile.setChecked(not foreign and preferences.large_print is large_print)
        self.other.fan.show_deck(foreign)
        self.other.fan.setVisible(bool(foreign))
        self.other.setChecked(bool(foreign))

    def _use_own(self, *, large_print: bool) -> None:
        self._settings.update(deck="", large_print=large_print)

    def _choose_other(self) -> None:
        if decks := installed_decks():
            DeckGallery(self, decks, self._settings.preferences.deck, self._use_foreign).open()
        else:
            _choose_deck_file(self, self._use_foreign)

    def _use_foreign(self, path: str) -> None:
        try:
            try_deck(path)
        except DeckError as error:
            tell(self, self.tr("The deck stays as it was"), str(error))
        else:
            is_a_retry = path == self._settings.preferences.deck
            self._settings.update(deck=path)
            if is_a_retry:  # The preference is the same, but the deck may now have loaded.
                self._settings.changed.emit(self._settings.preferences)
