"""Reaching the pages of the statistics."""

from tests.support.player import click_widget, wait_until

PROGRESS, RECORDS, DEALS, CALENDAR, GAMES = PAGES = range(5)


def open_statistics(player, page=PROGRESS):
    """Open the dialog, wait for its figures, and return *page*."""
    player.keys("Ctrl+T")
    wait_until(lambda: player.dialog.overview)
    return turn_to(player, page)


def turn_to(player, page):
    bar = player.dialog.tabs.tabBar()
    click_widget(bar, bar.tabRect(page).center())
    return player.dialog.page


def click_cell(view, row, column=0):
    click_widget(view.viewport(), view.visualRect(view.model().index(row, column)).center())


def cells(view):
    model = view.model()
    columns = range(model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]
