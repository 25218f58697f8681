"""The panels that lie on the table: the win, and the pause."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from freecell_qt.model import wording
from freecell_qt.model.guard import guarded
from freecell_qt.model.session import Session
from freecell_qt.panels.widgets import Choice, button, empty, fill, having, label, quiet_label, row
from freecell_qt.storage.deals import Wins, wins_on
from freecell_qt.table.view import TableView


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
            moves=wording.moves_words(model.game.move_count),
            time=wording.clock_words(model.clock.ms),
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


class PauseCover(QFrame):
    """Hides the cards, so that a stopped clock is no time to think."""

    def __init__(self, view: TableView, resume: Callable[[], object]) -> None:
        super().__init__(view.viewport())
        self.setObjectName("cover")
        self._view = view
        self._resume = resume
        (self._heading,) = _centred(label(scale=2.1, bold=True))
        self._heading.setObjectName("heading")
        self._button = button("", resume, primary=True)
        panel = having(QFrame(), objectName="panel")
        inner = QVBoxLayout(panel)
        inner.setContentsMargins(44, 20, 44, 24)
        fill(inner, self._heading, self._button)
        fill(QVBoxLayout(self), None, row(None, panel, None), None)
        view.resized.connect(self._fit)
        self.hide()

    def cover(self, is_paused: bool) -> None:
        self._fit()
        self.setVisible(is_paused)
        self.raise_()
        (self._button if is_paused else self._view).setFocus()

    def _fit(self) -> None:
        self._heading.setText(self.tr("Paused"))
        self._button.setText(self.tr("Resume"))
        self.setGeometry(self._view.rect())

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._resume()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._resume()
