"""A start that fails is never silent, even from a desktop's menu, where nobody reads stderr."""

import os
import subprocess
import sys

import pytest

from freecell_qt.storage import paths
from freecell_qt.support import failures
from tests.end_to_end.kills import ROOT

# Runs the real entry point, and prints and closes the first dialog that it shows.
DRIVER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from freecell_qt.cli.main import main
from freecell_qt.window import application
from tests.support.player import words_in
def close_dialog():
    print(words_in(QApplication.activeModalWidget()))
    QApplication.activeModalWidget().reject()
set_up = application._set_up
application._set_up = lambda made: (set_up(made), QTimer.singleShot(0, close_dialog))
exec(sys.argv[1])
sys.exit(main(sys.argv[2:]))
"""
NO_STDERR = "sys.stderr = None"
BUG = "application.Session = None"


def start(lines, *arguments, stderr=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-X", "utf8", "-c", DRIVER, lines, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
        timeout=120,
    )


def test_a_bad_file_gets_a_message_box_and_a_log_line(tmp_path):
    (tmp_path / "bad.txt").write_text("#4\n3a 3b oops 3c\n")
    done = start(NO_STDERR, tmp_path / "bad.txt")
    assert done.returncode == 2
    assert done.stdout == "FreeCell Qt cannot open this\nLine 2: 'oops' is not a move.\n"
    assert "bad.txt: line 2: 'oops' is not a move" in paths.log().read_text()


def test_a_bug_at_the_start_gets_a_message_box_and_is_logged():
    done = start(f"{NO_STDERR}; {BUG}")
    assert (done.returncode, done.stdout.splitlines()[0]) == (2, "FreeCell Qt could not start")
    assert str(paths.log()) in done.stdout
    assert "TypeError" in paths.log().read_text()


@pytest.mark.parametrize(("lines", "arguments"), [("", ["missing.txt"]), (BUG, [])])
def test_there_is_no_box_where_stderr_is_read(lines, arguments):
    done = start(lines, *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("freecell-qt: ")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's message programs")
def test_if_qt_cannot_start_another_program_shows_why(tmp_path):
    (tmp_path / "zenity").write_text('#!/bin/sh\necho "$@"\n')
    (tmp_path / "zenity").chmod(0o755)
    screenless = {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    done = start("", stderr=subprocess.DEVNULL, PATH=str(tmp_path), **screenless)
    assert done.returncode == 2
    assert done.stdout.endswith("cannot open the window: there is no display\n")
    assert "there is no display" in paths.log().read_text()


def test_the_journal_of_a_desktop_counts_as_unread(tmp_path, monkeypatch):
    with (tmp_path / "stream").open("w") as stream:
        monkeypatch.setattr(sys, "stderr", stream)
        assert not failures.is_stderr_unread()
        status = os.fstat(stream.fileno())
        monkeypatch.setenv("JOURNAL_STREAM", f"{status.st_dev}:{status.st_ino}")
        assert failures.is_stderr_unread()


def test_on_macos_the_text_is_an_argument_and_never_part_of_the_script():
    *script, text = failures.message_command('say "this"', "darwin")
    assert (script[0], text) == ("osascript", 'FreeCell Qt: say "this"')
    assert not any("this" in word for word in script)
