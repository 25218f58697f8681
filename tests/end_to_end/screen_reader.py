"""A screen reader's view of the running game, as JSON. It needs the system's Python and pyatspi.

Its arguments are the command that starts the game, on a board with an ace at the end of column 1.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib


def wait_for(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline, "waited in vain"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return found


def piles():
    words = ("Colonne", "Cellule libre", "Fondation")
    found = pyatspi.findAllDescendants(
        pyatspi.Registry.getDesktop(0),
        lambda part: part is not None and part.name.startswith(words),
    )
    return {pile.name: pile for pile in found} if len(found) == 16 else None


heard, focused = [], []
pyatspi.Registry.registerEventListener(lambda e: heard.append(e.any_data), "object:announcement")
pyatspi.Registry.registerEventListener(
    lambda e: e.detail1 and focused.append(e.source.name), "object:state-changed:focused"
)
game = subprocess.Popen(sys.argv[1:])
try:
    table = wait_for(piles)
    before = {name: pile.description for name, pile in table.items()}
    for name in ("Colonne 1", "Fondation de cœur"):
        table[name].queryAction().doAction(0)
    wait_for(lambda: len(heard) >= 2)
    # There is no window manager to give the window the keys.
    focus_it = ["search", "--onlyvisible", "--name", "FreeCell Qt", "windowfocus", "--sync"]
    subprocess.run(["xdotool", *focus_it], check=True)
    wait_for(lambda: "Fondation de cœur" in focused and len(heard) >= 3)
    subprocess.run(["xdotool", "key", "Down"], check=True)
    wait_for(lambda: "Colonne 5" in focused)
    after = table["Fondation de trèfle"].description
    print(json.dumps({"before": before, "heard": heard, "after": after}))
finally:
    game.kill()
    game.wait()
