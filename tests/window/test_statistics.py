"""The statistics. Each expected figure is counted from the history that its test writes."""

import csv

import pytest
from PySide6.QtCore import QLocale, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QToolTip

from freecell_qt.coach.study.reasons import Kind
from freecell_qt.engine.deals import deal
from freecell_qt.engine.rules import RunLimit
from freecell_qt.model.mode import State
from freecell_qt.statistics.export import FIELDS
from freecell_qt.storage.reviews import StoredReview, save_review
from freecell_qt.wording.ideas import idea_name
from tests.support.boards import C1, DOUBLING, SPADES, endgame
from tests.support.games import (
    all_rows,
    played,
    store,
    store_many,
    stored_games,
    tamper,
)
from tests.support.player import click_widget, turn_loop, wait_until, words_in
from tests.support.statistics import (
    GAMES,
    cells,
    click_cell,
    open_statistics,
    turn_to,
    write,
    write_a_dozen,
)

pytestmark = pytest.mark.usefixtures("written_figures")


@pytest.fixture
def history():
    write_a_dozen()


def figures(page):
    return [(figure.value.text(), figure.note.text()) for figure in page.headline]


def records(page):
    return [[figure.value.text() for figure in each] for each in page.records.values()]


def charts(page):
    parts = page.levels, page.trend, page.waste, page.moves
    return [part.accessibleName() for part in parts if part.isVisible()]


def bars(widget):
    return [(bar.name, bar.value) for bar in widget.bars]


def test_the_results(launch, history):
    page = open_statistics(launch(9))
    # Six wins and three losses; the first unaided wins are 20, 0, 12 and 4 over par.
    assert figures(page) == [("9", "and 2 unfinished"), ("6", "66%"), ("2", "best 2")]
    assert [(p.deal, p.over_par, p.trend) for p in page.trend.points] == [
        *((1, 20, 20), (2, 0, 10)),
        *((5, 12, pytest.approx(32 / 3)), (7, 4, 9)),
    ]
    assert bars(page.waste) == [
        *((idea_name(Kind.TWICE), "6.0"), ("Undo less", "3.0")),
        *((idea_name(Kind.OTHER), "2.5"), (idea_name(Kind.ROOM), "0.5")),
    ]
    assert bars(page.levels) == [("Easy", "3 of 3"), ("Hard", "1 of 3")]
    assert charts(page) == [
        *("Wins by difficulty", "Where you could save moves", "Moves in recent games")
    ]


def test_a_chart_gives_a_value_on_hover(launch):
    write(*((number, "won", 80 + 4 * number) for number in range(1, 6)))
    page = open_statistics(launch(9))
    page.area.ensureWidgetVisible(page.trend)
    page.trend.repaint()
    dot = QPoint(round(page.trend.x_of(2)), 30)
    QTest.mouseMove(page.window().windowHandle(), page.trend.mapTo(page.window(), dot))
    assert QToolTip.text() == "Deal 3, 1/1/14: +12"
    QToolTip.hideText()
    wait_until(lambda: not QToolTip.isVisible())


def test_the_results_take_in_a_new_review_and_lead_to_practice(launch):
    store(played(1))
    player = launch(9)
    page = open_statistics(player)
    assert bars(page.waste) == []
    player.session.database.write(
        lambda c: save_review(c, stored_games()[0].uid, StoredReview(99, shortest=80, undone=2))
    )
    player.session.reviews.stored.emit()
    wait_until(lambda: bars(page.waste) == [("Undo less", "2.0")])
    turn_loop()  # The new bars move the button.
    page.area.ensureWidgetVisible(page.waste.parent())
    player.push("Practise")
    wait_until(lambda: player.session.mode.state is State.PRACTISING)


def test_a_long_history_is_drawn_in_groups(launch):
    write(*((number, "won", 80 + number % 2 * 10) for number in range(1, 402)))
    page = open_statistics(launch(9))
    # Three wins to a dot. The oldest has deals 1 and 2, and the newest 399, 400 and 401.
    assert [(p.wins, round(p.over_par, 1)) for p in page.trend.points[::133]] == [(2, 5), (3, 6.7)]
    assert records(page)[0][4] == "+5.0"


def test_all_rules_show_by_default_with_their_records_kept_apart(launch, history):
    player = launch(9, run_limit=RunLimit.DOUBLING)
    page = open_statistics(player)
    assert records(page) == [
        ["80", "1:20", "1:27", "+8.5", "+8.0", "1"],
        ["92", "1:32", "1:32", "+12.0", "+12.0", "0"],
    ]
    assert "Records without help · Windows run limit" in words_in(page)
    assert [game.deal for game in page.moves.games] == [1, 2, 3, 4, 11982, 1, 6, 5, 7]
    player.dialog.filter.setFocus()
    player.keys("Down", "Down")
    assert figures(page) == [("1", ""), ("1", "100%"), ("1", "best 1")]
    assert [row[0] for row in records(page)] == ["92"]
    assert [row[1] for row in cells(turn_to(player, GAMES).list)] == ["5"]


def test_a_newcomer_sees_two_pages_and_nothing_empty(launch):
    player = launch(9)
    page = open_statistics(player)
    assert player.dialog.tabs.count() == 2
    assert (figures(page), records(page), charts(page)) == ([("0", "")] * 3, [], [])
    assert not turn_to(player, GAMES).list.isVisible()
    player.keys("Return")
    assert player.dialog is None


@pytest.mark.parametrize("number", [11982, -2])
def test_leaving_an_unwinnable_deal_never_shows_the_streak_as_broken(launch, number):
    store(played(1))
    player = launch(number, ask_before_leaving=False)
    player.type("1a")
    player.keys("Ctrl+Shift+N")
    assert figures(open_statistics(player))[2][0] == "1"


def test_the_list_names_each_result(launch, history):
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


@pytest.mark.parametrize(
    ("column", "first_rows"),
    [
        (1, ["1", "1", "1", "2", "3", "4", "5", "6", "7", "8", "11982", "Own board"]),
        (2, [*["Won"] * 6, "Won with help"]),
        (3, ["1", "5", "10", "12", "30", "40", "80", "84", "85", "90", "92", "100"]),
        (4, ["par", "+4", "+5", "+10", "+12", "+20", ""]),
        (5, ["0:01", "0:05", "0:10"]),
    ],
)
def test_the_list_sorts_both_ways(launch, history, column, first_rows):
    player = launch(9)
    view = open_statistics(player, GAMES).list
    header, orders = view.horizontalHeader(), []
    for _ in range(2):
        click_widget(header, QPoint(header.sectionViewportPosition(column) + 20, 8))
        player.until_idle(player.session.history)
        orders.append([row[column] for row in cells(view)])
    assert orders[0][: len(first_rows)] == first_rows
    assert orders[1] == orders[0][::-1]


def test_only_the_rows_on_show_are_read(launch, monkeypatch):
    store_many(1000)
    player, read = launch(9), []
    summary = player.session.history.summary
    monkeypatch.setattr(player.session.history, "summary", lambda n: read.append(n) or summary(n))
    view = open_statistics(player, GAMES).list
    view.grab()
    assert view.model().rowCount() == 1000
    assert 5 < len(read) < 60


def test_a_board_one_move_from_home_enters_no_statistics(launch):
    player = launch(endgame("KS"))
    player.drag(C1, SPADES)
    assert "enters no statistics" in player.window.win_panel.text
    assert figures(open_statistics(player)) == [("0", "")] * 3


def test_a_listed_game_can_be_played_again_or_studied(launch):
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
    assert lines[1] == separator.join((*first, "Standard run limit"))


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
