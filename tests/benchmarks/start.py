"""The start and the rest of the built game, beside KPat's and Aisleriot's FreeCell.

    python3 run.py package
    .venv/bin/python tests/benchmarks/start.py [--rounds N] [PROGRAM]

Needs Debian's xvfb, openbox, dbus, xdotool, kpat and aisleriot. The programs take turns on one
screen, so a busy machine slows them alike. docs/packaging.md has the method and the figures.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "packaging"))

from screen import environment_for, own_screen, running  # noqa: E402

PEERS = {
    "KPat": ["/usr/games/kpat", "--gametype", "freecell"],
    "Aisleriot": ["/usr/games/sol", "--variation", "freecell"],
}
# With one home folder. On our second start the welcome banner is gone, so the cards are larger
# than those in the cache; from the third on, they come from it.
STARTS = ("first", "second", "third")
SETTLING_SECONDS = 4  # For the deal's animation, and for each program to fill its caches.
RESTING_SECONDS = 2


def resident_megabytes(process):
    return int(re.search(r"VmRSS:\s+(\d+)", (process / "status").read_text())[1]) / 1024


def nanoseconds_of_cpu(process):
    return sum(int(path.read_text().split()[0]) for path in process.glob("task/*/schedstat"))


def measure(command, screen, environment):
    """Start the program, let it rest, and close it as a player would, so that it saves."""
    while screen.columns_of_cards():
        time.sleep(0.05)
    began = time.perf_counter()
    with running(*command, environment=environment, stderr=subprocess.DEVNULL) as program:
        # The first card, not the last: KPat deals them one by one, which is no fault of its start.
        if not screen.wait_for_cards(program, columns=1):
            sys.exit(f"{command[0]} showed no cards")
        figures = {"to a card, ms": (time.perf_counter() - began) * 1000}
        time.sleep(SETTLING_SECONDS)
        process = Path(f"/proc/{program.pid}")
        before = nanoseconds_of_cpu(process)
        time.sleep(RESTING_SECONDS)
        figures["CPU, ms/s"] = (nanoseconds_of_cpu(process) - before) / 1e6 / RESTING_SECONDS
        figures["resident, MB"] = resident_megabytes(process)
        subprocess.run(["xdotool", "key", "alt+F4"], env=environment, check=True)
        program.wait(10)
    return figures


def compare(programs, rounds):
    results = defaultdict(lambda: defaultdict(list))
    with own_screen() as screen, ExitStack() as stack:
        desktop = environment_for(screen) | {"LANGUAGE": "en"}
        desktop.pop("FREECELL_QT_HOME", None)
        desktop["HOME"] = stack.enter_context(TemporaryDirectory())
        bus = desktop["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={desktop['HOME']}/bus"
        for service in (["dbus-daemon", "--session", f"--address={bus}"], ["openbox"]):
            stack.enter_context(running(*service, environment=desktop, stderr=subprocess.DEVNULL))
        time.sleep(1)
        # The round before the first only brings the programs' files into memory.
        for counts in [False] + [True] * rounds:
            for name, command in programs.items():
                with TemporaryDirectory() as home:
                    for start in STARTS:
                        figures = measure(command, screen, desktop | {"HOME": home})
                        for figure, value in figures.items() if counts else ():
                            results[f"{start} start: {figure}"][name].append(value)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", nargs="?", default=ROOT / "dist/freecell-qt/freecell-qt")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    programs = {"FreeCell Qt": [arguments.program], **PEERS}
    results = compare(programs, arguments.rounds)

    print(f"Medians (least-most) of {arguments.rounds} rounds; load {os.getloadavg()[1]:.2f}")
    print(" " * 31, *(f"{name:>21}" for name in programs), *(f"{'/ ' + n:>12}" for n in PEERS))
    for figure, values in results.items():
        cells = [f"{median(v):.1f} ({min(v):.0f}-{max(v):.0f})" for v in values.values()]
        ours, *theirs = map(median, values.values())
        ratios = [f"{ours / other:.2f}" if other else "-" for other in theirs]
        print(f"{figure:31}", *(f"{c:>21}" for c in cells), *(f"{r:>12}" for r in ratios))


if __name__ == "__main__":
    main()
