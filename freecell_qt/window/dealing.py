"""Leaving one game for another, and starting over: the commands, and the question before them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.deals import next_deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.daily import DailyDeals
from freecell_qt.model.dealer import Dealer
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.prompts import Prompter
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import game_name

_PATIENCE_MS = 300


class DealCommands(QObject):
    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        dealer: Dealer,
        daily: DailyDeals,
        settings: Settings,
        history: History,
        notice: Notice,
        prompter: Prompter,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._model = mode.live
        self._dealer = dealer
        self._daily = daily
        self._settings = settings
        self._history = history
        self._notice = notice
        self._prompter = prompter
        self._is_searching = False
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waiting.timeout.connect(self._say_searching)
        mode.changed.connect(self._stop_searching)
        commands.escaped.connect(self._stop_searching)
        commands.new.triggered.connect(self.new_deal)
        commands.select.triggered.connect(self._select)
        commands.next.triggered.connect(self.next_deal)
        commands.restart.triggered.connect(self.restart)
        for difficulty, action in commands.by_difficulty.items():
            action.triggered.connect(partial(self._new_deal_of, difficulty))

    def new_deal(self) -> None:
        self._leave(self._deal_at_random)

    def next_deal(self) -> None:
        self.play_deal(next_deal(self._model.game.deal or 0))

    def play_deal(self, number: int) -> None:
        self._leave(lambda: self._dealer.deal(number))

    def play_board(
        self, start: Position, deal: int | None = None, rules: Rules | None = None
    ) -> None:
        self._leave(lambda: self._begin(start, deal, rules))

    def play_again(self, game: Game) -> None:
        self.play_board(game.start, game.deal, game.rules)

    def begin_as_ordered(self, start: Position, deal: int | None) -> None:
        """Begin what the command line names, without a question; resume it if it is under way."""
        live, left = self._model.game, self._daily.ordinary_game
        if live.is_under_way and (live.start, live.deal) == (start, deal):
            return
        if left and left.is_under_way and (left.start, left.deal) == (start, deal):
            self._daily.go_back()
            return
        self._begin(start, deal)
        if left and left.is_under_way and left.deal is not None and not self._was_won(left):
            self._notice.say(self.tr("The game that you left unfinished counts as lost."))

    def restart(self) -> None:
        question = (
            self.tr("Restart this game?"),
            self.tr("The move count and the clock go back to zero. This cannot be undone."),
        )
        self._confirm(self._model.game, question, self.tr("Restart"), self._model.restart)

    def _begin(self, start: Position, deal: int | None = None, rules: Rules | None = None) -> None:
        self._model.begin(start, deal, rules)
        if self._model.rules != (rules or self._settings.preferences.rules):
            self._notice.say(self.tr("This board needs more free cells, so it has all four."))

    def _new_deal_of(self, difficulty: Difficulty, _checked: bool = True) -> None:
        def choose() -> None:
            self._settings.update(difficulty=difficulty)
            self._deal_at_random()

        self._leave(choose)

    def _deal_at_random(self) -> None:
        self._is_searching = True
        self._waiting.start()
        self._dealer.deal_at_random()

    def _stop_searching(self) -> None:
        if self._is_searching:
            self._is_searching = False
            self._waiting.stop()
            self._dealer.cancel()

    def _say_searching(self) -> None:
        self._notice.say(self.tr("Looking for such a deal…"), stays=True)

    def _select(self) -> None:
        from freecell_qt.dialogs.select_deal import SelectDealDialog

        rules, number = self._settings.preferences.rules, self._model.game.deal or 1
        first, wins_on = self._history.first_deal_not_won(rules), self._history.wins_on
        self._prompter.open(
            SelectDealDialog, number, first, lambda deal: wins_on(deal, rules), self.play_deal
        )

    def _leave(self, proceed: Callable[[], object]) -> None:
        """A daily deal only waits, so it is always the ordinary game that is left."""
        left, heading = self._daily.ordinary_game, self.tr("Leave this game?")
        if left and left is not self._model.game:
            heading = self.tr("Leave your other game ({name})?").format(name=game_name(left.deal))
        if not left or left.deal is None:
            cost = self.tr("You will not be able to go on with it.")
        elif self._was_won(left):
            cost = self.tr("You have won this deal before, so it will not count as lost.")
        else:
            cost = self.tr("It will count as lost.")
        self._confirm(left, (heading, cost), self.tr("Leave the game"), proceed)

    def _was_won(self, game: Game) -> bool:
        return game.deal is not None and self._history.wins_on(game.deal, game.rules).total > 0

    def _confirm(
        self, game: Game | None, question: tuple[str, str], yes: str, proceed: Callable[[], object]
    ) -> None:
        def go_ahead() -> None:
            self._mode.play()
            proceed()

        if game and game.is_under_way and self._settings.preferences.ask_before_leaving:
            stop_asking = partial(self._settings.update, ask_before_leaving=False)
            self._prompter.ask(question, (yes, self.tr("Keep playing")), go_ahead, stop_asking)
        else:
            go_ahead()
