"""The result of a won game, in the middle of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from freecell_qt.engine.game import Game
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import Choice, button, empty, fill, label, quiet_label
from freecell_qt.wording.games import clock_words, moves_words


def _centred(*labels: QLabel) -> tuple[QLabel, ...]:
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return labels


class Win(NamedTuple):
    game: Game
    clock_ms: int
    par: int | None
    best_before: int | None  # Her fewest moves on this deal in an earlier game without aid.


class WinPanel(QFrame):
    def __init__(self, view: TableView) -> None:
        super().__init__(view.viewport())
        self.setObjectName("panel")
        self._view = view
        self._lines = _centred(
            label(wrap=False, scale=2.1, bold=True),
            label(wrap=False, scale=1.25),
            label(wrap=False),
            quiet_label(wrap=False),
        )
        self._lines[0].setObjectName("heading")
        self._lines[2].setObjectName("praise")
        self._buttons = QHBoxLayout()
        body = QVBoxLayout(self)
        body.setContentsMargins(22, 14, 22, 18)
        fill(body, *self._lines)
        body.addSpacing(6)
        body.addLayout(self._buttons)
        view.resized.connect(self._place)
        self.hide()

    @property
    def text(self) -> str:
        return "\n".join(line.text() for line in self._lines if line.text())

    def present(self, win: Win, choices: Sequence[Choice]) -> None:
        empty(self._buttons)
        buttons = [button(*choice, primary=choice is choices[0]) for choice in choices]
        fill(self._buttons, *buttons)
        self.show()
        self.reword(win)
        buttons[0].setFocus()

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus()
        self.hide()

    def reword(self, win: Win) -> None:
        score = self.tr("{moves} in {time}").format(
            moves=moves_words(win.game.move_count), time=clock_words(win.clock_ms)
        )
        praise, facts = self._remarks(win)
        texts = (self.tr("You won!"), score, "\n".join(praise), "\n".join(facts))
        for line, text in zip(self._lines, texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        self._place()

    def _remarks(self, win: Win) -> tuple[list[str], list[str]]:
        game, par, best = win.game, win.par, win.best_before
        praise, facts = [], []
        if par and game.move_count < par:
            praise.append(self.tr("You beat the solver’s par of {par}!").format(par=par))
        elif par and game.move_count == par:
            praise.append(self.tr("You matched the solver’s par!"))
        elif par:
            facts.append(self.tr("Par, the solver’s shortest find, is {par}.").format(par=par))

        if game.deal is None:
            facts.append(self.tr("A game from your own board enters no statistics."))
        elif game.aided:
            facts.append(self.tr("Won with help, so it sets no record."))
        elif best and game.move_count < best:
            praise.append(self.tr("A new best on this deal, down from {count}!").format(count=best))
        elif best:
            facts.append(self.tr("Your best on this deal is {count}.").format(count=best))
        return praise, facts

    def _place(self) -> None:
        self.adjustSize()
        self.move(self._view.rect().center() - self.rect().center())
