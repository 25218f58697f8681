"""The .app and its .dmg. This recipe has never been run on a Mac."""

import os
import platform
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import bundle
from project import BUILD, DIST, NAME, TITLE, VERSION, BuildError, emptied, run

_PAUSES = (5, 15, 45)


def build() -> Iterator[Path]:
    # PyInstaller only warns of a failed signature, with which macOS calls the application damaged.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    os.environ["PYINSTALLER_VERIFY_BUNDLE_SIGNATURE"] = "1"
    application = bundle.freeze(sys.executable, DIST).with_name(f"{TITLE}.app")
    bundle.check(application / "Contents/MacOS" / NAME)
    yield application

    volume = emptied(BUILD / "dmg")
    run("ditto", application, volume / application.name)  # It keeps the links and the signature.
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ["-ov", "-format", "ULFO", "-volname", TITLE, "-srcfolder", str(volume)]
    run_until_it_works("hdiutil", "create", *options, image)
    yield image


def run_until_it_works(*command: str | Path) -> None:
    """`hdiutil` often fails with "Resource busy" while macOS scans the new application."""
    for seconds in _PAUSES:
        with suppress(BuildError):
            run(*command)
            return
        time.sleep(seconds)
    run(*command)
