"""Leaving one game for another, and starting over: the commands, and the question before them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.engine.deals import deal, next_deal
from freecell_qt.engine.game import Game
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.model.dealer import Dealer
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.model.recorder import Recorder
from freecell_qt.panels.notice import Notice
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.parts import Choice
from freecell_qt.widgets.prompts import Prompter
from freecell_qt.window.commands import Commands
from freecell_qt.wording.games import try_level_words

_PATIENCE_MS = 300


class DealCommands(QObject):
    def __init__(
        self,
        commands: Commands,
        mode: Mode,
        dealer: Dealer,
        recorder: Recorder,
        settings: Settings,
        history: History,
        notice: Notice,
        prompter: Prompter,
    ) -> None:
        super().__init__(commands)
        self._mode = mode
        self._model = mode.live
        self._dealer = dealer
        self._recorder = recorder
        self._settings = settings
        self._history = history
        self._notice = notice
        self._prompter = prompter
        self._is_searching = False
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._say_searching)
        mode.changed.connect(self._stop_searching)
        commands.escaped.connect(self._stop_searching)
        commands.new.triggered.connect(self.new_deal)
        commands.next.triggered.connect(self.next_deal)
        commands.restart.triggered.connect(self.restart)

    def new_deal(self) -> None:
        self._leave(self._deal_at_random)

    def new_deal_of(self, level: Difficulty) -> None:
        """Deal at *level*, which *New* then keeps to."""

        def choose() -> None:
            self._settings.update(difficulty=level)
            self._deal_at_random(offers_easier=False)

        self._leave(choose)

    def next_deal(self) -> None:
        self.play_deal(next_deal(self._model.game.deal or 0))

    def play_deal(self, number: int) -> None:
        self._play(deal(number), number)

    def play_again(self, game: Game) -> None:
        self._play(game.start, game.deal, game.rules)

    def open_deal(self, number: int) -> None:
        self.open_board(deal(number), number)

    def open_board(self, start: Position, number: int | None = None) -> None:
        """Open what a file, the clipboard or the command line names. The game under way waits."""
        self._while_game_waits(lambda: self._open(start, number))

    def go_on_with(self, uid: str) -> None:
        """Continue a game that waits. The game under way waits in its turn."""
        self._while_game_waits(lambda: self._dealer.go_on_with(uid))

    def restart(self) -> None:
        question = (
            self.tr("Restart this game?"),
            self.tr("The move count and the clock go back to zero. This cannot be undone."),
        )
        self._confirm(self._model.game, question, self.tr("Restart"), self._model.restart)

    def _play(self, start: Position, number: int | None, rules: Rules | None = None) -> None:
        if self._dealer.is_under_way(start, number):
            self.open_board(start, number)
        else:
            self._leave(lambda: self._open(start, number, rules, gives_up=True))

    def _open(
        self,
        start: Position,
        number: int | None,
        rules: Rules | None = None,
        gives_up: bool = False,
    ) -> None:
        self._dealer.open(start, number, rules, gives_up=gives_up)
        game = self._model.game
        if not game.has_moves and game.rules != (rules or self._settings.preferences.rules):
            self._notice.say(self.tr("This board needs more free cells, so it has all four."))

    def _while_game_waits(self, proceed: Callable[[], object]) -> None:
        self._mode.play()
        left = self._recorder.live
        proceed()
        if left.game.is_under_way and left is not self._recorder.live:
            words = " ".join(filter(None, (self._notice.text, self.tr("Your other game waits."))))
            way_back = self.tr("Back to my game"), partial(self._dealer.go_on_with, left.uid)
            self._notice.say(words, [way_back])

    def _deal_at_random(self, offers_easier: bool = True) -> None:
        left = self._model.game
        is_loss = left.is_under_way and left.deal is not None and self._model.day is None
        then = self._offer_easier if is_loss and offers_easier else None
        self._is_searching = True
        self._patience.start()
        self._dealer.deal_at_random(gives_up=True, then=then)

    def _offer_easier(self) -> None:
        from freecell_qt.statistics.levels import easier_level

        chosen = self._settings.preferences.difficulty
        if not (easier := easier_level(chosen, self._history.latest_results())):
            return
        way: Choice = try_level_words(easier), partial(self.new_deal_of, easier)
        if easier is chosen:
            way = self.tr("Try one of the easiest"), self._dealer.deal_easiest
        self._notice.say(self.tr("Would you like an easier deal?"), [way])

    def _stop_searching(self) -> None:
        if self._is_searching:
            self._is_searching = False
            self._patience.stop()
            self._dealer.cancel()

    def _say_searching(self) -> None:
        self._notice.say(self.tr("Looking for such a deal…"), stays=True)

    def _leave(self, proceed: Callable[[], object]) -> None:
        """Give up the game on the table, after a question. A daily deal only waits."""
        left = self._model.game if self._model.day is None else None
        if not left or left.deal is None:
            cost = self.tr("You will not be able to go on with it.")
        elif self._was_won(left):
            cost = self.tr("You have won this deal before, so it will not count as lost.")
        else:
            cost = self.tr("It will count as lost.")
        self._confirm(left, (self.tr("Leave this game?"), cost), self.tr("Leave the game"), proceed)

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
