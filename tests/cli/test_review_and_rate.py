import json

import pytest

from freecell_qt.cli.main import main
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move
from freecell_qt.notation.canonical import write_board
from freecell_qt.notation.export import write_record
from tests.support.boards import C1, C2, HEARTS, SPADES, STANDARD, A, B, endgame

START = endgame("KS QS", "KH")
MOVES = (Move(C2, A), Move(C1, SPADES), Move(C1, SPADES), Move(A, HEARTS))
DETOUR = [Entry(Action.MOVE, (Move(C1, B),)), Entry(Action.UNDO)]
RECORD = write_record(Game(START, STANDARD, log=DETOUR + Game.of_line(START, STANDARD, MOVES).log))


@pytest.fixture
def run(capsys, tmp_path):
    def run(command, *words, texts=(), status=0):
        files = [tmp_path / f"{number}.txt" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text)
        assert main([command, *map(str, (*words, *files))]) == status
        output, run.error = capsys.readouterr()
        return [json.loads(line) if "--json" in words else line for line in output.splitlines()]

    return run


def test_a_review_accounts_for_every_move(run):
    [answer] = run("review", "--json", texts=[RECORD])
    figures = [answer[key] for key in ("result", "move_count", "shortest", "lower_bound", "undone")]
    assert figures == ["won", 6, 3, 3, 2]
    start, costly, *others = answer["steps"]
    assert start == {
        "moves": [],
        "board": write_board(START),
        "needed": 3,
        "proven": True,
        "cost": 0,
        "kind": None,
        "better": [],
    }
    assert costly["moves"] == [{"cards": ["KH"], "from": "2", "to": "a"}]
    assert (costly["needed"], costly["cost"], costly["kind"]) == (3, 1, "needless")
    assert [move["to"] for move in costly["better"]] == ["h"] * 3
    assert [(step["cost"], step["kind"], step["better"]) for step in others] == [(0, None, [])] * 3


def test_a_review_gives_the_savings(run):
    [answer] = run("review", "--json", texts=[RECORD])
    [saving] = answer["savings"]
    better = saving.pop("better")
    assert saving == {"from": 0, "to": 4, "saves": 1, "kind": "needless"}
    assert sorted((*move["cards"], move["from"], move["to"]) for move in better) == [
        ("KH", "2", "h"),
        ("KS", "1", "h"),
        ("QS", "1", "h"),
    ]


def test_the_plain_review_lists_the_savings_and_then_the_costly_steps(run):
    _, shortest, saving, step, total = run("review", texts=[RECORD])
    assert saving.startswith("  save   1  steps 1 to 4, needless: ")
    assert shortest == "  the shortest win has 3 moves"
    assert step.split()[:5] == ["step", "1", "2a", "+1", "needless"]
    assert total == "  in all: 2 undone, 1 needless"


def test_a_lost_deal_has_no_figures_and_an_illegal_record_is_reviewed_as_far_as_it_goes(run):
    [answer] = run("review", "--json", texts=["#-1\n1a 2a"], status=1)
    assert (answer["result"], answer["shortest"], answer["lower_bound"]) == ("illegal", None, None)
    steps = [
        [step[key] for key in ("needed", "proven", "cost", "kind")] for step in answer["steps"]
    ]
    assert steps == [[None, True, None, None]] * 2


def test_a_record_past_the_limit_is_refused_in_its_turn(run):
    answers = run("review", "--json", texts=[RECORD, "#1\n" + "1a undo\n" * 5_001], status=2)
    assert len(answers) == 1
    assert "1.txt: a review takes records of at most 10,000 moves" in run.error


def test_jobs_give_the_same_answers_in_the_same_order(run):
    texts = [RECORD, "#-1\n1a", RECORD]
    assert run("review", "--jobs", 2, texts=texts) == run("review", texts=texts)
    assert run("rate", "2-3", "--jobs", 2) == run("rate", "2-3")


def test_rate_gives_a_level_only_to_a_winnable_deal(run):
    easy, lost = run("rate", "--json", 3, -1)
    assert (easy["source"], easy["deal"], easy["difficulty"]) == ("3", 3, "easy")
    assert lost == {
        "source": "-1",
        "deal": -1,
        "verdict": "lost",
        "win_rate": 0,
        "difficulty": None,
    }
    [cramped] = run("rate", "--json", 3, "--cells", 2)
    assert cramped["win_rate"] < easy["win_rate"]
