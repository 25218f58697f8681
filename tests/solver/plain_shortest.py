"""A search for the shortest win with no pruning and no bound, which shares no code with the solver.

It has moves of its own, as the engine's are too slow for this. A card is 4 * (rank - 1) + its suit,
and a position is its sorted columns, its sorted cells, and how many cards of each suit are home.
"""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from math import inf

from freecell_qt.engine.cards import DECK, Suit
from freecell_qt.engine.position import CELLS, COLUMNS
from freecell_qt.engine.rules import RunLimit

SUITS = (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS)
CARDS = {(card.rank, card.suit): card for card in DECK}


def fewest_moves(position, rules, *, take_backs=True, most_asides=inf):
    """Return the length of a shortest win, or `inf` if none has so few asides.

    Every win sends the same cards home, so positions are taken in the order of their other moves.
    A take-back counts twice, as its card must go home again.
    """

    def cards(pile):
        return bytes(4 * (card.rank - 1) + SUITS.index(card.suit) for card in position[pile])

    home = tuple(map(position.home_rank, SUITS))
    start = _position(map(cards, COLUMNS), b"".join(map(cards, CELLS)), home)
    pending, done = defaultdict(list, {0: [start]}), set()
    while pending and (others := min(pending)) <= most_asides:
        while pending[others]:
            here = pending[others].pop()
            if here[2] == (13, 13, 13, 13):
                return position.cards_left + others
            if here not in done:
                done.add(here)
                for cost, child in _children(*here, rules, take_backs):
                    pending[others + cost].append(child)
        del pending[others]
    return inf


def best_orders(position):
    """Return the bound of docs/solver.md, and the cards that any best order sets aside."""
    blockers = defaultdict(set)
    for column in (position[pile] for pile in COLUMNS):
        for height, (below, card) in enumerate(pairwise(column), start=1):
            for blocked in [below] if card.fits_on(below) else column[:height]:
                blockers[blocked].add(card)

    @cache
    def best(home, set_aside):
        ways = []
        for index, suit in enumerate(SUITS):
            if home[index] < 13:
                card = CARDS[home[index] + 1, suit]
                new = {one for one in blockers[card] if one.rank > home[SUITS.index(one.suit)]}
                new -= set_aside
                price, cards = best(_with(home, index, card.rank), (set_aside | new) - {card})
                ways.append((price + len(new), cards | new))
        least = min((price for price, _ in ways), default=0)
        return least, set().union(*(cards for price, cards in ways if price == least))

    return best(tuple(map(position.home_rank, SUITS)), frozenset())


def _position(columns, cells, home):
    return tuple(sorted(columns)), bytes(sorted(cells)), home


def _fits(card, parent):
    return card // 4 + 1 == parent // 4 and card & 2 != parent & 2


def _with(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def _lifts(columns, cells, home, take_backs):
    """Yield the cards that can be picked up, what that costs, and the position that is left."""
    for index, column in enumerate(columns):
        for cut in reversed(range(len(column))):
            yield column[cut:], 1, _with(columns, index, column[:cut]), cells, home
            if not _fits(column[cut], column[cut - 1]):
                break
    for card in cells:
        yield bytes([card]), 1, columns, cells.replace(bytes([card]), b""), home
    for suit, rank in enumerate(home):
        if rank and take_backs:
            yield bytes([4 * (rank - 1) + suit]), 2, columns, cells, _with(home, suit, rank - 1)


def _children(columns, cells, home, rules, take_backs):
    empty_cells, empty_columns = rules.cell_count - len(cells), columns.count(b"")
    for run, cost, left, left_cells, left_home in _lifts(columns, cells, home, take_backs):
        rank, suit = divmod(run[0], 4)
        if len(run) == 1 and rank == home[suit]:
            yield 0, _position(left, left_cells, _with(home, suit, rank + 1))
        if len(run) == 1 and empty_cells:
            yield cost, _position(left, left_cells + run, left_home)
        for index, column in enumerate(columns):
            if column is left[index] and (not column or _fits(run[0], column[-1])):
                spare = empty_columns - (not column)
                is_doubling = rules.run_limit is RunLimit.DOUBLING
                limit = (1 + empty_cells) << spare if is_doubling else 1 + empty_cells + spare
                if len(run) <= limit:
                    yield cost, _position(_with(left, index, column + run), left_cells, left_home)
