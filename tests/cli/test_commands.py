import io
import json
import sys
import types

import pytest

from freecell_qt import __version__
from freecell_qt.cli.main import main
from freecell_qt.cli.sources import sources
from freecell_qt.engine.deals import LAST_DEAL, deal
from freecell_qt.engine.position import CELLS, COLUMNS, Move
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.readings import AmbiguousBoard, DealNumber, SingleBoard
from tests.notation.forms import as_rows

LAST_CELL_IN_USE = deal(617).after(Move(COLUMNS[3], CELLS[3]))
AMBIGUOUS = as_rows(LAST_CELL_IN_USE, gap="")
NEARLY_WON = "Foundations: H-K C-K D-K S-J\n: QS KS\n" + ":\n" * 7


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "board": write_board(LAST_CELL_IN_USE),
        "bad": write_board(deal(617)).replace("KS", "KX"),
        "ambiguous": AMBIGUOUS,
        "records": f"#4 Désirée\n3a 4h 4h\n#5\n1a 1a\n\n{NEARLY_WON}1a\n",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")


@pytest.fixture
def run(capsys):
    def run(*words):
        return main(list(words)), *capsys.readouterr()

    return run


@pytest.fixture
def opened(monkeypatch):
    """The requests that reach the window, which these tests do not start."""
    requests = []
    play = types.SimpleNamespace(open_window=lambda request: requests.append(request) or 0)
    play.show_refusal = lambda _error: None
    monkeypatch.setitem(sys.modules, "freecell_qt.cli.play", play)
    return requests


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_show_prints_canonical_boards(run):
    assert run("show", "617") == (0, write_board(deal(617)), "")
    assert run("show", "1-2")[1] == write_board(deal(1)) + "\n" + write_board(deal(2))


def test_sources_of_every_kind_come_in_order(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("#9".encode("utf-16"))))
    shown = objects(run("show", "-1", "--json", "3-4", "board", "-", "-2")[1])
    assert [item["source"] for item in shown] == ["-1", "3", "4", "board", "-", "-2"]
    assert [item["deal"] for item in shown] == [-1, 3, 4, None, 9, -2]
    assert shown[3]["board"] == write_board(LAST_CELL_IN_USE)


def test_a_range_is_not_made_in_advance():
    assert next(sources([f"1-{LAST_DEAL}"], Rules())).position == deal(1)


def test_legal_moves_follow_the_rule_options(run):
    (shown,) = objects(run("show", "board", "--json", "--cells", "2")[1])
    assert "Freecells: 4H - - -" in shown["board"]
    assert {"cards": ["JD"], "from": "1", "to": "b"} in shown["legal_moves"]
    assert not {"c", "d"} & {move["to"] for move in shown["legal_moves"]}


def test_show_says_that_it_leaves_out_the_moves_of_a_record(run):
    status, output, errors = run("show", "records", "--json")
    assert (status, [item["deal"] for item in objects(output)]) == (0, [4, 5, None])
    assert "taking the start of each record" in errors


def test_verify_as_json(run):
    status, output, _ = run("verify", "--json", "records")
    first, second, third = objects(output)
    assert status == 1
    assert (first["source"], first["title"], first["deal"]) == ("records", "#4 Désirée", 4)
    assert (first["result"], first["move_count"], first["error"]) == ("unfinished", 3, None)
    assert second["result"] == "illegal"
    assert second["error"].startswith("line 4: move 2 (1a) is illegal: cell a already holds")
    assert (third["deal"], third["result"], third["move_count"]) == (None, "won", 3)
    assert third["board"].startswith("Foundations: H-K C-K D-K S-K\n")


def test_verify_as_text(run):
    lines = run("verify", "records")[1].splitlines()
    assert lines[0] == "records: deal 4: unfinished after 3 moves"
    assert lines[1].startswith("  note: the moves were read as Freecell Solver's")
    assert lines[-1] == "records: board: won after 3 moves"
    assert run("verify", "board") == (0, "board: board: unfinished after 0 moves\n", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("show bad", "bad: line 4: 'KX' is not a card"),
        ("show missing", "missing: cannot be read"),
        ("show ambiguous", "start each of the eight columns with a colon"),
        ("verify ambiguous", "could be columns or rows"),
        ("show board --cells 0", "board: the cells hold more cards"),
        ("show 1 0", "there is no deal 0"),
        ("show -3", "there is no deal -3"),
        (f"show 1-{LAST_DEAL + 1}", "there is no deal 8589934592"),
        ("show 5-2", "a range runs upwards"),
        ("show", "required: SOURCE"),
        ("show 1 --cells 5", "--cells: invalid choice"),
        ("shwo 1", "shwo is not a command"),
        ("--dael 1", "unrecognized arguments"),
        ("--deal 0", "there is no deal 0"),
        ("--deal one", "--deal takes a deal number"),
        ("--deal 1 board", "not allowed with"),
        ("bad", "bad: line 4: 'KX' is not a card"),
    ],
)
def test_bad_usage_or_input_gets_one_line(run, opened, words, cause):
    status, output, errors = run(*words.split())
    assert (status, output, errors.count("\n"), opened) == (2, "", 1, [])
    assert errors.startswith("freecell-qt: ")
    assert cause in errors


def test_what_the_window_is_asked_to_open(run, opened):
    for words in ([], ["--deal", "-1"], ["board"], ["ambiguous"]):
        assert run(*words) == (0, "", "")
    assert opened[:3] == [None, DealNumber(-1), SingleBoard(LAST_CELL_IN_USE)]
    assert isinstance(opened[3], AmbiguousBoard)


def test_version_and_help(run):
    assert run("--version")[1] in [
        f"freecell-qt {__version__} ({kind} solver)\n" for kind in ("compiled", "interpreted")
    ]
    assert "verify" in run("--help")[1]
    assert "--run-limit" in run("verify", "-h")[1]


@pytest.mark.parametrize(
    ("words", "status"), [("--help", 0), ("show 1", 0), ("bad", 2), ("show", 2), ("show -", 2)]
)
def test_a_windowed_build_has_no_streams(monkeypatch, opened, words, status):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    windows = types.SimpleNamespace(platform="win32", stdout=None, stderr=None)
    monkeypatch.setattr("freecell_qt.cli.output.sys", windows)
    assert main(words.split()) == status


def test_a_console_that_lacks_a_character(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stderr", console)
    assert main(["show", "♠\n.txt"]) == 2
    assert console.buffer.getvalue().startswith(b"freecell-qt: \\u2660 .txt: cannot be read")
