"""The review of games 15 to 30 moves over par: `python -m tests.benchmarks.study [FILE...]`.

It reviews the records in the files, or else games that it makes. All times are CPU time.
"""

import random
import sys
from itertools import count, islice
from pathlib import Path
from statistics import median
from time import process_time

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.reasons import Kind
from freecell_qt.coach.study.review import MOST_MOVES, review
from freecell_qt.coach.study.steps import judge
from freecell_qt.engine.automation import Automation, SendHome
from freecell_qt.engine.deals import deal
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import Move
from freecell_qt.engine.rules import legal_moves
from freecell_qt.notation.reader import read
from freecell_qt.solver.analysis import Cancel, par, short_line, solve
from tests.support.boards import C3, C8, STANDARD, A

GAMES, TRIES_A_GAME, PROOF_SECONDS = 12, 5, 15


def sloppy_game(number):
    """Play the first move of a short win one time in four, and else that of any win."""
    chance, game = random.Random(number), Game.dealt(number, STANDARD)
    while not game.is_won:
        search = short_line if chance.random() < 0.25 else solve
        move = search(game.position, STANDARD).moves[0]
        game.record(Entry(Action.MOVE, game.node.plan(move, Automation(send_home=SendHome.SAFE))))
    return game


def made_games():
    games = map(sloppy_game, count(800_001))
    return islice(
        (
            game
            for game in games
            if 15 <= game.move_count - len(par(game.start, STANDARD).moves) <= 30
        ),
        GAMES,
    )


def timed(results):
    began = process_time()
    return [(process_time() - began, result) for result in results]


def measure(game):
    [(par_time, _)] = timed(par(game.start, game.rules) for _ in range(1))
    knowledge, chance = Knowledge(game.rules), random.Random(0)
    reports = timed(review(game.node, game.move_count, knowledge, Cancel()))
    whole = reports[-1][1]
    tries = []
    for step in chance.sample(whole.steps[:-1], TRIES_A_GAME):
        tried = step.node.grow((chance.choice(legal_moves(step.node.position, game.rules)),))
        tries += timed(islice(judge(tried, knowledge, Cancel()), 1))
    return {
        "par": par_time,
        "first figures": reports[0][0],
        "all figures": next(time for time, one in reports if one.figured == len(one.steps)),
        "the end": reports[-1][0],
        "proven": max(one.proven for time, one in reports if time <= PROOF_SECONDS),
        "steps": len(whole.steps),
        "cost": sum(whole.cost_by_kind.values()),
        "other": whole.cost_by_kind.get(Kind.OTHER, 0),
        "tries": [time for time, _ in tries],
    }


def measure_growth():
    """Park a card and put it back, until the kept line is as long as the limit allows."""
    build, park, back = Move(C8, C3), Move(C3, A), Move(A, C3)
    for moves in (MOST_MOVES // 10, MOST_MOVES):
        game = Game.of_line(deal(617), STANDARD, [build, *[park, back] * (moves // 2)][:moves])
        seconds, _ = timed(review(game.node, moves, Knowledge(STANDARD), Cancel(), 0))[-1]
        print(f"a kept line of {moves:,} moves: {seconds:.1f} s")


def main():
    records = [
        one for name in sys.argv[1:] for one in read(Path(name).read_text(), STANDARD).records
    ]
    results = [measure(game) for game in [one.game for one in records] or made_games()]

    def total(key):
        return sum(result[key] for result in results)

    for key in ("first figures", "all figures", "the end"):
        times = [result[key] for result in results]
        print(
            f"{key}: median {median(times):.2f} s, worst {max(times):.2f} s,"
            f" in all {total(key) / total('par'):.1f}x the time of par"
        )
    print(f"proven in time: {total('proven') / total('steps'):.1%} of {total('steps')} steps")
    print(f"with a reason: {1 - total('other') / total('cost'):.1%} of a cost of {total('cost')}")
    tries = [time for result in results for time in result["tries"]]
    print(f"a try's first cost: median {median(tries):.3f} s, worst {max(tries):.2f} s")
    measure_growth()


if __name__ == "__main__":
    main()
