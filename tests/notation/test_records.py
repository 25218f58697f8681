import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_qt.engine.automation import Automation, Finish, SendHome
from freecell_qt.engine.cards import CARD_OF_CODE, DECK
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import COLUMNS, Move, Position
from freecell_qt.engine.rules import Reason, Rules, RunLimit, legal_moves, max_run, play_all
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError, Remark
from freecell_qt.notation.export import write_record
from freecell_qt.notation.long_runs import split_run
from freecell_qt.notation.reader import read
from freecell_qt.notation.standard import write_move
from tests.notation.forms import random_game, random_position
from tests.support.boards import kept_line

DOUBLING = Rules(RunLimit.DOUBLING)
needs_fc_solve = pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve")

# The 10 of hearts is under the king of clubs, and all else goes home once it is out.
ENDING = """\
Foundations: H-9 C-9 D-9 S-9
Freecells: - - - -
: TH KC
: KS QH JC TD
: KH QS JD TC
: KD QC JH TS
: QD JS
:
:
:
"""


def record_of(text, rules=DOUBLING):
    (record,) = read(text, rules).records
    return record


def kinds(record):
    return [note.kind for note in record.notes]


def fc_solve(position, *options):
    board = write_board(position)
    command = ["fc-solve", *options, "-"]
    return subprocess.run(command, input=board, capture_output=True, text=True).stdout


@given(st.integers(0, 10**6).map(random_game), st.sampled_from([Rules(), Rules(cell_count=0)]))
def test_an_export_reads_back_whatever_the_rules_of_the_reader(game, rules):
    record = record_of(write_record(game), rules)
    again = record.game
    assert (record.error, record.notes) == (None, ())
    assert (again.start, again.deal, again.rules) == (game.start, game.deal, game.rules)
    assert (again.log, kept_line(again), again.move_count) == (
        game.log,
        kept_line(game),
        game.move_count,
    )


def test_format_1_stays_readable():
    text = (
        "#4\nFormat: freecell-qt 1; run limit: linear; cells: 3\n"
        "3a restart 3a +4h undo redo home +4h aid hdb\n"
    )
    game = record_of(text).game
    assert (game.rules, game.move_count, game.aided) == (Rules(cell_count=3), 7, True)
    assert write_board(game.position).startswith("Foundations: H-0 C-0 D-A S-0\nFreecells: 4S 2D -")
    assert write_record(game) == text


@given(st.integers(1, 10**6), st.randoms(), st.sampled_from(list(SendHome)[::2]))
def test_a_game_reads_back_in_either_dialect(number, chance, send_home):
    game, words = Game.dealt(number, DOUBLING), []
    for _ in range(25):
        position = game.position
        moves = [m for m in legal_moves(position, DOUBLING) if position[m.target] or m.target > 7]
        if not moves:
            break
        move = chance.choice(moves)
        words.append(write_move(position, move))
        game.record(Entry(Action.MOVE, game.node.plan(move, Automation(Finish.OFF, send_home))))
    rule = "-=-=-=-\n" if send_home is SendHome.OFF else ""
    assert record_of(f"#{number}\n{rule}{' '.join(words)}").game.log == game.log


@needs_fc_solve
@pytest.mark.parametrize("options", [["-m", "-snx"], ["-m"]])
@pytest.mark.parametrize("number", [4, 24, 617])
def test_the_solutions_of_freecell_solver_win(number, options):
    solution = fc_solve(deal(number), *options)
    assert record_of(f"#{number}\n{solution}", Rules()).game.is_won
    assert record_of(write_board(deal(number)) + solution).game.is_won


@needs_fc_solve
@pytest.mark.parametrize("seed", range(8))
def test_freecell_solver_reads_the_canonical_board(seed):
    position = random_position(seed)
    echo = fc_solve(position, "-s", "-i", "-p", "--max-iters", "1")
    # It sorts the columns and the cells.
    assert sorted(read(echo.split("\n\n")[1]).position) == sorted(position)


def test_a_catalogue_leaves_out_the_cards_that_go_home():
    record = record_of(ENDING + "1a\n")
    assert (record.game.is_won, record.game.move_count, record.notes) == (True, 17, ())


