"""Small positions written by their interesting cards, and games to play on them."""

import random

from hypothesis import strategies

from freecell_qt.engine.cards import CARD_OF_CODE, DECK, KING, Suit
from freecell_qt.engine.deals import deal
from freecell_qt.engine.position import CELLS, COLUMNS, FOUNDATIONS, Position
from freecell_qt.engine.rules import Rules, RunLimit, legal_moves
from freecell_qt.solver.analysis import Verdict, solve

C1, C2, C3, C4, C5, C6, C7, C8 = COLUMNS
A, B, C, D = CELLS
HEARTS, CLUBS, DIAMONDS, SPADES = FOUNDATIONS
STANDARD = Rules()
DOUBLING = Rules(RunLimit.DOUBLING)

any_rules = strategies.builds(Rules, strategies.sampled_from(RunLimit), strategies.integers(0, 4))


def cards(codes):
    return tuple(CARD_OF_CODE[code] for code in codes.split())


def board(*columns, cells="", home=""):
    """*home* has the top card of each foundation. The cards not named are buried in column 8."""
    piles = [cards(column) for column in columns] + [()] * (8 - len(columns))
    tops = {card.suit: card.rank for card in cards(home)}
    named = {*cards(cells), *(card for pile in piles for card in pile)}
    rest = tuple(c for c in DECK if c not in named and c.rank > tops.get(c.suit, 0))
    piles[-1] = rest + piles[-1]
    position = Position.of(piles, cards(cells), tops)
    assert sorted(sum(position, ())) == list(DECK)
    return position


def endgame(*columns, cells=""):
    """Every card that is not named is home."""
    named = cards(" ".join((*columns, cells)))
    tops = {s: min((c.rank for c in named if c.suit is s), default=KING + 1) - 1 for s in Suit}
    position = Position.of(map(cards, columns), cards(cells), tops)
    assert sorted(sum(position, ())) == list(DECK)
    return position


def kept_line(game):
    return [(node.step, node.position, node.held_back) for node in game.node.path()]


def careless_moves(position, rules, seed):
    """Yield random moves, each with the position after it, as long as there are any."""
    chance = random.Random(seed)
    while not position.is_won and (moves := legal_moves(position, rules)):
        home = [move for move in moves if move.target.is_foundation]
        move = chance.choice(home if home and chance.random() < 0.7 else moves)
        position = position.after(move)
        yield move, position


def way_to_lose(number, steps_after=0):
    """Return moves that lose deal *number*, and how many of them came before the losing one."""
    for seed in range(100):
        played, before = [], None
        for move, position in careless_moves(deal(number), STANDARD, seed):
            played.append(move)
            if before is None and solve(position, STANDARD).verdict is Verdict.LOST:
                before = len(played) - 1
            if before is not None and len(played) == before + 1 + steps_after:
                return played, before
            if len(played) > 40:
                break
    raise AssertionError(f"deal {number} is hard to lose")
