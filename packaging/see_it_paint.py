"""`see_it_paint.py PROGRAM`: fails unless the built game shows its cards on a real X server.

The tests run offscreen, so they never load Qt's X11 plugin or the libraries behind it.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from screen import environment_for, own_screen, running


def main(program: str) -> str | None:
    with own_screen() as screen, TemporaryDirectory() as home:
        environment = environment_for(screen) | {"FREECELL_QT_HOME": home}
        with running(program, "--deal", "1", environment=environment) as game:
            if not screen.wait_for_cards(game):
                return f"{program} showed no cards"
        for log in Path(home).glob("errors.log"):
            return log.read_text()
    print(f"{program} paints its cards")
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
