"""The file of the preferences. Releases 1.0.0 and 1.1.0 wrote it through QSettings."""

import os
import sys
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QByteArray, QSettings

from freecell_qt.engine.rules import RunLimit
from freecell_qt.preferences.options import Preferences
from freecell_qt.preferences.settings import Settings
from freecell_qt.support.trouble import Trouble

# A path holds any character but NUL. Those that the format treats apart are drawn more often.
PATHS = st.text(
    st.sampled_from("@\\\"';,=#%[] \t\n\x01\x7f\x85\xa0\u2003\u2028aF09xé世🂡")
    | st.characters(min_codepoint=1, exclude_categories=["Cs"], exclude_characters="\ufeff")
).map("/{}.svg".format)


def qt_file(path):
    return QSettings(str(path), QSettings.Format.IniFormat)


@settings(max_examples=150)
@given(deck=PATHS, geometry=st.binary(min_size=1))
@example(deck="C:\\Users\\Renée\\jeux, cartes; 1.svg", geometry=bytes(range(256)))
@example(deck="@home.svg", geometry=b"\x001\x0fa ;\\")
@example(deck=" spaced ", geometry=b' "')
def test_each_side_reads_what_the_other_wrote(deck, geometry):
    wanted = Preferences(deck=deck, cells=2, sound=False, run_limit=RunLimit.DOUBLING)
    with TemporaryDirectory() as folder:
        path = Path(folder, "preferences.ini")
        released = qt_file(path)
        for name, value in {"version": 1, **asdict(wanted)}.items():
            released.setValue(name, str(value).lower() if isinstance(value, bool) else str(value))
        released.setValue("window/geometry", QByteArray(geometry))
        released.setValue("window/welcomed", "true")
        released.setValue("window/random_deal", "617")
        released.setValue("told/undo_costs", "2")
        released.sync()

        ours = Settings(path)
        assert ours.trouble_at_start is None
        assert (ours.preferences, ours.geometry.data()) == (wanted, geometry)
        assert (ours.welcomed, ours.random_deal, ours.times_told) == (True, 617, {"undo_costs": 2})

        ours.update(cells=3)
        again = Settings(path)
        assert (again.preferences, again.geometry.data()) == (replace(wanted, cells=3), geometry)
        released = qt_file(path.rename(Path(folder, "uncached.ini")))
        assert (released.value("deck"), released.value("cells")) == (deck, "3")
        assert released.value("window/geometry").data() == geometry


def test_a_file_edited_by_hand_is_read_in_any_letter_case(tmp_path):
    path = tmp_path / "preferences.ini"
    text = "[GENERAL]\r\nRun_Limit=doubling\r\n  CELLS = 3 ; hard\r\n[Window]\r\nWelcomed=1"
    path.write_bytes(text.encode("utf-8-sig"))
    ours = Settings(path)
    assert ours.preferences == Preferences(run_limit=RunLimit.DOUBLING, cells=3)
    assert (ours.welcomed, ours.trouble_at_start) == (True, None)
    ours.update(run_limit=RunLimit.LINEAR)
    assert path.read_text().lower().count("run_limit") == 1
    assert Settings(path).preferences == Preferences(cells=3)


def test_unknown_keys_are_kept_and_a_forgotten_random_deal_is_not(tmp_path):
    path = tmp_path / "preferences.ini"
    path.write_text("[General]\ncells=3\nlater=1\n[window]\nrandom_deal=5\n[more]\nkeys=2\n")
    ours = Settings(path)
    ours.random_deal = 0
    ours.update(cells=2)
    assert {"later=1", "[more]", "keys=2"} <= set(path.read_text().splitlines())
    assert Settings(path).random_deal == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has paths in no encoding")
def test_it_takes_any_path_and_writes_through_a_link(tmp_path):
    folder = tmp_path / os.fsdecode(b"ren\xe9e")
    folder.mkdir()
    (folder / "preferences.ini").symlink_to(tmp_path / "shared.ini")
    deck = str(folder / "1.svg")
    Settings(folder / "preferences.ini").update(deck=deck)
    assert Settings(tmp_path / "shared.ini").preferences.deck == deck


def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, full_disk):
    path, troubles = tmp_path / "preferences.ini", []
    ours = Settings(path)
    ours.update(cells=3)
    ours.troubled.connect(lambda trouble, _: troubles.append(trouble))
    with full_disk():
        ours.update(cells=2)
    assert troubles == [Trouble.SETTINGS_UNSAVED]
    assert (Settings(path).preferences.cells, list(tmp_path.iterdir())) == (3, [path])


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*'[]=\\";\n\r\0 @/x9', "cells", "deck", "General", "\udcff"])))
def test_no_text_stops_the_start(pieces):
    with TemporaryDirectory() as folder:
        path = Path(folder, "preferences.ini")
        path.write_bytes("".join(pieces).encode(errors="surrogateescape"))
        Settings(path).update(volume=7)
        assert Settings(path).preferences.volume == 7
