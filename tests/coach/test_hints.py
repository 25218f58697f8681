from itertools import groupby

import pytest

from freecell_qt.coach.hints import Hint, Plan, Purpose, explain
from freecell_qt.coach.lines import card_moves
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import Rules, play_all
from freecell_qt.preferences.options import Language
from freecell_qt.solver.analysis import short_line, solve
from freecell_qt.wording.hints import hint_words
from tests.support.boards import C1, C2, C3, C4, C8, CLUBS, STANDARD, A, B, cards, endgame


def hint_of(position, opening, rules=STANDARD):
    line = (*opening, *solve(play_all(position, rules, opening), rules).moves)
    return explain(position, rules, line)


def test_a_hint_names_its_goal_and_what_must_move_for_it():
    position = endgame("9C KH QH", "TC JC QC KC")
    opening = (Move(C1, A), Move(C1, B), Move(C1, CLUBS))
    assert hint_of(position, opening) == Hint(
        opening[:1], Purpose.DIGS, Plan(*cards("9C"), cards("QH KH"))
    )


@pytest.mark.parametrize(
    ("columns", "cell", "opening", "purpose"),
    [
        (("9C QH", "TC QC JC KC KH"), "", (Move(C2, C3), Move(C1, C2)), Purpose.MAKES_PLACE),
        (("9C QH", "TC JC KC KH"), "QC", (Move(A, C2), Move(C1, A)), Purpose.EMPTIES_CELL),
        (
            ("9C QH", "TC JH KH", "QC", "JC", "KC", "KS", "QD", "KD"),
            "",
            (Move(C3, C8), Move(C1, C3)),
            Purpose.EMPTIES_COLUMN,
        ),
    ],
)
def test_a_move_that_digs_for_nothing_near_says_which_card_it_helps(
    columns, cell, opening, purpose
):
    position = endgame(*columns, cells=cell)
    hint = hint_of(position, (*opening, Move(C1, CLUBS)), Rules(cell_count=1))
    assert hint == Hint(opening[:1], purpose, Plan(*cards("9C"), cards("QH")), *cards("QH"))


@pytest.mark.parametrize(
    ("position", "first", "purpose", "count"),
    [
        (endgame("KS QS", "KH"), (), Purpose.WINS, 3),
        (endgame("JS KS", "QS", "KH QH JH"), (), Purpose.NEVER_NEEDED, 2),
        (endgame("KC QC", "5H KH QH JH TH 9H 8H 6H 7H"), (Move(C1, CLUBS),), Purpose.NOT_NEEDED, 2),
        (
            endgame("KC QC", "5H KH QH JH TH 9H 8H 6H 7H"),
            (Move(C1, CLUBS), Move(CLUBS, C4)),
            Purpose.COMES_BACK,
            1,
        ),
    ],
)
def test_a_row_of_cards_going_home_says_why_it_is_safe(position, first, purpose, count):
    hint = hint_of(position, first)
    assert (hint.purpose, len(hint.moves)) == (purpose, count)


@pytest.mark.parametrize("number", range(617, 623))
def test_every_plan_of_a_whole_win_is_what_the_line_goes_on_to_do(number):
    position, going_home, planned = deal(number), [], None
    line = short_line(position, STANDARD).moves
    while line:
        hint, told = explain(position, STANDARD, line), card_moves(position, line)
        going_home.append(hint.move.target.is_foundation)
        if hint.plan:
            goal, in_the_way = hint.plan
            [column] = [pile for pile in position if goal in pile]
            assert set(in_the_way) <= set(column[column.index(goal) + 1 :])
            before = told[: [(m.card, m.is_aside) for m in told].index((goal, False))]
            assert set(in_the_way) <= {m.card for m in before}
            assert (hint.purpose is Purpose.DIGS) == (in_the_way[0] == told[0].card)
            # The plan stays until its card is home.
            assert planned in (None, goal) or position.home_rank(planned.suit) >= planned.rank
            planned = goal
        if hint.purpose is Purpose.DIGS_FOR_LATER:
            assert hint.helped in position.after(hint.move)[hint.move.source]
        position = play_all(position, STANDARD, hint.moves)
        line = line[len(hint.moves) :]
    assert all(len(list(row)) == 1 for is_home, row in groupby(going_home) if is_home)


def test_a_hint_on_an_ace_gives_no_reason(speak):
    position = deal(7)
    hint = hint_of(position, (Move(C2, CLUBS), Move(C1, A)))
    assert hint_words(position, hint) == "Send home the A♣."
    speak(Language("fr"))
    assert hint_words(position, hint) == "Montez l’as de trèfle."
