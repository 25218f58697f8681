"""Tune a set of weights of freecell_qt/solver/weights.py by CMA-ES, and print the result.

    pip install cma
    python tools/tune_solver.py QUICK --generations 150 --deals 400
    python tools/tune_solver.py SHORT --generations 100 --deals 40

Each generation plays fresh deals from above ten million, so no deal that is measured was tuned on.
"""

import random
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from statistics import mean

import cma

from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver import weights
from freecell_qt.solver.analysis import solve
from freecell_qt.solver.search.compiled import Beam, BestFirst, Weights

TUNING_DEALS = range(10**7, 10**9)
RULES = Rules()
POPULATION = 24
MOST_STATES = 5_000
BEAM_WIDTH = 100
NO_LIMIT = 10**9

Judge = Callable[[Weights], float]


def effort_on(positions: list[Position]) -> Judge:
    def effort(position: Position, candidate: Weights) -> float:
        search = BestFirst(position, RULES, candidate)
        while not search.is_over and search.states < MOST_STATES:
            search.advance(NO_LIMIT, MOST_STATES)
        # The plain mean is what counts, but one slow deal would then decide a generation.
        return float(search.states**0.8)

    return lambda candidate: mean(effort(position, candidate) for position in positions)


def length_on(positions: list[Position]) -> Judge:
    guides = {position: solve(position, RULES).moves for position in positions}

    def length(position: Position, candidate: Weights) -> int:
        beam = Beam(position, RULES, candidate, BEAM_WIDTH, guides[position])
        while not beam.is_over:
            beam.advance(NO_LIMIT, NO_LIMIT)
        return len(beam.line() or guides[position])

    return lambda candidate: mean(length(p, candidate) for p in positions if guides[p])


def main() -> None:
    sets = {"QUICK": (weights.QUICK, effort_on), "SHORT": (weights.SHORT, length_on)}
    parser = ArgumentParser(description="Tune a set of the solver's weights.")
    parser.add_argument("name", choices=sets)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--deals", type=int, default=200, help="how many a generation")
    arguments = parser.parse_args()
    start, judge_on = sets[arguments.name]

    def rounded(point: Iterable[float]) -> dict[str, int]:
        return {name: round(value) for name, value in zip(start, point, strict=True)}

    spreads = [abs(value) / 5 + (2 if "rank" in name else 15) for name, value in start.items()]
    options = {"CMA_stds": spreads, "popsize": POPULATION, "seed": 1, "verbose": -9}
    strategy = cma.CMAEvolutionStrategy(list(start.values()), 1, options)
    chance = random.Random(1)
    for generation in range(arguments.generations):
        judge = judge_on([deal(number) for number in chance.sample(TUNING_DEALS, arguments.deals)])
        points = strategy.ask()
        costs = [judge(Weights(**rounded(point))) for point in points]
        strategy.tell(points, costs)
        print(f"{generation}: {mean(costs):.2f} {rounded(strategy.result.xfavorite)}", flush=True)


if __name__ == "__main__":
    main()
