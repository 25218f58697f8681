"""The parts of the packaging that need no build. `.ci/run` makes a real one."""

import json
import os
import re
import shutil
import struct
import sys
import tomllib
from importlib.metadata import distribution
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

import bundle
import contents
import debian
import icons
import linux
import macos
import make
import notices
import project
import run as launcher
import see_it_paint
import words
from freecell_qt.cli.main import COMMANDS
from project import PACKAGING, BuildError, check_size, run


@pytest.mark.parametrize(
    ("platform", "destination", "is_wanted"),
    [
        ("linux", "PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "PySide6/Qt/plugins/platformthemes/libqgtk3.so", False),
        ("linux", "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so", True),
        ("linux", "PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6Network.so.6", False),
        ("linux", "PySide6/Qt/translations/qtbase_fr.qm", True),
        ("linux", "PySide6/Qt/translations/qtbase_fi.qm", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libicuuc.so.73", True),
        ("linux", "libpython3.11.so.1.0", True),
        ("linux", "libstdc++.so.6", False),
        ("linux", "freecell_qt/resources/translations/freecell_fr.qm", True),
        ("linux", "freecell_qt/resources/lessons/01-home.toml", True),
        ("linux", "freecell_qt/resources/translations/freecell_fr.ts", False),
        ("win32", "PySide6/plugins/platforms/qwindows.dll", True),
        ("win32", "PySide6/Qt6Svg.dll", True),
        ("win32", "PySide6/opengl32sw.dll", False),
        ("win32", "icuuc.dll", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("darwin", "PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", False),
        ("darwin", "QtNetwork", False),
    ],
)
def test_what_a_bundle_keeps(platform, destination, is_wanted):
    assert contents.is_wanted(destination, platform) is is_wanted


def test_modules_imported_by_name_are_bundled():
    assert {f"freecell_qt.cli.{name}" for name in COMMANDS} <= set(contents.game_modules())


def test_the_manual_page_has_every_subcommand():
    page = (PACKAGING / "deb/freecell-qt.6").read_text()
    described = {entry.split()[1] for entry in page.split(".TP\n")[1:]}
    assert set(COMMANDS) <= described


@pytest.mark.parametrize(
    ("solver", "verdict", "complaint"),
    [("interpreted", "winnable", "not compiled"), ("compiled", "unknown", "does not solve")],
)
def test_a_bundle_with_a_poor_solver_is_refused(solver, verdict, complaint):
    def runner(_program, word, *_others):
        answers = f"{json.dumps({'verdict': verdict})}\n" * 2
        return f"freecell-qt 1 ({solver} solver)" if word == "--version" else answers

    with pytest.raises(BuildError, match=complaint):
        bundle.check("freecell-qt", runner)


def test_each_system_has_its_builder():
    assert make.builder_for([], "darwin") == "macos"
    assert make.builder_for([], "win32") == make.builder_for(["windows"], "win32") == "windows"
    assert make.builder_for(["windows"], "linux") == "wine"
    with pytest.raises(BuildError, match="on Windows or on Linux"):
        make.builder_for(["windows"], "darwin")


def test_the_installers_and_the_launcher_have_the_floors_of_the_installed_qt():
    assert project.OLDEST_WINDOWS_BUILD == launcher.OLDEST_WINDOWS_BUILD
    assert launcher.numbers_in(project.OLDEST_MACOS) == launcher.OLDEST_MACOS
    qt = distribution("PySide6-Essentials")
    if f"=={qt.version}" not in (project.ROOT / "constraints.txt").read_text():
        pytest.skip("this is not the pinned Qt")
    for minor, processor in re.findall(r"manylinux_2_(\d+)_(\w+)", qt.read_text("WHEEL")):
        assert launcher.OLDEST_GLIBC[processor] == (2, int(minor))
    for major in re.findall(r"macosx_(\d+)_", qt.read_text("WHEEL")):
        assert int(major) == launcher.OLDEST_MACOS[0]  # The tag of a wheel has no minor version.


def test_each_licence_text_is_named_in_the_list_of_licences():
    folder = PACKAGING / "licences"
    listing = (folder / "README.txt").read_text()
    assert [path.name for path in folder.iterdir() if path.name not in listing] == ["README.txt"]
    assert all(name in listing for name in ("HarfBuzz", "PCRE2", "libpng"))


def test_each_dependency_has_its_licence_in_the_bundle(monkeypatch):
    # Only a build installs PyInstaller, so its own licence cannot be looked for here.
    installed = [name for name in notices.DISTRIBUTIONS if name != "pyinstaller"]
    monkeypatch.setattr(notices, "DISTRIBUTIONS", installed)
    needs = tomllib.loads((project.ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = {f"{need.split('>')[0]}.txt" for need in needs if not need.startswith("PySide6")}
    texts, listing = notices.texts([]), (PACKAGING / "licences/README.txt").read_text()
    assert [name for name in names if not (texts[name].is_file() and name in listing)] == []


@pytest.mark.skipif(not all(map(shutil.which, ["patchelf", "cc"])), reason="needs patchelf and cc")
def test_no_library_looks_in_a_folder_of_the_builder(tmp_path):
    library, source = tmp_path / "libone.so.1", tmp_path / "one.c"
    source.write_text("int one(void) { return 1; }")
    run("cc", "-shared", source, "-o", library, "-Wl,-rpath,/home/builder/lib:$ORIGIN/Qt")
    linux.drop_outside_search_paths(tmp_path)
    assert run("patchelf", "--print-rpath", library).strip() == "$ORIGIN/Qt"
    assert b"builder" not in library.read_bytes()


def test_a_failure_names_its_cause(tmp_path):
    with pytest.raises(BuildError, match="no-such-tool is not installed"):
        run("no-such-tool")
    with pytest.raises(BuildError, match="ended with 1:\nbroken"):
        run(sys.executable, "-c", "raise SystemExit('broken')")
    (tmp_path / "large").write_bytes(bytes(2_000_000))
    with pytest.raises(BuildError, match="takes 2 MB, and may take 1"):
        check_size(tmp_path, 1)


def test_the_icon_files_hold_pictures_of_the_sizes_that_they_claim(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(icons, "ICONS", tmp_path / "icons")
    icons.draw_all()

    ico = (icons.ICONS / "freecell-qt.ico").read_bytes()
    for index, size in enumerate(icons.SIZES):
        side, length, offset = struct.unpack_from("<B7x2I", ico, 6 + 16 * index)
        picture = QImage.fromData(ico[offset : offset + length])
        assert (side or 256) == picture.width() == size
        assert picture.pixelColor(size // 2, size // 2).alpha() == 255
    assert QImage(str(icons.ICONS / "freecell-qt.icns")).width() >= 32


def test_a_busy_tool_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(macos, "_PAUSES", (0, 0))
    busy_at_first = "import sys; f = open(sys.argv[1], 'a'); f.write('.'); sys.exit(f.tell() < 3)"
    macos.run_until_it_works(sys.executable, "-c", busy_at_first, tmp_path / "tries")
    assert (tmp_path / "tries").read_text() == "..."
    with pytest.raises(BuildError, match="busy"):
        macos.run_until_it_works(sys.executable, "-c", "raise SystemExit('busy')")


def test_the_paint_check_knows_a_deal_from_an_empty_table(launch):
    player = launch(1)
    picture = player.window.grab().toImage()
    assert see_it_paint.shows_a_deal(picture)
    for colour in ("#17493b", "white"):
        picture.fill(colour)
        assert not see_it_paint.shows_a_deal(picture)


@pytest.mark.parametrize(
    ("program", "complaint"), [("pass", "showed no cards"), ("exit('no Qt')", "with 1: .*no Qt")]
)
def test_a_program_that_paints_nothing_fails_the_check(program, complaint):
    with pytest.raises(BuildError, match=complaint):
        see_it_paint.check(sys.executable, "-c", program, environment=dict(os.environ))


def test_the_installers_take_their_words_from_the_catalogues(qapp, tmp_path, monkeypatch):
    for module in (icons, debian):
        monkeypatch.setattr(module, "ICONS", tmp_path / "icons")
    icons.draw_all()
    files = debian._desktop_files()
    assert b"\nGenericName[fr]=Jeu de patience\n" in files["applications/freecell-qt.desktop"]
    metainfo = ElementTree.fromstring(files[f"metainfo/{project.APPLICATION_ID}.metainfo.xml"])
    assert len(metainfo.findall("summary")) == len(contents.languages())
    assert metainfo.findtext("developer/name") == project.PUBLISHER
    script = words.installer_languages()
    assert script.count("MUI_LANGUAGE") == len(contents.languages())
    assert 'StillOpen ${LANG_FRENCH} "FreeCell Qt est ouvert' in script
