"""The study's first view: the few things to learn from a game, one of them open."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from freecell_qt.panels.study.buttons import ButtonRow
from freecell_qt.panels.study.contents import Account, OpenTile, TileWords
from freecell_qt.panels.study.tile_card import TileCard, TileHead
from freecell_qt.widgets.boxes import BoxButton
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.parts import IconButton, column, row, scrolled

_MOST_TILES = 5  # The losing move, three savings, and the undos.


class SavingsPage(QWidget):
    """In the strip only the open tile shows, with the buttons and two arrows below it."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._is_beside = True
        self._shown: tuple[tuple[TileWords, ...], int, OpenTile | None] = (), 0, None
        self._heads = [TileHead() for _ in range(_MOST_TILES)]
        self.tiles = [BoxButton("", head) for head in self._heads]
        for index, tile in enumerate(self.tiles):
            tile.clicked.connect(partial(self._choose, index))
        self.card, self.buttons, self.note = TileCard(), ButtonRow(), label(tone="quiet")
        self._account_heading, self._account_note = label(kind="strong"), label(tone="quiet")
        self._account_lines = QFormLayout()
        self._account_lines.setVerticalSpacing(0)
        self._shown_account = Account()
        self.account = QWidget()
        parts = self._account_heading, self._account_lines, self._account_note
        self.account.setLayout(column(*parts))
        self.account.setContentsMargins(12, 6, 0, 0)
        self._list = column(*self.tiles, self.card, self.note, self.account, None)
        self._list.setSpacing(8)
        self.scroller = scrolled(self._list)
        self.previous = IconButton("back", self.tr("Previous"), partial(self._turn, -1))
        self.next = IconButton("play", self.tr("Next"), partial(self._turn, 1))
        self._number = label(tone="quiet", wrap=False)
        self._foot = row(self.previous, self._number, self.next)
        self._foot.setSpacing(2)
        body = column(self.scroller, self._foot)
        body.setSpacing(2)
        self.setLayout(body)

    def show_tiles(self, tiles: tuple[TileWords, ...], index: int, inside: OpenTile | None) -> None:
        """Show the tile of *index* open, with *inside*."""
        was_open = self._shown[0][self._shown[1] :][:1]
        self._shown = tiles, index, inside
        for head, box, tile in zip(self._heads, self.tiles, tiles, strict=False):
            head.show_tile(tile)
            box.setText(tile.name)
            box.setAccessibleName(f"{tile.name}, {tile.place}, {tile.badge}")
        self.card.setVisible(inside is not None)
        self.buttons.show_buttons(inside.buttons if inside else ())
        if inside:
            self.card.show_tile(tiles[index], inside, is_beside=self._is_beside)
        if self._list.indexOf(self.card) != index:
            self._list.removeWidget(self.card)
            self._list.insertWidget(index, self.card)
        for number, box in enumerate(self.tiles):
            if box.hasFocus() and number == index:
                self.scroller.setFocus()
            box.setVisible(self._is_beside and number < len(tiles) and number != index)
        self._number.setText(f"{index + 1}/{len(tiles)}")
        for each in (self.previous, self._number, self.next):
            each.setVisible(not self._is_beside and len(tiles) > 1)
        if tiles[index:][:1] != was_open:
            QTimer.singleShot(0, self, self._show_card)  # The layout has yet to place it.

    def show_notes(self, note: str, account: Account) -> None:
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self._account_heading.setText(account.heading)
        if account.lines != self._shown_account.lines:
            self.account.hide()  # Or Qt would lay the whole panel out again for each line.
            while self._account_lines.rowCount():
                self._account_lines.removeRow(0)
            for name, count in account.lines:
                figure = label(f"+{count}", tone="quiet", wrap=False)
                self._account_lines.addRow(figure, label(name, tone="quiet"))
        self._shown_account = account
        self._account_note.setText(account.note)
        self.account.setVisible(bool(account.lines))

    def scroll_by(self, lines: int) -> None:
        bar = self.scroller.verticalScrollBar()
        bar.setValue(bar.value() + lines * bar.singleStep())

    def arrange(self, *, is_beside: bool) -> None:
        self._is_beside = is_beside
        self.card.arrange(is_beside=is_beside)
        if is_beside:
            self.card.actions_at.addWidget(self.buttons)
        else:
            self._foot.insertWidget(0, self.buttons, 1)
        self.show_tiles(*self._shown)

    def _choose(self, index: int) -> None:
        self.chosen.emit(index)

    def _turn(self, by: int) -> None:
        tiles, index, _ = self._shown
        self.chosen.emit((index + by) % len(tiles))

    def _show_card(self) -> None:
        self._list.activate()
        bar, card = self.scroller.verticalScrollBar(), self.card.geometry()
        lowest = card.bottom() - self.scroller.viewport().height() + 2
        bar.setValue(min(card.top(), max(bar.value(), lowest)))
