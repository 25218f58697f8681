"""What only a real process shows: imports, pipes and signals."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and devices")


def start(*words, stdout=subprocess.PIPE):
    command = [sys.executable, "-m", "freecell_qt", *words]
    return subprocess.Popen(
        command, cwd=ROOT, stdout=stdout, stderr=subprocess.PIPE, start_new_session=True
    )


def modules_loaded_by(words):
    code = f"""
import sys
sys.modules["freecell_qt.cli.play"] = play = type(sys)("play")
play.open_window = play.show_refusal = lambda _: 0
before = set(sys.modules)
from freecell_qt.cli.main import main
main({words!r})
print("\\n", *set(sys.modules) - before)
"""
    output = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    return set(output.stdout.decode().splitlines()[-1].split())


def test_a_plain_launch_imports_nothing_ahead_of_the_window():
    assert modules_loaded_by([]) == {"freecell_qt", "freecell_qt.cli", "freecell_qt.cli.main"}


@pytest.mark.parametrize("words", [["show", "1"], ["verify", "missing"], ["missing"]])
def test_no_qt_is_loaded(words):
    modules = modules_loaded_by(words)
    assert "freecell_qt.notation.reader" in modules
    assert "PySide6" not in modules


def test_a_closed_pipe_ends_quietly():
    with start("show", "1-1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@posix_only
def test_ctrl_c_ends_quietly():
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        pytest.skip("a background job hands down its deafness to Ctrl+C")
    with start("show", "1-1000000") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("wb") as full, start("show", "1", stdout=full) as process:
        assert process.stderr.read().startswith(b"freecell-qt: cannot write the output: ")
        assert process.wait(60) == 2


@posix_only
def test_a_closed_output_ends_the_work():
    command = ["sh", "-c", '"$0" -m freecell_qt show 1-8589934591 >&-', sys.executable]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_a_job_that_cannot_start_is_reported():
    script = 'ulimit -n 24; "$0" -m freecell_qt rate 1-99 --jobs 50'
    done = subprocess.run(["sh", "-c", script, sys.executable], cwd=ROOT, capture_output=True)
    assert done.returncode == 2
    assert done.stderr == b"freecell-qt: cannot start a job: Too many open files\n"


def test_a_letter_that_the_output_cannot_encode_is_escaped(tmp_path, monkeypatch):
    (tmp_path / "é♠").write_text("617")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with start("verify", tmp_path / "é♠") as process:
        assert b"\\xe9\\u2660" in process.communicate()[0]
