"""A month of daily deals, and the run of days."""

from calendar import Calendar, monthrange
from datetime import date

from PySide6.QtCore import QLocale, Qt

from freecell_qt.dialogs.statistics.page import Page, heading
from freecell_qt.dialogs.statistics.tile import Look, Tile, legend
from freecell_qt.dialogs.statistics.tile_grid import TileGrid
from freecell_qt.statistics.dailies import Dailies
from freecell_qt.statistics.overview import Overview, Selection
from freecell_qt.storage.games import Result
from freecell_qt.widgets.parts import Choice, quiet_label, row
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.games import day_words
from freecell_qt.wording.language import spoken_locale
from freecell_qt.wording.summaries import over_par_words

_WEEK = 7


class CalendarPage(Page):
    follows_rules = False  # A daily deal counts under any rules.

    def build(self) -> None:
        self._dailies = Dailies({}, (), 0)
        self._days: list[date] = []  # Of the whole weeks on show.
        self._names = {
            Look.WON: self.tr("won"),
            Look.AT_PAR: self.tr("at par"),
            Look.WITH_HELP: self.tr("with help"),
            Look.NOT_YET_WON: self.tr("not yet won"),
            Look.UNWINNABLE: self.tr("unwinnable, so excused"),
        }
        self.title, self.run = heading(), quiet_label(wrap=False)
        self.grid = TileGrid(self.tr("Daily deals"), _WEEK, Qt.Orientation.Horizontal, self._words)
        self.grid.chosen.connect(self.action_changed)
        self.grid.turned.connect(self._turn)
        self.grid.doubleClicked.connect(self._play)
        self._turns = self.grid.turn_buttons(self.tr("Previous month"), self.tr("Next month"))
        self.body.addLayout(row(self.title, None, self.run, *self._turns))
        self.body.addWidget(self.grid, 1)
        self.body.addLayout(legend(self._names))

    @property
    def day(self) -> date:
        """The one that is chosen."""
        return self._days[self.grid.place] if self._days else self.today

    def show_figures(self, figures: Selection, overview: Overview) -> None:
        self._dailies = overview.dailies
        run = overview.dailies.run
        self.run.setText(self.tr("%n day(s) in a row", "", run) if run else "")
        self._go_to(self.day)

    def action(self) -> Choice:
        if self.day == self.today:
            return self.tr("Play today’s deal"), self._play
        return self.tr("Play the deal of {day}").format(day=day_words(self.day)), self._play

    def _turn(self, months: int) -> None:
        year, month = divmod(12 * self.day.year + self.day.month - 1 + months, 12)
        last = monthrange(year, month + 1)[1]
        self._go_to(min(date(year, month + 1, min(self.day.day, last)), self.today))

    def _go_to(self, chosen: date) -> None:
        locale = spoken_locale()
        weeks = Calendar(QLocale().firstDayOfWeek().value - 1)
        self._days = list(weeks.itermonthdates(chosen.year, chosen.month))
        tiles = [self._tile(day) if day.month == chosen.month else None for day in self._days]
        short = QLocale.FormatType.ShortFormat
        names = [locale.standaloneDayName(day.isoweekday(), short) for day in self._days[:_WEEK]]
        self.grid.show_tiles(tiles, names, self._days.index(chosen))
        self.title.setText(f"{sentence(locale.standaloneMonthName(chosen.month))} {chosen.year}")
        self._turns[1].setEnabled(chosen < self.today.replace(day=1))

    def _tile(self, day: date) -> Tile:
        game, number = self._dailies.best.get(day), str(day.day)
        if day > self.today:
            return Tile(Look.BLANK, number, is_enabled=False)
        if self._dailies.is_excused(day):
            return Tile(Look.UNWINNABLE, number)
        if game is None:
            return Tile(Look.OPEN, number)
        note = self.tr("late") if game.is_late else ""
        if game.result is not Result.WON:
            return Tile(Look.NOT_YET_WON, number, note=note)
        if game.aided:
            return Tile(Look.WITH_HELP, number, note=note)
        look = Look.AT_PAR if game.over_par is not None and game.over_par <= 0 else Look.WON
        return Tile(look, number, over_par_words(game.over_par) or self.tr("won"), note)

    def _words(self, place: int) -> str:
        day = self._days[place]
        tile = self._tile(day)
        standing = self._names.get(tile.look, self.tr("not played") if tile.is_enabled else "")
        figure = tile.figure if tile.look is Look.WON and tile.figure != standing else ""
        return ", ".join(filter(None, (day_words(day), standing, figure, tile.note)))

    def _play(self) -> None:
        self.requests.day.emit(self.day)
