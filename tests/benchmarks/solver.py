"""Our solver beside Freecell Solver (Debian: freecell-solver-bin), in the same run.

    python tests/benchmarks/solver.py [first] [command] [proofs] [shortest] [--deals 1-32000]
                                      [--beside CHECKOUT]

The peer is timed through its library, on one recycled instance, so it pays for no start-up. Both
take turns deal by deal and are timed in CPU seconds, which other work on the machine disturbs
least. With `--beside`, the shortest wins of another checkout, in its own `.venv`, take their turn
too. The exit status is 1 if a target is missed.
"""

import ctypes
import ctypes.util
import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from functools import partial
from operator import eq, gt
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter, process_time

from freecell_qt.engine.deals import deal
from freecell_qt.engine.rules import Rules
from freecell_qt.notation.canonical import write_board
from freecell_qt.solver import analysis
from freecell_qt.solver.analysis import PROOF_STATES, Verdict

RULES = Rules()
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
COMMAND_DEALS = 4000  # In one run of the command.
SHORTEST_DEALS = 100
PUBLISHED = [82, 73, 70, 79, 85, 75, 76, 74, 81, 80]  # Paul and Helmert 2016, deals 1-10.
CUT_OFF = 60  # In units: a longer proof counts as this long in the mean.
SOLVED, NOT_SOLVABLE = 0, 1  # The peer's return codes.


class Peer:
    def __init__(self, options):
        name = ctypes.util.find_library("freecell-solver")
        if not name:
            sys.exit("Freecell Solver's library is not installed")
        self._library = library = ctypes.CDLL(name)
        library.freecell_solver_user_alloc.restype = ctypes.c_void_p
        self._instance = ctypes.c_void_p(library.freecell_solver_user_alloc())
        words = options.encode().split()
        status = library.freecell_solver_user_cmd_line_parse_args(
            self._instance,
            len(words),
            (ctypes.c_char_p * len(words))(*words),
            0,  # The first word to read.
            (ctypes.c_char_p * 1)(None),  # No options of our own,
            None,  # and no callback for them,
            None,  # nor its context.
            ctypes.byref(ctypes.c_char_p()),
            ctypes.byref(ctypes.c_int()),
        )
        if status:
            sys.exit(f"Freecell Solver refuses {options}")

    def solve(self, position):
        """Return the return code, the length of the solution, and the CPU seconds."""
        board = write_board(position).encode()
        began = process_time()
        status = self._library.freecell_solver_user_solve_board(self._instance, board)
        length = self._library.freecell_solver_user_get_moves_left(self._instance)
        self._library.freecell_solver_user_recycle(self._instance)
        return status, length, process_time() - began


def timed(search, position):
    """Return the analysis, and the CPU's share of its `seconds`, which leave out the replay."""
    began, cpu_began = perf_counter(), process_time()
    found = search(position, RULES)
    cpu, wall = process_time() - cpu_began, perf_counter() - began
    return found, found.seconds * min(1, cpu / wall)


def report(what, figure, target):
    print(f"{what}: {figure:.3g}, target {target}: {'met' if figure <= target else 'MISSED'}")
    return figure <= target


def spread(seconds):
    figures = mean(seconds), median(seconds), quantiles(seconds, n=100)[-1], max(seconds)
    return "mean {:.3f} ms, median {:.3f}, p99 {:.2f}, most {:.1f}".format(
        *(1000 * figure for figure in figures)
    )


def first(deals):
    peer, ours, theirs = Peer("-l lg"), [], []
    for number in deals:
        position = deal(number)
        found, seconds = timed(analysis.solve, position)
        status, _, peer_seconds = peer.solve(position)
        assert found.verdict is Verdict.WINNABLE or status != SOLVED, number
        ours.append(seconds)
        theirs.append(peer_seconds)
    print(f"  ours:  {spread(ours)}\n  -l lg: {spread(theirs)}")
    return report("First solution, time against -l lg", sum(ours) / sum(theirs), 1.0)


def command(deals):
    peer, ours, theirs = Peer("-l lg"), 0, 0
    for index in range(0, len(deals), COMMAND_DEALS):
        part = deals[index : index + COMMAND_DEALS]
        words = [sys.executable, "-m", "freecell_qt", "solve", "--json", f"{part[0]}-{part[-1]}"]
        before = os.times()
        subprocess.run(words, stdout=subprocess.DEVNULL, check=True)
        after = os.times()
        ours += after.children_user - before.children_user
        ours += after.children_system - before.children_system
        theirs += sum(peer.solve(deal(number))[2] for number in part)
    print(
        f"  ours {1000 * ours / len(deals):.3f} ms a deal; -l lg {1000 * theirs / len(deals):.3f}"
    )
    return report("The whole command, time against -l lg", ours / theirs, 8)


