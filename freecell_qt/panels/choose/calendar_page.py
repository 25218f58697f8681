"""A month of daily deals, and the run of days."""

from calendar import Calendar, monthrange
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, Qt

from freecell_qt.panels.choose.page import Page
from freecell_qt.panels.choose.tile import Tile, legend, result_names
from freecell_qt.panels.choose.tile_grid import TileGrid
from freecell_qt.statistics.dailies import Dailies
from freecell_qt.statistics.deal_map import DealResult, result_of
from freecell_qt.storage.days import today
from freecell_qt.widgets.labels import heading, quiet_label
from freecell_qt.widgets.parts import button, column, row
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.games import day_words, run_of_days_words
from freecell_qt.wording.language import spoken_locale
from freecell_qt.wording.summaries import over_par_words

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview

_WEEK = 7


class CalendarPage(Page):
    def build(self) -> None:
        self.setAccessibleName(self.tr("Daily deals"))
        self._dailies = Dailies({}, (), 0)
        self._today = today()  # As the page shows it.
        self._days: list[date] = []  # Of the whole weeks on show.
        self.title, self.run = heading(wrap=False), quiet_label(wrap=False)
        self.play = button("", self._play, primary=True)
        self.grid = TileGrid(self.accessibleName(), _WEEK, Qt.Orientation.Horizontal, self._words)
        self.grid.chosen.connect(self._name_day)
        self.grid.turned.connect(self._turn)
        self.grid.activated.connect(self._play)
        self._turns = self.grid.turn_buttons(self.tr("Previous month"), self.tr("Next month"))
        head = row(self.title, self.run, None, *self._turns)
        self.setLayout(column(head, self.grid, row(legend(), self.play)))
        self.setFocusProxy(self.grid)
        self._go_to(self._today)

    @property
    def day(self) -> date:
        """The one that is chosen. "Today" stays today, if the page is left open overnight."""
        chosen = self._days[self.grid.place]
        return today() if chosen == self._today else chosen

    def show_overview(self, overview: "Overview") -> None:
        chosen, self._today, self._dailies = self.day, today(), overview.dailies
        self.run.setText(run_of_days_words(overview.dailies.run))
        self._go_to(min(chosen, self._today))

    def _name_day(self) -> None:
        other = self.tr("Play the deal of {day}").format(day=day_words(self.day))
        self.play.setText(self.tr("Play today’s deal") if self.day == today() else other)

    def _turn(self, months: int) -> None:
        year, month = divmod(12 * self.day.year + self.day.month - 1 + months, 12)
        last = monthrange(year, month + 1)[1]
        self._go_to(min(date(year, month + 1, min(self.day.day, last)), self._today))

    def _go_to(self, chosen: date) -> None:
        locale = spoken_locale()
        weeks = Calendar(QLocale().firstDayOfWeek().value - 1)
        self._days = list(weeks.itermonthdates(chosen.year, chosen.month))
        tiles = [self._tile(day) if day.month == chosen.month else None for day in self._days]
        short = QLocale.FormatType.ShortFormat
        names = [locale.standaloneDayName(day.isoweekday(), short) for day in self._days[:_WEEK]]
        self.grid.show_tiles(tiles, names, self._days.index(chosen))
        self.title.setText(f"{sentence(locale.standaloneMonthName(chosen.month))} {chosen.year}")
        self._turns[1].setEnabled(chosen < self._today.replace(day=1))

    def _tile(self, day: date) -> Tile:
        game, number = self._dailies.best.get(day), str(day.day)
        if day > self._today:
            return Tile(None, number, is_enabled=False)
        if self._dailies.is_excused(day):
            return Tile(DealResult.UNWINNABLE, number)
        if game is None:
            return Tile(None, number)
        figure = over_par_words(game.over_par) if game.sets_records else ""
        return Tile(result_of(game), number, figure, self.tr("late") if game.is_late else "")

    def _words(self, place: int, tile: Tile) -> str:
        result = result_names()[tile.result] if tile.is_enabled else ""
        if tile.result is DealResult.UNWINNABLE:
            result = self.tr("it cannot be won, so your run of days goes on")
        figure = tile.figure if tile.result is DealResult.WON else ""
        return ", ".join(filter(None, (day_words(self._days[place]), result, figure, tile.note)))

    def _play(self) -> None:
        self.requests.day.emit(self.day)
