"""A search that is cut short says `unknown`, and never anything that it has not shown."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Cancel, Verdict, par, short_line, solve
from tests.support.boards import STANDARD

UNKNOWN = (Verdict.UNKNOWN, ())


class CancelLater(Cancel):
    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


@pytest.mark.parametrize(("number", "budget"), [(1941, 1), (1941, 20), (11982, 2050), (-2, 5000)])
def test_a_budget_of_states_is_kept(number, budget):
    found = solve(deal(number), STANDARD, max_states=budget)
    assert (found.verdict, found.moves, found.states) == (*UNKNOWN, budget)


def test_a_budget_of_time_is_kept():
    found = solve(deal(-2), STANDARD, seconds=0.01)
    assert (found.verdict, found.moves) == UNKNOWN
    assert found.seconds >= 0.01


@pytest.mark.parametrize("search", [solve, short_line, par])
def test_a_cancelled_search_does_not_begin(search):
    cancel = Cancel()
    cancel.set()
    found = search(deal(1), STANDARD, cancel=cancel)
    assert (found.verdict, found.moves, found.states) == (*UNKNOWN, 1)


@pytest.mark.parametrize("search", [short_line, par])
def test_the_first_win_is_not_passed_off_as_a_short_one(search):
    assert solve(deal(3), STANDARD, cancel=CancelLater(25)).verdict is Verdict.WINNABLE
    found = search(deal(3), STANDARD, cancel=CancelLater(25))
    assert (found.verdict, found.moves) == UNKNOWN


def test_another_thread_can_cancel():
    cancel = Cancel()
    with ThreadPoolExecutor() as threads:
        running = threads.submit(solve, deal(-2), STANDARD, cancel=cancel)
        assert solve(deal(1), STANDARD).verdict is Verdict.WINNABLE
        cancel.set()
    assert running.result().verdict is Verdict.UNKNOWN


def test_searches_at_the_same_time_do_not_disturb_each_other():
    def line(number):
        return short_line(deal(number), STANDARD).moves

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(line, [1, 2, 1, 2])) == [line(1), line(2)] * 2


def test_the_cap_on_memory_gives_unknown(interpreted, monkeypatch):
    monkeypatch.setattr("freecell_qt.solver.search.records.LAST_SLOT_BITS", 11)
    assert interpreted.solve(deal(-2), STANDARD).verdict == Verdict.UNKNOWN


@pytest.mark.skipif(sys.platform != "linux" or not analysis.IS_COMPILED, reason="needs RLIMIT_AS")
def test_a_machine_short_of_memory_gives_unknown_or_not_proven():
    code = """
import resource, sys
from freecell_qt.cli.main import main
resource.setrlimit(resource.RLIMIT_AS, (50 << 20, 50 << 20))
sys.exit(main(["solve", "-2", "1"]) or main(["solve", "5", "--shortest"]))
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert "#-2 unknown" in output
    assert "#1 winnable" in output
    assert "not proven" in output
