"""The files of other programs, written from whole games, are read rightly or not at all."""

import random
import re
import shutil
import subprocess
from functools import partial

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move, Position
from freecell_qt.engine.rules import Rules, RunLimit
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError, Remark
from freecell_qt.notation.reader import read
from freecell_qt.notation.readings import AmbiguousBoard, SingleBoard
from tests.notation.forms import BARE_FORMS, CLEAR_FORMS, SPELLINGS
from tests.notation.programs import (
    as_kpat,
    as_moves_by_card,
    as_patsolve,
    as_pysol,
    as_solver_display,
    as_solver_output,
    drawn,
    positions_of,
    whole_game,
)

DEALS = range(1, 9)
RULE = ["-" * 32]
# For each form, the largest share of a game's positions that may be in doubt.
FORMS = {
    **{name: (form, 0) for name, form in CLEAR_FORMS.items()},
    **{name: (form, 0.3) for name, form in BARE_FORMS.items()},
    "Freecell Solver's display": (lambda position, _: as_solver_display(position), 0),
    "PySolFC": (as_pysol, 0.03),
    "patsolve": (as_patsolve, 0.05),
    "top row": (lambda position, _: drawn(position), 0.1),
    "top row, wide": (partial(drawn, width=5), 0.1),
    "top row, set apart": (partial(drawn, width=4, middle="  ", below=[""]), 0.1),
    "top row with marks": (partial(drawn, width=4, gap="--"), 0.05),
    "top row with a bar": (partial(drawn, width=4, middle=" |", below=RULE), 0.1),
    "top row with marks and bars": (partial(drawn, width=4, gap="..", middle=" ||"), 0.05),
    "top row with tabs": (partial(drawn, width=0, sep="\t"), 0.1),
    "top row with commas": (partial(drawn, width=0, sep=","), 0.1),
    "top row, mirrored": (partial(drawn, width=4, mirrored=True), 0.15),
}


def with_cells_packed(position):
    """patsolve does not say which cell holds which card."""
    cells = sorted((position[cell] for cell in CELLS), key=lambda cards: not cards)
    return Position((*position[: CELLS[0]], *cells, *position[CELLS[-1] + 1 :]))


def is_settled(text, position):
    """Return whether *text* reads as *position*. If not, it must say how to settle the doubt."""
    try:
        reading = read(text)
    except ReadError as error:
        advice = str(error)
    else:
        if isinstance(reading, SingleBoard):
            assert reading.position == position, text
            return True
        assert position in [choice.position for choice in reading.choices] or not position[0], text
        advice = str(reading.error)
    assert re.search("write --|with a colon|'Freecells:'", advice), text
    return False


@pytest.mark.parametrize("name", FORMS)
def test_the_positions_of_whole_games_are_never_misread(name):
    write, most_in_doubt = FORMS[name]
    chance = random.Random(name)
    positions = chance.sample([p for number in DEALS for p in positions_of(number)[:-1]], 120)
    if name == "patsolve":
        positions = list(map(with_cells_packed, positions))
    if "mirrored" in name:  # An ace on the right is taken to be on its foundation.
        positions = [p for p in positions if all(p[c][0].rank > 1 for c in CELLS if p[c])]
    spellings = list(SPELLINGS.values())
    settled = [is_settled(write(p, chance.choice(spellings)), p) for p in positions]
    assert settled.count(False) <= most_in_doubt * len(positions)


def test_a_lone_ace_on_the_left_may_be_in_a_cell_or_at_home():
    position = deal(4).after(Move(COLUMNS[3], CELLS[0]))
    reading = read(drawn(position))
    assert isinstance(reading, AmbiguousBoard)
    assert [choice.position.cards_left for choice in reading.choices] == [52, 51]
    assert "'Freecells:' and 'Foundations:'" in str(reading.error)


@pytest.mark.parametrize("write", [drawn, as_patsolve])
def test_unlabelled_foundations_do_not_swallow_what_follows(write):
    first, second = (with_cells_packed(positions_of(number)[40]) for number in (1, 2))
    records = read(f"{write(first)}\n3c 8h\n\n#2\n{write(second)}\n{write(first)}").records
    assert [record.script.start for record in records] == [first, second, first]
    assert records[0].script.lines[0][1] == ("3c", "8h")


def test_a_missing_card_is_not_taken_to_be_under_a_foundation():
    with pytest.raises(ReadError, match="the ace of clubs is missing"):
        read(as_patsolve(deal(617)).replace(" AC", ""))


def moves_of(text):
    (record,) = read(text, Rules(RunLimit.DOUBLING)).records
    assert (record.error, record.notes) == (None, ())
    return tuple(move for entry in record.game.log for move in entry.moves)


@pytest.mark.parametrize("with_moves", [False, True])
@pytest.mark.parametrize("write", [write_board, as_solver_display])
@pytest.mark.parametrize("number", DEALS[:2])
def test_the_positions_of_a_solution_are_one_game(number, write, with_moves):
    output = as_solver_output(number, write, with_moves=with_moves)
    assert moves_of(output) == whole_game(number)


