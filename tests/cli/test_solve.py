import io
import json
import os
import signal
import sys

import pytest

from freecell_qt.cli.batch import print_answers
from freecell_qt.cli.main import main
from freecell_qt.cli.output import UsageError, move_as_json
from freecell_qt.engine.deals import deal
from freecell_qt.engine.rules import Rules, RunLimit, legal_moves
from freecell_qt.notation.canonical import write_board
from freecell_qt.solver import analysis
from tests.cli.test_process import posix_only, start


@pytest.fixture
def solve(capsys):
    def solve(*words, status=0):
        assert main(["solve", "--json", *map(str, words)]) == status
        output, solve.error = capsys.readouterr()
        return [json.loads(line) for line in output.splitlines()]

    return solve


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "board 5.txt"
    path.write_text(write_board(deal(7)))
    return path


def test_each_source_gets_a_line_in_order(solve, board):
    answers = solve("2-3", -1, board)
    assert [(answer["source"], answer["verdict"]) for answer in answers] == [
        ("2", "winnable"),
        ("3", "winnable"),
        ("-1", "lost"),
        (str(board), "winnable"),
    ]
    assert answers[2]["moves"] == []
    assert all(answer["states"] > 0 and answer["seconds"] > 0 for answer in answers)


def test_the_moves_win_under_the_rules_asked_for(solve):
    position, rules = deal(3), Rules(RunLimit.DOUBLING, 2)
    for written in solve(3, "--cells", 2, "--run-limit", "doubling")[0]["moves"]:
        [move] = [m for m in legal_moves(position, rules) if move_as_json(position, m) == written]
        position = position.after(move)
    assert position.is_won


def test_the_text_is_a_record_that_verify_plays(capsys, tmp_path, board):
    assert main(["solve", "2-4", str(board), "--cells", "3"]) == 0
    (tmp_path / "lines").write_text(capsys.readouterr().out)
    assert main(["verify", "--json", str(tmp_path / "lines")]) == 0
    results = [json.loads(line)["result"] for line in capsys.readouterr().out.splitlines()]
    assert results == ["won"] * 4


def test_par_is_the_windows_par(solve, monkeypatch):
    monkeypatch.setattr(analysis, "PAR_WIDTHS", [50])
    assert len(solve(1, "--par")[0]["moves"]) == len(analysis.par(deal(1), Rules()).moves)


def test_shortest_proves_a_length_or_a_loss(solve):
    won, lost = solve(3, -1, "--shortest", "--seconds", 600)
    assert (len(won["moves"]), won["lower_bound"], won["proven"]) == (70, 70, True)
    assert (lost["verdict"], lost["lower_bound"], lost["proven"]) == ("lost", None, False)


def test_shortest_gives_its_best_line_at_a_limit(solve):
    [answer] = solve(1, "--shortest", "--max-states", 1000)
    assert (answer["verdict"], answer["states"], answer["proven"]) == ("winnable", 1000, False)
    assert 74 <= answer["lower_bound"] < 82 <= len(answer["moves"])


def test_a_first_win_is_not_called_proven(solve):
    [answer] = solve(1)
    assert (answer["lower_bound"], answer["proven"]) == (None, False)


def test_the_text_of_shortest_says_what_is_proven_and_can_be_replayed(capsys, tmp_path):
    assert main(["solve", "3", "1", "--shortest", "--max-states", "4000"]) == 0
    text = capsys.readouterr().out
    assert "#3 winnable in 70, proven shortest" in text
    assert ", not proven: at least 7" in text
    (tmp_path / "lines").write_text(text)
    assert main(["verify", "--json", str(tmp_path / "lines")]) == 0
    results = [json.loads(line)["result"] for line in capsys.readouterr().out.splitlines()]
    assert results == ["won"] * 2


def test_seconds_are_spent_on_a_shorter_line(solve):
    [first], [short] = solve(5), solve(5, "--seconds", 0.2)
    assert short["seconds"] >= 0.2
    assert 0 < len(short["moves"]) <= len(first["moves"])


@pytest.mark.parametrize("effort", [[], ["--par"], ["--seconds", 100], ["--shortest"]])
def test_a_tiny_budget_gives_unknown(solve, effort):
    [answer] = solve(1941, "--max-states", 10, *effort)
    assert (answer["verdict"], answer["moves"], answer["states"]) == ("unknown", [], 10)
    assert (answer["lower_bound"], answer["proven"]) == (None, False)


@pytest.mark.parametrize(
    "words",
    [
        *(["--seconds", text] for text in ("0", "-1", "nan", "inf", "soon")),
        *(["--max-states", text] for text in ("0", "1.5")),
        *(["--jobs", text] for text in ("0", "many", "1000")),
        ["--par", "--seconds", "1"],
        ["--par", "--shortest"],
    ],
)
def test_a_bad_option_is_named(solve, words):
    assert solve(1, *words, status=2) == []
    assert words[0] in solve.error
    assert solve.error.count("\n") == 1


def test_jobs_give_the_same_answers_up_to_a_bad_source(solve, board):
    def answers(jobs):
        found = solve("1-70", board, -1, board.with_name("missing"), 5, "--jobs", jobs, status=2)
        assert "missing" in solve.error
        return [{**answer, "seconds": None} for answer in found]

    alone = answers(1)
    assert len(alone) == 72
    assert answers(3) == alone


def test_a_job_that_dies_is_reported():
    with pytest.raises(UsageError, match="a job ended before its work was done"):
        print_answers(os._exit, [1, 1], 2, jobs=2)


# The jobs share the parent's standard error, so reading it to its end shows that they have gone.
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_an_endless_range_quietly(jobs):
    with start("solve", "1-8589934591", "--jobs", jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_long_search_quietly(jobs):
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        pytest.skip("a background job hands down its deafness to Ctrl+C")
    with start("solve", "-1", "1-99", "--seconds", "100", "--json", "--jobs", jobs) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)  # A terminal sends it to the jobs too.
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@posix_only
def test_ctrl_c_does_not_catch_a_job_in_its_imports(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal, sys\n"
        "if 'spawn_main' in str(sys.orig_argv):\n"
        "    os.kill(os.getpid(), signal.SIGINT)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with start("solve", "1-4", "--jobs", "2") as process:
        assert (process.communicate()[1], process.returncode) == (b"", 0)


@pytest.mark.parametrize("work", [["1-1000000"], ["-1", "1-99", "--seconds", "1000"]])
def test_jobs_end_when_their_parent_is_killed(work):
    with start("solve", *work, "--jobs", "2") as process:
        process.stdout.readline()
        process.kill()
        assert process.stderr.read() == b""


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_gets_a_bar_that_is_wiped_at_the_end(solve, monkeypatch):
    assert len(solve("1-3", 9)) == 4
    assert solve.error == ""

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert len(solve("1-3", 9)) == 4
    bar, *_, last = filter(None, terminal.getvalue().split("\r"))
    assert " 0/4 " in bar  # It shows before the first answer, which may take long.
    assert last.isspace()
