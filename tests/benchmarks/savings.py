"""The savings of games 15 to 30 moves over par: `python -m tests.benchmarks.savings [FILE...]`.

It takes the won records in the files, or else games of four sorts. All times are CPU time.
"""

import heapq
import random
import sys
from collections import Counter
from functools import partial
from itertools import count, islice, pairwise
from pathlib import Path
from statistics import median
from time import process_time

from freecell_qt.coach.study.knowledge import Knowledge
from freecell_qt.coach.study.review import review
from freecell_qt.engine.automation import Automation, SendHome, rising_cards
from freecell_qt.engine.game import Action, Entry, Game
from freecell_qt.engine.position import CELLS, COLUMNS
from freecell_qt.engine.rules import can_go_home, legal_moves
from freecell_qt.notation.reader import read
from freecell_qt.solver.analysis import Cancel, Verdict, par, solve
from tests.benchmarks.study import GAMES, sloppy_game
from tests.support.boards import STANDARD
from tests.support.studies import reasoned_games

# From how many positions a tidy player tries every move before each plan. The first sees about as
# many as the simulated player who rates the deals.
NEAR, FAR = 5, 40


def unease(position):
    """How a person who plays safe rates a position: by its runs, its room and its next cards."""
    total = 3 * position.cards_left + 4 * sum(bool(position[cell]) for cell in CELLS)
    for column in filter(None, position[: len(COLUMNS)]):
        total += 5 + 4 * sum(not upper.fits_on(lower) for lower, upper in pairwise(column))
        total += sum(over for over, card in enumerate(column[::-1]) if can_go_home(position, card))
    return total


def plans(position, seen, chance, sight):
    """Return the few moves to each position in sight, the most pleasing first."""
    pending, found, seen = [(0, 0, (), position)], [], set(seen)
    for _ in range(sight):
        if not pending:
            break
        *_, line, here = heapq.heappop(pending)
        for move in legal_moves(here, STANDARD):
            there = rising_cards(here.after(move), SendHome.SAFE)[1]
            if not move.source.is_foundation and there.shape not in seen:
                seen.add(there.shape)
                found.append((unease(there) + 2 * len(line), chance.random(), (*line, move), there))
                heapq.heappush(pending, found[-1])
    return [(line, there) for *_, line, there in sorted(found)]


def tidy_game(number, sight):
    """Play by short plans, with the default options. The solver only vetoes a plan that loses."""
    chance, game = random.Random(number), Game.dealt(number, STANDARD)
    while not game.is_won and game.move_count < 130:
        seen = (node.position.shape for node in game.node.path())
        sound = (
            line
            for line, there in plans(game.position, seen, chance, sight)
            if solve(there, STANDARD, max_states=20_000).verdict is Verdict.WINNABLE
        )
        if not (line := next(sound, None)):
            break
        for move in line:
            for one in (move, *rising_cards(game.position.after(move), SendHome.SAFE)[0]):
                if not game.is_won:
                    game.record(Entry(Action.MOVE, game.node.plan(one, Automation())))
    return game


def with_excess(games):
    for game in games:
        if game.is_won:
            yield game, game.move_count - len(par(game.start, game.rules).moves)


def made(player):
    games = with_excess(map(player, count(800_001)))
    return islice((pair for pair in games if 15 <= pair[1] <= 30), GAMES)


def measure(name, games):
    times, saved, over, without, kinds = [], 0, 0, 0, Counter()
    for game, excess in games:
        began = process_time()
        reports = review(game.node, game.move_count, Knowledge(game.rules), Cancel())
        savings = next(one.savings for one in reports if one.savings is not None)
        times.append(process_time() - began)
        saved, over = saved + sum(one.saves for one in savings), over + excess
        without += not savings
        kinds.update(one.kind.value for one in savings)
    print(
        f"{name}: {len(times)} games, {without} with no saving;"
        f" the three cover {saved / over:.0%} of {over} moves over par;"
        f" shown after {median(times):.2f} s at the median, {max(times):.2f} s at worst;"
        f" ideas: {dict(kinds.most_common())}"
    )


def main():
    for name in sys.argv[1:]:
        records = read(Path(name).read_text(), STANDARD).records
        measure(name, with_excess(record.game for record in records))
    if not sys.argv[1:]:
        measure("games played by reasoning", with_excess(reasoned_games()))
        measure("a tidy player", made(partial(tidy_game, sight=NEAR)))
        measure("a tidy player who looks far", made(partial(tidy_game, sight=FAR)))
        measure("the solver’s first wins", made(sloppy_game))


if __name__ == "__main__":
    main()
