"""Freezes the game into a folder, and checks that the result is fit to ship."""

import json
from collections.abc import Callable
from pathlib import Path

from project import BUILD, NAME, PACKAGING, BuildError, run

Runner = Callable[..., str]


def freeze(python: str | Path, into: Path, runner: Runner = run) -> Path:
    """Run PyInstaller with *python*, whose system is the one that the bundle is for."""
    work = BUILD / f"pyinstaller-{into.name}"
    options = ["--noconfirm", "--clean", "--distpath", into, "--workpath", work]
    runner(python, "-m", "PyInstaller", *options, PACKAGING / f"{NAME}.spec")
    return into / NAME


def check(program: Path, runner: Runner = run) -> None:
    """The solver falls back in silence, and a subcommand is imported only when it is used."""
    from freecell_qt.cli.main import COMMANDS

    if "(compiled" not in (version := runner(program, "--version")):
        raise BuildError(f"the solver was not compiled; is there a C compiler? {version.strip()}")
    for command in COMMANDS:
        runner(program, command, "--help")
    answers = runner(program, "solve", "1-2", "--jobs", "2", "--json").splitlines()
    if [json.loads(answer)["verdict"] for answer in answers] != ["winnable"] * 2:
        raise BuildError(f"the bundle does not solve deals 1 and 2: {answers}")
