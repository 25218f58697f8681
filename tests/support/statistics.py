"""Reaching the pages of the statistics, and writing histories for them."""

from contextlib import closing
from datetime import date

from freecell_qt.engine.deals import deal_of_the_day
from freecell_qt.solver.analysis import Verdict
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.deal_facts import DealFacts
from freecell_qt.storage.reviews import StoredReview, save_review
from tests.support.games import store_facts, store_many, stored_games
from tests.support.player import click_widget, wait_until

RESULTS, GAMES = PAGES = range(2)
TODAY = date(2027, 3, 10)


def open_statistics(player, page=RESULTS):
    """Open the dialog, wait for its figures, and return *page*."""
    player.keys("Ctrl+T")
    wait_until(lambda: player.dialog.overview)
    return turn_to(player, page)


def turn_to(player, page):
    bar = player.dialog.tabs.tabBar()
    click_widget(bar, bar.tabRect(page).center())
    player.until_idle(player.session.history)
    return player.dialog.tabs.currentWidget()


def click_cell(view, row, column=0):
    click_widget(view.viewport(), view.visualRect(view.model().index(row, column)).center())


def cells(view):
    model = view.model()
    columns = range(model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def write(*games):
    """Store summaries: a deal, a result, a move count, and other columns. Every par is 80."""
    store_many(len(games))
    with closing(open_for_writing(paths.database())) as connection, connection:
        for game_id, (number, result, moves, *others) in enumerate(games, 1):
            row = {"deal": number, "result": result, "move_count": moves, "aided": False}
            row |= {"clock_ms": moves * 1000, "checksum": None, "place": None}
            row |= {"noted_par": None if number in (None, 11982) else 80}
            row |= {"ended": None} if result == "playing" else {}
            row.update(*others)
            assignments = ", ".join(f"{name} = :{name}" for name in row)
            connection.execute(f"UPDATE games SET {assignments} WHERE id = {game_id}", row)
        connection.execute(
            "INSERT OR IGNORE INTO facts (deal, run_limit, cells, verdict) SELECT deal, run_limit,"
            " cells, iif(deal = 11982, 'lost', 'winnable') FROM games WHERE deal IS NOT NULL"
        )


def write_a_dozen():
    write(
        (1, "won", 100),
        (2, "won", 80),
        (3, "lost", 30),
        (4, "won", 85, {"aided": True}),
        (1, "lost", 10),  # This deal was won before: no loss.
        (11982, "lost", 12),  # It breaks no streak.
        (1, "won", 90),  # It is not a first win.
        (None, "won", 1),  # A board counts nowhere.
        (6, "lost", 40),
        (5, "won", 92, {"run_limit": "doubling"}),
        (7, "won", 84),
        (8, "playing", 5),
    )
    for number, level in ((1, "easy"), (2, "easy"), (3, "hard"), (4, "hard"), (6, "hard")):
        store_facts(number, DealFacts(Verdict.WINNABLE, rater=1, level=level))
    games = stored_games()
    with closing(open_for_writing(paths.database())) as connection:
        for place, undone, costs in (
            (0, 6, {"twice": 9, "other": 5}),
            (2, 20, {"twice": 20}),  # It was lost.
            (10, 0, {"twice": 3, "room": 1}),
        ):
            review = StoredReview(99, shortest=80, undone=undone, costs=costs)
            save_review(connection, games[place].uid, review)


def daily(day, result, moves, begun=None, **others):
    started = f"2027-03-{begun or day:02}T12:00:00+00:00"
    when = date(2027, 3, day)
    return (
        deal_of_the_day(when),
        result,
        moves,
        {"day": str(when), "started": started, "late": bool(begun), **others},
    )
