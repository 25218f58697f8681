"""The .app and its .dmg. This recipe has never been run on a Mac."""

import platform
import sys
from collections.abc import Iterator
from pathlib import Path

import bundle
from project import BUILD, DIST, NAME, TITLE, VERSION, emptied, run


def build() -> Iterator[Path]:
    application = bundle.freeze(sys.executable, DIST).with_name(f"{TITLE}.app")
    bundle.check(application / "Contents/MacOS" / NAME)
    yield application

    volume = emptied(BUILD / "dmg")
    run("ditto", application, volume / application.name)  # It keeps the links and the signature.
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "ULFO",
        "-volname",
        TITLE,
        "-srcfolder",
        volume,
        image,
    )
    yield image
