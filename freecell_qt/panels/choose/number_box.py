"""Choosing a deal by its number."""

import re

from PySide6.QtWidgets import QLineEdit

from freecell_qt.engine.deals import LAST_DEAL, is_deal
from freecell_qt.panels.choose.map_page import MapPage
from freecell_qt.panels.choose.page import ChooseContents, Requests
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.labels import heading, quiet_label
from freecell_qt.widgets.parts import button, fill, link, row
from freecell_qt.wording.games import moves_words


class NumberBox(Box):
    def __init__(self, contents: ChooseContents, requests: Requests) -> None:
        super().__init__()
        self._wins_on = contents.wins_on
        self._requests = requests
        self._first_not_won = 1
        # This is a line of text because a spin box overflows at 2^31.
        self.number = QLineEdit(maxLength=30)
        self.number.setAccessibleName(self.tr("Deal number"))
        self.remark = quiet_label()
        self._play = button(self.tr("Play"), self._ask)
        name = heading(self.tr("By number"), wrap=False)
        to_map = link(self.tr("Map ›"), lambda: requests.page.emit(MapPage))
        fill(self.body, row(name, None, to_map), row(self.number, self._play), self.remark, None)
        self.number.textChanged.connect(self._check)
        self.number.returnPressed.connect(self._ask)
        self._check()

    def show_first_not_won(self, number: int) -> None:
        """Offer *number* for as long as the player has typed none."""
        self._first_not_won = number
        self._check()

    def _chosen(self) -> int | None:
        # People write a long number with a # before it, or in groups of three.
        digits = re.sub(r"^#|(?<=\d)[\s,.](?=\d{3}(?!\d))", "", self.number.text().strip())
        digits = digits.replace("−", "-") if self.number.text() else str(self._first_not_won)
        return int(digits) if re.fullmatch("-?[0-9]+", digits) and is_deal(int(digits)) else None

    def _ask(self) -> None:
        if number := self._chosen():
            self._requests.deal.emit(number)

    def _check(self) -> None:
        number = self._chosen()
        self._play.setEnabled(number is not None)
        if number is None:
            words = self.tr("Deals run from 1 to {last}; there are also -1 and -2.")
            words = words.format(last=LAST_DEAL)
        elif (wins := self._wins_on(number)).fewest_moves:
            words = self.tr("You have won this deal, at best in {moves}.")
            words = words.format(moves=moves_words(wins.fewest_moves))
        elif wins.total:
            words = self.tr("You have won this deal, with help.")
        elif self.number.text():
            words = self.tr("You have not won this deal yet.")
        elif number > 1:
            words = self.tr("First not yet won: {number}").format(number=number)
        else:
            words = self.tr("The same numbers as on Windows")
        self.number.setPlaceholderText(str(self._first_not_won))
        self.remark.setText(words)
        self.remark.set_tone("quiet" if number else "bad")
        self.number.setAccessibleDescription(words)
