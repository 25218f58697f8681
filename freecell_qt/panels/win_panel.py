"""The result of a won game, in the middle of the table."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout

from freecell_qt.engine.game import Game
from freecell_qt.panels.table_panel import TablePanel
from freecell_qt.table.view import TableView
from freecell_qt.widgets.labels import label
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import Choice, button, empty, fill
from freecell_qt.wording.games import clock_words, game_name, moves_words


def _centred(*labels: QLabel) -> tuple[QLabel, ...]:
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return labels


class Win(NamedTuple):
    game: Game
    clock_ms: int
    par: int | None
    is_par_proven: bool
    par_beaten: int | None  # The par that this win has replaced.
    best_before: int | None  # Her fewest moves on this deal in an earlier game without aid.
    day: date | None  # The day whose daily deal it is.


class _Remark(NamedTuple):
    words: str
    is_praise: bool = False


class WinPanel(TablePanel):
    def __init__(self, view: TableView) -> None:
        super().__init__(view, "panel")
        self._lines = _centred(
            label(kind="display", tone="accent", wrap=False),
            label(kind="heading", wrap=False),
            label(tone="accent", wrap=False),
            label(tone="quiet", wrap=False),
        )
        self._buttons = QHBoxLayout()
        self._body = QVBoxLayout(self)
        fill(self._body, *self._lines)
        self._body.addSpacing(6)
        self._body.addLayout(self._buttons)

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
        self.give_focus_back()
        self.hide()

    def reword(self, win: Win) -> None:
        score = self.tr("{moves} in {time}").format(
            moves=moves_words(win.game.move_count), time=clock_words(win.clock_ms)
        )
        remarks = list(filter(None, (self._against_par(win), self._against_best(win))))
        praise = [remark.words for remark in remarks if remark.is_praise]
        facts = [remark.words for remark in remarks if not remark.is_praise]
        if win.day:
            facts.insert(0, game_name(win.game.deal, win.day))
        texts = (self.tr("You won!"), score, "\n".join(praise), "\n".join(facts))
        for line, text in zip(self._lines, texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        self.place()

    def place(self) -> None:
        self._body.setContentsMargins(em(1.8), em(1.1), em(1.8), em(1.5))
        self._body.activate()
        self.resize(self.sizeHint())
        self.move(self.view.rect().center() - self.rect().center())

    def _against_par(self, win: Win) -> _Remark | None:
        if not win.par:
            return None
        over = win.game.move_count - win.par
        if over > 0:
            words = self.tr("%n over par ({par})", "", over)
        elif win.is_par_proven:
            words = self.tr("Perfect: no win is shorter than par ({par})!")
        elif win.par_beaten:
            words = self.tr("You set a new par ({par}), down from {before}!")
        else:
            words = self.tr("You matched par ({par})!")
        return _Remark(words.format(par=win.par, before=win.par_beaten), is_praise=over <= 0)

    def _against_best(self, win: Win) -> _Remark | None:
        if win.game.deal is None:
            return _Remark(self.tr("Your own board: it enters no statistics"))
        if win.game.aided:
            return _Remark(self.tr("Won with help: no record"))
        if not win.best_before:
            return None
        over = win.game.move_count - win.best_before
        if over > 0:
            words = self.tr("%n over your best ({best})", "", over)
        elif over < 0:
            words = self.tr("A new best on this deal, down from {best}!")
        else:
            words = self.tr("You matched your best ({best})")
        return _Remark(words.format(best=win.best_before), is_praise=over < 0)
