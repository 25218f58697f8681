import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_qt.engine.cards import KING, Suit
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move, Position
from freecell_qt.notation.boards.offers import Form
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import ReadError, Remark
from freecell_qt.notation.reader import read
from freecell_qt.notation.readings import DealNumber, SingleBoard
from tests.notation.forms import (
    AMBIGUOUS,
    BARE_FORMS,
    CLEAR_FORMS,
    SPELLINGS,
    as_columns,
    as_rows,
    random_position,
)

DEAL = deal(617)
COLUMN_LINES = [" ".join(map(repr, DEAL[pile])) for pile in COLUMNS]
ROW_LINES = [" ".join(map(repr, filter(None, row))) for row in zip_longest(*DEAL[:8])]
BY_COLUMN, BY_ROW = "\n".join(COLUMN_LINES) + "\n", "\n".join(ROW_LINES) + "\n"

LATE = """\
Foundations: H-9 C-T D-8 S-9
Freecells: - KD - TS
: KH QS JD
:
: KS QH JC TD
: 9D
: JH KC
: QD JS TH
: QC
:
"""

positions = st.integers(0, 10**6).map(random_position)
spellings = st.sampled_from(list(SPELLINGS.values()))
surroundings = st.sampled_from(
    [
        str,
        lambda text: re.sub(r"(?m)^(?=.)", "    ", text),
        lambda text: re.sub(r"(?m)^", "> ", text),
        lambda text: f"Stuck in game 24!\n\n{text}\nCan anybody help?\n\n",
        lambda text: text.replace("\n", "\r\n").replace(" ", "\xa0"),
    ]
)


def each_line(template, text):
    return "".join(template.format(line, n) + "\n" for n, line in enumerate(text.splitlines(), 1))


def french_letters(text):
    return re.sub(r"\b(.)(.)\b", lambda card: card[1] + "TKCP"["CDHS".index(card[2])], text)


