"""Puts the player's questions to the advisor, and its answers on the table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QElapsedTimer, QObject, QTimer
from PySide6.QtWidgets import QToolButton

from freecell_qt.coach.hints import Hint
from freecell_qt.coach.rewind import Rewind
from freecell_qt.engine.dead_ends import dead_end
from freecell_qt.model.advisor import Advisor
from freecell_qt.model.mode import Mode
from freecell_qt.model.tips import Tip, Tips
from freecell_qt.panels.notice import Notice
from freecell_qt.solver.analysis import Verdict
from freecell_qt.table.clicks import double_click_ms
from freecell_qt.table.scene import TableScene
from freecell_qt.widgets.parts import Choice
from freecell_qt.window.commands import Commands
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.hints import hint_words
from freecell_qt.wording.moves import move_words, short_move_words

_PATIENCE_MS = 400


class CoachCommands(QObject):
    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        advisor: Advisor,
        tips: Tips,
        table: TableScene,
        notice: Notice,
    ) -> None:
        super().__init__(commands)
        self._commands = commands
        self._mode = mode
        self._advisor = advisor
        self._tips = tips
        self._table = table
        self._notice = notice
        self._has_marks = False
        self._thinking = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._thinking.timeout.connect(self._say_thinking)
        commands.escaped.connect(self.withdraw)
        commands.hint.triggered.connect(self._hint)
        self._since_press, self._is_double_click = QElapsedTimer(), False
        button = commands.tool_bar.widgetForAction(commands.hint)
        assert isinstance(button, QToolButton)
        button.pressed.connect(self._note_press)
        commands.verdict.triggered.connect(lambda: self._ask(advisor.ask_verdict))
        commands.rewind.triggered.connect(lambda: self._ask(advisor.ask_rewind))
        for answer in (advisor.judged, advisor.hinted, advisor.rewound):
            answer.connect(self._thinking.stop)
        mode.changed.connect(self._forget)
        advisor.judged.connect(self._on_judged)
        advisor.hinted.connect(self._on_hinted)
        advisor.rewound.connect(self._on_rewound)

    def withdraw(self) -> None:
        """Drop the question, and take any answer off the table."""
        self._thinking.stop()
        self._advisor.cancel()
        if self._has_marks:  # Any other marks on the table are those of a study.
            self._has_marks = False
            self._table.show_moves()
        self._notice.clear()

    def _forget(self) -> None:
        """A change of the mode has cancelled the question, and cleared the table's marks."""
        self._thinking.stop()
        self._has_marks = False

    def _ask(self, question: Callable[[], None]) -> None:
        self.withdraw()
        self._thinking.start()
        question()

    def _note_press(self) -> None:
        since = self._since_press
        self._is_double_click = since.isValid() and not since.hasExpired(double_click_ms())
        if not self._is_double_click:
            since.start()

    def _hint(self) -> None:
        if self._is_double_click:  # Its second click would play a hint that nobody has read.
            self._is_double_click = False
            return
        hint = self._advisor.hint
        if hint is None:
            self._ask(self._advisor.ask_hint)
            return
        self._tips.note_learnt(Tip.ASK_AGAIN)
        if len(hint.moves) == 1:
            self._mode.shown.play(hint.move)
        else:
            self._mode.shown.send_cards_home(hint.moves)

    def _say_thinking(self) -> None:
        self._notice.say(self.tr("Thinking…"), stays=True)

    def _on_hinted(self, hint: Hint) -> None:
        goal = [hint.plan.goal] if hint.plan else []
        self._has_marks = True
        self._table.show_moves(hint.move, ringed=goal)
        position = self._mode.shown.position
        tip = "\n" + self.tr("Ask again to play it.") if self._tips.take(Tip.ASK_AGAIN) else ""
        spoken = hint_words(position, hint, spoken=True) + tip
        self._answer(hint_words(position, hint) + tip, spoken=spoken)

    def _on_judged(self, verdict: Verdict) -> None:
        if verdict == Verdict.WINNABLE:
            # As the standing message, it comes back after the words of a refused move.
            self._notice.reset(self.tr("Yes: you can still win.") + self._cost_of_help())
        elif verdict == Verdict.UNKNOWN:
            self._answer(self.tr("Not known: this position is too much for the solver’s memory."))
        elif self._mode.shown.can_undo:
            self._say_lost(self.tr("This position cannot be won."), self._commands.ways_out())
        else:
            self._say_never_winnable()

    def _say_never_winnable(self) -> None:
        choices = [(self.tr("New deal"), self._commands.new.trigger)]
        self._say_lost(self.tr("This game could never be won."), choices)

    def _say_lost(self, words: str, choices: Sequence[Choice]) -> None:
        shown = self._mode.shown
        if not dead_end(shown.position, shown.rules):
            choices = [*choices, (self.tr("Play on"), self.withdraw)]
        self._answer(words, choices)

    def _answer(self, words: str, choices: Sequence[Choice] = (), *, spoken: str = "") -> None:
        """Say *words* until the next move."""
        cost = self._cost_of_help()
        self._notice.say(words + cost, choices, stays=True, spoken=(spoken or words) + cost)

    def _cost_of_help(self) -> str:
        """Return a line to add to the first answer that costs the player a record."""
        game = self._mode.live.game
        has_cost = self._mode.shown is self._mode.live and game.aided and game.deal is not None
        if has_cost and self._tips.take(Tip.HELP_COSTS):
            return "\n" + self.tr("With help, a win still counts, but it sets no record.")
        return ""

    def _on_rewound(self, rewind: Rewind) -> None:
        if rewind.steps:
            words = spoken = self.tr("Rewound %n step(s): from here you can win.", "", rewind.steps)
            if move := rewind.losing_move:
                lost, position = self.tr("{move}: this lost the game."), self._mode.shown.position
                words += "\n" + lost.format(move=short_move_words(position, move))
                spoken += "\n" + sentence(lost.format(move=move_words(position, move)))
            self._has_marks = True
            self._table.show_moves(bad=move)
            self._answer(words, spoken=spoken)
        elif rewind.verdict is Verdict.LOST:
            self._say_never_winnable()
        elif rewind.verdict is Verdict.WINNABLE:
            self._answer(self.tr("There is nothing to rewind: you can still win."))
        else:
            self._on_judged(rewind.verdict)
