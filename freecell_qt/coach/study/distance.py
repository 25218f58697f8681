"""A number of moves that no way from one position to another is below.

Only an aside changes what a card lies on, so the cards that lie differently in the two positions
give the bound.
"""

from freecell_qt.coach.study.packed import CELL, HOLDERS, HOME, TABLE, Packed
from freecell_qt.engine.cards import DECK, Suit

NEVER = 1_000  # The bound where the goal cannot be reached at all.


class Distance(dict[bytes, int]):
    """The bounds towards one goal. As a dict, it gives and keeps the share of each column.

    A bound leaves out the one move that takes home each card that is home in the goal.
    """

    def __init__(self, goal: Packed) -> None:
        self.goal = goal
        self.rests_on = [HOME] * len(DECK)
        for card in goal.cells:
            self.rests_on[card] = CELL
        for column in goal.columns:
            for under, card in zip((TABLE, *column), column, strict=False):
                self.rests_on[card] = under
        # The share of a card that is in a cell, and of one that is on its foundation.
        self.in_cell = [
            0 if under in (CELL, HOME) else 1 if under in (TABLE, *HOLDERS[card]) else NEVER
            for card, under in enumerate(self.rests_on)
        ]
        self.at_home = [
            1 if under == CELL else share
            for under, share in zip(self.rests_on, self.in_cell, strict=True)
        ]

    def of(self, packed: Packed) -> int:
        bound = sum(map(self.__getitem__, packed.columns))
        bound += sum(map(self.in_cell.__getitem__, packed.cells))
        for suit, (top, wanted) in enumerate(zip(packed.home, self.goal.home, strict=True)):
            bound += sum(self.at_home[4 * wanted + suit : 4 * top : 4])
        return bound

    def __missing__(self, column: bytes) -> int:
        bound, under, lowest = 0, TABLE, [NEVER] * len(Suit)
        is_disturbed = False  # Some card below has to leave its place.
        is_carried = False  # A move that is already counted can take this card along in a run.
        for height, card in enumerate(column):
            wanted = self.rests_on[card]
            is_carried = is_carried and under in HOLDERS[card]
            if wanted == HOME:
                if card < lowest[card % 4]:
                    lowest[card % 4] = card
                elif not is_carried:
                    bound, is_carried = bound + 1, True
                is_disturbed = True
            elif wanted != under:
                # A card that must end on one that it now buries has to get out of the way first.
                is_twice = not is_carried and wanted in column[:height]
                bound += self.at_home[card] + is_twice
                is_disturbed = is_carried = True
            elif is_disturbed and not is_carried:
                bound = NEVER  # It has to make way, and does not fit where it must come back to.
            under = card
        self[column] = bound
        return bound
