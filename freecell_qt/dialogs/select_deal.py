"""Choosing a deal by its number."""

import re
from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from freecell_qt.engine.deals import LAST_DEAL, is_deal
from freecell_qt.storage.deals import Wins
from freecell_qt.widgets.parts import Dialog, button, fill, label, quiet_label, row
from freecell_qt.wording.games import moves_words


class SelectDealDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        number: int,
        first_not_won: int,
        wins_on: Callable[[int], Wins],
        play: Callable[[int], object],
    ) -> None:
        super().__init__(parent, QSize(430, 0))
        self.setWindowTitle(self.tr("Select deal"))
        self._wins_on = wins_on
        # This is a line of text because a spin box overflows at 2^31.
        self.number = QLineEdit(str(number), maxLength=30)
        self.number.setAccessibleName(self.tr("Deal number"))
        self.number.selectAll()
        self.remark = label()
        self.remark.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        offer = self.tr("First not yet won: {number}").format(number=first_not_won)
        unwon = button(offer, lambda: self._offer(first_not_won))
        close = self.close_button()
        self._play = button(self.tr("Play"), self.accept, primary=True)
        fill(
            self.body,
            row(label(self.tr("Deal number"), wrap=False), self.number),
            quiet_label(self.tr("The numbers are those of Microsoft FreeCell and FreeCell Pro.")),
            self.remark,
            row(unwon, None, close, self._play),
        )
        self.number.textChanged.connect(self._check)
        self.accepted.connect(lambda: play(self._chosen() or 1))
        self._check()

    def _chosen(self) -> int | None:
        # People write a long number with a # before it, or in groups of three.
        digits = re.sub(r"^#|(?<=\d)[\s,.](?=\d{3}(?!\d))", "", self.number.text().strip())
        digits = digits.replace("−", "-")
        return int(digits) if re.fullmatch("-?[0-9]+", digits) and is_deal(int(digits)) else None

    def _offer(self, number: int) -> None:
        self.number.setText(str(number))
        self._play.setFocus()

    def _check(self) -> None:
        number = self._chosen()
        self._play.setEnabled(number is not None)
        if number is None:
            words = self.tr("Deals run from 1 to {last}; there are also -1 and -2.")
            words = words.format(last=LAST_DEAL)
        else:
            wins = self._wins_on(number)
            if wins.fewest_moves:
                words = self.tr("You have won this deal, at best in {moves}.")
                words = words.format(moves=moves_words(wins.fewest_moves))
            elif wins.total:
                words = self.tr("You have won this deal, with help.")
            else:
                words = self.tr("You have not won this deal yet.")
        self.remark.setText(words)
        self.number.setAccessibleDescription(words)
