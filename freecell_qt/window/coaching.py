"""Puts the player's questions to the advisor, and its answers on the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from freecell_qt.coach.hints import Hint
from freecell_qt.coach.rewind import Rewind
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Moves
from freecell_qt.solver.analysis import Verdict
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.games import moves_words
from freecell_qt.wording.hints import hint_words
from freecell_qt.wording.moves import move_words

if TYPE_CHECKING:
    from freecell_qt.window.main_window import MainWindow

_PATIENCE_MS = 400


class Coaching(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._model = window.session.model
        self._advisor = advisor = window.session.advisor
        self._thinking = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._thinking.timeout.connect(self._say_thinking)
        commands = window.commands
        commands.hint.triggered.connect(self._hint)
        commands.verdict.triggered.connect(lambda: self._ask(advisor.ask_verdict))
        commands.rewind.triggered.connect(lambda: self._ask(advisor.ask_rewind))
        commands.show_me.triggered.connect(lambda: self._ask(advisor.ask_line))
        for answer in (advisor.judged, advisor.hinted, advisor.line_found, advisor.rewound):
            answer.connect(self._thinking.stop)
        self._model.changed.connect(self._thinking.stop)
        advisor.judged.connect(self._on_judged)
        advisor.hinted.connect(self._on_hinted)
        advisor.line_found.connect(self._on_line_found)
        advisor.rewound.connect(self._on_rewound)

    def hush(self) -> None:
        """Drop the question, and take any answer off the table."""
        self._thinking.stop()
        self._advisor.cancel()
        self._window.view.table.show_moves()
        self._window.notice.clear()

    def _ask(self, question: Callable[[], None]) -> None:
        self.hush()
        self._thinking.start()
        question()

    def _hint(self) -> None:
        if hint := self._advisor.hint:
            self._model.play(hint.move)
        else:
            self._ask(self._advisor.ask_hint)

    def _say_thinking(self) -> None:
        self._window.notice.say(self.tr("Thinking…"), stays=True)

    def _on_hinted(self, hint: Hint) -> None:
        self._window.view.table.show_moves(hint.move)
        words = hint_words(self._model.position, hint)
        self._window.notice.say(f"{words}\n" + self.tr("Ask again to play it."), stays=True)

    def _on_judged(self, verdict: Verdict) -> None:
        say, commands = self._window.notice.say, self._window.commands
        if verdict == Verdict.WINNABLE:
            say(self.tr("Yes: you can still win."))
        elif verdict == Verdict.UNKNOWN:
            say(self.tr("Not known: this position is too much for the solver’s memory."))
        elif self._model.game.can_undo:
            choices = [
                (self.tr("Rewind"), commands.rewind.trigger),
                (self.tr("Play on"), self.hush),
            ]
            say(self.tr("This position cannot be won."), choices)
        else:
            self._say_never_winnable()

    def _say_never_winnable(self) -> None:
        choices = [
            (self.tr("New deal"), self._window.dealing.new_deal),
            (self.tr("Play on"), self.hush),
        ]
        self._window.notice.say(self.tr("This game could never be won."), choices)

    def _on_rewound(self, rewind: Rewind) -> None:
        if rewind.steps:
            words = self.tr("Rewound %n step(s): from here you can win.", "", rewind.steps)
            if move := rewind.losing_move:
                lost = self.tr("{move}: this lost the game.")
                words += "\n" + sentence(lost.format(move=move_words(self._model.position, move)))
            self._window.view.table.show_moves(bad=rewind.losing_move)
            self._window.notice.say(words, stays=True)
        elif rewind.verdict is Verdict.LOST:
            self._say_never_winnable()
        elif rewind.verdict is Verdict.WINNABLE:
            self._window.notice.say(self.tr("There is nothing to rewind: you can still win."))
        else:
            self._on_judged(rewind.verdict)

    def _on_line_found(self, line: Moves) -> None:
        game = Game.of_line(self._model.position, self._model.rules, line)
        title = self.tr("The solver wins from here in {moves}.")
        self._window.viewing.watch(game, title.format(moves=moves_words(len(line))))
        self._window.viewing.play()
