"""Builds the live game, the mode and all that follows them, and closes them in the right order."""

from PySide6.QtCore import QObject

from freecell_qt.engine.game import Game
from freecell_qt.model.advisor import Advisor
from freecell_qt.model.aid import Aid
from freecell_qt.model.analysis.backlog import Backlog
from freecell_qt.model.analysis.facts import Facts
from freecell_qt.model.analysis.reviews import Reviews
from freecell_qt.model.course import Course
from freecell_qt.model.database import Database
from freecell_qt.model.dealer import Dealer
from freecell_qt.model.game_model import GameModel
from freecell_qt.model.history import History
from freecell_qt.model.mode import Mode
from freecell_qt.model.recorder import Recorder
from freecell_qt.model.safekeeping import Safekeeping
from freecell_qt.model.tips import Tips
from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.worker import Worker


class Session(QObject):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__()
        self.settings = settings
        self.database = database
        settings.setParent(self)
        database.setParent(self)
        # The table needs some game to be built on; this one is neither shown nor saved.
        self.model = GameModel(Game.dealt(1, settings.preferences.rules), self)
        self.model.set_automation(settings.preferences.automation)
        self.aid = Aid(self.model, database)
        self.recorder = Recorder(self.model, database)
        # Connected after the recorder, which first takes up the merged copy of the live game.
        database.games_changed.connect(self.aid.follow_merge)
        self.backlog = Backlog(self)
        self.facts = Facts(self.model, database, self.backlog)
        self.reviews = Reviews(self.model, settings, database, self.facts, self.backlog)
        self.history = History(database, self.recorder, self.facts)
        self.safekeeping = Safekeeping(database, self.recorder)
        self.dealer = Dealer(self.model, settings, database, self.recorder, self.facts)
        self.mode = Mode(self.model, self)
        self.course = Course(database, self)
        self.tips = Tips(settings)
        self.advisor = Advisor(self.mode)
        self.advisor.watch(settings.preferences.live_verdict)
        self._preferences = settings.preferences
        settings.changed.connect(self._apply)

    def close(self) -> None:
        self.mode.set_window_away(True)
        self.backlog.close()
        for worker in self.findChildren(Worker):
            worker.close()
        self.database.close()

    def _apply(self, preferences: Preferences) -> None:
        # A game played again from the list has rules of its own, which other options must keep.
        before, self._preferences = self._preferences, preferences
        if preferences.rules != before.rules:
            self.model.set_rules(preferences.rules)
        if (preferences.rules, preferences.winnable_only) != (before.rules, before.winnable_only):
            self.dealer.replace_if_lost()
        self.model.set_automation(preferences.automation)
        self.advisor.watch(preferences.live_verdict)
