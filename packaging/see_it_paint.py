"""`see_it_paint.py PROGRAM`: fails unless the built game shows its cards in a real window.

The tests run offscreen, so they never load the bundle's Qt, its plugin for the system's windows, or
the libraries behind that.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage

from project import BuildError
from screen import WIDTH, cards_across, environment_for, own_screen

_PATIENCE_SECONDS = 120


def check(*command: str | Path, environment: dict[str, str]) -> None:
    """Start *command* on a deal, in an empty home folder, or raise `BuildError`."""
    with TemporaryDirectory() as home:
        picture = Path(home, "window.png")
        variables = {"FREECELL_QT_HOME": home, "FREECELL_QT_PORTRAIT": str(picture)}
        try:
            done = subprocess.run(
                [*command, "--deal", "1"],
                env=environment | variables,
                input=b"",
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            )
            ending = done.returncode and f"ended with {done.returncode}: {done.stderr!r}"
        except subprocess.TimeoutExpired:
            ending = "did not end"
        log = "".join(path.read_text("utf-8") for path in Path(home).glob("errors.log"))
        if ending or log:
            raise BuildError(f"{command[-1]} {ending or 'logged an error'}\n{log}")
        if not shows_a_deal(QImage(str(picture))):
            raise BuildError(f"{command[-1]} showed no cards")


def shows_a_deal(picture: QImage) -> bool:
    if picture.isNull():
        return False
    picture = picture.scaledToWidth(WIDTH).convertToFormat(QImage.Format.Format_RGBX8888)
    reds = bytes(picture.constBits())[::4]
    rows = range(picture.height() // 4, picture.height() // 2)
    return any(cards_across(reds[y * WIDTH : (y + 1) * WIDTH]) == 8 for y in rows)


def main(program: str) -> str | None:
    try:
        if sys.platform == "linux":
            with own_screen() as screen:
                check(program, environment=environment_for(screen))
        else:
            check(program, environment=dict(os.environ))
    except BuildError as error:
        return str(error)
    print(f"{program} paints its cards")
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
