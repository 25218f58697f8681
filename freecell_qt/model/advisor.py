"""Asks the solver about the position on show. A change cancels the question: no answer is stale."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from freecell_qt.coach.hints import Hint, explain
from freecell_qt.coach.lines import Lines
from freecell_qt.coach.rewind import Rewind, find_rewind
from freecell_qt.model.mode import Mode
from freecell_qt.model.table_model import TableModel
from freecell_qt.solver.analysis import Analysis, Verdict, short_line, solve
from freecell_qt.support.worker import Worker


class Advisor(QObject):
    """Whatever it tells the player makes the game aided."""

    judged = Signal(Verdict)  # It also answers a request for a hint when no win is known.
    hinted = Signal(Hint)
    rewound = Signal(Rewind)
    live_verdict_changed = Signal()

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self._mode = mode
        self._asked = Worker(self)
        self._watching = Worker(self)
        self._lines = Lines(mode.shown.rules)
        self._lines_are_for = mode.shown.game.start, mode.shown.rules
        self._is_watching = False
        self.live_verdict: Verdict | None = None  # None unless every position is judged.
        self.hint: Hint | None = None  # The hint on show.
        mode.changed.connect(self._follow)

    @property
    def _model(self) -> TableModel:
        return self._mode.shown

    def watch(self, is_watching: bool) -> None:
        """Judge every position from now on, or stop."""
        if is_watching != self._is_watching:
            self._is_watching = is_watching
            self._judge_live()

    def ask_verdict(self) -> None:
        self._solve(self._asked, lambda analysis: self._judge(analysis.verdict))

    def ask_hint(self) -> None:
        self._with_line(self._give_hint)

    def ask_rewind(self) -> None:
        node = self._model.node
        self._asked.ask(lambda cancel: find_rewind(node, cancel), self._rewind)

    def cancel(self) -> None:
        self.hint = None
        self._asked.cancel()

    def _follow(self) -> None:
        self.cancel()
        # A line for other rules may be illegal, and one for another deal only wastes memory.
        if self._lines_are_for != (self._model.game.start, self._model.rules):
            self._lines_are_for = self._model.game.start, self._model.rules
            self._lines = Lines(self._model.rules)
        self._judge_live()

    def _solve(self, worker: Worker, answer: Callable[[Analysis], None]) -> None:
        position, rules = self._model.position, self._model.rules
        worker.ask(lambda cancel: solve(position, rules, cancel=cancel), answer)

    def _judge(self, verdict: Verdict) -> None:
        if verdict is not Verdict.UNKNOWN:
            self._model.note_aid()
        self.judged.emit(verdict)

    def _judge_live(self) -> None:
        self._watching.cancel()
        before, self.live_verdict = self.live_verdict, None
        # A study has no status line, and its panel gives the verdict.
        if self._is_watching and self._model is self._mode.live and self._model.takes_moves:
            self.live_verdict = Verdict.UNKNOWN
            self._solve(self._watching, self._show_live)
        if self.live_verdict is not before:
            self.live_verdict_changed.emit()

    def _show_live(self, analysis: Analysis) -> None:
        self._model.note_aid()
        self.live_verdict = analysis.verdict
        self.live_verdict_changed.emit()

    def _with_line(self, answer: Callable[[], None]) -> None:
        """Call *answer* once a winning line from here is known, or say that there is none."""
        position, rules = self._model.position, self._model.rules

        def learn(analysis: Analysis) -> None:
            if analysis.verdict is Verdict.WINNABLE:
                self._lines.add(position, analysis.moves)
                answer()
            else:
                self._judge(analysis.verdict)

        self._lines.add(position, self._model.known_line)
        if self._lines.moves_needed(position):
            self._asked.cancel()
            answer()
        else:
            self._asked.ask(lambda cancel: short_line(position, rules, cancel=cancel), learn)

    def _give_hint(self) -> None:
        position = self._model.position
        self.hint = explain(position, self._model.rules, self._lines.follow(position))
        self._model.note_aid(self.hint.move)
        self.hinted.emit(self.hint)

    def _rewind(self, rewind: Rewind) -> None:
        if rewind.verdict is not Verdict.UNKNOWN:
            self._model.note_aid()
        if rewind.steps:
            self._model.undo(rewind.steps)
        self.rewound.emit(rewind)
