"""run.py, on a pretended machine: nothing here installs anything."""

import ast
import io
import sys
from pathlib import Path

import pytest

import run


class Machine:
    """Notes the commands, and leaves the files that venv and pip would."""

    def __init__(self):
        self.commands = []
        self.absent = set()
        self.failing = None

    def call(self, command, **_options):
        line = " ".join(map(str, command))
        if "import pip" in line:
            return 0 if (run.VENV / "pip").exists() else 1
        self.commands.append(line)
        if "-m venv" in line:
            run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            run.PYTHON.touch()
        if self.failing and self.failing in line:
            return 1
        if "-m venv" in line:
            (run.VENV / "pip").touch()
        if "-m pip" in line and self.can_compile:
            (run.SOLVER / "compiled.abi.so").touch()
        return 0

    @property
    def can_compile(self):
        return not self.absent & {"gcc", "a working gcc"}

    def which(self, name):
        return None if name in self.absent else name

    def ran(self, words):
        return [line for line in self.commands if words in line]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine, root = Machine(), run.ROOT
    for name in ("ROOT", "VENV", "PYTHON", "STAMP", "SOLVER"):
        monkeypatch.setattr(run, name, tmp_path / getattr(run, name).relative_to(root))
    run.SOLVER.mkdir(parents=True)
    for file in (tmp_path / "pyproject.toml", tmp_path / "constraints.txt", run.SOLVER / "beam.py"):
        file.touch()
    monkeypatch.setattr(run.sys, "platform", "linux")
    monkeypatch.setattr(run.os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(run.subprocess, "call", machine.call)
    monkeypatch.setattr(run.shutil, "which", machine.which)
    monkeypatch.setattr(run, "is_present", lambda name: name not in machine.absent)
    monkeypatch.setattr(run, "lacking_to_install", list)
    monkeypatch.setattr(run, "c_compiler", lambda: ["gcc"])
    monkeypatch.setattr(run, "can_compile", lambda: machine.can_compile)
    monkeypatch.setattr(run, "launch", lambda arguments, _: machine.call(["launch", *arguments]))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return machine


def become_a_user(monkeypatch, typed=None):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: typed is not None
    monkeypatch.setattr(run.sys, "stdin", keyboard)
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000)


def test_an_old_python_can_read_it_and_is_told_what_is_needed(machine, monkeypatch, capsys):
    ast.parse(Path(run.__file__).read_text(), feature_version=(3, 8))
    with monkeypatch.context() as old:
        old.setattr(run.sys, "version_info", (3, 9, 6))
        assert run.main([]) == 2
    assert "needs Python 3.11 or later, and this is 3.9" in capsys.readouterr().err
    assert not machine.commands


def test_it_installs_once_and_passes_the_arguments_on(machine):
    assert run.main(["--deal", "1"]) == run.main(["show", "2"]) == 0
    assert len(machine.ran("-m venv")) == len(machine.ran("-m pip")) == 1
    assert [line.split("freecell_qt ")[1] for line in machine.ran("launch")] == [
        "--deal 1",
        "show 2",
    ]


def test_each_task_adds_its_tools_to_those_already_there(machine):
    for words in (["test", "-x"], ["package"], ["test"], []):
        run.main(words)
    assert [line.split()[-1] for line in machine.ran("-m pip")] == [".[test]", ".[package,test]"]
    assert machine.ran("launch -m pytest -x")


@pytest.mark.parametrize("failing", ["-m venv", "-m pip"])
def test_a_failed_setup_is_taken_up_again(machine, failing):
    machine.failing = failing
    assert run.main([]) == 2
    assert not machine.ran("launch")
    machine.failing = None
    assert run.main([]) == 0
    assert len(machine.ran(failing)) == 2


def test_a_working_environment_is_never_cleared(machine):
    run.main([])
    run.STAMP.write_text("nonsense")
    assert run.main([]) == 0
    assert (len(machine.ran("-m venv")), len(machine.ran("-m pip"))) == (1, 2)


def test_an_edit_of_the_solver_is_never_hidden_by_its_old_build(machine, capsys):
    run.main([])
    (run.SOLVER / "beam.py").write_text("edited")
    run.main([])
    assert len(machine.ran("-m pip")) == 2

    machine.absent.add("gcc")
    (run.SOLVER / "beam.py").write_text("edited again")
    assert run.main([]) == 0
    assert not run.compiled_solvers()
    assert "interpreted" in capsys.readouterr().err


@pytest.mark.parametrize("absent", ["gcc", "a working gcc"])
def test_a_compiler_is_not_needed_but_is_used_once_it_is_there(machine, absent):
    machine.absent.add(absent)
    assert run.main([]) == run.main([]) == 0
    assert len(machine.ran("-m pip")) == 1
    assert not machine.ran("apt-get")
    machine.absent.clear()
    run.main([])
    assert run.compiled_solvers()