def test_the_legal_dialect_is_taken():
    record = record_of("#4\n3a 4h 4h\n")  # In a catalogue, both would have risen after 3a.
    assert (record.error, record.game.move_count) == (None, 3)
    assert kinds(record) == [Remark.READ_AS_SOLVER]


def test_a_record_that_is_legal_in_both_dialects_says_so():
    record = record_of("#4\n3a 3b\n")
    assert record.game.move_count > 2
    assert kinds(record) == [Remark.READ_AS_CATALOGUE]


@pytest.mark.parametrize(("text", "size"), [("26", 3), ("-=-=-\n26", 1), ("26v2", 2), ("26V4", 4)])
def test_how_many_cards_go_into_an_empty_column(text, size):
    game = record_of(ENDING + text, Rules(cell_count=2)).game
    assert game.log[0].moves[0] == Move(COLUMNS[1], COLUMNS[5], size)


def test_a_long_run_is_played_as_shorter_moves_and_undone_as_one():
    rules = Rules(cell_count=0)
    record = record_of(ENDING + "26v4", rules)
    assert record.game.position == record.game.start.after(Move(COLUMNS[1], COLUMNS[5], 4))
    assert (record.game.move_count, kinds(record)) == (3, [Remark.RUNS_SPLIT])
    assert record_of(ENDING + "26v4 undo", rules).game.position == record.game.start


def test_an_exported_game_is_held_to_its_own_limit():
    record = record_of(f"{ENDING}Format: freecell-qt 1; run limit: linear; cells: 0\n26v4")
    assert record.error.messages[0].arguments["refusal"].reason is Reason.NEEDS_DOUBLING


@pytest.mark.parametrize("cells", range(5))
@pytest.mark.parametrize("empty", range(1, 7))
def test_every_run_within_the_doubling_limit_splits(cells, empty):
    run = [CARD_OF_CODE[rank + "SH"[i % 2]] for i, rank in enumerate("KQJT98765432A")]
    fillers = [[card] for card in DECK if card not in run][: 7 - empty]
    position, rules = Position.of([run, *[[]] * empty, *fillers]), Rules(cell_count=cells)
    longest = max_run(position, Rules(RunLimit.DOUBLING, cells), COLUMNS[1])
    for size in range(1, min(longest, len(run)) + 1):
        move = Move(COLUMNS[0], COLUMNS[1], size)
        assert play_all(position, rules, split_run(position, rules, move)) == position.after(move)


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("#4 A Player Attempt: 1 NumFcs=3", 3),
        ("#4 (2 freecells)", 2),
        ("#4 zero freecells", 0),
        ("#4 with One Freecell", 1),
        ("#4 FreeCell", 4),
        ("#4 fİve cells", 4),
        ("#4 Attempt: 1 FreeCell Pro", 4),
    ],
)
def test_a_title_may_give_the_cells(title, cells):
    record = record_of(f"{title}\n4h\n")
    assert (record.title, record.game.rules.cell_count) == (title, cells)


@pytest.mark.parametrize(
    "text",
    [
        "#4\n4H 4H 3A 3B 3C\n",
        "#4 4h 4h 3a 3b 3c",
        "4\n4h,4h;3a\t3b\r\n3c",
        "My solution to game 4:\n\nMoves: 4h 4h 3a 3b 3c.\n\nIt is like game 12.",
        "#4\nGame 3 of the contest\nMoves: 52\n1. 4h 2. 4h 3. 3a\n4. 3b 5. 3c\n",
        "> #4\n> 4h-4h-3a (frees the king) 3b -> 3c # and so on\n",
        write_board(deal(4)) + "4h 4h\n3a 3b\n3c\n",
    ],
)
def test_an_ordinary_record_reads_like_a_clean_one(text):
    assert record_of(text).game.log == record_of("#4\n4h 4h 3a 3b 3c").game.log


def test_a_board_ends_at_its_52nd_card():
    game = record_of(write_board(deal(4)) + "4h 4h 3c\n").game
    assert (game.start, game.deal, len(game.log)) == (deal(4), None, 3)


