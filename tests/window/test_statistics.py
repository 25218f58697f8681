"""The statistics. Each expected figure is counted by hand from the history above its test."""

import csv
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QToolTip

from freecell_qt.dialogs.statistics.tile import Look
from freecell_qt.engine.deals import deal, deal_of_the_day
from freecell_qt.engine.rules import RunLimit
from freecell_qt.model.mode import State
from freecell_qt.solver.analysis import Verdict
from freecell_qt.statistics.export import FIELDS
from freecell_qt.storage import paths
from freecell_qt.storage.connections import open_for_writing
from freecell_qt.storage.deal_facts import DealFacts
from freecell_qt.storage.reviews import StoredReview, save_review
from tests.support.boards import C1, DOUBLING, SPADES, endgame
from tests.support.games import (
    all_rows,
    played,
    store,
    store_facts,
    store_many,
    stored_games,
    tamper,
)
from tests.support.player import click_widget, wait_until, words_in
from tests.support.statistics import (
    CALENDAR,
    DEALS,
    GAMES,
    RECORDS,
    cells,
    click_cell,
    open_statistics,
    turn_to,
)

TODAY = date(2027, 3, 10)


@pytest.fixture(autouse=True)
def _keep_the_written_figures(monkeypatch, set_today):
    """The histories below have made-up pars and reviews, which no background work may replace."""
    set_today(TODAY)
    monkeypatch.setattr("freecell_qt.model.analysis.backlog._REST_MS", 10**8)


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


