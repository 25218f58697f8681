"""What a win has achieved, in the middle of the table."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout

from freecell_qt.engine.game import Game
from freecell_qt.model.course import is_first_game
from freecell_qt.panels.table_panel import TablePanel
from freecell_qt.table.view import TableView
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import label, restyle
from freecell_qt.widgets.look import em
from freecell_qt.widgets.parts import Choice, button, empty, fill
from freecell_qt.wording.games import clock_words, game_name, moves_words


def _centred(*labels: QLabel) -> tuple[QLabel, ...]:
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return labels


class WinReport(NamedTuple):
    game: Game
    clock_ms: int
    par: int | None
    is_par_proven: bool
    par_beaten: int | None  # The par that this win has replaced.
    best_before: int | None  # The fewest moves on this deal in an earlier game without aid.
    day: date | None  # The day whose daily deal it is.
    feats: Sequence[str]  # What it has achieved among all the games, the greatest first.
    question: str  # What one of the buttons answers.


class _Remark(NamedTuple):
    words: str
    is_praise: bool = False


class WinPanel(TablePanel):
    def __init__(self, view: TableView) -> None:
        super().__init__(view, "panel")
        self._lines = _centred(
            label(kind="display"),
            label(kind="heading", tone="accent"),
            label(kind="lead"),
            label(tone="quiet"),
            label(),
        )
        self._buttons = Flow(align="centre")
        self._body = QVBoxLayout(self)
        fill(self._body, *self._lines)
        self._body.addSpacing(6)
        self._body.addLayout(self._buttons)

    @property
    def text(self) -> str:
        return "\n".join(line.text() for line in self._lines if line.text())

    def present(self, win: WinReport, choices: Sequence[Choice]) -> None:
        empty(self._buttons)
        buttons = [button(*choice, primary=choice is choices[0]) for choice in choices]
        fill(self._buttons, *buttons)
        for each in (self, *buttons):
            each.show()
        self.reword(win)
        buttons[0].setFocus()

    def dismiss(self) -> None:
        self.give_focus_back()
        self.hide()

    def reword(self, win: WinReport) -> None:
        score = self.tr("{moves} in {time}").format(
            moves=moves_words(win.game.move_count), time=clock_words(win.clock_ms)
        )
        remarks = list(filter(None, (self._against_best(win), self._against_par(win))))
        praise = [*win.feats, *(remark.words for remark in remarks if remark.is_praise)]
        facts = [remark.words for remark in remarks if not remark.is_praise]
        if win.day:
            facts.append(game_name(win.game.deal, win.day))
        texts = (self.tr("You won!"), "\n".join(praise), score, "\n".join(facts), win.question)
        for line, text in zip(self._lines, texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        self.place()

    def place(self) -> None:
        self.ensurePolished()
        is_roomy = self.view.height() > em(30)
        restyle(self._lines[0], "kind", "display" if is_roomy else "title")
        restyle(self._lines[1], "kind", "heading" if is_roomy else "strong")
        side, edge = (em(1.8), em(1.2)) if is_roomy else (10, 4)
        self._body.setContentsMargins(side, edge, side, edge + em(0.3))
        words = (line.fontMetrics().size(0, line.text()).width() for line in self._lines)
        wanted = max(*words, self._buttons.sizeHint().width()) + 2 * side + 8
        width = min(wanted, self.view.width() - 16)
        self.resize(width, self.heightForWidth(width))
        self.move(self.view.rect().center() - self.rect().center())

    def _against_par(self, win: WinReport) -> _Remark | None:
        if not win.par or is_first_game(win.game):
            return None
        over = win.game.move_count - win.par
        if over > 0:
            words = self.tr("%n over par ({par})", "", over)
        elif win.game.aided:  # The coach may have found every move.
            words = self.tr("At par ({par})")
        elif win.is_par_proven:
            words = self.tr("Perfect: no win is shorter than par ({par})!")
        elif win.par_beaten:
            words = self.tr("You set a new par ({par}), down from {before}!")
        else:
            words = self.tr("You matched par ({par})!")
        is_praise = over <= 0 and not win.game.aided
        return _Remark(words.format(par=win.par, before=win.par_beaten), is_praise)

    def _against_best(self, win: WinReport) -> _Remark | None:
        if is_first_game(win.game):
            return None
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
