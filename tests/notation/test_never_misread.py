"""Gaps, labels and headings never change a board, and no move is dropped."""

import json
import random
import re

import pytest

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Move
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.errors import Problem, ReadError
from freecell_qt.notation.reader import read
from freecell_qt.notation.readings import SingleBoard
from freecell_qt.notation.standard import write_move
from tests.notation.forms import as_columns, as_rows
from tests.notation.programs import (
    RANK_NAMES,
    as_kpat,
    as_moves_by_card,
    as_solver_display,
    as_solver_output,
    column_lines,
    drawn,
    positions_of,
    tops,
    whole_game,
)
from tests.notation.test_other_programs import moves_of

ROWS = {
    "headers": lambda position: as_rows(position, gap="  "),
    "dashes above": lambda position: as_rows(position, gap="  ", top=[["--"] * 8]),
    "Freecell Solver's display": as_solver_display,
    "top row": drawn,
    "top row with a bar": lambda position: drawn(position, width=4, middle=" |"),
}


def collapsed(text):
    return "\n".join(" ".join(line.split()) for line in text.split("\n"))


def played():
    positions = [position for number in (1, 2, 3) for position in positions_of(number)[9:-9]]
    return random.Random(1).sample(positions, 40)


@pytest.mark.parametrize("form", ROWS)
def test_rows_that_lost_their_gaps_never_become_another_board(form):
    causes = []
    for position in played():
        try:
            reading = read(collapsed(ROWS[form](position)))
        except ReadError as error:
            causes.append(error.messages[-1].kind)
        else:
            assert not isinstance(reading, SingleBoard) or reading.position[:8] == position[:8]
    assert Problem.GAPS_CLOSED in causes
    assert set(causes) <= {Problem.GAPS_CLOSED, Problem.UNLABELLED_LINE}


def test_rows_with_marked_gaps_survive_a_web_page():
    for position in played():
        assert read(collapsed(as_rows(position))) == SingleBoard(position)


def names(position, piles, gap):
    return [repr(card) if card else gap for card in tops(position, piles)]


def under_headings(position):
    rows = as_rows(position, separator="\t", gap="[]").split("\n", 2)[2]
    home, cells = ("\t".join(names(position, piles, "[]")) for piles in (FOUNDATIONS, CELLS))
    return f"--- Foundations ---\n{home}\nFree cells:\n{cells}\n--- Tableau ---\n{rows}=====\n"


def as_json(position, indent=None):
    piles = [list(map(repr, position[pile])) for pile in COLUMNS]
    home, cells = names(position, FOUNDATIONS, ""), names(position, CELLS, "")
    return json.dumps({"tableau piles": piles, "cells": cells, "foundations": home}, indent=indent)


@pytest.mark.parametrize(
    "write",
    [
        lambda position: as_columns(position, label="cascade:"),
        under_headings,
        as_json,
        lambda position: as_json(position, indent=2),
        lambda position: f"```json\n// A hard one\n{as_json(position, 2)[:-2]},\n}}\n```",
    ],
)
def test_labels_and_headings_do_not_change_a_board(write):
    for position in played()[:20]:
        assert read(write(position)) == SingleBoard(position)


@pytest.mark.parametrize("template", ["Spalte {}: {}", "columna: {1}", "{} {}", "Stapel {} {}"])
def test_a_list_of_columns_under_any_label(template):
    lines = [template.format(*item) for item in enumerate(column_lines(deal(617), repr), 1)]
    assert read("\n".join(lines)) == SingleBoard(deal(617))


@pytest.mark.parametrize("divider", ["", "Next pile"])
def test_columns_with_one_card_to_a_line_are_not_dealt_across(divider):
    text = f"\n{divider}\n".join(line.replace(" ", "\n") for line in column_lines(deal(617), repr))
    assert read(text) == SingleBoard(deal(617))


