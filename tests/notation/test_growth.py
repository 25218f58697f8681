"""The reader's work, counted in function calls, grows no faster than the text."""

import cProfile
import pstats
from contextlib import suppress

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError
from freecell_qt.notation.reader import read
from tests.notation.programs import as_kpat, as_patsolve, drawn, positions_of

START = deal(1)
BOARD = write_board(START)
THERE_AND_BACK = [START.after(Move(COLUMNS[0], CELLS[0])), START]


def late():
    return positions_of(1)[60]


TEXTS = {
    "boards": lambda n: BOARD * n,
    "top rows": lambda n: (drawn(late()) + "\n") * n,
    "patsolve's layouts": lambda n: ("#1\n" + as_patsolve(late())) * n,
    "a solver's positions": lambda n: (
        f"-=-=-\n{BOARD}" + "".join(f"{'=' * 20}\n{write_board(p)}" for p in THERE_AND_BACK * n)
    ),
    "KPat's states": lambda n: as_kpat(1, [START, *THERE_AND_BACK * n]),
    "moves by card": lambda n: BOARD + "6S to temp\n" * n,
    "numbers above a board": lambda n: "3\n" * n + BOARD,
    "numbers and gaps": lambda n: "3\n--\n" * n,
    "moves that could be cards": lambda n: "#1\n" + "3c 8h\n" * n,
    "gaps around a top row": lambda n: "-\n" * n + drawn(late()) + "-\n" * n,
    "prose below a top row": lambda n: drawn(late()) + "so 7H it is\n" * n,
}


def calls(text):
    with cProfile.Profile() as profile, suppress(ReadError):
        read(text)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("name", TEXTS)
def test_four_times_the_text_is_at_most_about_four_times_the_work(name):
    assert calls(TEXTS[name](80)) < 4.5 * calls(TEXTS[name](20))
