import csv
import json
from datetime import datetime
from io import StringIO

from freecell_qt.cli.main import main
from freecell_qt.notation.canonical import write_board
from freecell_qt.storage import paths
from tests.support.games import played, store


def test_with_no_games_it_prints_nothing_and_makes_no_file(home, capsys):
    assert main(["history", "--json"]) == 0
    assert (capsys.readouterr().out, home.exists()) == ("", False)


def test_json_lists_the_games_oldest_first(capsys):
    games = played(2, won=False), played(1, aided=True)
    store(*games, clock_ms=61_500)
    assert main(["history", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert all(datetime.fromisoformat(line.pop("started")).tzinfo for line in lines)
    assert lines == [
        {"deal": game.deal, "result": result, "move_count": game.move_count, "seconds": 61.5}
        | {"aided": game.aided, "board": write_board(game.position)}
        | {"run_limit": "linear", "cells": 4, "par": None}
        | {"daily": None, "late": False, "won_before": False}
        | {"unwinnable": False, "difficulty": None}
        for game, result in zip(games, ("lost", "won"), strict=True)
    ]


def test_csv_and_plain_text_while_the_window_is_open(launch, capsys):
    player = launch(617)
    player.type("1a")
    assert main(["history", "--csv"]) == 0
    (row,) = csv.DictReader(StringIO(capsys.readouterr().out))
    assert (row["deal"], row["aided"], row["board"]) == (
        "617",
        "false",
        write_board(player.position),
    )
    assert main(["history"]) == 0
    assert capsys.readouterr().out.split()[2:7] == ["deal", "617", "playing", "1", "moves"]


def test_a_damaged_file_is_named_and_left_alone(home, capsys):
    home.mkdir()
    paths.database().write_bytes(b"nonsense" * 99)
    assert main(["history"]) == 2
    assert (
        capsys.readouterr().err
        == f"freecell-qt: {paths.database()}: cannot be read: file is not a database\n"
    )
    assert [file.name for file in home.iterdir()] == ["games.sqlite3"]