def as_pictures(text, courts):
    def picture(card):
        digit = ("123456789a" + courts)["A23456789TJQK".index(card[1])]
        return chr(int(f"1f0{'abcd'['SHDC'.index(card[2])]}{digit}", 16))

    return re.sub(r"\b([A2-9TJQK])([CDHS])\b", picture, text)


def counted_from_one(text):
    return re.sub(r"(stack|freecell) (\d)", lambda pile: f"{pile[1]} {int(pile[2]) + 1}", text)


def in_words(card):
    rank = RANK_NAMES.split()["A23456789TJQK".index(card[1])]
    suit = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}[card[2]]
    return f"the {rank.title()} of {suit}"


@pytest.mark.parametrize(
    "change",
    [
        counted_from_one,
        lambda text: as_pictures(text, "bde"),
        lambda text: as_pictures(text, "bcd"),
        lambda text: "#1\n" + counted_from_one("\n".join(re.findall("Move .*", text))),
    ],
)
def test_the_solutions_of_the_web_page_of_freecell_solver(change):
    assert moves_of(change(as_solver_output(1, with_moves=True))) == whole_game(1)


def test_a_solution_whose_cells_lost_their_gaps_still_wins():
    text = as_solver_output(1).replace(" -", "")
    assert deal(1).along(moves_of(text))[-1].is_won


def test_moves_in_words():
    text = re.sub(r"\b([A2-9TJQK])([CDHS])\b", in_words, as_moves_by_card(1))
    text = text.replace(" out", " onto the foundation").replace("temp", "an empty reserve")
    assert moves_of("#1\n" + text) == moves_of("#1\n" + as_moves_by_card(1))


@pytest.mark.parametrize("template", ["Move {}: {}", "Zug {}: {}", "{} {}", "{}\t{}", "play: {1}"])
@pytest.mark.parametrize("home", "hF")
def test_a_list_of_moves_under_any_label(template, home):
    words = (word.replace("h", home) for word in map(write_move, positions_of(1), whole_game(1)))
    lines = [template.format(*item) for item in enumerate(words, 1)]
    assert moves_of("#1\n" + "\n".join(lines)) == whole_game(1)


def test_a_list_of_scores_holds_no_moves():
    (record,) = read("#4\n-=-=-\n3a\nTry 1: 88\nTry 2: 81\nTry 3: 76").records
    assert (record.game.move_count, record.error) == (1, None)


@pytest.mark.parametrize(
    "line",
    [
        "and then 3b or 3c I think",
        "Drag the 4S over onto 5H now: 4S -> 5H",
        "then 4h",
        "L’as de carreau sur la fondation",
        "from column 3 to a free cell",
        "Put the two of diamonds onto the foundation",
    ],
)
def test_replay_stops_at_a_move_that_cannot_be_read(line):
    (record,) = read(f"#4\n-=-=-\n3a\n{line}\n3c").records
    assert record.game.move_count == 1
    assert str(record.error).startswith("line 4: this seems to hold a move that cannot be read")
    (record,) = read(write_board(deal(4)) + f"{line}\n" * 3).records
    assert (record.error.line, record.game.start) == (11, deal(4))
    assert read(f"#4\n3a\n# {line}").records[0].error is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (re.sub(r"\b(.)([CDHS])\b", r"\2\1", write_board(deal(1))), Problem.SUIT_FIRST),
        ("#4\n1|3a|4S|f\n2|4h|AD|h\n3|3b|2D|f", Problem.UNREAD_MOVE),
        ('{"piles": [["KS"]]}', Problem.MANY_MISSING),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(ReadError) as caught:
        read(text)
    assert caught.value.messages[-1].kind is cause


def test_an_illegal_move_from_kpat_may_be_that_of_a_variant():
    text = as_kpat(617, [deal(617), deal(617).after(Move(COLUMNS[0], COLUMNS[1]))])
    assert re.search("move 1 .* is illegal.*Baker's Game", str(read(text).records[0].error))
