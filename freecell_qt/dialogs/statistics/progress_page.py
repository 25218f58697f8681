"""The first page: four figures, her moves over par through time, and two sets of bars."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QGridLayout

from freecell_qt.coach.difficulty import Difficulty
from freecell_qt.dialogs.statistics.bars import Bar, Bars
from freecell_qt.dialogs.statistics.chart import AMBER
from freecell_qt.dialogs.statistics.page import Headline, Page, heading, share_words
from freecell_qt.dialogs.statistics.trend_chart import TrendChart
from freecell_qt.statistics.overview import Overview, Selection
from freecell_qt.statistics.progress import TREND_GAMES, UNDONE, Progress
from freecell_qt.widgets.parts import Choice, quiet_label, row
from freecell_qt.wording.cards import sentence
from freecell_qt.wording.games import difficulty_name
from freecell_qt.wording.summaries import over_par_words

_MOST_BARS = 5


class ProgressPage(Page):
    def build(self) -> None:
        recent = self.tr("Over par, last {count}").format(count=TREND_GAMES)
        self.headline = Headline(self.tr("Won"), self.tr("Streak"), recent, self.tr("At par"))
        self.chart = TrendChart(self.tr("Moves over par"))
        self.waste = Bars(self.tr("Where the extra moves of a game go"), _MOST_BARS, AMBER)
        self.waste.empty_words = self.tr("This fills as your wins are reviewed.")
        self.levels = Bars(self.tr("Wins by difficulty"), _MOST_BARS)
        bars = QGridLayout()
        bars.setHorizontalSpacing(22)
        for column, (each, stretch) in enumerate(((self.waste, 4), (self.levels, 3))):
            bars.addWidget(heading(each.accessibleName()), 0, column)
            bars.addWidget(each, 1, column)
            bars.setColumnStretch(column, stretch)
        scope = quiet_label(self.tr("first wins, without help"), wrap=False)
        self.body.addLayout(self.headline)
        self.body.addSpacing(4)
        self.body.addLayout(row(heading(self.chart.accessibleName()), None, scope))
        self.body.addWidget(self.chart, 3)
        self.body.addSpacing(4)
        self.body.addLayout(bars, 1)

    def show_figures(self, figures: Selection, overview: Overview) -> None:
        statistics, progress = figures.totals, figures.progress
        self.headline.show_values(
            share_words(statistics.share),
            statistics.streak,
            over_par_words(progress.recent_over_par),
            figures.deals.at_par,
        )
        self.chart.show_points(progress.points)
        self.waste.show_bars(self._waste_bars(progress))
        self.waste.setToolTip(
            self.tr("The mean of your last %n reviewed win(s)", "", progress.reviewed)
        )
        self.levels.show_bars(
            [
                Bar(
                    sentence(difficulty_name(Difficulty(level))),
                    won / played if played else 0,
                    self.tr("{won} of {played}").format(won=won, played=played) if played else "–",
                )
                for level, (won, played) in progress.by_difficulty.items()
            ]
        )

    def action(self) -> Choice:
        return self.tr("Practise five positions"), self.requests.practice.emit

    def _waste_bars(self, progress: Progress) -> list[Bar]:
        names = {
            "twice": self.tr("Cards moved twice"),
            UNDONE: self.tr("Undone moves"),
            "needless": self.tr("Needless moves"),
            "split": self.tr("Runs split up"),
            "room": self.tr("Short of room"),
            "early": self.tr("Home too soon"),
        }
        kinds = [kind for kind in progress.waste if kind in names]
        if len(progress.waste) > min(len(kinds), _MOST_BARS):
            del kinds[_MOST_BARS - 1 :]  # The last bar is for all the rest.
        moves = {names[kind]: progress.waste[kind] for kind in kinds}
        if rest := sum(mean for kind, mean in progress.waste.items() if kind not in kinds):
            moves[self.tr("Other")] = rest
        most = max(moves.values(), default=0)
        return [
            Bar(name, mean / most, QLocale().toString(mean, "f", 1)) for name, mean in moves.items()
        ]
