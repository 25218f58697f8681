"""The games under way: a few on the front page, and all of them on a page of their own."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QListWidget

from freecell_qt.panels.choose.page import ChooseContents, Page, Requests
from freecell_qt.widgets.boxes import Box
from freecell_qt.widgets.flow import Flow
from freecell_qt.widgets.labels import label, quiet_label
from freecell_qt.widgets.parts import button, column, framed_list, link, row, with_properties
from freecell_qt.wording.summaries import name_words, progress_words, started_words

translate = QCoreApplication.translate
_MOST_IN_FRONT = 3


def under_way_box(contents: ChooseContents, requests: Requests) -> Box:
    games, box = contents.under_way, Box()
    kicker = quiet_label(translate("UnderWay", "Under way"), wrap=False)
    if len(games) > _MOST_IN_FRONT:
        words = translate("UnderWay", "All {count} games ›").format(count=len(games))
        box.body.addLayout(row(kicker, None, link(words, lambda: requests.page.emit(UnderWayPage))))
        games = games[: _MOST_IN_FRONT - 1]
    elif len(games) > 1:
        box.body.addWidget(kicker)
    for game in games:
        name = label(name_words(game), "strong", wrap=False)
        progress = quiet_label(progress_words(game), wrap=False)
        go_on = button(translate("UnderWay", "Continue"), partial(requests.game.emit, game.uid))
        go_on.setAccessibleName(f"{go_on.text()}, {name.text()}")
        go_on.setAccessibleDescription(progress.text())
        names = Flow(*[kicker] * (len(games) == 1), name, progress)
        line = row(column(None, names, None), go_on)
        line.setStretch(0, 1)
        box.body.addLayout(line)
    return box


class UnderWayPage(Page):
    def build(self) -> None:
        self.setAccessibleName(translate("UnderWay", "Under way"))
        self.list = framed_list(with_properties(QListWidget(), uniformItemSizes=True))
        self.list.setAccessibleName(self.accessibleName())
        for game in self.contents.under_way:
            begun = started_words(game.started, with_time=False)
            self.list.addItem(f"{name_words(game)} · {progress_words(game)} · {begun}")
        self.list.setCurrentRow(0)
        self.list.activated.connect(self._go_on)
        go_on = button(translate("UnderWay", "Continue"), self._go_on, primary=True)
        self.setLayout(column(self.list, row(None, go_on)))
        self.setFocusProxy(self.list)

    def _go_on(self) -> None:
        self.requests.game.emit(self.contents.under_way[self.list.currentRow()].uid)
