"""The exact search, against published lengths and against a search with no pruning and no bound."""

import random

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Prover, Verdict, shortest, solve
from tests.solver.plain import fewest_moves, random_endgame
from tests.support.boards import STANDARD

compiled_only = pytest.mark.skipif(not analysis.IS_COMPILED, reason="too slow interpreted")


@compiled_only
@pytest.mark.parametrize(("number", "length"), [(2, 73), (3, 70), (6, 75), (7, 76), (9, 81)])
def test_deals_are_proven_at_their_published_lengths(number, length):
    found = shortest(deal(number), STANDARD)
    assert (len(found.moves), found.lower_bound, found.proven) == (length, length, True)


def test_lengths_agree_with_a_plain_search():
    compared = 0
    for seed in range(60):
        position, rules = random_endgame(random.Random(seed))
        found = shortest(position, rules)
        if found.verdict is Verdict.WINNABLE and (length := fewest_moves(position, rules, 200)):
            assert (len(found.moves), found.proven) == (length, True), seed
            compared += 1
    assert compared >= 3


@compiled_only
def test_a_prover_gives_the_same_lengths_along_a_game_as_fresh_searches():
    line = solve(deal(3), STANDARD).moves
    positions = [deal(3), *deal(3).along(line)]
    prover = Prover(deal(3), STANDARD)
    for played in range(len(line), -1, -3):
        kept = prover.shortest(positions[played], line=line[played:])
        assert kept.proven
        assert len(kept.moves) == len(shortest(positions[played], STANDARD).moves)
