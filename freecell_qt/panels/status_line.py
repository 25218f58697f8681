"""The line under the table: deal, difficulty, moves, par, run limit, verdict and clock."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QColor, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import max_run
from freecell_qt.preferences.options import Preferences
from freecell_qt.solver.analysis import Verdict
from freecell_qt.support.guard import guarded
from freecell_qt.table.colours import ALARM, CALM, IVORY
from freecell_qt.table.slots import tinted
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.games import clock_words, difficulty_name, game_name

_ROOMY = 900
_MARK_SIDE = 16


def _strong(value: object) -> str:
    return f'<b style="color: {IVORY.name()}">{escape(str(value))}</b>'


class Status(NamedTuple):
    game: Game
    preferences: Preferences
    par: int | None
    verdict: Verdict | None  # None unless the player has asked always to see it.
    difficulty: Difficulty | None


class StatusLine(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._status: Status | None = None
        self._marks: dict[str, QPixmap] = {}
        self.deal, self.difficulty, self.moves, self.limit, self.verdict, self.clock = (
            QLabel(textFormat=Qt.TextFormat.RichText) for _ in range(6)
        )
        self._verdict_mark, self._clock_mark = QLabel(), QLabel()
        self.limit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addPermanentWidget(self.deal)
        self.addPermanentWidget(self.difficulty)
        self.addPermanentWidget(self.moves)
        self.addPermanentWidget(self.limit, 1)
        for mark, words in ((self._verdict_mark, self.verdict), (self._clock_mark, self.clock)):
            # The line must not grow when a mark appears: the cached cards would no longer fit.
            mark.setMinimumHeight(_MARK_SIDE)
            mark.setStyleSheet("padding: 0")
            words.setStyleSheet("padding-left: 0")
            self.addPermanentWidget(mark)
            self.addPermanentWidget(words)

    def show_status(self, status: Status) -> None:
        self._status = status
        game, preferences = status.game, status.preferences
        is_roomy = self.width() >= _ROOMY
        self.deal.setVisible(is_roomy)  # The title has it too.
        if game.deal is None:
            self.deal.setText(game_name(None))
        else:
            self.deal.setText(self.tr("Deal {number}").format(number=_strong(game.deal)))
        level = status.difficulty if preferences.show_difficulty else None
        self.difficulty.setText(sentence(difficulty_name(level)) if level else "")
        self.difficulty.setVisible(level is not None)

        moves = self.tr("Moves {count}").format(count=_strong(game.move_count))
        if preferences.show_par and (par := status.par):
            moves += " · " + self.tr("par {count}").format(count=_strong(par))
        self.moves.setText(moves)
        self.moves.setVisible(preferences.show_moves)

        onto_card = max_run(game.position, game.rules)
        empty = game.position.empty_column
        if empty is None:
            limit = self.tr("{count} card(s) can move now", "", onto_card)
        elif is_roomy:
            limit = self.tr(
                "{count} card(s) can move now, {fewer} to an empty column", "", onto_card
            )
        else:
            limit = self.tr("{count} card(s), {fewer} to an empty column", "", onto_card)
        fewer = _strong(max_run(game.position, game.rules, empty))
        self.limit.setText(
            "" if game.is_won else limit.format(count=_strong(onto_card), fewer=fewer)
        )
        self._show_verdict(status.verdict)
        self.clock.setVisible(preferences.show_clock)
        self._clock_mark.setVisible(preferences.show_clock)
        self._clock_mark.setPixmap(self._mark("clock", IVORY))

    def show_time(self, ms: int) -> None:
        self.clock.setText(_strong(clock_words(ms)))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._status:
            self.show_status(self._status)

    def _show_verdict(self, verdict: Verdict | None) -> None:
        self.verdict.setVisible(verdict is not None)
        self._verdict_mark.setVisible(verdict is not None)
        if verdict is not None:
            words, colour = {
                Verdict.WINNABLE: (self.tr("Winnable"), CALM),
                Verdict.LOST: (self.tr("Lost"), ALARM),
                Verdict.UNKNOWN: (self.tr("Not known yet"), IVORY),
            }[verdict]
            self.verdict.setText(words)
            self._verdict_mark.setPixmap(self._mark(verdict, colour))

    def _mark(self, name: str, colour: QColor) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if name not in self._marks or self._marks[name].devicePixelRatio() != ratio:
            image = tinted(f"icons/{name}.svg", QSizeF(_MARK_SIDE, _MARK_SIDE), ratio, colour)
            self._marks[name] = QPixmap.fromImage(image)
        return self._marks[name]
