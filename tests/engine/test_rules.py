from itertools import islice, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_qt.engine.cards import DECK
from freecell_qt.engine.dead_ends import DeadEnd, dead_end
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import PILES, Move
from freecell_qt.engine.rules import (
    Reason,
    Rules,
    RunLimit,
    legal_moves,
    max_run,
    seat_in_cells,
    why_refused,
)
from freecell_qt.engine.shortcuts import best_move, implied_move
from tests.support.boards import (
    C1,
    C2,
    C3,
    C4,
    C5,
    C6,
    C8,
    CLUBS,
    DOUBLING,
    HEARTS,
    SPADES,
    STANDARD,
    A,
    D,
    any_rules,
    board,
    cards,
    careless_moves,
    endgame,
)

ROOMY = board("9S 8H 7C 6D 5S", "TD", "6H", "2C", "", "", "JS", cells="KS KH KD", home="AC AH")


def test_the_run_limit_leaves_out_an_empty_destination():
    assert (max_run(ROOMY, STANDARD, C2), max_run(ROOMY, STANDARD, C5)) == (4, 3)
    assert (max_run(ROOMY, DOUBLING, C2), max_run(ROOMY, DOUBLING, C5)) == (8, 4)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move(C1, C3), None),
        (Move(C1, C5, 3), None),
        (Move(C4, CLUBS), None),
        (Move(HEARTS, C4), None),
        (Move(HEARTS, D), None),
        (Move(A, C5), None),
        (Move(C1, C2, 5), Reason.NEEDS_DOUBLING),
        (Move(C1, C5, 4), Reason.NEEDS_DOUBLING),
        (Move(C1, C5, 5), Reason.RUN_TOO_LONG),
        (Move(C1, C2), Reason.DOES_NOT_FIT),
        (Move(C1, D, 2), Reason.ONE_CARD_ONLY),
        (Move(C1, A), Reason.CELL_IN_USE),
        (Move(A, D), Reason.CELL_TO_CELL),
        (Move(C4, HEARTS), Reason.NOT_NEXT_IN_SUIT),
        (Move(C1, SPADES), Reason.NOT_NEXT_IN_SUIT),
        (Move(C1, C1), Reason.SAME_PILE),
        (Move(C5, C6), Reason.NO_CARD),
        (Move(C8, C5, 2), Reason.NOT_A_RUN),
    ],
)
def test_why_a_move_is_refused(move, reason):
    assert why_refused(ROOMY, STANDARD, move) is reason


def test_a_game_with_fewer_cells_has_no_others():
    assert why_refused(ROOMY, Rules(cell_count=3), Move(C1, D)) is Reason.NO_SUCH_CELL
    assert seat_in_cells(ROOMY, Rules(cell_count=2)) is None
    gap = ROOMY.after(Move(A, C5))
    assert seat_in_cells(gap, Rules(cell_count=2))[A:HEARTS] == (cards("KH"), cards("KD"), (), ())


def is_legal_by_the_book(position, rules, source, target, size):
    """The rules again, written apart from the engine."""

    def stacks(upper, lower):
        return upper.rank == lower.rank + 1 and (repr(upper)[1] in "DH") != (repr(lower)[1] in "DH")

    run, landing = position[source][-size:], position[target]
    if source == target or len(run) < size or not all(stacks(*pair) for pair in pairwise(run)):
        return False
    if target >= 12:
        suit = "HCDS"[target - 12]
        return size == 1 and repr(run[0])[1] == suit and run[0].rank == len(landing) + 1
    if target >= 8:
        return size == 1 and not landing and target - 8 < rules.cell_count and not 8 <= source < 12
    cells = sum(not position[8 + n] for n in range(rules.cell_count))
    columns = sum(not position[n] for n in range(8) if n != target)
    linear = rules.run_limit is RunLimit.LINEAR
    limit = 1 + cells + columns if linear else (1 + cells) * 2**columns
    return size <= limit and (not landing or stacks(landing[-1], run[0]))


@given(st.integers(1, 32_000).map(deal) | st.just(ROOMY), any_rules, st.integers(0, 60))
def test_every_listed_move_is_legal_and_no_other(position, rules, steps):
    position = seat_in_cells(position, rules) or deal(1)
    for _, position in islice(careless_moves(position, rules, steps), steps):  # noqa: B020
        assert sorted(sum(position, ())) == list(DECK)
    moves = product(PILES, PILES, range(1, 14))
    by_the_book = [Move(*move) for move in moves if is_legal_by_the_book(position, rules, *move)]
    assert sorted(legal_moves(position, rules)) == by_the_book


def test_two_piles_imply_a_move():
    assert implied_move(ROOMY, STANDARD, C1, C2) == Move(C1, C2, 5)
    assert implied_move(ROOMY, STANDARD, C1, C5) == Move(C1, C5, 3)
    assert implied_move(ROOMY, STANDARD, C1, C5, left_behind=9) == Move(C1, C5, 1)
    assert implied_move(ROOMY, STANDARD, C4, HEARTS) == Move(C4, CLUBS)


def test_the_best_place_is_home_then_a_card_then_spare_room():
    assert best_move(ROOMY, STANDARD, C4) == Move(C4, CLUBS)
    assert best_move(ROOMY, STANDARD, C1) == Move(C1, C3)
    assert best_move(ROOMY, STANDARD, C3) == Move(C3, D)
    assert best_move(ROOMY, STANDARD, C8) == Move(C8, C5)  # A king.
    assert best_move(ROOMY, STANDARD, C1, 5) is None


def test_dead_ends():
    full = "KS KH KD KC"
    stuck = board("9S", "9C", "9D", "9H", "5S", "5C", "5D", "5H", cells=full)
    assert dead_end(stuck, STANDARD) is DeadEnd.NO_MOVE
    shuttle = board("9S 8H", "9C", "JD", "JH", "5S", "5C", "5D", "5H", cells=full)
    assert dead_end(shuttle, STANDARD) is DeadEnd.BACK_AND_FORTH
    assert dead_end(deal(1), STANDARD) is None
    assert dead_end(endgame("KS"), STANDARD) is None


@pytest.mark.parametrize(
    "position",
    [
        board(
            "QS 9S", "QC 9C", "QD 9D", "QH 9H", "JS 5S", "JC 5C", "JD 5D", "5H", cells="KS KH KD"
        ),
        board("QH 2H", "9C", "9D", "9H", "4H", "6H", "6D", "JH", cells="KS KH KD KC", home="3C"),
    ],
    ids=["only to a cell", "only off a foundation"],
)
def test_one_way_on_is_no_dead_end(position):
    assert {m.target == D or m.source.is_foundation for m in legal_moves(position, STANDARD)} == {
        True
    }
    assert dead_end(position, STANDARD) is None
