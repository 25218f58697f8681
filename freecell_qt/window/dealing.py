"""Leaving one game for another, and starting over: the commands, and the question before them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.deals import deal_of_the_day, next_deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.widgets.prompts import ask

if TYPE_CHECKING:
    from freecell_qt.window.main_window import MainWindow

_PATIENCE_MS = 300


class Dealing(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._model = window.session.model
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waiting.timeout.connect(self._say_searching)
        self._model.changed.connect(self._waiting.stop)
        commands = window.commands
        commands.new.triggered.connect(self.new_deal)
        commands.select.triggered.connect(self._select)
        commands.next.triggered.connect(self.next_deal)
        commands.daily.triggered.connect(lambda: self.play_deal(deal_of_the_day(date.today())))
        commands.restart.triggered.connect(self.restart)
        for difficulty, action in commands.by_difficulty.items():
            action.triggered.connect(partial(self._new_deal_of, difficulty))

    def new_deal(self) -> None:
        self._leave(self._deal_at_random)

    def next_deal(self) -> None:
        self.play_deal(next_deal(self._model.game.deal or 0))

    def play_deal(self, number: int) -> None:
        self._leave(lambda: self._session.dealer.deal(number))

    def play_board(
        self, start: Position, deal: int | None = None, rules: Rules | None = None
    ) -> None:
        self._leave(lambda: self._begin(start, deal, rules))

    def begin_as_ordered(self, start: Position, deal: int | None) -> None:
        """Begin what the command line names, without a question; resume it if it is under way."""
        left = self._model.game
        is_under_way = left.has_moves and not left.is_won
        if is_under_way and (left.start, left.deal) == (start, deal):
            return
        self._begin(start, deal)
        if is_under_way and left.deal is not None:
            self._window.notice.say(self.tr("The game that you left unfinished counts as lost."))

    def restart(self) -> None:
        question = (
            self.tr("Restart this game?"),
            self.tr("The move count and the clock go back to zero. This cannot be undone."),
        )
        self._confirm(question, self.tr("Restart"), self._model.restart)

    def _begin(self, start: Position, deal: int | None = None, rules: Rules | None = None) -> None:
        self._model.begin(start, deal, rules)
        if self._model.rules != (rules or self._session.settings.preferences.rules):
            self._window.notice.say(
                self.tr("This board needs more free cells, so it has all four.")
            )

    def _new_deal_of(self, difficulty: Difficulty, _checked: bool = True) -> None:
        def choose() -> None:
            self._session.settings.update(difficulty=difficulty)
            self._deal_at_random()

        self._window.refresh()  # The tick moves only if she does leave her game.
        self._leave(choose)

    def _deal_at_random(self) -> None:
        self._waiting.start()
        self._session.dealer.deal_at_random()

    def _say_searching(self) -> None:
        self._window.notice.say(self.tr("Looking for such a deal…"), stays=True)

    def _select(self) -> None:
        from freecell_qt.dialogs.select_deal import SelectDealDialog

        SelectDealDialog(self._window, self._session, self.play_deal).open()

    def _leave(self, proceed: Callable[[], object]) -> None:
        if self._model.game.deal is None:
            cost = self.tr("You will not be able to go on with it.")
        else:
            cost = self.tr("It will count as lost.")
        self._confirm((self.tr("Leave this game?"), cost), self.tr("Leave the game"), proceed)

    def _confirm(self, question: tuple[str, str], yes: str, proceed: Callable[[], object]) -> None:
        game, settings = self._model.game, self._session.settings
        if game.has_moves and not game.is_won and settings.preferences.ask_before_leaving:
            stop_asking = partial(settings.update, ask_before_leaving=False)
            ask(self._window, question, (yes, self.tr("Keep playing")), proceed, stop_asking)
        else:
            proceed()