@pytest.fixture
def history():
    write(
        (1, "won", 100),
        (2, "won", 80),
        (3, "lost", 30),
        (4, "won", 85, {"aided": True}),
        (1, "lost", 10),  # She had won this deal: no loss.
        (11982, "lost", 12),  # It breaks no streak.
        (1, "won", 90),  # It is not her first win.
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


def figures(page):
    return [figure.text() for figure in page.headline.figures.values()]


def bars(widget):
    return [(bar.name, bar.value) for bar in widget.bars]


def test_progress(launch, history):
    page = open_statistics(launch(9))
    # Six wins and three losses; the first unaided wins are 20, 0, 12 and 4 over par.
    assert figures(page) == ["66%", "2", "+9", "1"]
    assert [(p.deal, p.over_par, p.trend) for p in page.chart.points] == [
        *((1, 20, 20), (2, 0, 10)),
        *((5, 12, pytest.approx(32 / 3)), (7, 4, 9)),
    ]
    assert bars(page.waste) == [
        *(("Cards moved twice", "6.0"), ("Undone moves", "3.0")),
        *(("Short of room", "0.5"), ("Other", "2.5")),
    ]
    assert bars(page.levels) == [
        *(("Easy", "3 of 3"), ("Medium", "–")),
        *(("Hard", "1 of 3"), ("Expert", "–")),
    ]
    dot = QPoint(round(page.chart.x_of(2)), 30)
    QTest.mouseMove(page.window().windowHandle(), page.chart.mapTo(page.window(), dot))
    assert QToolTip.text() == "Deal 5, 1/1/14: +12"
    QToolTip.hideText()
    wait_until(lambda: not QToolTip.isVisible())


def test_progress_takes_in_a_new_review_and_leads_to_practice(launch):
    store(played(1))
    player = launch(9)
    page = open_statistics(player)
    assert bars(page.waste) == []
    player.session.database.write(
        lambda c: save_review(c, stored_games()[0].uid, StoredReview(99, shortest=80, undone=2))
    )
    player.session.reviews.stored.emit()
    wait_until(lambda: bars(page.waste) == [("Undone moves", "2.0")])
    player.push("Practise five positions")
    wait_until(lambda: player.session.mode.state is State.PRACTISING)


def test_a_long_history_is_drawn_in_groups(launch):
    write(*((number, "won", 80 + number % 2 * 10) for number in range(1, 402)))
    page = open_statistics(launch(9))
    # Three wins to a dot. The oldest has deals 1 and 2, and the newest 399, 400 and 401.
    assert [(p.wins, round(p.over_par, 1)) for p in page.chart.points[::133]] == [(2, 5), (3, 6.7)]
    assert figures(page)[2] == "+5"


def test_all_rules_show_by_default_with_their_records_kept_apart(launch, history):
    player = launch(9, run_limit=RunLimit.DOUBLING)
    page = open_statistics(player, RECORDS)
    assert figures(page) == ["11", "6 (66%)", "2", "2"]
    assert cells(page.table) == [
        ["Linear run limit", "80", "+8.5", "1:20", "1:27"],
        ["Doubling run limit", "92", "+12.0", "1:32", "1:32"],
    ]
    assert [game.deal for game in page.chart.games] == [1, 2, 3, 4, 11982, 1, 6, 5, 7]
    player.dialog.filter.setFocus()
    player.keys("Down", "Down")
    assert figures(page) == ["1", "1 (100%)", "1", "1"]
    assert [row[0] for row in cells(page.table)] == ["Doubling run limit"]


def test_a_newcomer_sees_every_page(launch):
    player = launch(9)
    assert figures(open_statistics(player)) == ["–", "0", "–", "0"]
    for page in (RECORDS, DEALS, CALENDAR, GAMES):
        assert not turn_to(player, page).grab().isNull()
    player.keys("Return")
    assert player.dialog is None


@pytest.mark.parametrize("number", [11982, -2])
def test_leaving_an_unwinnable_deal_never_shows_the_streak_as_broken(launch, number):
    store(played(1))
    player = launch(number, ask_before_leaving=False)
    player.type("1a")
    player.keys("Ctrl+Shift+N")
    assert figures(open_statistics(player))[1] == "1"


def test_the_map_shows_each_deal_and_plays_any(launch, history):
    player = launch(9)
    page = open_statistics(player, DEALS)
    assert [tile.look for tile in page.grid.tiles[:9]] == [
        *(Look.WON, Look.AT_PAR, Look.NOT_YET_WON, Look.WITH_HELP, Look.WON),
        *(Look.NOT_YET_WON, Look.WON, Look.NOT_YET_WON, Look.BLANK),
    ]
    assert (page.counts.text(), page.to_try_again.stringList()) == ("5 won", ["6", "3"])
    assert page.action()[0] == "Play deal 3"
    click_cell(page.list, 0)
    spoken = page.grid.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Deal 6, not yet won"
    click_cell(page.grid, 1, 2)
    player.keys("PgDown", "Right", "Down")
    assert page.title.text() == "Deals 201 to 400"
    player.keys("Return")
    assert (player.dialog, player.position) == (None, deal(244))


def daily(day, result, moves, begun=None, **others):
    started = f"2027-03-{begun or day:02}T12:00:00+00:00"
    when = date(2027, 3, day)
    return (
        deal_of_the_day(when),
        result,
        moves,
        {"day": str(when), "started": started, "late": bool(begun), **others},
    )


def test_the_calendar_shows_each_day_and_a_missed_one_is_played_late(launch):
    write(
        daily(2, "won", 99),
        daily(3, "playing", 4),
        daily(5, "won", 91, begun=6),
        daily(6, "won", 80),
        daily(7, "playing", 9),
        daily(8, "won", 85, aided=True),
        daily(9, "won", 96),
    )
    excused = deal_of_the_day(date(2027, 3, 7))
    tamper(f"UPDATE facts SET verdict = 'lost' WHERE deal = {excused}")
    player = launch(9)
    page = open_statistics(player, CALENDAR)
    # The 6th, the 8th and the 9th: the 7th is excused, the 5th was late, and today is not over.
    assert (page.title.text(), page.run.text()) == ("March 2027", "3 days in a row")
    assert [(t.look, t.figure, t.note, t.is_enabled) for t in filter(None, page.grid.tiles)][
        :11
    ] == [
        (Look.OPEN, "", "", True),
        (Look.WON, "+19", "", True),
        (Look.NOT_YET_WON, "", "", True),
        (Look.OPEN, "", "", True),
        (Look.WON, "+11", "late", True),
        (Look.AT_PAR, "par", "", True),
        (Look.UNWINNABLE, "", "", True),
        (Look.WITH_HELP, "", "", True),
        (Look.WON, "+16", "", True),
        (Look.OPEN, "", "", True),
        (Look.BLANK, "", "", False),
    ]
    page.grid.setFocus()
    player.keys("Right", "PgDown")
    assert page.action()[0] == "Play today’s deal"
    player.keys("PgUp", "Left")
    player.push("Play the deal of 9 February")
    player.type("1a")
    assert player.model.game.deal == deal_of_the_day(date(2027, 2, 9))
    assert cells(open_statistics(player, GAMES).list)[0][1] == "Daily, 9 February (late)"


def test_a_missed_day_whose_deal_is_unwinnable_is_excused_unopened(launch):
    write(daily(7, "won", 90), daily(9, "won", 90))
    assert open_statistics(launch(9), CALENDAR).run.text() == "1 day in a row"
    assert open_statistics(launch(9, cells=0), CALENDAR).run.text() == "2 days in a row"


def test_the_list_names_each_result_and_sorts(launch, history):
    page = open_statistics(launch(9), GAMES)
    assert [row[1:] for row in cells(page.list)[4:11]] == [
        ["Own board", "Won", "1", "", "0:01"],
        ["1", "Won", "90", "+10", "1:30"],
        ["11982", "Unwinnable", "12", "", "0:12"],
        ["1", "Left", "10", "", "0:10"],
        ["4", "Won with help", "85", "+5", "1:25"],
        ["3", "Lost", "30", "", "0:30"],
        ["2", "Won", "80", "par", "1:20"],
    ]
    header = page.list.horizontalHeader()
    click_widget(header, QPoint(header.sectionViewportPosition(4) + 20, 8))
    assert [row[4] for row in cells(page.list)[:7]] == ["par", "+4", "+5", "+10", "+12", "+20", ""]


def test_a_long_list_is_sorted_in_steps(launch, history, monkeypatch):
    monkeypatch.setattr("freecell_qt.dialogs.statistics.games_table._GAMES_A_STEP", 5)
    page = open_statistics(launch(9), GAMES)
    header = page.list.horizontalHeader()
    click_widget(header, QPoint(header.sectionViewportPosition(3) + 20, 8))
    moves = ["1", "5", "10", "12", "30", "40", "80", "84", "85", "90", "92", "100"]
    wait_until(lambda: [row[3] for row in cells(page.list)] == moves)


def test_a_board_one_move_from_home_enters_no_statistics(launch):
    player = launch(endgame("KS"))
    player.drag(C1, SPADES)
    assert "enters no statistics" in player.window.win_panel.text
    assert figures(open_statistics(player, RECORDS))[:2] == ["0", "0"]


def test_a_listed_game_can_be_played_again_or_reviewed(launch):
    store(played(30), played(4), played(200))
    player = launch(9)
    click_cell(open_statistics(player, GAMES).list, 2)
    player.push("Play again")
    assert (player.position, player.model.game.deal) == (deal(30), 30)
    click_cell(open_statistics(player, GAMES).list, 1)
    player.push("Study")
    assert player.study.game.log == played(4).log
    assert not player.model.game.aided


def test_looking_at_the_game_that_waits_is_no_help(launch):
    player = launch(9)
    player.type("1a")
    player.keys("Ctrl+Shift+D")
    open_statistics(player, GAMES)
    player.push("Study")
    player.keys("Esc", "Ctrl+Shift+D")
    assert (player.model.game.deal, player.model.game.aided) == (9, False)


def test_one_bad_game_does_not_hide_the_others(launch):
    store(played(1), played(2), played(3))
    player = launch(9)
    tamper("UPDATE games SET move_count = 'many', checksum = NULL WHERE deal = 2")
    assert [row[1] for row in cells(open_statistics(player, GAMES).list)] == ["3", "1"]
    assert player.dialog.remark.text() == "1 damaged game was left out."


def test_select_deal_knows_what_was_won(launch):
    store(played(1), played(2, aided=True), played(3, won=False), played(4))
    player = launch(1)
    player.keys("Ctrl+D")
    assert f"at best in {played(1).move_count} moves" in player.dialog.remark.text()
    player.type("2")
    assert player.dialog.remark.text() == "You have won this deal, with help."
    player.push("First not yet won: 3")
    player.push("Play")
    assert player.model.game.deal == 3


def export(player, path, *, for_programs=False):
    open_statistics(player, GAMES)
    player.push("Export CSV…")
    player.type(str(path))
    if for_programs:
        if QApplication.activePopupWidget():  # The list of names that begin so.
            player.keys("Esc")
        player.dialog.findChild(QComboBox, "fileTypeCombo").setFocus()
        player.keys("Down")
    player.keys("Return")


@pytest.mark.parametrize(("system", "separator"), [("en_GB", ","), ("de_DE", ";")])
def test_a_spreadsheet_gets_one_line_a_game(
    launch, history, tmp_path, monkeypatch, system, separator
):
    player = launch(9)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    export(player, tmp_path / "out.csv")
    wait_until(lambda: "exported" in player.dialog.remark.text())
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert len(lines) == 13
    first = ("2014-01-01 01:00:00", "1", "Won", "100", "80", "20", "100", "easy", "")
    assert lines[1] == separator.join((*first, "Linear run limit"))


def test_the_released_csv_is_the_other_file_type(launch, tmp_path):
    store(played(1), played(2, DOUBLING, won=False))
    player = launch(9)
    export(player, tmp_path / "out.csv", for_programs=True)
    wait_until(lambda: "exported" in player.dialog.remark.text())
    with (tmp_path / "out.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert tuple(rows[0]) == FIELDS
    assert [(row["result"], row["run_limit"]) for row in rows] == [
        *(("won", "linear"), ("playing", "doubling"))
    ]


def test_reset_asks_keeps_a_backup_and_spares_the_game_in_progress(launch, home):
    store(played(1), played(2))
    player = launch(9)
    player.type("1a")
    page = open_statistics(player, GAMES)
    player.push("Reset…")
    player.keys("Return")
    assert len(stored_games()) == 3
    player.push("Reset…")
    player.push("Reset")
    wait_until(lambda: len(cells(page.list)) == 1)
    (backup,) = home.glob("games-backup-*.sqlite3")
    assert str(backup) in words_in(player.dialog)
    assert (len(all_rows(backup)), [game.deal for game in stored_games()]) == (3, [9])
    assert launch().move_count == 1
