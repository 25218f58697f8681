"""The exact search, against published lengths and against a search with no pruning and no bound."""

from math import inf

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import Cancel, Prover, Verdict, shortest, solve
from tests.solver.plain import careless_win, cramped_endgame
from tests.solver.plain_shortest import fewest_moves
from tests.support.boards import DOUBLING, STANDARD, board, endgame

compiled_only = pytest.mark.skipif(not analysis.IS_COMPILED, reason="too slow interpreted")

# Three seeds for each run limit and number of cells. In each, the bound falls short for want of
# room, and the plain search is quick.
SHORT_OF_ROOM = [
    *(1824, 2054, 2291, 125, 2561, 3278, 567, 802, 1590, 3242, 9977, 18526, 2987, 16657, 31206),
    *(425, 447, 784, 109, 602, 2816, 271, 1086, 5497, 1774, 2433, 3223, 436, 10047, 30249),
]
SHORTER_WITH_A_TAKE_BACK = [12164, 14208, 39630, 43635, 53873]
LOST_WITHOUT_A_TAKE_BACK = [5995, 11798, 13517, 17250, 45473]


def check_against_plain_search(position, rules):
    """Return the shortest length, and the bound before any search."""
    length, prover = fewest_moves(position, rules), Prover(position, rules)
    bound = prover.lower_bound(position)
    found = prover.shortest(position)
    assert (len(found.moves), found.lower_bound, found.proven) == (length, length, True)
    assert play_all(position, rules, found.moves).is_won
    assert bound <= length
    # A beam's line would hide a move that the exact search misses, so it must also win alone.
    first = solve(position, rules).moves
    exact = analysis.Exact(position, rules)
    exact.aim(position, 0)
    exact.beat(len(first) + 1)
    while not exact.is_over:
        assert exact.lower_bound <= length
        exact.advance(10, 10**9)
    assert len(exact.line()) == length
    return length, bound


@pytest.mark.parametrize("seed", SHORT_OF_ROOM)
def test_lengths_and_bounds_hold_where_room_is_scarce(seed):
    length, bound = check_against_plain_search(*cramped_endgame(seed))
    assert bound < length


@pytest.mark.parametrize("seed", SHORTER_WITH_A_TAKE_BACK + LOST_WITHOUT_A_TAKE_BACK)
def test_lengths_and_bounds_hold_where_a_take_back_pays(seed):
    length, _ = check_against_plain_search(*cramped_endgame(seed))
    without = fewest_moves(*cramped_endgame(seed), take_backs=False)
    assert without > length
    assert (without == inf) == (seed in LOST_WITHOUT_A_TAKE_BACK)


def test_lengths_and_bounds_hold_in_endgames_as_they_come():
    games = [cramped_endgame(seed) for seed in range(400)]
    answers = [(game, shortest(*game, max_states=300)) for game in games]
    small = [
        game
        for game, found in answers
        if found.proven and len(found.moves) <= game[0].cards_left + 1
    ]
    assert len(small) >= 10
    for game in small:
        check_against_plain_search(*game)


def test_under_doubling_a_card_goes_to_a_cell_only_to_empty_its_column():
    position = board(
        *("4H 4S 4C 4D TS 9H 8S 7H 6S 5H", "KC", "KH QH JH", "KS QS JS 9S 7S 5S"),
        *("QC JC TC 9C 8C 7C 6C 5C", "KD QD JD TD 9D 8D 7D 5D", "TH 6H", "8H 6D"),
        home="3H 3C 3D 3S",
    )
    length, _ = check_against_plain_search(position, DOUBLING)
    assert shortest(position, DOUBLING).moves[1].size == 6
    assert len(shortest(position, STANDARD).moves) > length


