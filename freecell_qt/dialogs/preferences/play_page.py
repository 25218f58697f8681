"""The page of the preferences for the rules, and for how the cards answer the player."""

from collections.abc import Callable
from functools import partial

from freecell_qt.dialogs.preferences.option_page import OptionPage
from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.options import CLASSIC_WINDOWS, STANDARD, Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import quiet_label
from freecell_qt.widgets.parts import button, with_properties
from freecell_qt.wording.games import rules_name


def _finish(*, early: bool) -> dict[str, bool]:
    return {"finish_automatically": True, "finish_early": early}


class PlayPage(OptionPage):
    def __init__(self, settings: Settings, live_game: Callable[[], Game]) -> None:
        super().__init__(settings)
        self._live_game = live_game
        self._add_automation()
        self._add_rules()
        self.add(
            self.tr("Clicks"),
            self.check("double_click_to_cell", self.tr("Double-click may use a free cell")),
            self.check("one_click", self.tr("One click plays a card to its best place")),
        )
        self.add(
            self.tr("Marks"),
            self.check("show_targets", self.tr("Show where a picked card can go")),
            self.check("dim_blocked", self.tr("Dim the cards that cannot be picked up")),
            self.check("mark_needed", self.tr("Mark the cards that the foundations need")),
        )

    def _add_automation(self) -> None:
        self.add_compound_choice(
            "finish_automatically",
            self.tr("Finish games automatically"),
            [
                (self.tr("Never"), {"finish_automatically": False}),
                (self.tr("When all is in order"), _finish(early=False)),
                (self.tr("As soon as possible"), _finish(early=True)),
            ],
            self.tr("In order: the free cells are empty, and every column is a single run."),
        )
        self.add_choice(
            "send_home",
            self.tr("Send cards home by themselves"),
            {
                SendHome.OFF: self.tr("Never"),
                SendHome.SAFE: self.tr("When safe"),
                SendHome.WINDOWS: self.tr("Like Windows"),
            },
            self.tr("A safe card is never needed again. Windows’ way can, rarely, lose a game."),
        )

    def _add_rules(self) -> None:
        self.add_choice(
            "run_limit",
            self.tr("Run limit"),
            {RunLimit.LINEAR: self.tr("Standard"), RunLimit.DOUBLING: self.tr("Like Windows")},
            self.tr("An empty column lets you move one more card or, like Windows, twice as many."),
        )
        self.add_choice(
            "cells",
            self.tr("Free cells"),
            {count: str(count) for count in (4, 3, 2, 1, 0)},
            self.tr("With fewer than four, many deals cannot be won."),
        )
        presets = Flow(
            button(self.tr("Standard rules"), partial(self.settings.update, **STANDARD)),
            button(self.tr("Classic Windows"), partial(self.settings.update, **CLASSIC_WINDOWS)),
        )
        self._when = with_properties(quiet_label(), objectName="when")
        self.add(self.tr("Presets"), presets, self._when)
        self.follow(self._say_when_rules_apply)

    def _say_when_rules_apply(self, preferences: Preferences) -> None:
        game = self._live_game()
        is_waiting = preferences.rules != game.rules
        if is_waiting:
            words = self.tr("These rules apply from the next deal. This game keeps: {rules}.")
            words = words.format(rules=rules_name(game.rules))
        elif game.has_moves:
            words = self.tr("A new run limit or number of cells applies from the next deal.")
        else:
            words = self.tr("No move has been made, so these rules apply at once.")
        self._when.setText(words)
        self._when.set_tone("accent" if is_waiting else "quiet")
