"""The first page: played, won and streak, and under them only the parts that have data."""

from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from freecell_qt.coach.difficulty import LEVELS
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.dialogs.statistics.bars import Bar, Bars
from freecell_qt.dialogs.statistics.moves_chart import MovesChart
from freecell_qt.dialogs.statistics.trend_chart import TrendChart
from freecell_qt.engine.rules import Rules
from freecell_qt.statistics.progress import TREND_GAMES, UNDONE
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.labels import heading, label, quiet_label
from freecell_qt.widgets.parts import button, column, empty, fill, row, scrolled
from freecell_qt.wording.games import clock_words, level_name, rules_name
from freecell_qt.wording.ideas import idea_name
from freecell_qt.wording.summaries import over_par_words

if TYPE_CHECKING:
    from freecell_qt.statistics.overview import Overview, Selection

FEWEST_FOR_A_CHART = 5


class NamedValue(QWidget):
    """A value under its name. A screen reader hears both, and the note."""

    def __init__(self, name: str, kind: Literal["display", "heading"]) -> None:
        super().__init__()
        self._name, self.value, self.note = quiet_label(name), label(kind=kind), quiet_label()
        lines = column(self._name, self.value, self.note, None)
        lines.setSpacing(0)
        self.setLayout(lines)

    def show_value(self, value: object, note: str = "") -> None:
        self.value.setText("–" if value in (None, "") else str(value))
        self.value.setAccessibleName(f"{self._name.text()} {self.value.text()} {note}".strip())
        self.note.setText(note)
        self.note.setVisible(bool(note))


class ResultsPage(QWidget):
    practice_asked = Signal()

    def __init__(self, tabs: QTabWidget) -> None:
        super().__init__()
        # The frame is made first, because each new parent makes Qt style all its children again.
        tabs.addTab(self, self.tr("Results"))
        body = column()
        self.area = scrolled(body)
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # The arrow keys then scroll it.
        self.area.setAccessibleName(self.tr("Results"))
        self.setLayout(column(self.area))
        names = self.tr("Played"), self.tr("Won"), self.tr("Streak")
        self.headline = [NamedValue(name, "display") for name in names]
        self.welcome = label(
            self.tr("Your records will show here after your first win, and charts after a few."),
            tone="quiet",
        )
        self.welcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.records: dict[Rules, list[NamedValue]] = {}
        self._records = column()
        self.levels = Bars(self.tr("Wins by difficulty"), "good")
        self.trend = TrendChart(self.tr("Moves over par"))
        self.waste = Bars(self.tr("Where you could save moves"), "gold")
        self.moves = MovesChart(self.tr("Moves in recent games"))
        self._key, self._reviewed = quiet_label(), quiet_label()
        practise = button(self.tr("Practise"), self.practice_asked.emit)
        advice = row(self._reviewed, practise)
        advice.setStretch(0, 1)
        self._boxes = {
            part: Box(heading(part.accessibleName()), part, *more)
            for part, *more in (
                (self.levels,),
                (self.trend, self._key),
                (self.waste, advice),
                (self.moves,),
            )
        }
        top = row()
        for figure in self.headline:
            top.addWidget(Box(figure), 1)
        fill(body, top, self._records, *self._boxes.values(), self.welcome)
        body.addStretch(1)
        body.setContentsMargins(0, 10, 0, 0)
        for layout in (body, self._records):
            layout.setSpacing(8)
        for part in (self.welcome, *self._boxes.values()):
            part.hide()

    def show_overview(self, overview: "Overview", rules: Rules | None) -> None:
        figures = overview.by_rules[rules] if rules else overview.all_rules
        totals = figures.totals
        played, won, streak = self.headline
        # Only wins and losses are called played, so that the share is of the number beside it.
        left = totals.played - totals.finished
        played.show_value(totals.finished, self.tr("and %n unfinished", "", left) if left else "")
        # The share is rounded down, so that only a player who has never lost reads 100.
        share = self.tr("{share}%").format(share=100 * totals.won // max(totals.finished, 1))
        won.show_value(totals.won, share if totals.finished else "")
        best = self.tr("best {count}").format(count=totals.best_streak)
        streak.show_value(totals.streak, best if totals.best_streak else "")
        self.welcome.setVisible(not totals.won)

        # Moves and times under different rules do not compare, so each set has its own records.
        empty(self._records)
        self.records = {}
        for each, own in overview.by_rules.items():
            if rules in (None, each) and own.totals.fewest_moves:
                self._add_records(each, own, is_named=len(overview.by_rules) > 1)

        rated = [(lv, totals.wins[lv], totals.wins[lv] + totals.losses[lv]) for lv in LEVELS]
        words = self.tr("{won} of {played}")
        self.levels.show_bars(
            Bar(level_name(level), wins / games, words.format(won=wins, played=games))
            for level, wins, games in rated
            if games
        )
        self.trend.show_points(figures.points)
        self._key.setText(self.trend.key)
        self._show_waste(figures)
        self.moves.show_games(list(totals.recent))
        for part, is_filled in (
            (self.levels, any(bar.share for bar in self.levels.bars)),
            (self.trend, self.trend.count() >= FEWEST_FOR_A_CHART),
            (self.waste, bool(self.waste.bars)),
            (self.moves, self.moves.count() >= FEWEST_FOR_A_CHART),
        ):
            self._boxes[part].setVisible(is_filled)

    def _add_records(self, rules: Rules, figures: "Selection", *, is_named: bool) -> None:
        totals, recent = figures.totals, self.tr("Over par, last {count}")
        values = {
            self.tr("Fewest moves"): totals.fewest_moves,
            self.tr("Best time"): clock_words(totals.best_ms or 0),
            self.tr("Median time"): clock_words(totals.median_ms or 0),
            self.tr("Mean over par"): over_par_words(totals.mean_over_par, 1),
            recent.format(count=TREND_GAMES): over_par_words(figures.recent_over_par, 1),
            self.tr("Deals won at par"): len(totals.deals_at_par),
        }
        grid = QGridLayout()
        self.records[rules] = [NamedValue(name, "heading") for name in values]
        for place, (figure, value) in enumerate(
            zip(self.records[rules], values.values(), strict=True)
        ):
            grid.addWidget(figure, *divmod(place, 3))
            grid.setColumnStretch(place % 3, 1)
            figure.show_value(value)
        name = self.tr("Records without help") + (f" · {rules_name(rules)}" if is_named else "")
        self._records.addWidget(Box(heading(name), grid))

    def _show_waste(self, figures: "Selection") -> None:
        names = {kind.value: idea_name(kind) for kind in Kind} | {UNDONE: self.tr("Undo less")}
        most = max(figures.waste.values(), default=1)
        self.waste.show_bars(
            Bar(names[kind], mean / most, QLocale().toString(mean, "f", 1))
            for kind, mean in figures.waste.items()
            if kind in names
        )
        words = self.tr("Moves a game, in your last %n analysed win(s)", "", figures.reviewed)
        self._reviewed.setText(words)
