"""Pauses, studies and searches, and what must and must not end them."""

import csv
import threading

import pytest

from freecell_qt.cli.sources import request_of
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.model.mode import State
from freecell_qt.preferences.options import Language
from tests.support.games import played, store
from tests.support.player import wait_until
from tests.support.statistics import GAMES, open_statistics


def test_the_clock_runs_on_through_a_pasted_copy_of_the_game(launch):
    player = launch(617)
    player.type("1a")
    player.keys("Ctrl+Shift+C", "Ctrl+V")
    wait_until(lambda: player.session.mode.state is State.STUDYING)
    player.keys("Right")
    assert player.model.clock.is_running
    player.paste("#1\n1a")
    assert not player.model.clock.is_running


def test_escape_cancels_the_search_for_a_deal(launch, monkeypatch):
    may_answer = threading.Event()
    player = launch(617, ask_before_leaving=False)
    monkeypatch.setattr("freecell_qt.model.dealer.find_deal", lambda *_: may_answer.wait(60) and 5)
    player.type("1a")
    player.keys("Ctrl+N")
    wait_until(lambda: player.notice == "Looking for such a deal…")
    player.keys("Esc")
    may_answer.set()
    player.until_idle(player.session.dealer)
    assert (player.model.game.deal, player.move_count, player.notice) == (617, 1, "")


@pytest.mark.parametrize("then_quit", [False, True])
def test_an_export_outlives_its_dialog(launch, monkeypatch, tmp_path, then_quit):
    from freecell_qt.model import history

    may_write, save_text = threading.Event(), history.save_text
    monkeypatch.setattr(history, "save_text", lambda *what: may_write.wait(60) and save_text(*what))
    store(played(1), played(2))
    player = launch(9)
    open_statistics(player, GAMES)
    player.push("Export CSV…")
    player.type(str(tmp_path / "out.csv"))
    player.keys("Return")
    player.push("Close")
    may_write.set()
    if then_quit:
        player.quit()
    else:
        wait_until(lambda: player.notice == "Your games were exported.")
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
        assert len(list(csv.reader(file))) == 3


@pytest.mark.parametrize("change", [{"language": Language("fr")}, {"run_limit": RunLimit.DOUBLING}])
@pytest.mark.parametrize("state", [State.PAUSED, State.STUDYING])
def test_a_preference_ends_neither_a_pause_nor_a_study(launch, change, state):
    player = launch(617)
    if state is State.PAUSED:
        player.keys("Ctrl+P")
    else:
        player.paste("#1\n1a 2b")
        player.keys("Right")
    shown = player.table.position
    player.prefer(**change)
    assert (player.session.mode.state, player.table.position) == (state, shown)
    assert player.window.pause_cover.isVisible() is (state is State.PAUSED)
    player.keys("Esc")
    assert player.session.mode.state is State.PLAYING
    assert player.table.rules == player.session.settings.preferences.rules


def test_a_record_has_the_players_rules_by_paste_and_by_file(launch, tmp_path):
    (file := tmp_path / "game.txt").write_text("#617\n1a 2b")
    player = launch(request_of(None, str(file)), run_limit=RunLimit.DOUBLING, cells=3)
    wait_until(lambda: player.session.mode.state is State.STUDYING)
    assert player.table.rules == Rules(RunLimit.DOUBLING, 3)
    player.keys("Esc")
    player.paste(file.read_text())
    assert player.table.rules == Rules(RunLimit.DOUBLING, 3)


def test_a_move_is_saved_before_the_table_hears_of_it_even_after_a_study(launch):
    player = launch(617)
    player.paste("#1\n1a")
    player.keys("Esc")
    saved, follow = [], player.table.follow

    def spy(*change):
        saved.append(player.session.recorder.live.entries_saved)
        follow(*change)

    player.table.follow = spy
    player.type("1a")
    assert saved == [1]
