"""The preferences. Every change applies at once, so there is nothing to confirm."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QSlider, QTabWidget, QVBoxLayout, QWidget

from freecell_qt.dialogs.preferences.cards_page import CardsPage
from freecell_qt.dialogs.preferences.option_page import OptionPage
from freecell_qt.engine.automation import SendHome
from freecell_qt.engine.game import Game
from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.options import (
    CLASSIC_WINDOWS,
    STANDARD,
    Language,
    Preferences,
    Speed,
    WindowTheme,
)
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.guard import guarded
from freecell_qt.widgets.parts import Dialog, button, empty, fill, label, row, with_properties
from freecell_qt.wording.games import rules_name


def _finish(*, early: bool) -> dict[str, bool]:
    return {"finish_automatically": True, "finish_early": early}


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, live_game: Callable[[], Game]) -> None:
        super().__init__(parent, QSize(620, 520))
        self._live_game = live_game
        self._settings = settings
        self._rebuilding = QTimer(self, singleShot=True)
        self._rebuilding.timeout.connect(self._rebuild)
        self._build()

    @guarded
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self._rebuilding.start(0)

    def _rebuild(self) -> None:
        page, focused = self.tabs.currentIndex(), self.focusWidget()
        option = focused.objectName() if focused else ""
        empty(self.body)
        self._build()
        self.tabs.setCurrentIndex(page)
        if option and (control := self.tabs.findChild(QWidget, option)):
            control.setFocus()

    def _build(self) -> None:
        self.setWindowTitle(self.tr("Preferences"))
        content = QWidget()
        self.body.addWidget(content)
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        self.tabs = QTabWidget(content)
        self.tabs.tabBar().setAccessibleName(self.tr("Pages of preferences"))
        self.tabs.addTab(self._rules_page(), self.tr("Rules"))
        self.tabs.addTab(self._playing_page(), self.tr("Playing"))
        self.tabs.addTab(self._status_page(), self.tr("Status line"))
        self.tabs.addTab(CardsPage(self._settings), self.tr("Cards and table"))
        self.tabs.addTab(self._general_page(), self.tr("General"))
        restore = button(self.tr("Restore defaults"), lambda: self._settings.apply(Preferences()))
        fill(layout, self.tabs, row(restore, None, self.close_button(primary=True)))

    def _rules_page(self) -> OptionPage:
        page = OptionPage(self._settings)
        page.compound_choice(
            "finish_automatically",
            self.tr("Finish games automatically"),
            [
                (self.tr("Never"), {"finish_automatically": False}),
                (self.tr("When all is in order"), _finish(early=False)),
                (self.tr("As soon as possible"), _finish(early=True)),
            ],
            self.tr("In order: the free cells are empty, and every column is a single run."),
        )
        page.choice(
            "send_home",
            self.tr("Send cards home by themselves"),
            {
                SendHome.OFF: self.tr("Never"),
                SendHome.SAFE: self.tr("When safe"),
                SendHome.WINDOWS: self.tr("As Windows does"),
            },
            self.tr(
                "A safe card is never needed again. Windows’ way can, very rarely, lose a game."
            ),
        )
        page.choice(
            "run_limit",
            self.tr("Run limit"),
            {RunLimit.LINEAR: self.tr("Linear"), RunLimit.DOUBLING: self.tr("Doubling")},
            self.tr("Linear: an empty column adds one card. Doubling: it doubles their number."),
        )
        page.choice(
            "cells",
            self.tr("Free cells"),
            {count: str(count) for count in (4, 3, 2, 1, 0)},
            self.tr("With fewer than four, many deals cannot be won."),
        )
        presets = []
        for name, preset in (
            (self.tr("Standard"), STANDARD),
            (self.tr("Classic Windows"), CLASSIC_WINDOWS),
        ):
            presets.append(button(name, partial(self._settings.update, **preset)))
        page.add(
            row(label(self.tr("Presets"), wrap=False), None, *presets),
            self.tr("Classic Windows doubles the limit, and sends cards home as Windows does."),
        )
        when = label()
        when.setObjectName("when")
        page.add(when)
        page.follow(lambda preferences: when.setText(self._when_rules_apply(preferences)), when)
        return page

    def _when_rules_apply(self, preferences: Preferences) -> str:
        game = self._live_game()
        if preferences.rules != game.rules:
            words = self.tr(
                "These rules apply from the next deal. This game keeps its own: {rules}."
            )
            return words.format(rules=rules_name(game.rules).lower())
        if game.has_moves:
            return self.tr("A new run limit or number of cells applies from the next deal.")
        return self.tr("No move has been made, so these rules apply at once.")

    def _playing_page(self) -> OptionPage:
        page = OptionPage(self._settings)
        page.check(
            "double_click_to_cell",
            self.tr("Double-click may use a free cell"),
            self.tr("When the card cannot go to its foundation."),
        )
        page.check(
            "one_click",
            self.tr("One click plays a card"),
            self.tr("It goes to its best place: its foundation, a column, or a free cell."),
        )
        page.check("dim_blocked", self.tr("Dim the cards that cannot be picked up"))
        page.check("mark_needed", self.tr("Mark the cards that the foundations need"))
        page.check(
            "winnable_only",
            self.tr("Deal only games that can be won"),
            self.tr("The solver checks each random deal. A deal that you select is never refused."),
        )
        page.check(
            "ask_before_leaving",
            self.tr("Ask before leaving or restarting a game"),
            self.tr("A game that you leave for another deal counts as lost."),
        )
        return page

    def _status_page(self) -> OptionPage:
        page = OptionPage(self._settings)
        page.check(
            "show_moves",
            self.tr("Show the move count"),
            self.tr("Each move, each card sent home and each undo counts as one."),
        )
        par = page.check(
            "show_par",
            self.tr("Show par beside it"),
            self.tr("The shortest known win. A ✓ means that no shorter one exists."),
        )
        page.follow(lambda preferences: par.setEnabled(preferences.show_moves), par)
        page.check(
            "show_difficulty",
            self.tr("Show the deal’s difficulty"),
            self.tr("It comes from how often a simulated, short-sighted player wins the deal."),
        )
        page.check(
            "show_clock",
            self.tr("Show the clock"),
            self.tr("Games are timed even when it is hidden."),
        )
        page.check(
            "live_verdict",
            self.tr("Always show whether I can still win"),
            self.tr("This is help: such games count as wins, but set no records."),
        )
        return page

    def _general_page(self) -> OptionPage:
        page = OptionPage(self._settings)
        page.choice(
            "language",
            self.tr("Language"),
            # A language is named in itself, so that it can be found from any other.
            {
                Language.SYSTEM: self.tr("As the system"),
                Language.ENGLISH: "English",
                Language.FRENCH: "Français",
            },
            self.tr("In French, the court cards show R, D and V."),
        )
        page.choice(
            "window_theme",
            self.tr("Menus and dialogs"),
            {
                WindowTheme.SYSTEM: self.tr("As the system"),
                WindowTheme.LIGHT: self.tr("Light"),
                WindowTheme.DARK: self.tr("Dark"),
            },
        )
        page.choice(
            "speed",
            self.tr("Animation"),
            {
                Speed.OFF: self.tr("Off"),
                Speed.FAST: self.tr("Fast"),
                Speed.NORMAL: self.tr("Normal"),
                Speed.SLOW: self.tr("Slow"),
            },
        )
        page.check("sound", self.tr("Play sounds"))
        volume = with_properties(
            QSlider(Qt.Orientation.Horizontal), objectName="volume", maximum=100, tracking=False
        )
        volume.setSingleStep(5)
        volume.valueChanged.connect(lambda value: self._settings.update(volume=value))
        page.follow(lambda preferences: volume.setValue(preferences.volume), volume)
        page.follow(lambda preferences: volume.setEnabled(preferences.sound), volume)
        page.add_named(self.tr("Volume"), volume)
        return page