@compiled_only
@pytest.mark.parametrize(
    ("number", "length"), list(enumerate([82, 73, 70, 79, 85, 75, 76, 74, 81, 80], start=1))
)
def test_deals_are_proven_at_their_published_lengths(number, length):
    if number in (1, 4, 5):  # These take seconds each, and the benchmark proves them.
        found = shortest(deal(number), STANDARD, max_states=40_000)
        assert found.lower_bound <= length <= len(found.moves)
    else:
        found = shortest(deal(number), STANDARD)
        assert (len(found.moves), found.proven) == (length, True)


def test_the_bound_of_each_published_deal():
    bounds = [Prover(deal(number), STANDARD).lower_bound(deal(number)) for number in range(1, 11)]
    assert bounds == [74, 68, 70, 72, 78, 73, 72, 70, 78, 74]


@compiled_only
def test_a_prover_gives_the_same_lengths_along_a_game_as_fresh_searches():
    line = careless_win(deal(3), STANDARD, 1, random_moves=8)
    positions = [deal(3), *deal(3).along(line)]
    prover = Prover(deal(3), STANDARD)
    for played in range(len(line), -1, -4):
        kept = prover.shortest(positions[played], line=line[played:])
        assert kept.proven
        assert len(kept.moves) == len(shortest(positions[played], STANDARD).moves)


@compiled_only
def test_a_prover_remembers_its_proof_and_goes_on_where_it_stopped():
    prover, alone = Prover(deal(6), STANDARD), shortest(deal(6), STANDARD)
    stopped = prover.shortest(deal(6), max_states=alone.states - 500)
    assert not stopped.proven
    assert prover.lower_bound(deal(6)) == stopped.lower_bound
    assert prover.shortest(deal(6)).states < alone.states / 2
    again = prover.shortest(deal(6))
    assert (len(again.moves), again.proven, again.states) == (75, True, 0)


@compiled_only
def test_a_prover_answers_for_a_position_of_another_game():
    prover = Prover(deal(6), STANDARD)
    assert [len(prover.shortest(deal(number)).moves) for number in (6, 3, 6)] == [75, 70, 75]


def test_a_known_line_and_bound_that_meet_need_no_search():
    line = solve(deal(1), STANDARD).moves
    found = shortest(deal(1), STANDARD, line=line, lower_bound=len(line))
    assert (found.moves, found.proven, found.states) == (line, True, 0)


def test_a_line_that_does_not_win_is_refused():
    with pytest.raises(ValueError, match="does not win"):
        shortest(deal(1), STANDARD, line=solve(deal(1), STANDARD).moves[:-1])


def test_a_position_with_more_cells_than_the_rules_is_refused():
    with pytest.raises(ValueError, match="beyond the 2 cells"):
        Prover(deal(1), Rules(cell_count=2)).lower_bound(deal(1).after(Move(COLUMNS[0], CELLS[3])))


def test_a_won_position_is_proven_and_a_lost_one_has_no_bound():
    won, lost = shortest(endgame(), STANDARD), shortest(deal(781948), STANDARD)
    assert (won.verdict, won.moves, won.proven) == (Verdict.WINNABLE, (), True)
    assert (lost.verdict, lost.lower_bound, lost.proven) == (Verdict.LOST, None, False)


def test_a_cancelled_proof_gives_the_known_line_unproven():
    line, cancel = solve(deal(1), STANDARD).moves, Cancel()
    cancel.set()
    found = shortest(deal(1), STANDARD, line=line, cancel=cancel)
    assert (found.moves, found.lower_bound, found.proven) == (line, 74, False)


def test_a_full_table_gives_a_line_that_is_not_proven(interpreted, monkeypatch):
    line = solve(deal(1), STANDARD).moves
    monkeypatch.setattr("freecell_qt.solver.search.records.FIRST_SLOT_BITS", 5)
    monkeypatch.setattr("freecell_qt.solver.search.records.LAST_SLOT_BITS", 7)
    monkeypatch.setattr(interpreted, "_BEAMS_BESIDE_A_LINE", ())
    found = interpreted.shortest(deal(1), STANDARD, line=line)
    assert (found.verdict, found.proven) == (Verdict.WINNABLE, False)
    assert 74 <= found.lower_bound < 82