@pytest.mark.skipif(sys.platform != "linux" or run.lacking_to_compile(), reason="needs a compiler")
def test_a_compiler_counts_only_if_it_works(monkeypatch):
    assert run.can_compile()
    for broken in ("false", "no-such-compiler"):
        monkeypatch.setenv("CC", broken)
        assert not run.can_compile()


@pytest.mark.parametrize(
    ("system", "answers", "can_compile"),
    [
        ("Windows", {"vswhere.exe": "C:/Build Tools\n"}, True),
        ("Windows", {"vswhere.exe": ""}, False),
        ("Windows", {}, False),
        ("Darwin", {"xcode-select": "/Library", "clang": ""}, True),
        ("Darwin", {"clang": ""}, False),
    ],
)
def test_the_compilers_of_microsoft_and_apple_are_found(monkeypatch, system, answers, can_compile):
    monkeypatch.setenv("CC", "clang")
    monkeypatch.setattr(run.platform, "system", lambda: system)
    monkeypatch.setattr(run, "output_of", lambda program, *_: answers.get(Path(program).name))
    assert run.can_compile() == can_compile


@pytest.mark.parametrize(
    ("system", "processor", "version", "need"),
    [
        ("Windows", "AMD64", "10.0.17763", None),
        ("Windows", "ARM64", "10.0.22631", None),
        ("Windows", "AMD64", "10.0.17134", "Windows 10, version 1809, or later"),
        ("Darwin", "x86_64", "14.4", None),
        ("Darwin", "arm64", "14.3.1", "macOS 14.4 or later, and this is 14.3.1"),
        ("Linux", "x86_64", "2.34", None),
        ("Linux", "x86_64", "2.31", "glibc 2.34 or later on x86_64, and this has 2.31"),
        ("Linux", "aarch64", "2.36", "glibc 2.39 or later on aarch64"),
        ("Linux", "x86_64", "", "this has another C library"),
        ("Linux", "armv7l", "2.40", "an x86-64 or ARM64 processor, and this is armv7l"),
    ],
)
def test_a_system_too_old_for_qt_is_told_so_in_a_line(
    machine, monkeypatch, capsys, system, processor, version, need
):
    answers = {"system": system, "machine": processor, "version": version, "mac_ver": [version]}
    answers["libc_ver"] = ("glibc" if version else "", version)
    for name, answer in answers.items():
        monkeypatch.setattr(run.platform, name, lambda answer=answer: answer)
    assert run.main([]) == (2 if need else 0)
    if need:
        (line,) = capsys.readouterr().err.splitlines()
        assert need in line


def test_root_gets_the_missing_libraries_with_the_compiler(machine):
    machine.absent |= {"libEGL.so.1", "gcc"}
    assert run.main(["test"]) == 0
    assert machine.commands[0].endswith("update")
    assert "libegl1 gcc libc6-dev" in machine.commands[1]
    assert not machine.ran("sudo")


def test_only_a_window_on_x11_needs_its_libraries(machine, monkeypatch):
    machine.absent |= {"libxcb-cursor.so.0", "Xvfb"}
    monkeypatch.setenv("DISPLAY", ":0")
    run.main(["test"])
    assert not machine.ran("apt-get")
    run.main([])
    assert machine.ran("libxcb-cursor0")


@pytest.mark.parametrize(("typed", "has_compiler"), [("\n", True), ("Yes\n", True), ("o\n", False)])
def test_a_user_is_asked_first(machine, monkeypatch, typed, has_compiler):
    machine.absent |= {"libEGL.so.1", "gcc"}
    become_a_user(monkeypatch, typed)
    assert run.main([]) == 0
    [install] = machine.ran("libegl1")
    assert install.startswith("sudo")
    assert ("gcc" in install) == has_compiler


@pytest.mark.parametrize(
    ("typed", "absent"), [("n\n", ""), ("", ""), (None, ""), ("y\n", "sudo"), ("y\n", "apt-get")]
)
def test_without_leave_or_means_it_names_the_packages(machine, monkeypatch, capsys, typed, absent):
    machine.absent |= {"libEGL.so.1", absent}
    become_a_user(monkeypatch, typed)
    assert run.main([]) == 2
    assert "libegl1" in capsys.readouterr().err
    assert not machine.commands


def test_an_unknown_target_is_refused(machine, capsys):
    assert run.main(["package", "amiga"]) == 2
    assert "package [windows]" in capsys.readouterr().err


def test_the_status_of_the_program_is_passed_on(monkeypatch):
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    assert run.launch(["-c", "raise SystemExit(7)"], None) == 7