@pytest.mark.parametrize("above", ["#1\n", "Deal 1\n", write_board(deal(1))])
def test_solutions_one_after_another_stay_apart(above):
    records = read(above + as_solver_output(1) + as_solver_output(2)).records
    assert [(r.game.start, r.game.is_won) for r in records] == [(deal(1), True), (deal(2), True)]


def test_boards_that_no_solver_printed_stay_apart():
    positions = positions_of(1)[:3]
    records = read(("=" * 20 + "\n").join(map(write_board, positions))).records
    assert tuple(record.game.start for record in records) == positions


@pytest.mark.parametrize("with_moves", [False, True])
def test_a_position_that_does_not_follow_is_refused(with_moves):
    parts = as_solver_output(1, with_moves=with_moves).split("=" * 20)
    with pytest.raises(ReadError, match="this position does not follow from the one before it"):
        read(("=" * 20).join(parts[:2] + parts[4:]))


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve")
@pytest.mark.parametrize("options", ["", "-sam", "-p -t -sam", "-sam -sn", "-p -sam -snx"])
def test_what_freecell_solver_really_prints(options):
    board, command = write_board(deal(24)), ["fc-solve", *options.split(), "-"]
    output = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    assert deal(24).along(moves_of(output))[-1].is_won


@pytest.mark.parametrize("number", DEALS)
def test_moves_by_card(number):
    moves = moves_of(as_patsolve(deal(number)) + as_moves_by_card(number))
    shapes = [position.shape for position in deal(number).along(moves)]
    assert shapes == [position.shape for position in positions_of(number)[1:]]


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("JD to empty pile", "move 1 (JD to empty pile) is illegal: that destination is not free"),
        ("Move J♦ onto Q♣", "move 1 (JD to QC) is illegal: that destination is not free"),
        ("1. jd home", "move 1 (JD out) is illegal: the jack of diamonds is not next on its"),
        ("4S to a free cell", "move 1 (4S to temp) is illegal: the last 2 cards of that pile are"),
    ],
)
def test_an_illegal_move_by_card_is_named(move, message):
    assert str(read(f"#617\n{move}").records[0].error).startswith(f"line 2: {message}")


@pytest.mark.parametrize("number", DEALS)
def test_a_game_saved_by_kpat_keeps_its_deal_and_its_moves(number):
    text = as_kpat(number, positions_of(number)[:60])
    assert moves_of(text) == whole_game(number)[:59]
    game = read(text, Rules(cell_count=1)).records[0].game
    assert (game.deal, game.rules.cell_count) == (number, 4)


@pytest.mark.parametrize(("written", "number"), [(617, 617), (618, None), ("x", None)])
def test_a_kpat_game_without_moves_is_a_board(written, number):
    assert read("\n" + as_kpat(written, [deal(617)])) == SingleBoard(deal(617), number)


def test_kpat_may_put_several_moves_in_one_state():
    # Cell b is listed before cell d, but its card lay under the one that went to d.
    moves = [Move(COLUMNS[3], CELLS[3]), Move(COLUMNS[3], CELLS[1]), Move(COLUMNS[0], CELLS[2])]
    end = deal(617).along(moves)[-1]
    (record,) = read(as_kpat(617, [deal(617), end])).records
    assert (record.game.position, record.game.move_count, record.error) == (end, 3, None)


def test_kpat_moves_that_cannot_be_kept_are_noted():
    a, b, c, _ = CELLS
    moves = [Move(COLUMNS[0], a), Move(a, b), Move(COLUMNS[1], a), Move(COLUMNS[2], c)]
    positions = [deal(617), *deal(617).along(moves)]
    (record,) = read(as_kpat(617, positions, current=3)).records
    assert (record.game.position.shape, record.error) == (positions[3].shape, None)
    assert [n.kind for n in record.notes] == [Remark.UNDONE_LEFT_OUT, Remark.CELL_MOVES_LEFT_OUT]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"freecell"', '"klondike"', "line 2: this game of KPat is not FreeCell"),
        ("store7", "store9", "this game of KPat is not FreeCell"),
        ("</kpat-game>", "", "this saved game is not as KPat writes it"),
        ('rank="king"', 'rank="queen"', "line 3: this saved game is not as KPat writes it"),
        ('rank="king"', 'rank="&k;"', "this saved game is not as KPat writes it"),
        ('position="0"', 'position="-1"', "line 4: this saved game is not as KPat writes it"),
        ("<kpat-game", '<!DOCTYPE a [<!ENTITY k "king">]><kpat-game', "line 2: this saved game"),
        ("<kpat-game", '<!DOCTYPE a SYSTEM "kpat.dtd"><kpat-game', "line 2: this saved game"),
        ("<state", " " * 6_000_000 + "<state", "too large: the limit is 5 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_kpat_file_is_refused(old, new, message):
    with pytest.raises(ReadError, match=message):
        read(as_kpat(617, [deal(617)]).replace(old, new, 1))


def test_a_kpat_state_that_moves_a_buried_card_is_refused():
    start = deal(617)
    dug_out = Position.of([start[0][1:], *start[1:8]], [start[0][0]])
    with pytest.raises(ReadError, match="does not follow"):
        read(as_kpat(617, [start, dug_out]))
