"""The line under the table: the deal, the moves against par, the run limit and the clock."""

from enum import IntEnum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.cards import KING
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import max_run
from freecell_qt.preferences.options import Preferences
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage.deals import Wins
from freecell_qt.support.guard import guarded
from freecell_qt.table.images import tinted
from freecell_qt.widgets.look import look
from freecell_qt.widgets.theme import icon_size
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.games import clock_words, difficulty_name, game_name

_PADDING = 6
_PROVEN_MARK = " \N{CHECK MARK}"
_SPACING = 6  # What a status bar puts between two of its widgets.


class Brevity(IntEnum):
    """What the line gives up as it runs out of room. Each level includes those before it."""

    NONE = auto()
    SHORT_LIMIT = auto()
    NO_DEAL = auto()  # The window's title has it too.
    NO_DIFFICULTY = auto()
    NO_EMPTY_COLUMN = auto()
    NO_BEST = auto()
    NO_LIMIT = auto()
    NO_MARGIN = auto()


def _strong(figure: int | str) -> str:
    return f'<b style="color: {look().text.name()}">{figure}</b>'


class Status(NamedTuple):
    game: Game
    preferences: Preferences
    par: int | None
    is_par_proven: bool
    verdict: Verdict | None  # None unless the player has asked always to see it.
    difficulty: Difficulty | None
    wins: Wins  # On this deal and under these rules.
    is_daily: bool
    shows_aid: bool
    is_called_lost: bool  # If so, moves to spare would be a false comfort.