def test_a_file_of_many_records():
    text = f"A catalogue\n\n#4 First\n3a\n\n#5\n\nDeal 6\n#7\n1a\n{ENDING}1a\n\nGame 8\n1a 1a\n"
    records = read(text).records
    assert [record.game.deal for record in records] == [4, 5, 7, None, 8]
    assert [record.game.is_won for record in records] == [False, False, False, True, False]
    assert [bool(record.error) for record in records] == [False] * 4 + [True]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (ENDING + "1a\nah 2h", Remark.SPARE_MOVES),
        (ENDING + "I tried 2b and then 3c, in vain\n1a", Remark.LINE_SKIPPED),
        ("#4\n-=-=-\n3a\nIt took me 52 moves and 31 tries", Remark.LINE_SKIPPED),
        ("#11982\nI could not solve this game.", Remark.NO_MOVES),
    ],
)
def test_what_is_left_out_is_noted(text, remark):
    assert kinds(record_of(text)) == [remark]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("1a\n2a", "move 2 (2a) is illegal: cell a already holds the king of clubs"),
        ("1a\nab", "move 2 (ab) is illegal: a card does not move from one cell to another"),
        ("1a\n23", "move 2 (23) is illegal: the 10 of diamonds does not go on the 10 of clubs"),
        ("1a\nah", "move 2 (ah) is illegal: the king of clubs is not next on its foundation"),
        ("1a\n6h", "move 2 (6h) is illegal: column 6 is empty"),
        ("1a\nb1", "move 2 (b1) is illegal: cell b is empty"),
        ("1a\n1d", "move 2 (1d) is illegal: this game has no cell d"),
        ("1a\n11", "move 2 (11) is illegal: it starts and ends on the same pile"),
        ("1a\n26v5", "move 2 (26v5) is illegal: column 2 has fewer than 5 cards"),
        ("2a\n16v2", "move 2 (16v2) is illegal: the last 2 cards of that pile are not a run"),
        ("1a\n+6h", "move 2 (+6h) is illegal: column 6 is empty"),
        ("1a\nredo", "move 2 is illegal: there is nothing to redo"),
        ("1a\nhome", "move 2 is illegal: 'home' needs moves after it, such as +3h"),
    ],
)
def test_an_illegal_move_is_named_and_the_game_stops_before_it(moves, message):
    record = record_of(f"{ENDING}-=-=-\n{moves}", Rules(cell_count=3))
    assert (str(record.error), record.game.move_count) == (f"line 13: {message}", 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3a 32 7h", "line 1: these moves need a board above them"),
        ("#4\n-=-=-\n3a\n-=-=-\n3b", "line 5: these moves need a board above them"),
        ("#4\n3a 3b 9Z 3c", "line 2: '9Z' is not a move"),
        ("#4\n3a 3b\n19", "line 3: '19' is not a move"),
        ("#4\n3a 3b oops 3c", "line 2: 'oops' is not a move"),
        ("#4\nmoves: 3h3h2a2b2c2h3d", "line 2: '3h3h2a2b2c2h3d' is not a move"),
        ("#4\n" + "1a undo\n" * 50_001, "line 2: this record has more than 100000 moves"),
        ("#4\n" + "1a,undo," * 50_001, "line 2: this record has more than 100000 moves"),
        ("#0\n3a", "line 1: there is no deal 0"),
        ("#4 NumFcs=5\n3a", "line 1: the title asks for more than four cells (5)"),
        ("#4\nFormat: freecell-qt 2\n3a! 3b 3c", "line 2: this record is in format 2"),
        ("#4\nFormat: freecell-qt 1\n3a", "line 2: the format line does not give"),
        (
            "#1 NumFcs=0\n" + ENDING.replace(" KC", "").replace("- - - -", "KC") + "1h",
            "line 2: the cells hold more cards than the game has cells (0)",
        ),
    ],
    ids=lambda text: text[:40],
)
def test_a_malformed_record_is_refused(text, message):
    with pytest.raises(ReadError, match="^" + re.escape(message)):
        read(text)
