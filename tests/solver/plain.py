"""A search with no pruning over the engine's own moves, and endgames small enough for it."""

import heapq
import random
from itertools import count

from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.position import Position
from freecell_qt.engine.rules import Rules, RunLimit, legal_moves
from freecell_qt.solver.analysis import Verdict, solve


def can_be_won(position, rules, most_positions, *, take_backs=True):
    """Return True or False, or None if there are more positions to try than that."""
    seen, order = {position.shape}, count()
    pending = [(0, 0, position)]
    while pending:
        *_, position = heapq.heappop(pending)
        if position.is_won:
            return True
        for move in legal_moves(position, rules):
            child = position.after(move)
            if child.shape not in seen and (take_backs or not move.source.is_foundation):
                seen.add(child.shape)
                heapq.heappush(pending, (child.cards_left, next(order), child))
        if pending and len(seen) - len(pending) >= most_positions:
            return None
    return False


def random_endgame(chance):
    """Return a position and its rules, with so little room that many cannot be won."""
    rules = Rules(chance.choice(list(RunLimit)), chance.choice((0, 0, 0, 1, 1, 2)))
    level = chance.randint(4, 9)
    home = {suit: level + chance.randint(-2, 2) for suit in Suit}
    cards = [card for card in DECK if card.rank > home[card.suit]]
    chance.shuffle(cards)
    cells = [cards.pop() for _ in range(rules.cell_count)]
    return Position.of([cards[column::8] for column in range(8)], cells, home), rules


def careless_win(position, rules, seed, random_moves=25):
    """Return a win that opens as no solver would: safe cards wait, and cards go to and fro."""
    chance, line = random.Random(seed), []
    while len(line) < random_moves:
        move = chance.choice(legal_moves(position, rules))
        if solve(position.after(move), rules).verdict is Verdict.WINNABLE:
            line.append(move)
            position = position.after(move)
    return (*line, *solve(position, rules).moves)


def cramped_endgame(seed):
    """Return a position and its rules: few cells, uneven foundations, and some runs."""
    chance = random.Random(seed)
    rules = Rules(chance.choice(list(RunLimit)), chance.choice((0, 0, 1, 1, 2, 2, 3, 4)))
    level = chance.randint(5, 8)
    home = {suit: level + chance.randint(-3, 2) for suit in Suit}
    cards = [card for card in DECK if card.rank > home[card.suit]]
    chance.shuffle(cards)
    cells = [cards.pop() for _ in range(rules.cell_count - chance.randint(0, 1))]
    columns, share_in_runs = [[cards.pop()] for _ in range(8)], chance.choice((0, 0.3, 0.6))
    while cards:
        column = chance.choice(columns)
        fitting = [card for card in cards if card.fits_on(column[-1])]
        column.append(fitting[0] if fitting and chance.random() < share_in_runs else cards[0])
        cards.remove(column[-1])
    return Position.of(columns, cells, home), rules