class StatusLine(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._status: Status | None = None
        self._ms = 0
        self._marks: dict[str, QPixmap] = {}
        self._labels = [QLabel(textFormat=Qt.TextFormat.RichText) for _ in range(9)]
        self.deal, self.difficulty, self.moves, self.aid, self.limit = self._labels[:5]
        self._verdict_mark, self.verdict, self._clock_mark, self.clock = self._labels[5:]
        self.aid.setObjectName("aid")
        # Long words must be shortened to fit the window, and never widen it.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.limit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for words in (self.deal, self.difficulty, self.moves, self.aid):
            self.addPermanentWidget(words)
        self.addPermanentWidget(self.limit, 1)
        for mark, words in ((self._verdict_mark, self.verdict), (self._clock_mark, self.clock)):
            mark.setStyleSheet("padding: 0")
            words.setStyleSheet("padding-left: 0")
            self.addPermanentWidget(mark)
            self.addPermanentWidget(words)

    def show_status(self, status: Status) -> None:
        self._status = status
        preferences = status.preferences
        self.aid.setText(self.tr("With help"))
        self.aid.setToolTip(self.tr("A win will count, but it will set no record."))
        self.aid.setVisible(status.shows_aid)
        self.moves.setVisible(preferences.show_moves)
        self.moves.setToolTip(self._par_meaning(status))
        self.moves.setAccessibleDescription(self._par_meaning(status))
        self._show_verdict(status.verdict)
        self.clock.setVisible(preferences.show_clock)
        self._clock_mark.setVisible(preferences.show_clock)
        self._clock_mark.setPixmap(self._mark("clock", look().text))
        self._fit()

    def show_time(self, ms: int) -> None:
        self._ms = ms
        before, after = self.clock.text(), _strong(clock_words(ms))
        self.clock.setText(after)
        if len(after) != len(before):
            self._fit()

    def fit_height(self) -> None:
        """Follow a change of the look."""
        self._marks.clear()
        # Left to itself, a status bar takes its new height later, and the cards would move twice.
        self.setFixedHeight(max(icon_size().height(), self.fontMetrics().height()) + _PADDING)
        if layout := self.window().layout():
            layout.activate()
        if self._status:
            self.show_time(self._ms)
            self.show_status(self._status)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Say as much as there is room for."""
        if (status := self._status) is None:
            return
        level = status.difficulty if status.preferences.show_difficulty else None
        self.deal.setText(self._deal_words(status))
        self.difficulty.setText(sentence(difficulty_name(level)) if level else "")
        for brevity in Brevity:
            self.difficulty.setVisible(level is not None and brevity < Brevity.NO_DIFFICULTY)
            self.deal.setVisible(brevity < Brevity.NO_DEAL)
            self.moves.setText(self._moves_words(status, brevity))
            self.limit.setText(self._limit_words(status.game, brevity))
            shown = (each for each in self._labels if not each.isHidden())
            if sum(each.sizeHint().width() + _SPACING for each in shown) <= self.width():
                break

    def _deal_words(self, status: Status) -> str:
        if status.game.deal is None:
            return game_name(None, start=status.game.start)
        if status.is_daily:
            return self.tr("Daily deal {number}").format(number=_strong(status.game.deal))
        return self.tr("Deal {number}").format(number=_strong(status.game.deal))

    def _moves_words(self, status: Status, brevity: Brevity) -> str:
        parts = [self.tr("Moves {count}").format(count=_strong(status.game.move_count))]
        if status.preferences.show_par and status.par:
            mark = _PROVEN_MARK if status.is_par_proven else ""
            margin = "" if status.is_called_lost else self._margin_words(status.game, status.par)
            mark += f" ({margin})" if margin and brevity < Brevity.NO_MARGIN else ""
            parts.append(self.tr("par {count}").format(count=_strong(status.par)) + mark)
        if brevity < Brevity.NO_BEST:
            if best := status.wins.fewest_moves:
                parts.append(self.tr("your best {count}").format(count=_strong(best)))
            elif status.wins.total and not status.game.is_won:
                parts.append(self.tr("won before"))
        return " · ".join(parts)

    def _margin_words(self, game: Game, par: int) -> str:
        """Each card that is not yet home will take one more move, whatever the player does."""
        spare = par - game.move_count - game.position.cards_left
        if game.is_won:
            words = self.tr("{count} over") if spare < 0 else ""
        else:
            words = self.tr("{count} over at best") if spare < 0 else self.tr("{count} to spare")
        return words.format(count=_strong(abs(spare)))

    def _par_meaning(self, status: Status) -> str:
        if not (status.preferences.show_par and status.par):
            return ""
        margin = self.tr("The moves to spare or over allow one for each card that is not yet home.")
        if status.is_par_proven:
            return self.tr("Par is proven: no win is shorter.") + "\n" + margin
        return self.tr("Par is the shortest win found so far.") + "\n" + margin

    def _limit_words(self, game: Game, brevity: Brevity) -> str:
        if game.is_won or brevity >= Brevity.NO_LIMIT:
            return ""
        most = min(max_run(game.position, game.rules), KING)  # No run is longer than a suit.
        if brevity < Brevity.SHORT_LIMIT:
            words = self.tr("Move up to {count} card(s) at once", "", most)
        else:
            words = self.tr("Up to {count} card(s) at once", "", most)
        words = words.format(count=_strong(most))
        empty = game.position.empty_column
        fewer = max_run(game.position, game.rules, empty)
        if fewer >= most or brevity >= Brevity.NO_EMPTY_COLUMN:
            return words
        return words + ", " + self.tr("{count} to an empty column").format(count=_strong(fewer))

    def _show_verdict(self, verdict: Verdict | None) -> None:
        self.verdict.setVisible(verdict is not None)
        self._verdict_mark.setVisible(verdict is not None)
        if verdict is not None:
            words, colour = {
                Verdict.WINNABLE: (self.tr("Winnable"), look().good),
                Verdict.LOST: (self.tr("Lost"), look().bad),
                Verdict.UNKNOWN: (self.tr("Not known yet"), look().text),
            }[verdict]
            self.verdict.setText(words)
            self._verdict_mark.setPixmap(self._mark(verdict, colour))

    def _mark(self, name: str, colour: QColor) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if name not in self._marks or self._marks[name].devicePixelRatio() != ratio:
            image = tinted(f"icons/{name}.svg", icon_size().toSizeF(), ratio, colour)
            self._marks[name] = QPixmap.fromImage(image)
        return self._marks[name]