ORDINARY = {
    "as it is": str,
    "colons": lambda text: each_line(": {}", text),
    "numbers": lambda text: each_line("{1}. {0}", text),
    "bullets": lambda text: each_line("- {}", text),
    "empty headers": lambda text: "Foundations:\nFreecells:\n" + text,
    "headers below": lambda text: text + "FC: - - - -\nFounds: S-0\n",
    "French headers": lambda text: "Cellules libres : \nFondations : ♥-0\n" + text,
    "French suit letters": french_letters,
    "X for ten": lambda text: text.replace("T", "X"),
    "X for ten in French": lambda text: french_letters(text.replace("T", "X")),
    "0 for ten": lambda text: text.replace("T", "0"),
    "0 for ten with symbols": lambda text: text.replace("T", "0").replace("S", "♠"),
    "settings above": lambda text: "3\n4\n13\n8 4\n1\n" + text,
    "settings under a title": lambda text: "Game 5\n12\n24\n\n" + text,
    "emoji": lambda text: text.replace("H", "♥\ufe0f").replace("S", "♠\ufe0f"),
    "hyphens": lambda text: text.replace(" ", "-"),
    "no separator": lambda text: text.replace(" ", ""),
    "quoted fields": lambda text: each_line('"{}",', text.replace(" ", '","')),
    "table borders": lambda text: each_line("| {} |", text.replace(" ", " | ")),
    "lists": lambda text: each_line("['{}'],", text.replace(" ", "', '")),
    "uneven spaces": lambda text: text.replace(" K", "   K"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "terminal colours": lambda text: re.sub(r"(.[DH])", "\x1b[31m\\1\x1b[0m", text),
    "code fence": lambda text: f"```text\n{text}```\n",
    "forum code": lambda text: f"[code]{text.strip()}[/code]",
    "comments": lambda text: each_line("{} # note {}", text),
    "label lines": lambda text: f"FreeCell: a hard one\nDate: 12 25 24\nMoves: 52\nCards:\n{text}",
    "prose below": lambda text: f"{text}\nStuck on: 7H 8S\nTime: 12:34\n12/25/24\n-- \nA player\n",
    "column numbers": lambda text: "1  2  3  4  5  6  7  8\n" + "-" * 23 + "\n" + text,
}


@pytest.mark.parametrize("change", ORDINARY)
@pytest.mark.parametrize("text", [BY_COLUMN, BY_ROW], ids=["columns", "rows"])
def test_an_ordinary_file_reads_like_a_clean_one(text, change):
    assert read(ORDINARY[change](text)) == SingleBoard(DEAL)


@given(positions)
def test_the_canonical_board_reads_back(position):
    assert read(write_board(position)) == SingleBoard(position)


@pytest.mark.parametrize("form", CLEAR_FORMS)
@given(positions, spellings, surroundings)
def test_a_clear_form_reads_back(form, position, spell, surround):
    assert read(surround(CLEAR_FORMS[form](position, spell))) == SingleBoard(position)


@pytest.mark.parametrize("form", BARE_FORMS)
@settings(max_examples=30)
@given(positions, spellings, surroundings)
def test_a_bare_form_is_never_misread(form, position, spell, surround):
    text = BARE_FORMS[form](position, spell)
    try:
        reading = read(surround(text))
    except ReadError as error:
        assert re.search("write --|with a colon", str(error))
    else:
        if isinstance(reading, SingleBoard):
            assert reading.position == position
        else:  # An empty first column cannot be told from indentation.
            is_offered = position in [choice.position for choice in reading.choices]
            assert is_offered or ("rows" in form and not position[0])


@pytest.mark.parametrize(
    "text", ["617", "#617", " 617\r\n", "# Hard\nDeal 617", "FreeCell Game #617"]
)
def test_a_deal_number(text):
    assert read(text) == DealNumber(617)


@pytest.mark.parametrize(
    ("text", "number"),
    [("24", 24), ("-1", -1), ("#−2", -2), ("#11,982", 11982), ("Donne n° 11\u202f982", 11982)],
)
def test_numbers_that_look_like_something_else(text, number):
    assert read(text) == DealNumber(number)


@pytest.mark.parametrize(
    ("title", "number"),
    [("#617", 617), ("# Deal no. 617, flipped", 617), ("617", 617), ("#618", None), ("#0", None)],
)
def test_a_title_gives_the_deal_only_if_the_cards_agree(title, number):
    assert read(f"{title}\n{BY_ROW}") == SingleBoard(DEAL, number)


@pytest.mark.parametrize("separator", [" ", ",", "", "\n"])
def test_52_cards_in_dealing_order(separator):
    assert read(separator.join(BY_ROW.split())) == SingleBoard(DEAL)


@pytest.mark.parametrize("lines", [COLUMN_LINES, ROW_LINES])
def test_one_line_that_keeps_its_groups(lines):
    assert read("Deal 617: " + " / ".join(lines)) == SingleBoard(DEAL, 617)


@pytest.mark.parametrize(
    "cells",
    [
        "Freecells:      KD      TS",
        "FC: -- kd -- 10s",
        "Cells,,KD,,TS,,",
        "FC:\t\tKD\t\tTS\t",
        "Freecells:,,,,,,KD,,,,,,TS",
    ],
)
def test_cards_keep_their_cells(cells):
    assert write_board(read(LATE.replace("Freecells: - KD - TS", cells)).position) == LATE


@pytest.mark.parametrize("tops", ["s-9 d-8 c-10 h-9", "9♥ 10♣ 8♦ 9♠", "♥=9, ♣=T, ♦=8, ♠=9"])
def test_foundations_in_any_order_and_spelling(tops):
    assert write_board(read(LATE.replace("H-9 C-T D-8 S-9", tops)).position) == LATE


@pytest.mark.parametrize("empty", ["", "-", "(empty)", "vide"])
def test_an_empty_column_without_a_colon(empty):
    text = LATE.replace("\n:\n", f"\n{empty}\n").replace("\n: ", "\n")
    assert write_board(read(text).position) == LATE


def test_numbered_columns_may_leave_out_the_empty_ones():
    *headers, columns = LATE.split("\n", 2)
    lines = each_line("Column {1}{0}", columns).replace(": ", ":\n").splitlines()
    lines = [line for line in lines if line not in ("Column 2:", "Column 8:")]
    assert write_board(read("\n".join(headers + lines)).position) == LATE


def test_the_display_of_freecell_solver():
    text = """\
     KD     10S         H-9 C-10 D-8 S-9
--- --- --- ---


 --  --  --  --  --  --  --  --
 KH      KS  9D  JH  QD  QC
 QS      QH      KC  JS
 JD      JC         10H
        10D
"""
    assert write_board(read(text).position) == LATE


def test_a_board_whose_first_line_could_be_moves():
    others = re.sub("3C|8H", "", BY_COLUMN.replace("\n", " ", 1))
    assert repr(read(f"#617\n3c 8h\n{others}").position[0]) == "(3C, 8H)"


def test_a_won_board_reads_back():
    won = Position.of([], home=dict.fromkeys(Suit, KING))
    assert read(write_board(won)) == SingleBoard(won)


def test_lines_that_hold_both_ways_give_both_readings():
    (first, as_rows), (second, as_columns) = read(AMBIGUOUS).choices
    assert (first, second) == (Form.ROWS, Form.COLUMNS)
    assert as_columns[0] == tuple(column[0] for column in as_rows[:8] if column)
    # Each of the two ways to settle it works.
    headers, _, lines = AMBIGUOUS.rpartition("-\n")
    marked = "\n".join(row + " --" * (8 - len(row.split())) for row in lines.splitlines())
    assert read(f"{headers}-\n{marked}") == SingleBoard(as_rows)
    assert read(f"{headers}-\n{each_line(': {}', lines)}" + ":\n" * 4) == SingleBoard(as_columns)


def test_a_board_may_be_made_up_unless_a_program_exported_it():
    position = DEAL.after(Move(COLUMNS[7], CELLS[0]))
    text = as_columns(position, label="")
    assert position in [choice.position for choice in read(text).choices]
    assert read(text.replace("Freecells:", "FC:")) == SingleBoard(position)


@pytest.mark.parametrize(
    "text",
    [
        BY_COLUMN + "First I would put 7H -> 8S.",
        "I am stuck on the ♠K.\n" + BY_COLUMN,
        BY_COLUMN.replace("\n", "\nwhere the Q♥ is buried\n", 1),
        "The 10S lost me this one:\n#617",
    ],
)
def test_prose_that_names_a_card_is_never_skipped_in_silence(text):
    (note,) = read(text).notes
    line = text.splitlines()[note.arguments["line"] - 1]
    assert (note.kind, line in BY_COLUMN or line == "#617") == (Remark.CARDS_SKIPPED, False)


def test_other_prose_needs_no_note():
    assert read(f"As hard as any, ah well!\n{BY_COLUMN}# 7H is the key\nIt took 5s.").notes == ()


@pytest.mark.parametrize("word", ["XD", "0h"])
def test_x_and_0_are_no_tens_where_the_tens_are_written_as_usual(word):
    assert read(f"{BY_COLUMN}\n{word} indeed") == SingleBoard(DEAL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no deal number, board or game record was found"),
        ("Dear all,\nhello.", "no deal number, board or game record was found"),
        ("0", "line 1: there is no deal 0: the deals are 1 to 8589934591, -1 and -2"),
        ("#" + "9" * 5000, "line 1: there is no deal 99999999999999999999…:"),
        (
            BY_COLUMN.replace("KS", "KH"),
            "line 8: the king of hearts is there twice; the king of spades is missing",
        ),
        (BY_COLUMN.replace(" KS", ""), "line 8: the king of spades is missing"),
        (BY_COLUMN.replace("KS", "KX"), "line 2: 'KX' is not a card"),
        (
            LATE.replace("Freecells: - KD - TS", "Reserve: KD TS"),
            "line 2: the king of diamonds is missing, as the other words",
        ),
        ("2 1 3 4 5 6 7 8\n" + BY_ROW, "line 1: the columns are not numbered in order"),
        ("Deal 617: " + " ".join(BY_ROW.split()[:-1]), "line 1: the 4 of hearts is missing"),
        (BY_COLUMN + "KS\n", "line 9: the king of spades is there twice"),
        (BY_COLUMN.replace("KS", "KS KS"), "line 2: the king of spades is there twice"),
        (re.sub(r"(?m)[CDHS]( |$)", r"?\1", BY_COLUMN), "line 1: '7?' is not a card"),
        ("\n".join(COLUMN_LINES[:7]), "line 7: these cards are missing: the ace of hearts, the 2"),
        (COLUMN_LINES[0], "line 1: many cards are missing, among them the ace of clubs,"),
        ("Foundations: H-A\n" + BY_COLUMN, "line 9: the ace of hearts is also on its foundation"),
        ("Foundations: A-H\n" + BY_COLUMN, "line 1: 'A-H' is not a foundation"),
        ("Foundations: H-0 H-0\n" + BY_COLUMN, "line 1: 'H-0' is a second foundation"),
        (LATE.replace(":\n", ": x\n", 1), "line 4: 'x' is not a card"),
        ("Freecells: d\n" + BY_COLUMN, "line 1: 'd' is not a card"),
        (LATE.replace("- KD - TS", "- - KD - TS"), "line 2: the 10 of spades would be in a fifth"),
        (LATE.replace(": 9D", ":\n: 9D"), "line 11: this would be a ninth column"),
        (
            LATE.replace(":\n", "\n\n\n").replace("\n: ", "\n"),
            "line 3: it is not clear which columns are empty",
        ),
        (" ".join(ROW_LINES[:3]) + "\n" + " ".join(ROW_LINES[3:]), "line 1: it is not clear"),
        (" ".join(ROW_LINES[:3]) + " / " + " ".join(ROW_LINES[3:]), "line 1: the cards of this"),
        (BY_ROW.replace(" KH", " --") + "KH", "line 3: read as rows, the 10 of clubs lies below"),
        (
            "\n".join([*ROW_LINES[:6], "JD KS", "    KC", "    4H"]),
            "line 7: the rows from here on do not line up",
        ),
        (
            each_line("    {}", as_rows(read(LATE).position, gap="  ")),
            "line 3: the margin of these rows could be indentation or empty columns",
        ),
    ],
)
def test_bad_input_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(ReadError, match="^" + re.escape(message)):
        read(text)
