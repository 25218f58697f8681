"""Fresh endings to practise on: "win from here in N", where N is proven and is not obvious."""

from random import Random
from typing import NamedTuple

from freecell_qt.coach.obvious import wins_obviously
from freecell_qt.engine.cards import DECK, KING, Card, Suit
from freecell_qt.engine.position import COLUMNS, Moves, Position
from freecell_qt.engine.rules import Rules
from freecell_qt.solver.analysis import Cancel, Prover

TOP_LEVEL = 12  # Beyond it endings grow no longer, as they would be whole games.

_PATIENCE = 5_000  # Candidates never run out, so one that is slow to prove is passed over.
_RUN_CHANCE = 0.45  # How often a card is laid on one that it fits, where there is one.


class Ending(NamedTuple):
    position: Position
    line: Moves  # A shortest win, proven so.

    @property
    def moves(self) -> int:
        return len(self.line)


def make_ending(
    level: int, seed: int, rules: Rules, cancel: Cancel, *, is_tight: bool = False
) -> Ending | None:
    """Return the ending that *level* and *seed* stand for, or None if cancelled.

    Each level from 0 has two cards more than the last, and every second level one aside more.
    If it *is_tight*, every column is in use and at most one cell is free.
    """
    level = max(0, min(level, TOP_LEVEL))
    card_count, asides = 14 + 2 * level, 2 + (level + 1) // 2
    moves = card_count + asides
    chance, disorder = Random(f"{level} {seed}"), 2.0
    while not cancel.is_set():
        position = _lay_out(chance, card_count, disorder, rules, is_tight)
        prover = Prover(position, rules)
        fewest = prover.lower_bound(position)
        # Steer towards layouts that need about the right number of moves.
        disorder = max(0.5, min(disorder + 0.05 * (moves - fewest), KING))
        # The bound assumes unlimited room. Moves made only for want of room are the hardest to
        # find, so they come in slowly.
        is_fair = 0 <= moves - fewest <= level // 4
        if is_fair and not wins_obviously(position, rules, moves, prover.lower_bound):
            found = prover.shortest(position, max_states=_PATIENCE, cancel=cancel)
            if found.proven and len(found.moves) == moves:
                return Ending(position, found.moves)
    return None


def _lay_out(
    chance: Random, card_count: int, disorder: float, rules: Rules, is_tight: bool
) -> Position:
    """Lay out the last cards of a game: high ones mostly first, and some in runs or in cells."""
    home = dict.fromkeys(Suit, KING)
    for card in chance.sample(DECK, card_count):
        home[card.suit] -= 1
    cards = [card for card in DECK if card.rank > home[card.suit] + 1]
    chance.shuffle(cards)
    fewest_in_cells = max(0, rules.cell_count - 1) * is_tight
    cells = [cards.pop() for _ in range(chance.randint(fewest_in_cells, rules.cell_count))]
    cards.sort(key=lambda card: chance.uniform(-disorder, disorder) - card.rank)
    columns: list[list[Card]] = [[] for _ in range(min(card_count // 4 + 2, len(COLUMNS)))]
    if is_tight:
        columns = [[cards.pop(0)] for _ in COLUMNS[: len(cards)]]
    for card in cards:
        fitting = [column for column in columns if column and card.fits_on(column[-1])]
        if fitting and chance.random() < _RUN_CHANCE:
            chance.choice(fitting).append(card)
        else:
            min(chance.sample(columns, 2), key=len).append(card)
    # The next card of each foundation is tucked under others, or there would be nothing to decide.
    for suit, rank in home.items():
        if rank < KING:
            column = chance.choice([column for column in columns if column])
            column.insert(chance.randrange(len(column)), Card(rank + 1, suit))
    return Position.of(columns, cells, home)
