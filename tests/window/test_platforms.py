"""What differs between desktops. Sleep, Wayland, macOS and portals are reached through seams."""

import os
import sys

import pytest
from PySide6.QtCore import QElapsedTimer, QMimeData, QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QMenu

from freecell_qt.preferences.options import Language
from freecell_qt.window.application import theme_options
from tests.support.player import wait_until, words_in


class Stopwatch(QElapsedTimer):
    """The steady clock of a system on which it runs on during sleep."""

    now = 0

    def elapsed(self):
        return self.now


def test_the_time_that_the_computer_sleeps_is_not_counted(launch, monkeypatch):
    monkeypatch.setattr("freecell_qt.model.clock.QElapsedTimer", Stopwatch)
    player = launch(1)
    player.type("1a")
    clock, ticks = player.model.clock, []
    clock.ticked.connect(lambda: ticks.append(clock.ms))

    def pass_time(now, expected):
        monkeypatch.setattr(Stopwatch, "now", now)
        assert clock.ms == expected
        ticks.clear()
        wait_until(lambda: ticks)
        assert ticks[0] == expected

    pass_time(2990, 2990)
    pass_time(2990 + 8 * 3_600_000, 2990)
    pass_time(3990 + 8 * 3_600_000, 3990)


def test_the_clock_stops_while_the_window_is_not_exposed(launch):
    player = launch(1)
    player.type("1a")
    assert player.model.clock.is_running
    player.window.windowHandle().setVisible(False)
    wait_until(lambda: not player.model.clock.is_running)
    assert not player.window.isMinimized()
    player.window.windowHandle().setVisible(True)
    wait_until(lambda: player.model.clock.is_running)


def test_on_macos_the_key_for_a_hint_is_not_in_the_menu_that_would_repeat_it(launch, monkeypatch):
    with monkeypatch.context() as mac:
        mac.setattr("freecell_qt.window.commands.sys", type("sys", (), {"platform": "darwin"}))
        player = launch(1)
    menus = player.window.findChildren(QMenu)
    (entry,) = (action for menu in menus for action in menu.actions() if action.text() == "&Hint")
    assert entry.shortcut().isEmpty()
    assert ("Ctrl+I", "Hint") in player.window.commands.shortcuts()
    player.keys("Ctrl+I")
    wait_until(lambda: player.session.advisor.hint)
    entry.trigger()
    assert player.move_count > 0
    player.keys("Ctrl+P")
    assert not entry.isEnabled()


def drop_file(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    player.window.import_export.take(data)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_refused(launch, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    player = launch(1)
    drop_file(player, tmp_path / "pipe")
    assert "This is not a plain text file." in words_in(player.dialog)


def test_the_cause_of_an_unreadable_file_is_in_the_players_language(launch, tmp_path):
    player = launch(1, language=Language("fr"))
    drop_file(player, tmp_path / "gone.txt")
    assert "No such file" not in words_in(player.dialog)
    assert "fichier" in words_in(player.dialog)


@pytest.mark.skipif(sys.platform != "linux", reason="portals are Linux's")
@pytest.mark.parametrize(
    ("has_portal", "variables", "is_chosen"),
    [
        (True, {}, True),
        (False, {}, False),
        (True, {"DBUS_SESSION_BUS_ADDRESS": ""}, False),
        (True, {"QT_QPA_PLATFORMTHEME": "gtk3"}, False),
    ],
)
def test_the_portal_is_chosen_where_there_is_one(monkeypatch, has_portal, variables, is_chosen):
    session = {"XDG_CURRENT_DESKTOP": "GNOME", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    for name, value in ({"QT_QPA_PLATFORMTHEME": ""} | session | variables).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(QStandardPaths, "locate", lambda _kind, name: name * has_portal)
    assert ("xdgdesktopportal" in theme_options()) == is_chosen


def test_on_wayland_the_clock_stands_while_the_window_is_not_active(launch, monkeypatch, qapp):
    player = launch(617)
    player.type("1a")
    states, running = Qt.ApplicationState, []
    for is_wayland, state in (
        (False, states.ApplicationInactive),
        (True, states.ApplicationInactive),
        (True, states.ApplicationActive),
    ):
        monkeypatch.setattr(
            "freecell_qt.window.presence.is_wayland", lambda known=is_wayland: known
        )
        qapp.applicationStateChanged.emit(state)
        running.append(player.model.clock.is_running)
    assert running == [True, False, True]