def proofs(_deals):
    peer, ours, theirs = Peer("--method soft-dfs -to 01ABCDE -sp r:tf"), 0, 0
    for number in LOST_DEALS * 5:
        found, seconds = timed(analysis.solve, deal(number))
        status, _, peer_seconds = peer.solve(deal(number))
        assert (found.verdict, status) == (Verdict.LOST, NOT_SOLVABLE), number
        ours += seconds / 5
        theirs += peer_seconds / 5
    print(f"  all eight: ours {1000 * ours:.0f} ms; its complete search {1000 * theirs:.0f}")
    return report("Proofs of loss, time against its complete search", ours / theirs, 0.5)


# It reads deals and answers each, with nothing but what release 1.1.0 already had.
PROVING = """
import json, sys, time
from freecell_qt.engine.deals import deal
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import par, shortest
for number in map(int, sys.stdin):
    times = [time.process_time()]
    quick = par(deal(number), Rules())
    times.append(time.process_time())
    found = shortest(deal(number), Rules())
    times.append(time.process_time())
    counts = len(quick.moves), len(found.moves), found.lower_bound, found.states
    print(json.dumps([times[1] - times[0], times[2] - times[1], *counts]), flush=True)
"""


def proving_in(checkout, python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([python, "-c", PROVING], cwd=checkout, **pipes)


def sum_up(name, runs, unit):
    """Print the figures of one checkout, and return those that have a target."""
    par_seconds, seconds, pars, lengths, bounds, states = zip(*runs, strict=True)
    proven = list(map(eq, lengths, bounds))
    units = [min(s / unit, CUT_OFF) if p else CUT_OFF for s, p in zip(seconds, proven, strict=True)]
    in_budget = sum(p and count <= PROOF_STATES for p, count in zip(proven, states, strict=True))
    slow, par_missed = 100 * mean(one > 20 for one in units), 100 * mean(map(gt, pars, bounds))
    print(
        f"  {name}: a proof takes {mean(units):.2f} units, median {median(units):.2f}; over 20 for"
        f" {slow:.0f}%; the longest five take {[round(s / unit, 1) for s in sorted(seconds)[-5:]]}"
        f"\n    proven: {sum(proven)} in all, {in_budget} within {PROOF_STATES:,} states, which"
        f" take {PROOF_STATES * sum(seconds) / sum(states):.1f} s"
        f"\n    par: {mean(pars):.2f} moves, not shown to be shortest for {par_missed:.0f}%;"
        f" {mean(par_seconds) / unit:.2f} units, {max(par_seconds) / unit:.1f} at most"
    )
    return mean(units), slow, par_missed, mean(par_seconds) / unit


def shortest(deals, beside=None):
    published = [analysis.shortest(deal(number), RULES) for number in range(1, 11)]
    lengths = [len(found.moves) if found.proven else None for found in published]
    print(f"Deals 1-10 are proven at {lengths}: {'met' if lengths == PUBLISHED else 'MISSED'}")
    provers = [proving_in(Path(__file__).parents[2], sys.executable)]
    provers += [proving_in(beside, beside.resolve() / ".venv/bin/python")] if beside else []
    peer, peer_seconds, runs = Peer("-l ve"), [], [[] for _ in provers]
    for number in deals[-SHORTEST_DEALS:]:
        status, _, seconds = peer.solve(deal(number))
        if status == SOLVED:
            peer_seconds.append(seconds)
            for prover, its_runs in zip(provers, runs, strict=True):
                print(number, file=prover.stdin, flush=True)
                its_runs.append(json.loads(prover.stdout.readline()))
            _, _, _, wins, bounds, _ = zip(*(its_runs[-1] for its_runs in runs), strict=True)
            assert max(bounds) <= min(wins), number
    for prover in provers:
        prover.communicate()
    unit = mean(peer_seconds)
    print(f"  the last {len(peer_seconds)} deals; a unit, the mean of -l ve, is {unit:.3f} s")
    units, slow, par_missed, par_units = sum_up("ours", runs[0], unit)
    met = [lengths == PUBLISHED]
    if beside:
        theirs, *_ = sum_up(beside, runs[1], unit)
        met.append(report("Mean time of a proof, against the other checkout", units / theirs, 0.5))
    met.append(report("Not proven within 20 units, %", slow, 1))
    met.append(report("Par not shown to be shortest, %", par_missed, 3))
    met.append(report("Mean time of par, units", par_units, 5))
    return all(met)


def main():
    parts = {part.__name__: part for part in (first, command, proofs, shortest)}
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    parser.add_argument("--deals", default="1-32000", metavar="FIRST-LAST")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    arguments = parser.parse_args()
    parts["shortest"] = partial(shortest, beside=arguments.beside)
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    low, high = map(int, arguments.deals.split("-"))
    print(f"Deals {low}-{high}, {'compiled' if analysis.IS_COMPILED else 'interpreted'}")
    met = [parts[name](range(low, high + 1)) for name in arguments.parts or parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
