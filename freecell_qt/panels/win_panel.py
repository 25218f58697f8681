"""The result of a won game, in the middle of the table."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from freecell_qt.model.session import Session
from freecell_qt.storage.deals import Wins, wins_on
from freecell_qt.table.view import TableView
from freecell_qt.widgets.parts import Choice, button, empty, fill, label, quiet_label
from freecell_qt.wording.games import clock_words, moves_words


def _centred(*labels: QLabel) -> tuple[QLabel, ...]:
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return labels


class WinPanel(QFrame):
    def __init__(self, view: TableView, session: Session) -> None:
        super().__init__(view.viewport())
        self.setObjectName("panel")
        self._view = view
        self._session = session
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
        session.par_keeper.changed.connect(self._reword)
        self.hide()

    @property
    def text(self) -> str:
        return "\n".join(line.text() for line in self._lines if line.text())

    def present(self, choices: Sequence[Choice]) -> None:
        empty(self._buttons)
        buttons = [button(*choice, primary=choice is choices[0]) for choice in choices]
        fill(self._buttons, *buttons)
        self.show()
        self._reword()
        buttons[0].setFocus()

    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus()
        self.hide()

    def _reword(self) -> None:
        if self.isHidden():
            return
        model = self._session.model
        score = self.tr("{moves} in {time}").format(
            moves=moves_words(model.game.move_count),
            time=clock_words(model.clock.ms),
        )
        praise, facts = self._remarks()
        texts = (self.tr("You won!"), score, "\n".join(praise), "\n".join(facts))
        for line, text in zip(self._lines, texts, strict=True):
            line.setText(text)
            line.setVisible(bool(text))
        self._place()

    def _remarks(self) -> tuple[list[str], list[str]]:
        session, praise, facts = self._session, [], []
        game, par = session.model.game, session.par_keeper.par
        if par and game.move_count < par:
            praise.append(self.tr("You beat the solver’s par of {par}!").format(par=par))
        elif par and game.move_count == par:
            praise.append(self.tr("You matched the solver’s par!"))
        elif par:
            facts.append(self.tr("Par, the solver’s shortest find, is {par}.").format(par=par))

        if (deal := game.deal) is None:
            facts.append(self.tr("A game from your own board enters no statistics."))
        elif game.aided:
            facts.append(self.tr("Won with help, so it sets no record."))
        else:
            this = session.recorder.live.id
            wins = session.database.read(lambda c: wins_on(c, deal, game.rules, this), Wins())
            if wins.fewest_moves and game.move_count < wins.fewest_moves:
                words = self.tr("A new best on this deal, down from {count}!")
                praise.append(words.format(count=wins.fewest_moves))
            elif wins.fewest_moves:
                facts.append(
                    self.tr("Your best on this deal is {count}.").format(count=wins.fewest_moves)
                )
        return praise, facts

    def _place(self) -> None:
        self.adjustSize()
        self.move(self._view.rect().center() - self.rect().center())
