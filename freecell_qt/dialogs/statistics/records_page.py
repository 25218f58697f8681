"""The totals, the records under each set of rules, and the moves of the recent games."""

from PySide6.QtGui import QStandardItem, QStandardItemModel

from freecell_qt.dialogs.statistics.chart import Align
from freecell_qt.dialogs.statistics.lists import row_table
from freecell_qt.dialogs.statistics.moves_chart import MovesChart
from freecell_qt.dialogs.statistics.page import Headline, Page, heading, share_words
from freecell_qt.statistics.overview import Overview, Selection
from freecell_qt.statistics.totals import Totals
from freecell_qt.widgets.parts import fill, quiet_label, row
from freecell_qt.wording.games import clock_words, rules_name
from freecell_qt.wording.summaries import over_par_words

_ROWS_IN_SIGHT = 3


class RecordsPage(Page):
    def build(self) -> None:
        self.headline = Headline(
            self.tr("Played"), self.tr("Won"), self.tr("Streak"), self.tr("Best streak")
        )
        self.records = QStandardItemModel(self)
        names = (
            *(self.tr("Rules"), self.tr("Fewest moves"), self.tr("Mean over par")),
            *(self.tr("Best time"), self.tr("Median time")),
        )
        for column, item in enumerate(_items(*names)):
            self.records.setHorizontalHeaderItem(column, item)
        self.table = row_table(self.tr("Records"), self.records, wide_column=0)
        self.chart = MovesChart(self.tr("Moves in recent games"))
        scope = quiet_label(self.tr("wins with help set none"), wrap=False)
        fill(
            self.body,
            self.headline,
            row(heading(self.table.accessibleName()), None, scope),
            self.table,
            heading(self.chart.accessibleName()),
        )
        self.body.addWidget(self.chart, 1)

    def show_figures(self, figures: Selection, overview: Overview) -> None:
        sums = figures.totals
        won = f"{sums.won} ({share_words(sums.share)})" if sums.share is not None else sums.won
        self.headline.show_values(sums.played, won, sums.streak, sums.best_streak)
        self.chart.show_games(sums.recent)

        # Moves and times under different rules do not compare, so each set has its own row.
        self.records.setRowCount(0)
        for rules, own in overview.by_rules.items():
            if figures is overview.all_rules or figures is own:
                self.records.appendRow(_items(rules_name(rules), *_records(own.totals)))
        rows = min(max(self.records.rowCount(), 1), _ROWS_IN_SIGHT)
        table = self.table
        table.ensurePolished()
        table.setFixedHeight(
            table.horizontalHeader().sizeHint().height()
            + rows * table.verticalHeader().defaultSectionSize()
            + 2 * table.frameWidth()
        )


def _records(sums: Totals) -> list[str]:
    times = (None if ms is None else clock_words(ms) for ms in (sums.best_ms, sums.median_ms))
    values = (sums.fewest_moves, over_par_words(sums.mean_over_par, 1), *times)
    return [str(value or "–") for value in values]


def _items(*texts: str) -> list[QStandardItem]:
    items = [QStandardItem(text) for text in texts]
    for item in items:
        side = Align.AlignLeft if item is items[0] else Align.AlignRight
        item.setTextAlignment(side | Align.AlignVCenter)
        item.setToolTip(item.text())
    return items
