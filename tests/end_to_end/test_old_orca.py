"""An Orca that ignores announcements gets notifications. A script stands in for its `--version`."""

import os
import sys

import pytest

from tests.end_to_end.test_program import drive

LINES = """
from PySide6.QtCore import QProcess
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget
from freecell_qt.table.old_orca import OldOrca
orca = OldOrca(window)
orca.say("Early")
orca.findChild(QProcess).waitForFinished(60_000)
orca.say("Late")
for part in map(QAccessible.queryAccessibleInterface, window.findChildren(QWidget)):
    if part.role() is QAccessible.Role.Notification:
        print(part.text(QAccessible.Text.Name))
window.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's")
@pytest.mark.parametrize(("version", "notified"), [("43.1", ["Early", "Late"]), ("46.1", [])])
def test_only_an_old_orca_gets_notifications(tmp_path, version, notified):
    (tmp_path / "orca").write_text(f"#!/bin/sh\necho {version}\n")
    (tmp_path / "orca").chmod(0o755)
    ended = drive(LINES, PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert (ended.returncode, sorted(ended.stdout.split())) == (0, notified), ended.stderr
