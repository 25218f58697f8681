"""Compiled and interpreted, the searches take the very same steps."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies

from freecell_qt.engine.deals import deal
from freecell_qt.solver import analysis
from tests.solver.plain import cramped_endgame, random_endgame
from tests.support.boards import STANDARD, any_rules


def facts(found):
    return found.verdict, found.moves, found.states, found.lower_bound


@given(strategies.integers(1, 2**33 - 1), any_rules)
@settings(max_examples=15)
def test_deals_get_the_same_answers(interpreted, number, rules):
    ours, theirs = (
        one.solve(deal(number), rules, max_states=300) for one in (analysis, interpreted)
    )
    assert facts(ours) == facts(theirs)


@given(strategies.integers(0, 10**6))
def test_endgames_get_the_same_answers(interpreted, seed):
    game = random_endgame(random.Random(seed))
    assert facts(analysis.solve(*game)) == facts(interpreted.solve(*game))


def test_a_long_search_is_the_same(interpreted):
    assert facts(analysis.solve(deal(781948), STANDARD)) == facts(
        interpreted.solve(deal(781948), STANDARD)
    )


@pytest.mark.parametrize("number", [1, 5])
def test_par_is_the_same(interpreted, monkeypatch, number):
    assert analysis.PAR_WIDTHS == interpreted.PAR_WIDTHS
    for module in (analysis, interpreted):
        monkeypatch.setattr(module, "PAR_WIDTHS", (3, 12))
        monkeypatch.setattr(module, "_SECOND_OPINIONS", [(15, 15), (45, 75)])
    assert facts(analysis.par(deal(number), STANDARD)) == facts(
        interpreted.par(deal(number), STANDARD)
    )


@given(strategies.integers(0, 10**6))
@settings(max_examples=25)
def test_endgames_get_the_same_proofs(interpreted, seed):
    game = cramped_endgame(seed)
    ours, theirs = (one.shortest(*game, max_states=300) for one in (analysis, interpreted))
    assert facts(ours) == facts(theirs)


def test_a_proof_with_beams_in_it_is_the_same(interpreted, monkeypatch):
    for module in (analysis, interpreted):
        monkeypatch.setattr(module, "_BEAMS_IN_A_PROOF", [(50, 3), (120, 6)])
    ours, theirs = (
        one.shortest(deal(2), STANDARD, max_states=800) for one in (analysis, interpreted)
    )
    assert facts(ours) == facts(theirs)


def test_it_needs_neither_the_extension_nor_cython():
    code = """
import sys
for name in ("cython", "Cython", "freecell_qt.solver.search.compiled"):
    sys.modules[name] = None
from freecell_qt.cli.main import main
sys.exit(main(["--version"]) or main(["solve", "1"]))
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert "interpreted" in output
    assert "#1 winnable" in output
